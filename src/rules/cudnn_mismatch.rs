use super::loads::{self, Lack};
use super::{Context, Outcome, Rule};
use crate::finding::{Finding, Severity};
use crate::model::{Fact, LibraryLoad};

pub static RULE: Rule = Rule {
    id: "cudnn-mismatch",
    summary: "The cuDNN that would load is not one that the framework accepts",
    doc: "\
Every framework needs the cuDNN major that it was built with. PyTorch, TensorFlow and JAX also refuse
a minor below theirs; a newer minor is fine. From 9.11, cuDNN has dropped GPUs below sm_75.

PyTorch's wheels bring their own cuDNN, so the image's matters to them only where it wins the
loader's search.",
    yields_to: &["build-not-published", "toolkit-mismatch", "gpu-arch-unsupported"],
    check,
};

fn check(cx: &Context) -> Outcome {
    let stack = &cx.subject.stack;
    let overridden = overridden_for_torch(cx);
    if overridden.is_none() {
        loads::applies(cx)?;
    }
    let cite_image = |finding: Finding| {
        stack.cudnn.present().iter().fold(finding, |finding, cudnn| {
            finding.because(cudnn, format!("cuDNN {} comes from here", cudnn.value))
        })
    };
    let other_major = loads::lacking(cx, Lack::OtherCudnn).map(|(load, package)| {
        let (needed, held) = (loads::major(&load.soname), loads::major(&load.others[0].soname));
        cite_image(loads::finding(
            cx,
            load,
            package,
            format!("{} needs cuDNN {needed}, and the image has cuDNN {held}", package.value),
        ))
        .help(format!(
            "use an image with cuDNN {needed}, or a release of {} that is built for cuDNN {held}",
            package.name
        ))
    });
    let loaded = stack.libraries.iter().filter(|load| load.soname.starts_with("libcudnn.so"));
    let unfit =
        loaded.filter_map(|load| too_old(cx, load).map(cite_image).or_else(|| too_new(cx, load)));
    Ok(other_major.chain(unfit).chain(overridden).collect())
}

fn too_old(cx: &Context, load: &Fact<LibraryLoad>) -> Option<Finding> {
    let package = cx.subject.stack.packages.get(&load.needed_by)?;
    let (built, found) = (package.cudnn.as_ref()?, load.found.as_ref()?.version.as_ref()?);
    let is_torch = package.name == "torch";
    let minds = is_torch || cx.matrix.framework(&package.name)?.needs_built_cudnn_minor;
    let is_waived = is_torch
        && cx
            .subject
            .variable("PYTORCH_SKIP_CUDNN_COMPATIBILITY_CHECK")
            .is_some_and(|value| value.as_str() == "1");
    (minds && !is_waived && found.truncated(2).surely_below(&built.truncated(2))).then(|| {
        loads::finding(cx, load, package, format!("{} needs cuDNN {} or newer, and would load {found}", package.value, built.truncated(2)))
            .symptom(if is_torch { "cuDNN version incompatibility" } else { "Loaded runtime CuDNN library: … but source was compiled with: …" })
            .help(format!("provide cuDNN {} or a newer {}.x: use a later base image, or let the framework install its own", built.truncated(2), built.major()))
    })
}

fn too_new(cx: &Context, load: &Fact<LibraryLoad>) -> Option<Finding> {
    let (package, found) =
        (cx.subject.stack.packages.get(&load.needed_by)?, load.found.as_ref()?.version.as_ref()?);
    let release = cx.matrix.cudnn_release(found).filter(|_| found.minor().is_some())?;
    let (gpu, capability) = cx
        .gpu_kinds()
        .ok()?
        .into_iter()
        .find(|(_, capability)| *capability < release.lowest_capability)?;
    let last = cx.matrix.cudnn().iter().rfind(|release| release.lowest_capability <= capability)?;
    let finding =
        loads::finding(cx, load, package, format!("cuDNN {found} has dropped the {}", gpu.name));
    let finding =
        finding.because(gpu, format!("this GPU is {}", capability.sm())).at_most(Severity::Warning);
    Some(
        finding
            .symptom("CUDNN_STATUS_EXECUTION_FAILED")
            .help(format!("use cuDNN {} or older", last.version)),
    )
}

/// A pin of NVIDIA's package that takes the place of the cuDNN that torch asked for.
fn overridden_for_torch(cx: &Context) -> Option<Finding> {
    let stack = &cx.subject.stack;
    let torch = stack.torch().filter(|_| {
        cx.stakes().is_ok()
            && stack
                .libraries
                .iter()
                .all(|load| load.needed_by != "torch" || !loads::is_cudnn(load))
    })?;
    let (built, wheel) = (
        torch.cudnn.as_ref()?,
        stack.packages.get(&format!("nvidia-cudnn-cu{}", torch.cuda()?.major()))?,
    );
    let found = crate::model::Version::leading(&wheel.version.as_ref()?.to_string())?;
    let is_unfit =
        found.major() != built.major() || found.truncated(2).surely_below(&built.truncated(2));
    is_unfit.then(|| {
        Finding::warning(format!(
            "{} was built with cuDNN {}, and {} may take its place",
            torch.value,
            built.truncated(2),
            wheel.value
        ))
        .because(wheel, "pinned here")
        .because(torch, "installed here")
        .symptom("cuDNN version incompatibility")
        .help("remove the pin, and let torch install the cuDNN that it needs")
    })
}
