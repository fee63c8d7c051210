//! The compatibility data of `compat-matrix/`, and questions to ask of it.

mod companions;
mod cuda_errors;
mod exposed_libraries;
mod frameworks;
mod gpus;
mod images;
mod known_issues;
mod packages;
mod platform;
mod provenance;
mod signatures;
#[cfg(test)]
mod tests;
mod torch;
mod workloads;

use std::sync::OnceLock;

pub use companions::*;
pub use cuda_errors::*;
pub use exposed_libraries::*;
pub use frameworks::*;
pub use gpus::*;
pub use images::*;
pub use known_issues::*;
pub use packages::*;
pub use platform::*;
pub use provenance::*;
use serde::de::DeserializeOwned;
pub use signatures::*;
pub use torch::*;
pub use workloads::*;

/// What the types of every table use.
mod prelude {
    pub use schemars::JsonSchema;
    pub use serde::{Deserialize, Serialize};

    pub use super::{Checked, Matrix};
    pub use crate::model::Version;
}

/// One line for each file. A table is parsed when it is first asked for.
macro_rules! tables {
    ($($name:ident: $type:ty = $file:literal,)*) => {
        #[derive(Default)]
        pub struct Matrix {
            $($name: OnceLock<$type>,)*
        }

        impl Matrix {
            $(pub fn $name(&self) -> &$type {
                self.$name.get_or_init(|| {
                    parse_embedded(include_str!(concat!(env!("OUT_DIR"), "/", $file, ".json")))
                })
            })*

            /// Each table's name and what was made of its file.
            #[cfg(test)]
            fn tables(&self) -> Vec<(&'static str, serde_json::Value)> {
                vec![$(($file, serde_json::json!(self.$name())),)*]
            }
        }
    };
}

tables! {
    manifest: Manifest = "matrix",
    torch: Vec<TorchRelease> = "torch",
    companions: Vec<Companion> = "companions",
    exposed_libraries: Vec<ExposedLibrary> = "exposed-libraries",
    extensions: Vec<Extension> = "extensions",
    indexes: KnownIndexes = "indexes",
    packages: Packages = "packages",
    frameworks: Vec<Framework> = "frameworks",
    cuda: Vec<CudaRelease> = "cuda",
    cudnn: Vec<CudnnRelease> = "cudnn",
    drivers: Vec<DriverBranch> = "drivers",
    gpus: Vec<GpuModel> = "gpus",
    cuda_images: CudaImages = "cuda-images",
    framework_images: Vec<FrameworkImage> = "framework-images",
    known_issues: Vec<KnownIssue> = "known-issues",
    signatures: Signatures = "signatures",
    workloads: Workloads = "workloads",
    systems: Vec<System> = "systems",
    cuda_errors: Vec<CudaError> = "cuda-errors",
}

fn parse_embedded<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("a test parses every embedded table")
}
