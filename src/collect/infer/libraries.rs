//! The libraries that the matrix says a framework opens, looked up among the files that were read.

use crate::matrix::{Framework, Matrix};
use crate::model::{Channel, Fact, LibraryLoad, Package, Provider, Stack, Version};

pub fn complete(stack: &mut Stack, matrix: &Matrix) {
    let mut loads = Vec::new();
    for package in stack.packages.values() {
        let is_traced = stack
            .libraries
            .iter()
            .any(|load| load.needed_by == package.name && !load.soname.starts_with("libcuda."));
        // The matrix describes PyPI's builds, which carry no local version.
        let is_other_build = package.channel == Channel::Custom
            || package.version.as_ref().is_some_and(|version| version.to_string().contains('+'));
        if let Some(framework) =
            matrix.framework(&package.name).filter(|_| !is_traced && !is_other_build)
        {
            loads.extend(
                framework.loads.iter().filter_map(|name| load(stack, package, framework, name)),
            );
        }
    }
    stack.libraries.extend(loads);
}

fn load(
    stack: &Stack,
    package: &Package,
    framework: &Framework,
    library: &str,
) -> Option<Fact<LibraryLoad>> {
    let (by_name, build) = (stack.loads_by_name.as_ref()?, framework.build_of(package)?);
    let is_cudnn = library == "cudnn";
    let major = if is_cudnn { &build.cudnn } else { &build.cuda }.as_ref()?.major();
    // Once torch is imported, its libraries serve every other package too.
    let in_torch =
        stack.torch().and_then(|torch| if is_cudnn { torch.cudnn.clone() } else { torch.cuda() });
    if in_torch.is_some_and(|version| version.major() == major) {
        return None;
    }
    let family = format!("lib{library}.so.");
    let major_of = |soname: &str| Some(Version::leading(soname.strip_prefix(&family)?)?.major());
    let kin: Vec<_> = by_name.iter().filter(|load| load.soname.starts_with(&family)).collect();
    let wanted = kin.iter().filter(|load| major_of(&load.soname) == Some(major));
    let mut load = match wanted.min_by_key(|load| load.found.is_none()) {
        Some(&load) => load.clone(),
        None => LibraryLoad {
            soname: format!("{family}{major}"),
            others: kin
                .first()
                .iter()
                .flat_map(|load| load.found.iter().chain(&load.others))
                .cloned()
                .collect(),
            searched: Vec::new(),
            found: None,
            needed_by: String::new(),
            at_import: false,
        },
    };
    let is_copy = |other: &crate::model::Library| major_of(&other.soname) == Some(major);
    // A build whose extra installs NVIDIA's wheels looks in them first.
    let in_wheel =
        load.others.iter().position(|other| other.provider == Provider::Package && is_copy(other));
    if let Some(at) = in_wheel.filter(|_| !build.pulling_extras.is_empty()) {
        load.found = Some(load.others.remove(at));
    }
    let may_find_it = load.found.is_none() && load.others.iter().any(is_copy);
    let load =
        LibraryLoad { needed_by: package.name.clone(), at_import: framework.at_import, ..load };
    let doubt = may_find_it.then_some("the package may have a search path of its own");
    Some(by_name.with(load).doubted(doubt).doubted(build.checked.doubt()))
}
