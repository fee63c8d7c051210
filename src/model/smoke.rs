//! The record of running real work on the GPUs.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Library;

#[derive(Debug, Clone, Default)]
pub struct Smoke {
    /// The `libcuda.so.1` that the loader picked.
    pub driver_library: Option<Library>,
    /// `CUDA_VISIBLE_DEVICES`, as the test saw it.
    pub visible_devices: Option<String>,
    /// Those for the whole machine first, then each GPU's. A GPU's steps end at its first failure.
    pub steps: Vec<Step>,
    /// Whether the workload may use only some of the GPUs that were tested.
    pub stands_in_for_containers: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub name: String,
    pub rung: Rung,
    pub gpu: Option<TestedGpu>,
    /// The path of the library under test.
    pub library: Option<String>,
    pub elapsed: Duration,
    pub failure: Option<Failure>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rung {
    /// What every CUDA program needs: a context, memory and a kernel.
    Driver,
    Library,
    Peer,
    Framework,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TestedGpu {
    /// CUDA's number, which need not be `nvidia-smi`'s.
    pub ordinal: i32,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The loader's message.
    NoDriverLibrary(String),
    Cuda {
        call: String,
        code: u32,
    },
    Library {
        call: String,
        status: String,
        /// The GPU's free bytes just then.
        free: Option<u64>,
    },
    /// A Python exception.
    Raised(String),
    /// Why the step could not be tried, which says nothing against the GPU.
    Skipped(String),
    /// How the GPU's answer differs from the CPU's.
    WrongResult(String),
    /// How the process ended.
    Crashed(String),
    TimedOut,
}

impl Smoke {
    pub fn failures(&self) -> impl Iterator<Item = (&Step, &Failure)> {
        let tried = self.steps.iter().filter(|step| step.skipped().is_none());
        tried.filter_map(|step| Some((step, step.failure.as_ref()?)))
    }

    pub fn has_working_gpu(&self) -> bool {
        let mut gpus = self.steps.iter().filter(|step| step.gpu.is_some());
        gpus.any(|tested| self.failures().all(|(failed, _)| failed.gpu != tested.gpu))
    }
}

impl Step {
    pub fn new(name: &str, rung: Rung, gpu: Option<&TestedGpu>) -> Self {
        let (name, gpu) = (name.into(), gpu.cloned());
        Self { name, rung, gpu, library: None, elapsed: Duration::ZERO, failure: None }
    }

    pub fn skipped(&self) -> Option<&str> {
        match &self.failure {
            Some(Failure::Skipped(reason)) => Some(reason),
            _ => None,
        }
    }

    /// Such as `kernel on GPU 0 (NVIDIA H100)`.
    pub fn title(&self) -> String {
        match &self.gpu {
            Some(gpu) => format!("{} on GPU {} ({})", self.name, gpu.ordinal, gpu.name),
            None => self.name.clone(),
        }
    }
}
