//! Modules depend one way.

use std::path::Path;

/// A module may use those on its own line and on the lines above.
const LAYERS: [&[&str]; 10] = [
    &["source", "error", "parallel"],
    &["model", "stored"],
    &["matrix", "finding"],
    &["rules"],
    &["report"],
    &["collect"],
    &["judge", "resolve", "fix", "config"],
    &["cli"],
    &["commands"],
    &["lib", "main", "schemas", "fuzzing"],
];

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|names| names.contains(&module)).unwrap_or_else(|| panic!("{module}"))
}

/// The modules that a file or folder names, its tests aside.
fn used_by(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| used_by(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|ending| ending != "rs")
        || path.to_string_lossy().contains("tests")
    {
        return Vec::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let first_word =
        |text: &str| text.trim().split(|c: char| !c.is_ascii_lowercase()).next().map(String::from);
    let names = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    names.filter_map(first_word).filter(|name| !name.is_empty()).collect()
}

#[test]
fn no_module_uses_one_above_it() {
    for entry in Path::new("src").read_dir().unwrap().map(Result::unwrap) {
        let module = entry.path().file_stem().unwrap().to_string_lossy().into_owned();
        for used in used_by(&entry.path()) {
            assert!(layer(&used) <= layer(&module), "{module} uses {used}");
            assert!(
                module != "collect" || !["rules", "report"].contains(&&*used),
                "collectors judge nothing"
            );
        }
    }
}
