//! Reads a Compose project as Docker Compose does, keeping the place of every value.
//!
//! `discover` finds the files and variables, `loader` folds the files into one tree of `value`s,
//! and `project` turns that tree into services.

mod build;
mod bytes;
mod consistency;
mod discover;
mod document;
mod dotenv;
mod environment;
mod extends;
mod gpu;
mod hints;
mod keys;
mod ledger;
mod loader;
mod merge;
mod mounts;
mod project;
mod scope;
mod service;
mod template;
#[cfg(test)]
mod tests;
mod value;
mod words;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use discover::is_compose_name;

use crate::error::{Error, Result};
use crate::model::{Fact, Launch, Variables};
use crate::source::{Span, paths};
use ledger::Ledger;

/// Compose's own options. Relative paths start from the folder that it is run in.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub files: Vec<PathBuf>,
    pub profiles: Vec<String>,
    pub env_files: Vec<PathBuf>,
    pub project_directory: Option<PathBuf>,
    /// Activates these and what they depend on, and no others. Empty means all.
    pub services: Vec<String>,
    /// The process environment.
    pub variables: BTreeMap<String, String>,
}

#[derive(Debug, Clone)]
pub struct Project {
    pub name: String,
    pub directory: PathBuf,
    /// Every compose file read, also through `include` and `extends`.
    pub files: Vec<PathBuf>,
    /// The active services, by name. One with a malformed GPU request is here whatever its
    /// profiles, because it stops Compose from starting any other.
    pub services: Vec<Service>,
    /// Left out by profiles. Their env files are not read.
    pub inactive: Vec<Service>,
    pub gaps: Vec<String>,
}

impl Project {
    /// The image that the service runs: the one it names, else the one that Compose builds for it.
    pub fn image_of(&self, service: &Service) -> String {
        let built = || format!("{}-{}", self.name, service.name).to_lowercase();
        service.image.as_ref().map_or_else(built, |image| image.value.clone())
    }
}

#[derive(Debug, Clone)]
pub struct Service {
    pub name: String,
    /// Its key under `services:`, in the last file that defines it.
    pub origin: Span,
    pub image: Option<Fact<String>>,
    pub build: Option<Build>,
    pub pull_policy: Option<String>,
    pub replicas: u64,
    pub launch: Launch,
    pub gaps: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Build {
    /// Absolute. `None` for a git or URL context.
    pub context: Option<PathBuf>,
    pub dockerfile: Dockerfile,
    pub args: Variables,
    pub target: Option<Fact<String>>,
    /// Local paths are absolute.
    pub additional_contexts: BTreeMap<String, String>,
    pub platforms: Vec<Fact<String>>,
}

#[derive(Debug, Clone)]
pub enum Dockerfile {
    /// Absolute and normalised.
    Path(Fact<PathBuf>),
    Inline(Fact<String>),
    /// In a git or URL context.
    Remote,
}

/// The files that Compose would read when run in `dir`.
pub fn find(dir: &Path, options: &Options) -> Result<Option<Vec<PathBuf>>> {
    let found = discover::locate(&paths::absolute(dir), options, &mut Ledger::default())?;
    Ok(found.map(|location| location.files))
}

/// The project that Compose would see when run in `dir`.
pub fn load(dir: &Path, options: &Options) -> Result<Project> {
    let mut ledger = Ledger::default();
    let Some(location) = discover::locate(&paths::absolute(dir), options, &mut ledger)? else {
        let dir = paths::shown(options.project_directory.as_deref().unwrap_or(dir));
        return Err(Error::new(format!("no compose file in {dir} or any folder above it"))
            .help("run this in the project's folder, or name a file with -f"));
    };
    project::read(location, options, ledger)
}
