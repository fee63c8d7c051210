//! What a container's command and program will ask of the GPU.

use super::Fact;

#[derive(Debug, Clone, Default)]
pub struct Workload {
    /// Each command, and each line of code of the programs that they name.
    pub lines: Vec<Fact<String>>,
    /// The model server that it starts, such as `vllm`.
    pub server: Option<Fact<String>>,
    pub gpus_needed: Option<Fact<GpuNeed>>,
    /// Worker processes of a data loader, not of a web server.
    pub loader_workers: Option<Fact<u64>>,
    /// The option or variable that chooses bfloat16.
    pub bfloat16: Option<Fact<String>>,
    /// The part of each GPU's memory that the server takes when it starts.
    pub memory_share: Option<Fact<f64>>,
    /// The shares that earlier services of the project take of the same GPU, by service.
    pub rival_shares: Vec<(String, Fact<f64>)>,
    /// The word that asks for NVENC or NVDEC.
    pub video: Option<Fact<String>>,
    /// The word that asks for EGL or Vulkan.
    pub graphics: Option<Fact<String>>,
    pub nvidia_smi: Option<Fact<()>>,
    pub chooses_cpu: Option<Fact<()>>,
    /// A use of CUDA with no way back to the CPU.
    pub chooses_cuda: Option<Fact<()>>,
}

#[derive(Debug, Clone)]
pub struct GpuNeed {
    pub count: usize,
    /// Such as `--tensor-parallel-size 4`.
    pub cause: String,
    /// Whether it refuses to start with fewer. Plain processes can share a GPU.
    pub is_strict: bool,
}

impl Workload {
    /// The line that imports a package, or the server that is that package.
    pub fn imports(&self, package: &str) -> Option<&Fact<String>> {
        let module = package.trim_end_matches("-gpu").split("-cuda").next()?.replace('-', "_");
        let imported = self.mention(&[format!("import {module}"), format!("from {module}")]);
        imported.or(self.server.as_ref().filter(|server| server.value == package))
    }

    /// The first line that holds one of the words.
    pub fn mention(&self, words: &[impl AsRef<str>]) -> Option<&Fact<String>> {
        self.lines.iter().find(|line| words.iter().any(|word| line.contains(word.as_ref())))
    }
}
