use super::{Context, Outcome, Rule, Unchecked, missing};
use crate::finding::{Finding, Severity};
use crate::model::{Channel, Fact, Package};

pub static RULE: Rule = Rule {
    id: "numpy-abi",
    summary: "The framework was built for an older NumPy than the one installed",
    doc: "\
torch up to 2.2, and older TensorFlow and ONNX Runtime releases, were compiled against NumPy 1 and
set no upper bound, so a rebuild today gives them NumPy 2. torch then only warns at import, and
raises `Numpy is not available` at the first exchange of arrays. The others fail at import.

Pin `numpy<2`, or move to a newer release.",
    yields_to: &["build-not-published", "companion-mismatch"],
    check,
};

fn check(cx: &Context) -> Outcome {
    let packages = &cx.subject.stack.packages;
    cx.stakes()?;
    let numpy = packages.get("numpy").ok_or(Unchecked::NotApplicable)?;
    let mut limited =
        packages.values().filter_map(|package| Some((package, ceiling(cx, package)?)));
    let Some((package, ceiling)) = limited.next() else {
        return if cx.subject.stack.cuda_users().is_empty() {
            Err(Unchecked::NotApplicable)
        } else {
            Ok(Vec::new())
        };
    };
    let version = numpy
        .version
        .as_ref()
        .ok_or_else(|| missing("the files do not show which NumPy is installed"))?;
    if version.release()[0] < u64::from(ceiling) {
        return Ok(Vec::new());
    }
    let (workload, is_torch) = (&cx.subject.workload, package.name == "torch");
    let used = if is_torch {
        workload.mention(&[".numpy()", "from_numpy(", "ToTensor("])
    } else {
        workload.imports(&package.name)
    };
    let severity = if used.is_some() { Severity::Error } else { Severity::Warning };
    let finding =
        Finding::new(severity, format!("{} cannot work with {}", package.value, numpy.value))
            .because(numpy, format!("this installs {}", numpy.value))
            .because(package, format!("built for NumPy {}", ceiling - 1))
            .symptom(if is_torch {
                "RuntimeError: Numpy is not available"
            } else {
                "AttributeError: _ARRAY_API not found"
            })
            .help(format!("pin `numpy<{ceiling}` in the same step"));
    Ok(vec![
        used.iter().fold(finding, |finding, line| finding.because(line, "this line needs both")),
    ])
}

/// The first NumPy major that the package cannot work with.
fn ceiling(cx: &Context, package: &Fact<Package>) -> Option<u32> {
    let version = package.version.as_ref().filter(|_| package.channel != Channel::Custom)?;
    match cx.matrix.framework(&package.name) {
        Some(framework) => {
            framework.numpy_2_from.as_ref().filter(|first| version < first).map(|_| 2)
        }
        None => cx.matrix.torch_release(version).filter(|_| package.name == "torch")?.numpy_below,
    }
}
