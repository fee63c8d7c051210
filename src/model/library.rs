//! Which shared library the loader picks, whether read from files or predicted from a recipe.

use serde::{Deserialize, Serialize};

use super::Version;

/// One CUDA library that a package loads, directly or through another library.
#[derive(Debug, Clone)]
pub struct LibraryLoad {
    /// Such as `libcudnn.so.9`.
    pub soname: String,
    /// The package's name.
    pub needed_by: String,
    /// Whether the import fails without it. If not, only some operations do.
    pub at_import: bool,
    pub found: Option<Library>,
    /// Copies that lost the search or lie off it, and other major versions of the same library.
    pub others: Vec<Library>,
    /// The search order, each step in words: `LD_LIBRARY_PATH /usr/local/cuda/lib64`.
    pub searched: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub path: String,
    pub soname: String,
    /// cuDNN's own version, a driver library's driver version, else the library's.
    pub version: Option<Version>,
    pub provider: Provider,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Provider {
    /// A Python or conda package.
    Package,
    /// The image's toolkit or system packages.
    System,
    /// The toolkit's link-time stub.
    Stub,
    /// A forward-compatibility driver.
    Compat,
    /// Driver libraries installed in the image.
    BakedDriver,
    /// The host's driver, which the NVIDIA runtime injects.
    HostDriver,
}

impl Provider {
    /// For the folders where the toolkit keeps something in the real library's place.
    pub fn of_folder(folder: &str) -> Option<Self> {
        folder.trim_end_matches('/').rsplit('/').take(2).find_map(|part| match part {
            "stubs" => Some(Self::Stub),
            "compat" => Some(Self::Compat),
            _ => None,
        })
    }
}
