use super::driver_too_old::{Compat, compat};
use super::{Context, Outcome, Rule, Unchecked, advice, missing};
use crate::finding::{Finding, Severity};
use crate::matrix::CapabilityFloor;
use crate::model::{Arch, Capability, Channel, CodeKind, Fact, Gpu, ImageRef, Package, code_for};

pub static RULE: Rule = Rule {
    id: "gpu-arch-unsupported",
    summary: "The framework or an extension has no code that runs on the GPU",
    doc: "\
A build holds machine code for a list of compute capabilities. Code for `sm_XY` runs on `X.Z` for
any Z from Y up, so `sm_86` serves an RTX 4090, but never on another major version. PTX can be
compiled for newer GPUs, if the driver is as new as the CUDA that wrote it. With neither,
`torch.cuda.is_available()` is still true, and the first kernel fails.

Some features have a floor of their own: bfloat16 and FlashAttention 2 need sm_80, and CUDA 13
needs sm_75.

Install a build whose list covers the GPU. For an extension that is compiled in the image, add the
GPU to `TORCH_CUDA_ARCH_LIST`.",
    yields_to: &[],
    check,
};

const NO_KERNEL: &str = "CUDA error: no kernel image is available for execution on the device";

fn check(cx: &Context) -> Outcome {
    let stakes = cx.stakes()?;
    let stack = &cx.subject.stack;
    let has_code = stack.cuda().is_some() || stack.packages.values().any(|p| p.archs.is_some());
    if !has_code && cx.subject.workload.server.is_none() && stack.torch().is_none() {
        return Err(Unchecked::NotApplicable);
    }
    let kinds = cx.gpu_kinds()?;
    let misfits = kinds.iter().filter_map(|&(gpu, capability)| {
        let finding = worst_misfit(cx, capability)?;
        Some(finding.because(gpu, described(gpu, capability)))
    });
    let findings: Vec<_> = misfits.collect();
    let is_unknown = |torch: &Fact<Package>| {
        torch.archs.is_none() && torch.variant.as_ref().is_none_or(|v| v.cuda().is_some())
    };
    if findings.is_empty() && stack.torch().is_some_and(is_unknown) {
        return Err(missing(
            "needs the GPU code in this torch: pin a published build, or run `check`",
        ));
    }
    // With another kind of GPU beside it, the workload may never touch this one.
    let stakes = if findings.len() < kinds.len() { Severity::Warning } else { stakes };
    Ok(findings.into_iter().map(|finding| finding.at_most(stakes)).collect())
}

pub fn described(gpu: &Gpu, capability: Capability) -> String {
    match capability.sm() {
        sm if sm == gpu.name => format!("the GPU is {sm}"),
        sm => format!("{} is {sm}", gpu.name),
    }
}

/// Torch first: where it cannot run, its extensions add nothing.
pub fn packages<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a Fact<Package>> {
    let stack = &cx.subject.stack;
    stack.torch().into_iter().chain(stack.packages.values().filter(|p| p.name != "torch"))
}

fn worst_misfit(cx: &Context, gpu: Capability) -> Option<Finding> {
    let of_code = packages(cx).filter_map(|package| lacks_code(cx, package, gpu));
    let misfits = of_code.chain(below_feature_floors(cx, gpu)).chain(dropped_by_image(cx, gpu));
    misfits.min_by_key(|finding| std::cmp::Reverse(finding.severity))
}

fn lacks_code(cx: &Context, package: &Fact<Package>, gpu: Capability) -> Option<Finding> {
    let Some(archs) = package.archs.as_ref().filter(|archs| !archs.is_empty()) else {
        let cuda = package.cuda()?;
        let lowest =
            *cx.matrix.cuda_release(&cuda)?.archs.iter().min().filter(|low| gpu < **low)?;
        let finding = Finding::error(format!("{} cannot run on {}", package.value, gpu.sm()))
            .because(
                &cuda,
                format!("it is built with CUDA {}, which starts at {}", *cuda, lowest.sm()),
            );
        return Some(explained(cx, finding, package, gpu));
    };
    let list: Vec<_> = archs.iter().map(Arch::to_string).collect();
    let finding = Finding::error(format!("{} has no code for {}", package.value, gpu.sm()))
        .because(archs, format!("it is compiled for {}", list.join(" ")));
    match code_for(archs, gpu) {
        None => Some(explained(cx, finding, package, gpu)),
        Some(CodeKind::Ptx) => unusable_ptx(cx, finding, package),
        Some(CodeKind::Machine) => None,
    }
}

fn explained(cx: &Context, finding: Finding, package: &Package, gpu: Capability) -> Finding {
    // A library that only comes along with torch fails only where something calls it.
    let module = package.name.replace('-', "_");
    let is_used = package.name == "torch"
        || package.channel == Channel::Custom
        || cx.subject.stack.torch().is_none()
        || cx.subject.workload.mention(&[module.trim_end_matches("_gpu")]).is_some();
    let finding = finding.at_most(if is_used { Severity::Error } else { Severity::Warning });
    finding.symptom(NO_KERNEL).help(cure(cx, package, gpu))
}

pub fn cure(cx: &Context, package: &Package, gpu: Capability) -> String {
    let other = || format!("install a build of {} that has code for {}", package.name, gpu.sm());
    match (&*package.name, package.channel) {
        ("torch", _) => advice::install_torch(cx).unwrap_or_else(other),
        (_, Channel::Custom) => format!("add {gpu} to TORCH_CUDA_ARCH_LIST and build it again"),
        _ => other(),
    }
}

/// A driver compiles only the PTX of its own CUDA version and older.
fn unusable_ptx(cx: &Context, finding: Finding, package: &Package) -> Option<Finding> {
    let compiler = cx.subject.stack.nvcc.present().filter(|_| package.channel == Channel::Custom);
    let cuda = compiler.cloned().or_else(|| package.cuda())?;
    let offered = cx.host.driver_cuda.as_ref().filter(|offered| offered.surely_below(&cuda))?;
    let severity = match compat(cx) {
        Compat::Covers(_) => return None,
        Compat::Unsure(_) => Severity::Warning,
        _ => Severity::Error,
    };
    let rebuild = "use a build with machine code for this GPU".into();
    let finding = finding
        .because(&cuda, format!("its PTX is from CUDA {}", cuda.truncated(2)))
        .because(offered, format!("the driver compiles PTX up to CUDA {}", offered.value))
        .symptom("the provided PTX was compiled with an unsupported toolchain")
        .help(advice::either([advice::upgrade_driver(cx, &cuda), Some(rebuild)]));
    Some(finding.at_most(severity))
}

fn below_feature_floors(cx: &Context, gpu: Capability) -> Vec<Finding> {
    let (workload, table) = (&cx.subject.workload, cx.matrix.workloads());
    let below = |name: &str, floor: &CapabilityFloor, is_certain: bool| {
        let is_certain = is_certain && floor.checked.doubt().is_none();
        let severity = if is_certain { Severity::Error } else { Severity::Warning };
        let message = format!("{name} needs {} or newer", floor.lowest_capability.sm());
        let finding = Finding::new(severity, message).symptom(&floor.symptom).help(&floor.cure);
        (gpu < floor.lowest_capability).then_some(finding)
    };
    let server = workload.server.as_ref();
    // PyTorch emulates bfloat16 on older GPUs; vLLM refuses.
    let bfloat16 = workload.bfloat16.as_ref().and_then(|option| {
        let is_refused = server.is_some_and(|server| server.value == "vllm");
        Some(below("bfloat16", &table.bfloat16, is_refused)?.because(option, &option.value))
    });
    let features = table.features.iter().filter_map(|feature| {
        let server = server.filter(|server| server.value == feature.package);
        let used = server.or_else(|| workload.mention(&feature.words));
        let package = cx.subject.stack.packages.get(&feature.package);
        let is_older = |p: &Fact<Package>| p.version.as_ref().is_some_and(|v| *v < feature.from);
        if package.is_some_and(is_older)
            || package.is_none() && server.is_none()
            || feature.only_if_used && used.is_none()
        {
            return None;
        }
        let is_guarded = workload.mention(&["ImportError", "get_device_capability"]).is_some();
        let is_certain = used.is_some() && !feature.only_if_used && !is_guarded;
        let mut finding = below(&feature.name, &feature.floor, is_certain)?;
        if let Some(line) = used {
            finding = finding.because(line, "it is used here");
        }
        Some(package.iter().fold(finding, |f, p| f.because(p, format!("{} is installed", p.value))))
    });
    features.chain(bfloat16).collect()
}

/// What the image's own release rules out, where no package says more.
fn dropped_by_image(cx: &Context, gpu: Capability) -> Option<Finding> {
    let stack = &cx.subject.stack;
    if stack.packages.values().any(|package| package.archs.is_some()) {
        return None;
    }
    let of_release = cx.subject.image.iter().chain(&stack.recipe.pulls).find_map(|name| {
        let image = ImageRef::parse(name)?;
        let row = cx.matrix.framework_image(&image.repository, image.effective_tag()?)?;
        Some(name.implies(row.lowest_capability?).doubted(row.checked.doubt()))
    });
    let of_toolkit = || {
        let cuda = stack.toolkit.present().filter(|_| stack.cuda_users().is_empty())?;
        Some(cuda.implies(*cx.matrix.cuda_release(cuda)?.archs.iter().min()?))
    };
    let lowest = of_release.or_else(of_toolkit).filter(|lowest| gpu < lowest.value)?;
    let finding = Finding::warning(format!("this image has dropped {}", gpu.sm()))
        .because(&lowest, format!("its CUDA libraries start at {}", lowest.sm()));
    Some(finding.symptom(NO_KERNEL).help("use an older release of the image"))
}
