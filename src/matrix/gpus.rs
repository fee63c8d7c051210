//! GPUs, by the names that drivers print and people type.

use super::prelude::*;
use crate::model::{Capability, Gpu};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct GpuModel {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub capability: Capability,
    pub architecture: String,
    #[serde(default)]
    pub jetson: bool,
    /// The word that `NVIDIA_REQUIRE_*` compares.
    pub brand: Option<String>,
    /// Nominal, one for each variant.
    #[serde(default)]
    pub memory_gb: Vec<u64>,
    /// The first driver branch that knows its architecture.
    pub first_branch: Option<u32>,
    /// The last driver branch that drives it.
    pub last_branch: Option<u32>,
    pub checked: Checked,
    pub source: String,
}

impl GpuModel {
    fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.aliases)
    }
}

/// Drivers add or omit these words by age, and people by habit.
const OPTIONAL_WORDS: [&str; 3] = ["nvidia", "geforce", "tesla"];

fn comparable(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let letters = letters.to_ascii_lowercase();
    OPTIONAL_WORDS.iter().fold(&*letters, |rest, word| rest.trim_start_matches(word)).into()
}

impl Matrix {
    pub fn gpu_named(&self, name: &str) -> Option<&GpuModel> {
        let wanted = comparable(name);
        // Comparing the last characters first spares nearly all the work.
        let last = |name: &str| name.bytes().rfind(u8::is_ascii_alphanumeric).map(|c| c | 0x20);
        let matches = |name: &String| last(name) == last(&wanted) && comparable(name) == wanted;
        self.gpus().iter().find(|gpu| gpu.names().any(matches))
    }

    /// For a name that a driver gave. Variants add words to their model's: `RTX 3060 Lite Hash Rate`.
    pub fn gpu_model_of(&self, name: &str) -> Option<&GpuModel> {
        let ends = name.rmatch_indices([' ', '-']).map(|(at, _)| at);
        let has_number = |part: &&str| part.contains(|c: char| c.is_ascii_digit());
        let shorter = ends.map(|end| &name[..end]).filter(has_number);
        std::iter::once(name).chain(shorter).find_map(|part| self.gpu_named(part))
    }

    /// The first driver branch that knows the GPU, or any GPU of its capability.
    pub fn first_branch_of(&self, gpu: &Gpu) -> Option<u32> {
        match self.gpu_named(&gpu.name) {
            Some(model) => model.first_branch,
            None => {
                let peers = self.gpus().iter().filter(|row| Some(row.capability) == gpu.capability);
                peers.map(|row| row.first_branch).min()?
            }
        }
    }

    /// The likeliest meanings of a name that matches none.
    pub fn gpus_like(&self, name: &str) -> Vec<&str> {
        let wanted = comparable(name);
        let likeness = |name: &String| match comparable(name) {
            known if wanted.len() > 2 && known.contains(&wanted) => 1.0,
            known => strsim::normalized_damerau_levenshtein(&known, &wanted),
        };
        let score = |gpu: &GpuModel| gpu.names().map(likeness).fold(0.0, f64::max);
        let mut close: Vec<_> = self.gpus().iter().map(|gpu| (score(gpu), &*gpu.name)).collect();
        close.sort_by(|a, b| b.0.total_cmp(&a.0));
        close.into_iter().filter(|(score, _)| *score > 0.6).map(|(_, name)| name).take(4).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_finds_its_own_gpu() {
        let matrix = Matrix::default();
        for gpu in matrix.gpus() {
            for name in gpu.names() {
                assert_eq!(matrix.gpu_named(name).unwrap().name, gpu.name, "{name}");
            }
        }
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        let matrix = Matrix::default();
        for (typed, capability) in
            [("Tesla-T4", "7.5"), ("rtx4090", "8.9"), ("Tesla V100", "7.0"), ("nvidia h100", "9.0")]
        {
            assert_eq!(matrix.gpu_named(typed).unwrap().capability.to_string(), capability);
        }
    }

    #[test]
    fn a_name_of_several_generations_is_not_guessed() {
        let matrix = Matrix::default();
        assert!(matrix.gpu_named("RTX 6000").is_none());
        assert!(matrix.gpus_like("RTX 6000").contains(&"NVIDIA RTX 6000 Ada Generation"));
    }
}
