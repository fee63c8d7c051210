//! What a subject asks of a host: the answer where no host is described.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::Context;
use crate::model::{Capability, CodeKind, Version, code_for};

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Needs {
    /// The oldest Linux driver that runs its CUDA.
    pub lowest_driver: Option<Version>,
    /// The compute capabilities of the known GPUs that it has machine code for.
    pub gpus: Vec<Capability>,
}

pub fn of(cx: &Context) -> Option<Needs> {
    let stack = &cx.subject.stack;
    let floor = |cuda: &Version| Some(cx.matrix.cuda_release(cuda)?.floor_linux.clone());
    let lowest_driver = stack.cuda_users().iter().filter_map(|(_, cuda)| floor(cuda)).max();
    let lists: Vec<_> = stack.packages.values().filter_map(|p| p.archs.as_ref()).collect();
    let mut gpus: Vec<_> = cx.matrix.cuda().iter().flat_map(|cuda| cuda.archs.clone()).collect();
    gpus.sort_unstable();
    gpus.dedup();
    let runs = |gpu| lists.iter().all(|archs| code_for(archs, gpu) == Some(CodeKind::Machine));
    gpus.retain(|&gpu| !lists.is_empty() && runs(gpu));
    (lowest_driver.is_some() || !gpus.is_empty()).then_some(Needs { lowest_driver, gpus })
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let driver = self.lowest_driver.as_ref().map(|floor| format!("driver {floor} or newer"));
        let ends = self.gpus.first().zip(self.gpus.last());
        let gpus = ends.map(|(low, high)| format!("a GPU from {} to {}", low.sm(), high.sm()));
        f.write_str(&driver.into_iter().chain(gpus).collect::<Vec<_>>().join(", and "))
    }
}
