//! Finds what there is to lint under the paths that the user names, so that each thing is judged once.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::compose::{self, Options, Project};
use super::dockerfile::is_dockerfile_name;
use super::project::{self, Collected};
use super::recipe::is_requirements_name;
use crate::error::{Error, Result};
use crate::matrix::Matrix;
use crate::source::paths;

const SKIPPED_FOLDERS: [&str; 5] =
    [".git", "node_modules", "site-packages", ".venv", "__pycache__"];

pub struct Search<'a> {
    pub options: &'a Options,
    pub matrix: &'a Matrix,
    pub collect: &'a (dyn Fn(&Project) -> Collected + Sync),
}

#[derive(Default)]
struct Found {
    /// By folder.
    compose: BTreeMap<PathBuf, Vec<PathBuf>>,
    dockerfiles: Vec<PathBuf>,
    requirements: Vec<PathBuf>,
}

impl Found {
    /// A file that the user names needs no telling name.
    fn add(&mut self, path: PathBuf, is_named: bool) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_yaml = name.ends_with(".yaml") || name.ends_with(".yml");
        if compose::is_compose_name(&name)
            || is_named && is_yaml && !is_requirements_name(&path) && !name.contains("conda")
        {
            self.compose.entry(path.parent().unwrap_or(&path).into()).or_default().push(path);
        } else if is_dockerfile_name(&name) {
            self.dockerfiles.push(path);
        } else if is_named || is_requirements_name(&path) {
            self.requirements.push(path);
        }
    }

    fn walk(&mut self, folder: &Path) {
        let is_wanted = |entry: &ignore::DirEntry| {
            !SKIPPED_FOLDERS.iter().any(|name| entry.file_name() == *name)
        };
        // Hidden folders such as .devcontainer count. A parent's ignore rules are not this search's.
        let mut walk = ignore::WalkBuilder::new(folder);
        walk.hidden(false)
            .require_git(false)
            .parents(false)
            .git_global(false)
            .filter_entry(is_wanted)
            .sort_by_file_name(Ord::cmp);
        for entry in walk
            .build()
            .flatten()
            .filter(|entry| entry.file_type().is_some_and(|kind| !kind.is_dir()))
        {
            self.add(entry.into_path(), false);
        }
    }
}

impl Search<'_> {
    /// With no path, the one project that Compose would read here, and failing that a search.
    pub fn run(&self, named: &[PathBuf]) -> Result<Collected> {
        let here = [PathBuf::from(".")];
        let folder = match named {
            [] => Some(&here[0]),
            [only] if !self.options.files.is_empty() => Some(only),
            _ => None,
        };
        if let Some(folder) = folder
            && compose::find(folder, self.options)?.is_some()
        {
            return Ok((self.collect)(&compose::load(folder, self.options)?));
        }
        let (mut found, mut collected) = (Found::default(), Collected::default());
        for path in if named.is_empty() { &here } else { named } {
            match paths::absolute(path) {
                path if path.is_dir() => found.walk(&path),
                path if path.exists() => found.add(path, true),
                path => collected.add_error(
                    Error::new(format!("{} does not exist", paths::shown(&path)))
                        .help("check the path"),
                ),
            }
        }
        if found.compose.is_empty()
            && found.dockerfiles.is_empty()
            && found.requirements.is_empty()
            && collected.errors.is_empty()
        {
            return Err(Error::new("found no compose file, Dockerfile or requirements file")
                .help("run this in the project's folder, or name the files"));
        }
        self.add_projects(&found, &mut collected);
        let mut used: HashSet<_> = collected.files.drain(..).collect();
        for (path, is_dockerfile) in found
            .dockerfiles
            .iter()
            .map(|path| (path, true))
            .chain(found.requirements.iter().map(|path| (path, false)))
        {
            if !used.insert(path.clone()) {
                continue;
            }
            let lone = if is_dockerfile {
                project::lone_dockerfile(path, self.matrix)
            } else {
                project::lone_requirements(path, self.matrix)
            };
            match lone {
                Ok(mut lone) => {
                    used.extend(lone.files.drain(..));
                    collected.absorb(lone);
                }
                Err(error) => collected.add_error(error),
            }
        }
        Ok(collected)
    }

    fn add_projects(&self, found: &Found, collected: &mut Collected) {
        let (options, collect) = (self.options, self.collect);
        let folders: Vec<_> = found.compose.iter().collect();
        let read = |(folder, files): &(&PathBuf, &Vec<PathBuf>)| {
            let projects = projects_in(folder, files, options).into_iter();
            projects
                .map(|(file, project)| {
                    (file, project.map(|project| (collect(&project), project.files)))
                })
                .collect::<Vec<_>>()
        };
        let read: Vec<_> = in_parallel(&folders, read).into_iter().flatten().collect();
        let parts = read
            .iter()
            .flat_map(|(_, outcome)| outcome)
            .flat_map(|(_, files)| files.iter().skip(1));
        let parts: HashSet<_> = parts.cloned().collect();
        // A file that another includes or extends is judged there.
        for (_, outcome) in read.into_iter().filter(|(file, _)| !parts.contains(file)) {
            match outcome {
                Ok((one, _)) => collected.absorb(one),
                Err(error) => collected.add_error(error),
            }
        }
    }
}

/// The folder's own project, and each other compose file there: on top of that project if it
/// changes one of its services, else alone.
fn projects_in(
    folder: &Path,
    files: &[PathBuf],
    options: &Options,
) -> Vec<(PathBuf, Result<Project>)> {
    let load = |files: Vec<PathBuf>| compose::load(folder, &Options { files, ..options.clone() });
    let own = compose::find(folder, options)
        .ok()
        .flatten()
        .filter(|own| own[0].parent() == Some(folder))
        .unwrap_or_default();
    let is_named = files.iter().any(|file| own.contains(file));
    let base = (is_named || !own.is_empty() && files.iter().any(|file| !own.contains(file)))
        .then(|| compose::load(folder, options));
    let names = |project: &Project| {
        project
            .services
            .iter()
            .chain(&project.inactive)
            .map(|service| service.name.clone())
            .collect::<HashSet<_>>()
    };
    let base_names = base.iter().flatten().map(names).next().unwrap_or_default();
    let others = files.iter().filter(|file| !own.contains(file)).map(|file| {
        let alone = load(vec![file.clone()]);
        let stands_alone = base_names.is_empty()
            || alone.as_ref().is_ok_and(|alone| names(alone).is_disjoint(&base_names));
        let layered = (!stands_alone)
            .then(|| load(vec![own[0].clone(), file.clone()]).ok())
            .flatten()
            .map(|mut project| {
                // The services that this file leaves alone are judged with the base.
                project.services.retain(|service| service.origin.file.path == *file);
                project.files.retain(|read| *read != own[0]);
                project
            });
        (file.clone(), layered.map_or(alone, Ok))
    });
    let others: Vec<_> = others.collect();
    base.filter(|_| is_named).map(|base| (own[0].clone(), base)).into_iter().chain(others).collect()
}

/// Keeps the order of the items.
fn in_parallel<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    if items.len() < 2 {
        return items.iter().map(work).collect();
    }
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let parts: Vec<_> = items
            .chunks(items.len().div_ceil(threads))
            .map(|part| scope.spawn(|| part.iter().map(&work).collect::<Vec<_>>()))
            .collect();
        parts
            .into_iter()
            .flat_map(|part| part.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
