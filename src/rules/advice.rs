//! Cures that name a concrete version, chosen from the matrix to suit the host.

use super::Context;
use crate::matrix::{Checked, Outlet, TorchBuild, TorchRelease};
use crate::model::{Channel, CodeKind, Version, code_for};

pub const TORCH_INDEX: &str = "https://download.pytorch.org/whl";

/// A published CUDA wheel of torch.
pub struct TorchChoice<'a> {
    pub release: &'a TorchRelease,
    pub build: &'a TorchBuild,
}

impl TorchChoice<'_> {
    pub fn index_url(&self) -> String {
        format!("{TORCH_INDEX}/{}", self.build.variant)
    }

    pub fn pip_line(&self) -> String {
        format!("pip install torch=={} --index-url {}", self.release.version, self.index_url())
    }
}

/// The wheel that runs on the host's GPUs and driver and is nearest to the subject's own torch,
/// or the newest if it has none. With `python`, only wheels for that Python.
pub fn fitting_torch<'a>(cx: &Context<'a>, python: Option<&Version>) -> Option<TorchChoice<'a>> {
    let releases = cx.matrix.torch();
    let current = cx.subject.stack.torch().and_then(|torch| torch.version.as_ref());
    let at = current.map_or(releases.len(), |own| releases.partition_point(|r| r.version < *own));
    let gpus = cx.gpu_kinds().unwrap_or_default();
    let fits = |build: &&TorchBuild| {
        let has_code = |gpu| code_for(&build.archs, gpu) == Some(CodeKind::Machine);
        build.checked != Checked::Recalled
            && build.channels.contains(&Outlet::Wheel)
            && build.variant.cuda().is_some_and(|cuda| driver_runs(cx, cuda))
            && gpus.iter().all(|kind| has_code(kind.1))
    };
    let choices = releases.iter().enumerate().filter_map(|(index, release)| {
        python
            .is_none_or(|python| release.has_wheels_for(python, Channel::TorchIndex))
            .then_some(())?;
        // The newest CUDA that the driver supports in full, else the oldest that it runs.
        let builds = || release.builds.iter().filter(fits);
        let is_native =
            |build: &&TorchBuild| build.variant.cuda() <= cx.host.driver_cuda.as_deref();
        let native = builds().filter(is_native).max_by_key(|build| build.variant.cuda());
        let build = native.or_else(|| builds().min_by_key(|build| build.variant.cuda()))?;
        Some(((index.abs_diff(at), index < at), TorchChoice { release, build }))
    });
    choices.min_by_key(|choice| choice.0).map(|choice| choice.1)
}

/// Such as "install a build that suits this host: `pip install …`".
pub fn install_torch(cx: &Context) -> Option<String> {
    let python = cx.subject.stack.python.as_deref();
    if let Some(choice) = fitting_torch(cx, python) {
        return Some(format!("install a build that suits this host: `{}`", choice.pip_line()));
    }
    let choice = fitting_torch(cx, None)?;
    let (oldest, newest) = &choice.release.python;
    Some(format!("move to Python {oldest} to {newest}, then `{}`", choice.pip_line()))
}

/// Also true where the driver is unknown.
fn driver_runs(cx: &Context, cuda: &Version) -> bool {
    let floor = cx.matrix.cuda_release(cuda).map(|row| row.floor(cx.host.windows_driver));
    cx.host.driver.as_ref().zip(floor).is_none_or(|(driver, floor)| !driver.surely_below(floor))
}

/// Unless the branch that `cuda` needs has dropped the host's GPU.
pub fn upgrade_driver(cx: &Context, cuda: &Version) -> Option<String> {
    let branch = cx.matrix.first_branch_for(cuda)?;
    let is_dropped = cx.gpu_kinds().is_ok_and(|kinds| kinds[0].1 < branch.lowest_capability);
    (!is_dropped).then(|| format!("upgrade the host's driver to {} or newer", branch.branch))
}

/// The newest nvidia/cuda image that the driver supports in full.
pub fn older_image(cx: &Context) -> Option<String> {
    let newest = cx.host.driver_cuda.as_deref()?;
    let versions = cx.matrix.cuda_images().images.iter().filter_map(|i| i.version.parse().ok());
    let version: Version = versions.filter(|v: &Version| v.truncated(2) <= *newest).max()?;
    Some(format!("use an image for CUDA {newest} or older, such as one on nvidia/cuda:{version}"))
}

/// Joins the cures that exist.
pub fn either(cures: impl IntoIterator<Item = Option<String>>) -> String {
    let cures: Vec<_> = cures.into_iter().flatten().collect();
    if cures.is_empty() { "run it on a newer GPU and driver".into() } else { cures.join(", or ") }
}
