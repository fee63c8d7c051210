use super::{Context, Outcome, Rule, advice, missing};
use crate::finding::{Finding, Severity};
use crate::model::{Fact, Package, Variant};

pub static RULE: Rule = Rule {
    id: "cpu-only-build",
    summary: "A GPU is requested, and the framework is a CPU build",
    doc: "\
The container gets a GPU that its framework cannot use, so the job crashes or silently runs on the
CPU. The usual causes are a CPU index left as a default, `--torch-backend=auto` in a build that has
no GPU, conda falling back on `cpuonly`, JAX without a CUDA extra, `onnxruntime` installed beside
`onnxruntime-gpu`, and an extension compiled without `FORCE_CUDA=1`.

A CPU torch beside another framework that does use the GPU is left alone. It is an error only where
the workload insists on CUDA; otherwise it runs, slowly.",
    yields_to: &["build-not-published"],
    check,
};

fn check(cx: &Context) -> Outcome {
    cx.gpu_launch()?;
    let (stack, workload) = (&cx.subject.stack, &cx.subject.workload);
    if let Some(torch) =
        stack.torch().filter(|torch| torch.variant.is_none() && workload.server.is_none())
    {
        return Err(missing(format!(
            "the files do not show which build of {} is installed",
            torch.value
        )));
    }
    let has_gpu_user = !stack.cuda_users().is_empty()
        || workload.video.is_some()
        || !stack.recipe.compilations.is_empty();
    let mut findings = Vec::new();
    for package in stack.packages.values() {
        let is_extension = cx.matrix.extensions().iter().any(|row| row.package == package.name);
        if let Some(variant) = cpu_variant(cx, package).filter(|_| is_extension || !has_gpu_user) {
            findings.push(cpu_build(cx, package, &variant, is_extension));
        }
        findings.extend(overwritten(cx, package));
    }
    findings.truncate(1);
    if findings.is_empty() && !has_gpu_user {
        Err(super::Unchecked::NotApplicable)
    } else {
        Ok(findings)
    }
}

fn cpu_variant(cx: &Context, package: &Fact<Package>) -> Option<Fact<Variant>> {
    let frameworks = cx.matrix.frameworks();
    let is_cpu_package =
        frameworks.iter().any(|row| row.cpu_package.as_ref() == Some(&package.name));
    // JAX's CUDA part can also be installed by name, and installed files do not show extras.
    let brings_cuda = |other: &Fact<Package>| {
        other.name.starts_with(&package.name)
            && other.origin.span().is_none_or(|span| span.text().contains("cuda"))
    };
    let has_plugin = cx.subject.stack.packages.values().any(brings_cuda);
    let lacks_extra = cx.matrix.framework(&package.name).is_some_and(|row| row.needs_extra)
        && package.extras.iter().all(|extra| extra == "cpu")
        && !has_plugin;
    // As another package's dependency, it says nothing of what the service computes with.
    let is_own = cx.subject.workload.imports(&package.name).is_some()
        || package.origin.span().is_some_and(|span| span.text().contains(&package.name));
    let by_name = ((is_cpu_package || lacks_extra) && is_own).then(|| package.with(Variant::Cpu));
    let is_main = !cx.matrix.is_on_torch_indexes(&package.name) || package.name == "torch";
    package.variant.clone().filter(|variant| is_main && variant.cuda().is_none()).or(by_name)
}

fn cpu_build(
    cx: &Context,
    package: &Fact<Package>,
    variant: &Fact<Variant>,
    is_extension: bool,
) -> Finding {
    let gpu_package =
        cx.matrix.frameworks().iter().find(|row| row.cpu_package.as_ref() == Some(&package.name));
    let (symptom, help) = match gpu_package {
        _ if package.name == "torch" => {
            ("Torch not compiled with CUDA enabled", advice::either([advice::install_torch(cx)]))
        }
        _ if is_extension => (
            "Not compiled with GPU support",
            "set FORCE_CUDA=1 and TORCH_CUDA_ARCH_LIST before it is installed".into(),
        ),
        Some(row) => ("it runs on the CPU", format!("install {} in its place", row.package)),
        None => (
            "it runs on the CPU",
            format!(
                "install {}'s GPU build: its CUDA extra, or the GPU tag of its image",
                package.name
            ),
        ),
    };
    let mut finding =
        Finding::error(format!("a GPU is requested, but {} is not a CUDA build", package.value))
            .because(variant, format!("this selects the {} build", variant.value));
    finding = cx
        .gpu_request()
        .iter()
        .fold(finding, |finding, request| finding.because(request, "the GPU is requested here"));
    let insists = cx.subject.workload.chooses_cuda.as_ref().filter(|_| package.name == "torch");
    let ceiling = match insists {
        _ if cx.stays_on_cpu() => Severity::Note,
        Some(_) => Severity::Error,
        None => Severity::Warning,
    };
    insists
        .iter()
        .fold(finding, |finding, place| finding.because(place, "CUDA is used here"))
        .at_most(ceiling)
        .symptom(symptom)
        .help(help)
}

/// The two packages install the same module, and whichever comes last overwrites the other.
fn overwritten(cx: &Context, gpu: &Fact<Package>) -> Option<Finding> {
    let cpu =
        cx.subject.stack.packages.get(cx.matrix.framework(&gpu.name)?.cpu_package.as_ref()?)?;
    // A CPU package that came as a dependency of a torch workload serves some side task.
    let is_main = cx.subject.stack.torch().is_none()
        || cpu.origin.span().is_none_or(|span| span.text().contains(&cpu.name))
        || cx.subject.workload.imports(&cpu.name).is_some();
    let finding = Finding::warning(format!(
        "{} is installed beside {}, and can overwrite it",
        cpu.name, gpu.name
    ))
    .because(cpu, "the CPU build comes from here")
    .because(gpu, "the GPU build comes from here")
    .symptom("CUDA is missing from the available providers, and it runs on the CPU")
    .help(format!("uninstall both, then install only {}", gpu.name));
    Some(if is_main { finding } else { finding.at_most(Severity::Note) })
}
