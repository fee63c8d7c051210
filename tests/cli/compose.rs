//! Compose's options and variables, as the command line passes them on.

use std::fs::File;

use crate::support::{Project, Run};

const COMPOSE: &str = "services:\n  app:\n    image: app:${TAG:-default}\n    profiles: [gpu]\n";

#[test]
fn options_and_variables_mean_what_they_mean_to_compose() {
    let project = Project::new(&[
        ("deploy/base.yml", COMPOSE),
        ("deploy/gpu.yml", "services:\n  app: {shm_size: 1g, build: ctx}\n"),
        ("prod.env", "TAG=file"),
    ]);
    let arguments = "lint -f deploy/base.yml -f deploy/gpu.yml --profile gpu --env-file prod.env --project-directory . --format json";
    let mut command = project.command(&arguments.split(' ').collect::<Vec<_>>());
    let run = Run::of(&mut command);
    assert_eq!(run.fact("app", "image"), "app:file");
    assert_eq!(run.fact("app", "shm_size"), 1 << 30);
    assert_eq!(run.fact("app", "dockerfile"), "ctx/Dockerfile");
    assert_eq!(Run::of(command.env("TAG", "shell")).fact("app", "image"), "app:shell");
}

#[test]
fn a_dash_reads_standard_input() {
    let project = Project::new(&[("rendered", COMPOSE), (".env", "TAG=file")]);
    let mut command = project.command(&["lint", "-f", "-", "--profile", "gpu", "--format", "json"]);
    command.stdin(File::open(project.path().join("rendered")).unwrap());
    assert_eq!(Run::of(&mut command).fact("app", "image"), "app:file");
}

#[test]
fn a_required_variable_is_skipped_and_the_rest_is_read() {
    let compose = "services:\n  app:\n    image: app\n    ipc: host\n    hostname: ${HOST:?}\n";
    let run = Project::new(&[("compose.yaml", compose)]).report(&["lint"]);
    assert_eq!((run.code, run.fact("app", "ipc")), (0, "host".into()));
    assert!(run.json()["skipped"].to_string().contains("compose.yaml:5 requires HOST"), "{run:?}");
}

#[test]
fn a_fault_is_shown_with_its_line_and_a_cure() {
    let compose = "services:\n  app:\n    image: app\n    shm_size: 2Gi\n";
    let run = Project::new(&[("compose.yaml", compose)]).run(&["lint"]);
    let said = run.stdout + &run.stderr;
    assert_eq!(run.code, 2);
    assert!(said.contains("compose.yaml:4") && said.contains("`2GiB`"), "{said}");
}
