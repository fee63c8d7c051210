//! What model servers and optional features ask of a GPU.

use super::prelude::*;
use crate::model::{Capability, PackageVersion};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Workloads {
    pub bfloat16: CapabilityFloor,
    pub features: Vec<Feature>,
    pub servers: Vec<Server>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct CapabilityFloor {
    pub lowest_capability: Capability,
    pub symptom: String,
    pub cure: String,
    pub checked: Checked,
    pub source: String,
}

/// A package that refuses older GPUs, whatever code it was compiled to.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Feature {
    pub name: String,
    pub package: String,
    #[schemars(with = "String")]
    pub from: PackageVersion,
    /// Words in a command or program that show it in use.
    pub words: Vec<String>,
    /// Whether having the package is no sign of using the feature.
    #[serde(default)]
    pub only_if_used: bool,
    #[serde(flatten)]
    pub floor: CapabilityFloor,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Server {
    /// Its package's name.
    pub name: String,
    /// Words in the commands that start it.
    pub commands: Vec<String>,
    /// The image that has it as the entrypoint.
    pub image: String,
    /// Options whose product is the number of GPUs, each in all its spellings.
    pub parallel_options: Vec<Vec<String>>,
    #[serde(default)]
    pub share_options: Vec<String>,
    pub default_share: Option<f64>,
    /// Options that make the share unknown or beside the point.
    #[serde(default)]
    pub other_memory_options: Vec<String>,
    /// The first release that takes its share whatever other processes hold.
    #[schemars(with = "Option<String>")]
    pub own_share_from: Option<PackageVersion>,
    pub checked: Checked,
    pub source: String,
}
