//! What to install. Each candidate is written out as a Dockerfile and judged by the rules, so
//! whatever is proposed passes them.

mod conflict;
mod proposal;

use pep440_rs::VersionSpecifiers;

pub use conflict::Conflict;
pub use proposal::Proposal;

use crate::collect::{infer, project};
use crate::finding::Severity;
use crate::matrix::Matrix;
use crate::model::{Channel, Fact, Host, Package, Subject, SubjectKind, Version};
use crate::rules::advice::{self, TorchChoice};
use crate::rules::{self, Context};

#[derive(Debug, Clone, Default)]
pub struct Wishes {
    /// It must work on each of them.
    pub hosts: Vec<Host>,
    pub torch: Option<VersionSpecifiers>,
    pub python: Option<Version>,
    pub companions: Vec<String>,
    pub compiles_extensions: bool,
    /// The torch to stay near. Without it, the newest wins.
    pub near: Option<Fact<Package>>,
}

pub fn resolve(wishes: &Wishes, matrix: &Matrix) -> Result<Proposal, Conflict> {
    first_that_works(wishes, matrix).ok_or_else(|| conflict::explain(wishes, matrix))
}

fn first_that_works(wishes: &Wishes, matrix: &Matrix) -> Option<Proposal> {
    let mut hosts =
        if wishes.hosts.is_empty() { vec![Host::default()] } else { wishes.hosts.clone() };
    hosts.iter_mut().for_each(|host| infer::host(host, matrix));
    let mut subject = Subject::new(SubjectKind::Requirements, "", "");
    subject.stack.packages.extend(wishes.near.clone().map(|torch| ("torch".into(), torch)));
    let fitting = |host| {
        advice::fitting_torches(
            &Context { subject: &subject, host, matrix },
            wishes.python.as_ref(),
        )
    };
    // The oldest driver has the most to say about the order.
    hosts.sort_by_key(|host| (host.driver.is_none(), host.driver.as_deref().cloned()));
    let lists: Vec<_> = hosts.iter().map(fitting).collect();
    let suits_all = |choice: &&TorchChoice| {
        wishes.torch.as_ref().is_none_or(|range| range.contains(&choice.release.version))
            && lists
                .iter()
                .all(|list| list.iter().any(|other| std::ptr::eq(other.build, choice.build)))
    };
    let candidates = || {
        lists[0]
            .iter()
            .filter(suits_all)
            .flat_map(|choice| proposals(choice, wishes, &hosts, matrix))
    };
    let worst = |proposal: &Proposal| {
        hosts.iter().filter_map(|host| worst_finding(proposal, host, matrix)).max()
    };
    candidates().find(|proposal| worst(proposal) <= Some(Severity::Note))
}

/// The ways to install one build: a few Pythons, and for extensions a few base images.
fn proposals(
    choice: &TorchChoice,
    wishes: &Wishes,
    hosts: &[Host],
    matrix: &Matrix,
) -> Vec<Proposal> {
    let companions: Vec<_> = wishes.companions.iter().map(String::as_str).collect();
    let Some(requirements) = choice.requirements(&companions, matrix) else { return Vec::new() };
    let release =
        |name: &&str| matrix.packages().get(*name)?.release(&choice.companion(name, matrix)?);
    let releases: Vec<_> = companions.iter().filter_map(release).collect();
    let has_wheels = |python: &Version| {
        choice.release.has_wheels_for(python, Channel::PyPi)
            && releases.iter().all(|run| run.has_wheels_for(python))
    };
    // The Pythons that distributions ship are those that other packages have wheels for.
    let mut pythons: Vec<_> = matrix
        .systems()
        .iter()
        .filter(|system| system.checked.doubt().is_none())
        .map(|system| system.python.clone())
        .collect();
    pythons.sort_by(|a, b| b.cmp(a));
    let python =
        wishes.python.clone().or_else(|| pythons.into_iter().find(has_wheels)).filter(has_wheels);
    let Some(python) = python else { return Vec::new() };
    let bases = match wishes.compiles_extensions {
        true => devel_images(choice, &python, hosts, matrix),
        false => vec![proposal::python_image(&python)],
    };
    bases
        .into_iter()
        .map(|base| Proposal::new(base, python.clone(), choice, requirements.clone()))
        .collect()
}

/// Images whose compiler is of torch's CUDA major and knows the GPUs, the nearest minor first.
fn devel_images(
    choice: &TorchChoice,
    python: &Version,
    hosts: &[Host],
    matrix: &Matrix,
) -> Vec<String> {
    let Some(cuda) = choice.build.variant.cuda() else { return Vec::new() };
    let mut images = Vec::new();
    for row in matrix.cuda_images().images.iter().rev().filter(|row| !row.admits_unknown) {
        let Some(release) =
            Version::leading(&row.version).and_then(|version| matrix.cuda_release(&version))
        else {
            continue;
        };
        let mut gpus = hosts.iter().flat_map(|host| &host.gpus).filter_map(|gpu| gpu.capability);
        if release.version.major() == cuda.major() && gpus.all(|gpu| release.archs.contains(&gpu)) {
            for system in row.systems.iter().rev().filter(|system| system.starts_with("ubuntu")) {
                let has_python =
                    matrix.system_named(system).is_some_and(|known| known.python == *python);
                let distance =
                    release.version.minor().unwrap_or(0).abs_diff(cuda.minor().unwrap_or(0));
                images.push((
                    (distance, !has_python),
                    format!("nvidia/cuda:{}-devel-{system}", row.version),
                ));
            }
        }
    }
    images.sort_by_key(|image| image.0);
    images.dedup_by_key(|image| image.0.0);
    images.into_iter().map(|image| image.1).collect()
}

fn worst_finding(proposal: &Proposal, host: &Host, matrix: &Matrix) -> Option<Severity> {
    let mut subjects = [project::written_out(&proposal.dockerfile, matrix)];
    infer::subjects(&mut subjects, matrix);
    let findings = rules::judge(&Context { subject: &subjects[0], host, matrix }).findings;
    findings.iter().map(|finding| finding.severity).max()
}
