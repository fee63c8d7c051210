//! Where the project ends.
//!
//! A stranger's project can name any file on the machine, by a path or through a link. What lies
//! beyond the boundary is read only if it is plainly the kind of file that was asked for, and is
//! never written.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, PoisonError, RwLock};

use super::paths;
use crate::error::Error;

/// The usual name first.
pub const SETTINGS_NAMES: [&str; 2] = [".gpu-preflight.yaml", ".gpu-preflight.yml"];
pub const BASELINE_NAME: &str = ".gpu-preflight-baseline.json";
/// Outside a repository, these mark the top of a project.
const OUR_FILES: [&str; 3] = [SETTINGS_NAMES[0], SETTINGS_NAMES[1], BASELINE_NAME];

/// The working directory and whatever the command line names, each with its repository.
static ROOTS: LazyLock<RwLock<Roots>> = LazyLock::new(|| {
    let mut roots = Roots::default();
    let here = paths::absolute(Path::new("."));
    if !is_too_wide(&here) {
        roots.add(&here);
    }
    for argument in std::env::args_os().skip(1) {
        let value = argument.to_str().and_then(|text| text.strip_prefix("--")?.split_once('='));
        let path = paths::absolute(value.map_or(argument.as_ref(), |(_, path)| Path::new(path)));
        if path.exists() {
            roots.add(&path);
        }
    }
    RwLock::new(roots)
});

#[derive(Default)]
struct Roots {
    as_named: HashSet<PathBuf>,
    without_links: HashSet<PathBuf>,
    has_repository: bool,
}

impl Roots {
    fn covers(&self, path: &Path) -> bool {
        path.ancestors().any(|above| self.as_named.contains(above))
    }

    /// A path under a root adds nothing: it may be a link that the project brought.
    fn add(&mut self, path: &Path) {
        if self.covers(path) {
            return;
        }
        let above = || path.ancestors().take_while(|above| !is_too_wide(above));
        let holding =
            |names: &[&str]| above().find(|at| names.iter().any(|name| at.join(name).exists()));
        let repository = holding(&[".git"]);
        self.has_repository |= repository.is_some();
        let root = repository.or_else(|| holding(&OUR_FILES)).unwrap_or(path);
        self.as_named.insert(root.into());
        // To name a link to a file is not to vouch for where it leads.
        self.without_links.extend(match root.parent().zip(root.file_name()) {
            Some((folder, name)) if !root.is_dir() => folder.canonicalize().map(|at| at.join(name)),
            _ => root.canonicalize(),
        });
    }
}

fn is_too_wide(folder: &Path) -> bool {
    folder.parent().is_none() || std::env::home_dir().is_some_and(|home| home == folder)
}

/// For the folder of a project that the user chose, by one of its files or by standing in it.
pub fn admit(folder: &Path) {
    if !ROOTS.read().unwrap_or_else(PoisonError::into_inner).covers(folder) {
        ROOTS.write().unwrap_or_else(PoisonError::into_inner).add(folder);
    }
}

/// Without one, the folders around the project may well belong to it.
pub fn is_a_repository() -> bool {
    ROOTS.read().unwrap_or_else(PoisonError::into_inner).has_repository
}

/// The file's path without links, if that is outside the project.
pub fn outside(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    let roots = ROOTS.read().unwrap_or_else(PoisonError::into_inner);
    // CI systems keep their token in `.git/config`.
    let mut above = real.ancestors().take_while(|above| !above.ends_with(".git"));
    let is_inside = above.any(|above| roots.without_links.contains(above));
    (!is_inside).then_some(real)
}

/// `kind` is such as "a compose file".
pub fn refusal(name: &str, kind: &str) -> Error {
    Error::new(format!("{name} leads outside the project, to something that is not {kind}"))
        .help("check the path; to see what is wrong with that file, name it on the command line")
}

#[cfg(any(test, fuzzing))]
thread_local!(static CONFINEMENT: std::cell::RefCell<Option<PathBuf>> = const { std::cell::RefCell::new(None) });

/// From now on this thread opens no text file elsewhere, whatever a fuzzer's input names.
#[cfg(any(test, fuzzing))]
pub fn confine_thread_to(folder: &Path) {
    CONFINEMENT.set(Some(folder.into()));
}

#[cfg(any(test, fuzzing))]
pub(super) fn forbids(path: &Path) -> bool {
    CONFINEMENT.with_borrow(|only| only.as_ref().is_some_and(|only| !path.starts_with(only)))
}
