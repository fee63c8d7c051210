use super::gpu_arch_unsupported::{cure, described, packages};
use super::{Context, Outcome, Rule, Unchecked};
use crate::finding::{Finding, Severity};
use crate::model::{CodeKind, code_for};

pub static RULE: Rule = Rule {
    id: "ptx-jit-only",
    summary: "It runs on this GPU only by compiling PTX at start-up",
    doc: "\
The build has no machine code for the GPU, only PTX, which the driver compiles on first use. For a
whole framework that takes many minutes and looks like a hang. Each new container pays it again,
because the cache is inside it, and the cuBLAS and cuDNN of an old build may still fail.

Install a build with machine code for the GPU. Failing that, keep `CUDA_CACHE_PATH` on a volume and
raise `CUDA_CACHE_MAXSIZE`. An extension is small enough that this is only a note.",
    yields_to: &["gpu-arch-unsupported"],
    check,
};

fn check(cx: &Context) -> Outcome {
    cx.stakes()?;
    let compiled: Vec<_> = packages(cx).filter_map(|p| Some((p, p.archs.as_ref()?))).collect();
    if compiled.is_empty() {
        return Err(Unchecked::NotApplicable);
    }
    let findings = cx.gpu_kinds()?.into_iter().filter_map(|(gpu, capability)| {
        let mut lists = compiled.iter();
        let (package, archs) = lists.find(|p| code_for(p.1, capability) == Some(CodeKind::Ptx))?;
        let is_framework = package.name == "torch" || cx.matrix.framework(&package.name).is_some();
        let severity = if is_framework { Severity::Warning } else { Severity::Note };
        let message = format!("{} has only PTX for {}", package.value, capability.sm());
        let finding = Finding::new(severity, message)
            .because(archs, "none of its machine code runs on this GPU")
            .because(gpu, described(gpu, capability))
            .symptom(
                "the first GPU operation stalls while the driver compiles, in every container",
            );
        Some(finding.help(cure(cx, package, capability)))
    });
    Ok(findings.collect())
}
