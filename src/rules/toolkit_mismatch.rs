use super::loads::{self, Lack};
use super::{Context, Outcome, Rule, Unchecked};
use crate::finding::{Finding, Severity};
use crate::model::{Compilation, Fact};

pub static RULE: Rule = Rule {
    id: "toolkit-mismatch",
    summary: "The image's CUDA is not the one that the framework needs",
    doc: "\
PyTorch's wheels carry their own CUDA libraries, so the image's CUDA does not matter to them until
an extension is compiled. Then `nvcc` must be of torch's major version, and for apex of its minor.

TensorFlow without `and-cuda`, ONNX Runtime, CTranslate2 and CuPy load the image's libraries, and
need the CUDA major that they were built for.",
    yields_to: &["build-not-published"],
    check,
};

fn check(cx: &Context) -> Outcome {
    let stack = &cx.subject.stack;
    let mut findings: Vec<_> =
        stack.recipe.compilations.iter().filter_map(|build| compiled(cx, build)).take(1).collect();
    if cx.stakes().is_ok() {
        findings.extend(loads::lacking(cx, Lack::OtherCuda).map(|(load, package)| {
            let (needed, held) = (
                loads::major(&load.soname),
                load.others
                    .iter()
                    .map(|other| loads::major(&other.soname))
                    .max()
                    .unwrap_or_default(),
            );
            let help = format!(
                "use a CUDA {needed} base image, or a release of {} that is built for CUDA {held}",
                package.name
            );
            let finding = loads::finding(
                cx,
                load,
                package,
                format!("{} needs CUDA {needed}, and the image has CUDA {held}", package.value),
            );
            stack
                .toolkit
                .present()
                .iter()
                .fold(finding, |finding, toolkit| {
                    finding.because(toolkit, format!("CUDA {} comes from here", toolkit.value))
                })
                .help(help)
        }));
        findings.extend(
            stack
                .packages
                .values()
                .find_map(|package| per_minor(cx, package))
                .filter(|_| findings.is_empty()),
        );
    }
    let applies =
        !findings.is_empty() || !stack.cuda_users().is_empty() && stack.toolkit.present().is_some();
    if applies { Ok(findings) } else { Err(Unchecked::NotApplicable) }
}

fn compiled(cx: &Context, build: &Fact<Compilation>) -> Option<Finding> {
    let (nvcc, torch) = (build.nvcc.present()?, build.torch.as_ref()?);
    let cuda = torch.cuda()?;
    let minor_differs = nvcc.minor().zip(cuda.minor()).is_some_and(|(a, b)| a != b);
    if nvcc.major() == cuda.major() && !(build.needs_same_minor && minor_differs) {
        return None;
    }
    let is_checked = torch
        .version
        .as_ref()
        .and_then(|version| cx.matrix.torch_release(version))
        .is_none_or(|release| !release.compiles_with_any_cuda);
    let severity = if build.may_download || !is_checked && !build.needs_same_minor {
        Severity::Warning
    } else {
        Severity::Error
    };
    let finding = Finding::new(
        severity,
        format!(
            "{} is compiled with CUDA {} against {}",
            build.name,
            nvcc.truncated(2),
            torch.value
        ),
    )
    .because(
        build,
        if build.may_download {
            "compiled here, unless it finds a prebuilt wheel"
        } else {
            "compiled here"
        },
    )
    .because(nvcc, format!("nvcc {} comes from here", nvcc.truncated(2)))
    .because(&cuda, format!("built for CUDA {}", cuda.value))
    .because(torch, "installed here");
    Some(finding.symptom("The detected CUDA version mismatches the version that was used to compile PyTorch").help(format!(
        "build in an nvidia/cuda devel image for CUDA {}, or install a torch that is built for CUDA {}",
        cuda.value,
        nvcc.truncated(2)
    )))
}

/// Before CUDA 11, each minor had sonames of its own.
fn per_minor(cx: &Context, package: &Fact<crate::model::Package>) -> Option<Finding> {
    let (cuda, toolkit) = (package.cuda()?, cx.subject.stack.toolkit.present()?);
    let load = cx.subject.stack.libraries.iter().find(|load| {
        load.needed_by == package.name
            && load.basis == crate::model::Basis::Inferred
            && load.found.is_some()
    })?;
    let is_per_minor = cx.matrix.cuda_release(&cuda)?.has_own_sonames;
    (is_per_minor && toolkit.major() == cuda.major() && toolkit.truncated(2) != cuda.value).then(
        || {
            loads::finding(
                cx,
                load,
                package,
                format!(
                    "{} needs CUDA {}, and the image has CUDA {}",
                    package.value,
                    cuda.value,
                    toolkit.truncated(2)
                ),
            )
            .because(toolkit, format!("CUDA {} comes from here", toolkit.value))
            .help(format!("use a CUDA {} base image", cuda.value))
        },
    )
}
