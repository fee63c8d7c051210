//! The pre-commit hook's choice of files. `.ci/install-check` runs the hook itself.

use regex::Regex;

use crate::support::Project;

#[test]
fn the_hook_passes_the_files_that_a_search_would_find() {
    let hooks: serde_json::Value =
        serde_yaml::from_str(include_str!("../../../.pre-commit-hooks.yaml")).unwrap();
    let [files, exclude] =
        ["files", "exclude"].map(|key| Regex::new(hooks[0][key].as_str().unwrap()).unwrap());
    let names = "compose.yaml a/docker-compose.prod.yml Compose.GPU.yaml gpu-compose.yml \
        composer.yaml compose/values.yaml .gpu-preflight.yaml Dockerfile a/train.dockerfile \
        Containerfile.cuda Dockerfile.j2 Dockerfile.dockerignore dockerfiles/README.md \
        requirements.txt dev-requirements.in requirements/gpu.txt notes.txt requirements.md \
        environment.yml environment-gpu.yaml pyproject.toml uv.lock a/poetry.lock Cargo.lock";
    for name in names.split(' ') {
        let search = Project::new(&[(name, "")]).run(&["lint", "."]);
        let is_found = !search.stderr.contains("found no compose file");
        assert_eq!(files.is_match(name) && !exclude.is_match(name), is_found, "{name}: {search:?}");
    }
}
