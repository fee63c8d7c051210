//! Tells apart the reasons why a library is not found, each of which has a rule of its own.

use super::Context;
use crate::finding::{Finding, Severity};
use crate::model::{Fact, LibraryLoad, Package, Provider};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    /// The image has the toolkit of another CUDA major.
    OtherCuda,
    /// It is absent, or lies off the search path.
    Library,
    OtherCudnn,
}

pub fn major(soname: &str) -> u32 {
    soname
        .split(".so.")
        .nth(1)
        .and_then(crate::model::Version::leading)
        .map_or(0, |version| version.major())
}

pub fn is_cudnn(load: &LibraryLoad) -> bool {
    load.soname.starts_with("libcudnn")
}

fn lack(load: &LibraryLoad) -> Option<Lack> {
    let is_at_hand = load.others.iter().any(|other| other.soname == load.soname);
    let has_other_major = |of_system: bool| {
        !is_at_hand
            && load.others.iter().any(|other| !of_system || other.provider == Provider::System)
    };
    load.found.is_none().then(|| match is_cudnn(load) {
        true if has_other_major(false) => Lack::OtherCudnn,
        false if has_other_major(true) => Lack::OtherCuda,
        _ => Lack::Library,
    })
}

/// For each package whose first trouble is of this kind, the load that shows it.
pub fn lacking<'a>(
    cx: &Context<'a>,
    kind: Lack,
) -> impl Iterator<Item = (&'a Fact<LibraryLoad>, &'a Fact<Package>)> {
    let stack = &cx.subject.stack;
    stack.packages.values().filter_map(move |package| {
        let own = stack.libraries.iter().filter(|load| load.needed_by == package.name);
        let (first, load) = own
            .filter_map(|load| Some((lack(load)?, load)))
            .min_by_key(|(lack, load)| (*lack, !load.at_import))?;
        (first == kind).then_some((load, package))
    })
}

/// A framework beside torch may be there for a side task, and then falls back on the CPU unnoticed.
pub fn finding(
    cx: &Context,
    load: &Fact<LibraryLoad>,
    package: &Fact<Package>,
    message: String,
) -> Finding {
    let is_alone = cx.subject.stack.cuda_users().len() == 1;
    let is_used = cx.subject.workload.imports(&package.name).is_some();
    let is_sure = if package.name == "torch" { load.at_import } else { is_alone || is_used };
    let severity =
        if is_sure { cx.stakes().unwrap_or(Severity::Warning) } else { Severity::Warning };
    let absent = format!("{}: cannot open shared object file", load.soname);
    let symptom =
        cx.matrix.framework(&package.name).map_or(absent, |framework| framework.symptom.clone());
    let finding =
        Finding::new(severity, message).because(load, format!("it loads {}", load.soname));
    searched(finding, load).symptom(symptom)
}

pub fn searched(finding: Finding, load: &Fact<LibraryLoad>) -> Finding {
    let order = Fact::new((), load.basis, "the loader's order");
    if load.searched.is_empty() {
        finding
    } else {
        finding.because(&order, format!("searched: {}", load.searched.join(", ")))
    }
}

/// Whether the libraries could be checked at all.
pub fn applies(cx: &Context) -> Result<(), super::Unchecked> {
    cx.stakes()?;
    let stack = &cx.subject.stack;
    let loads_system = stack.cuda_users().iter().any(|(package, _)| {
        cx.matrix
            .framework(&package.name)
            .and_then(|row| row.build_of(package))
            .is_some_and(|build| !build.is_pulled_by(package))
    });
    match (stack.libraries.is_empty(), loads_system) {
        (false, _) => Ok(()),
        (true, true) => Err(super::missing(
            "the files do not show which libraries the image has: run `check` once it is built",
        )),
        (true, false) => Err(super::Unchecked::NotApplicable),
    }
}
