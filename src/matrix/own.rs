//! What an overlay says of a company's own images and builds.

use super::prelude::*;
use crate::model::{Arch, ImageRef, PackageVersion};

#[derive(Debug, Default)]
pub struct Own {
    pub images: Vec<OwnImage>,
    pub builds: Vec<OwnBuild>,
}

/// What is not stated stays unknown.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct OwnImage {
    /// Its name, with the registry. Without a tag it covers every tag, and a tag may end in `*`.
    pub image: String,
    /// With its label, such as `2.4.1+cu121`, or the version of one of the overlay's builds.
    #[schemars(with = "Option<String>")]
    pub torch: Option<PackageVersion>,
    /// The CUDA libraries of the system, apart from those that torch brings.
    pub cuda: Option<Version>,
    /// The cuDNN of the system.
    pub cudnn: Option<Version>,
    pub python: Option<Version>,
    /// Whether it has CUDA's compiler.
    pub nvcc: Option<bool>,
}

/// A build of torch that PyTorch did not publish.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct OwnBuild {
    /// With the label that tells it from PyTorch's builds, such as `2.4.1+inhouse.1`.
    #[schemars(with = "String")]
    pub torch: PackageVersion,
    pub cuda: Version,
    pub cudnn: Option<Version>,
    /// As `torch.cuda.get_arch_list()` gives them.
    #[serde(default)]
    pub archs: Vec<Arch>,
}

impl OwnImage {
    /// The name that it covers, and whether the tag there is only how tags start.
    pub fn pattern(&self) -> Option<(ImageRef, bool)> {
        let name = self.image.trim_end_matches('*');
        Some((ImageRef::parse(name.trim_end_matches(':'))?, name != self.image))
    }

    fn covers(&self, image: &ImageRef) -> bool {
        let Some((own, is_start)) = self.pattern() else { return false };
        let fits = |tag: &String| {
            image.effective_tag().is_some_and(|its| its == tag || is_start && its.starts_with(tag))
        };
        (&own.registry, &own.repository) == (&image.registry, &image.repository)
            && own.tag.as_ref().is_none_or(fits)
            && (own.digest.is_none() || own.digest == image.digest)
    }
}

impl Own {
    /// The first row that covers it.
    pub fn image(&self, image: &ImageRef) -> Option<&OwnImage> {
        self.images.iter().find(|row| row.covers(image))
    }

    pub fn build(&self, torch: &PackageVersion) -> Option<&OwnBuild> {
        self.builds.iter().find(|row| row.torch == *torch)
    }
}
