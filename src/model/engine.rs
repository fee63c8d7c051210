//! The Docker engine that would start a subject.

use super::{Fact, Version};

#[derive(Debug, Clone, Default)]
pub struct Engine {
    pub version: Option<Fact<Version>>,
    pub runtimes: Vec<String>,
    pub default_runtime: Option<String>,
    /// How `--gpus` and Compose's device requests reach the GPU, where that is known.
    pub request_path: Option<Fact<GpuPath>>,
    /// The same for `runtime: nvidia`.
    pub runtime_path: Option<Fact<GpuPath>>,
}

/// The hook enforces `NVIDIA_REQUIRE_*` and driver capabilities. CDI ignores both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GpuPath {
    LegacyHook,
    Cdi,
}
