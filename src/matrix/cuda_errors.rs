//! The CUDA driver's error codes, each with a cause and a cure.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Checked, Matrix};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct CudaError {
    pub code: u32,
    pub name: String,
    pub cause: String,
    pub cure: String,
    /// Whether a real workload may well not meet it.
    #[serde(default)]
    pub transient: bool,
    pub source: String,
    pub checked: Checked,
}

impl Matrix {
    pub fn cuda_error(&self, code: u32) -> Option<&CudaError> {
        self.cuda_errors().iter().find(|error| error.code == code)
    }
}
