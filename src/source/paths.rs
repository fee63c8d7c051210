//! Path arithmetic that never asks the file system, so it works for absent files.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

static WORKING_DIRECTORY: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::current_dir().unwrap_or_default());

/// Removes `.` and resolves `..`.
pub fn normalise(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for part in path.components() {
        match (part, clean.components().next_back()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => {
                clean.pop();
            }
            _ => clean.push(part),
        }
    }
    clean
}

pub fn absolute(path: &Path) -> PathBuf {
    normalise(&WORKING_DIRECTORY.join(path))
}

/// The way from `base` to `path`, with `/` between its parts.
pub fn relative(path: &Path, base: &Path) -> String {
    let (path, base) = (absolute(path), absolute(base));
    let shared = path.components().zip(base.components()).take_while(|(a, b)| a == b).count();
    let up = base.components().skip(shared).map(|_| "..".into());
    let down = path.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    let way = up.chain(down).collect::<Vec<_>>().join("/");
    if way.is_empty() { ".".into() } else { legible(&way) }
}

/// A path for reports: from the working directory, unless the two share only the root.
pub fn shown(path: &Path) -> String {
    let path = absolute(path);
    let top = |path: &Path| path.components().take(2).collect::<PathBuf>();
    if path.starts_with(top(&WORKING_DIRECTORY)) {
        relative(&path, &WORKING_DIRECTORY)
    } else {
        legible(&path.to_string_lossy())
    }
}

/// Formats for programs escape ASCII's controls, and would pass the others on.
fn legible(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii() && super::is_deceptive(c), "\u{FFFD}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_are_resolved() {
        assert_eq!(normalise(Path::new("/a/./b/../../../c")), Path::new("/c"));
        assert_eq!(normalise(Path::new("../a/../../b")), Path::new("../../b"));
    }

    #[test]
    fn a_relative_path_can_climb() {
        assert_eq!(relative(Path::new("/a/b/c"), Path::new("/a/d")), "../b/c");
        assert_eq!(relative(Path::new("/a"), Path::new("/a")), ".");
    }
}
