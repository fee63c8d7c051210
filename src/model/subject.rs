//! The thing that a report is about.

use serde::Serialize;

use super::{Fact, Launch, Origin, Stack};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SubjectKind {
    Service,
    Dockerfile,
    Requirements,
    Image,
    Container,
    Environment,
    Host,
    /// Text given to `diagnose`.
    Paste,
}

#[derive(Debug, Clone)]
pub struct Subject {
    pub kind: SubjectKind,
    pub name: String,
    /// For a service, its name in the compose file.
    pub origin: Origin,
    /// For a service, the compose file of its project.
    pub project: Option<String>,
    pub image: Option<Fact<String>>,
    /// From the project directory.
    pub dockerfile: Option<Fact<String>>,
    /// Only services and containers have one.
    pub launch: Option<Launch>,
    pub stack: Stack,
    pub startup: super::Startup,
    pub workload: super::Workload,
    /// What it printed. Error messages there are ranked with the findings.
    pub transcript: Option<super::Transcript>,
    /// For a container that has been started.
    pub live: Option<super::Live>,
    /// The GPU proof in a container like its own.
    pub smoke: Option<super::Smoke>,
    /// Whether a profile or another compose file gives the same service a GPU.
    pub has_gpu_twin: bool,
    /// For a service whose image is already built. `stack` is then the image's.
    pub built: Option<Box<Built>>,
    /// Its image or base images, where their registry answered that it has no such tag.
    pub unpublished_images: Vec<Fact<String>>,
    /// What could not be collected, each with what would make it known.
    pub gaps: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Built {
    pub name: String,
    /// What building it now would give.
    pub recipe: Stack,
    /// A place in one of the recipe's files that was saved after the build.
    pub newer_file: Option<Fact<()>>,
}

impl Subject {
    pub fn new(kind: SubjectKind, name: impl Into<String>, origin: impl Into<Origin>) -> Self {
        Self {
            kind,
            name: name.into(),
            origin: origin.into(),
            project: None,
            image: None,
            dockerfile: None,
            launch: None,
            stack: Stack::default(),
            startup: super::Startup::default(),
            workload: super::Workload::default(),
            transcript: None,
            live: None,
            smoke: None,
            has_gpu_twin: false,
            built: None,
            unpublished_images: Vec::new(),
            gaps: Vec::new(),
        }
    }

    /// A variable as the workload sees it.
    pub fn variable(&self, name: &str) -> Option<&Fact<String>> {
        let launched = self.launch.as_ref().and_then(|launch| launch.environment.get(name));
        launched.or_else(|| self.stack.environment.get(name))
    }
}
