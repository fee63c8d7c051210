//! Which data this is, and how far each row can be trusted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Manifest {
    /// The version of the files' format.
    pub format: u32,
    /// The version of the data (semver).
    #[schemars(with = "String")]
    pub version: semver::Version,
    pub date: String,
}

/// The format that this program reads. It rises only when older programs would misread the data.
pub const FORMAT: u32 = 1;

/// All that is read of a manifest until its format is known to be ours.
#[derive(Deserialize)]
pub struct Formatted {
    format: u32,
}

impl Formatted {
    pub fn check(&self) -> Result<(), String> {
        match self.format {
            FORMAT => Ok(()),
            other => {
                Err(format!("it is in format {other}, and this program reads format {FORMAT}"))
            }
        }
    }
}

/// How a row was checked. Every row has this and a `source`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Checked {
    /// Seen on a real GPU.
    Measured,
    /// Read from the published package or its file list.
    Metadata,
    /// Read from the project's build scripts, documentation or issue tracker.
    Source,
    /// From memory or assumed. It never grounds an error.
    Recalled,
}

impl Checked {
    /// The doubt that a fact taken from such a row carries.
    pub fn doubt(self) -> Option<&'static str> {
        (self == Self::Recalled).then_some("the matrix has not confirmed this row")
    }
}
