//! The machine that a subject runs on, whether asked or described.

use super::{Capability, Engine, Fact, Smoke, Version};

#[derive(Debug, Clone, Default)]
pub struct Host {
    pub driver: Option<Fact<Version>>,
    /// The newest CUDA that the driver supports, not one that is installed.
    pub driver_cuda: Option<Fact<Version>>,
    /// Windows and WSL2 number their drivers differently.
    pub windows_driver: bool,
    /// In the driver's order. A described host has one entry that stands for all its GPUs.
    pub gpus: Vec<Fact<Gpu>>,
    pub gpu_count: Option<Fact<usize>>,
    pub engine: Option<Engine>,
    pub smoke: Option<Smoke>,
    /// Why the driver and GPUs are unknown, and what would make them known.
    pub unknown_because: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Gpu {
    /// The product's name, or `sm_86` where only the capability is known.
    pub name: String,
    pub capability: Option<Capability>,
    /// The word that `NVIDIA_REQUIRE_*` compares, in lower case.
    pub brand: Option<String>,
    pub uuid: Option<String>,
    pub memory_total: Option<u64>,
    pub memory_free: Option<u64>,
}
