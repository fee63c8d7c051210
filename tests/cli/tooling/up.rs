//! `up`, with the real Compose and engine.

use std::process::{Child, Command, Stdio};

use super::client::{Deployment, client, engine_address};
use crate::fixtures::engine::{Engine, docker};
use crate::support::{Project, Run, eventually, skip};

const NONE: [&str; 0] = [];
const BAD_REQUEST: &str = "{<<: *job, gpus: all, environment: {CUDA_VISIBLE_DEVICES: ''}}";

fn deployment(services: &str) -> Option<Deployment> {
    Deployment::new(&Engine::running()?.prefix, services)
}

#[test]
fn a_healthy_project_is_built_checked_and_started() {
    let Some(it) = deployment("  web: *job\n") else { return };
    let run = it.up(&["-d", "--format", "json"]);
    assert_eq!((run.code, run.alarms()), (0, vec![]), "{run:#?}");
    assert_eq!((it.running(), it.images()), (vec!["web".into()], vec!["-web".into()]));

    let image = || docker(&["images", "-q", &format!("{}-web", it.name)]);
    let first = image();
    let dockerfile = std::fs::read_to_string(it.project.path().join("Dockerfile")).unwrap();
    it.project.write("Dockerfile", dockerfile + "ENV CHANGED=1\n");
    assert_eq!((it.up(&["-d"]).code, image()), (0, first.clone()), "only --build rebuilds");
    assert_eq!(it.up(&["--build", "-d"]).code, 0);
    assert_ne!(image(), first);
}

#[test]
fn broken_files_stop_it_before_any_build() {
    let Some(it) = deployment(&format!("  web: {BAD_REQUEST}\n")) else { return };
    let run = it.up(&["-d", "--format", "json"]);
    assert_eq!((run.code, run.alarms()), (1, vec!["error gpu-hidden".into()]), "{run:#?}");
    assert!(run.stderr.contains("nothing was started"));
    assert_eq!((it.running(), it.images()), (vec![], vec![]));
}

#[test]
fn what_only_the_engine_knows_stops_it_after_the_build() {
    let Some(it) = deployment("  web: {<<: *job, runtime: nvidia-absent}\n") else { return };
    let run = it.up(&["-d", "--format", "json"]);
    assert!(run.code == 1 && run.alarms().contains(&"error runtime-missing".into()), "{run:#?}");
    assert_eq!((it.running(), it.images()), (vec![], vec!["-web".into()]));
}

#[test]
fn only_the_services_that_would_start_count() {
    let services = format!(
        "  web: {{<<: *job, depends_on: [db]}}\n  db: *job\n  \
        bad: {BAD_REQUEST}\n  tool: {{<<: *job, depends_on: [bad], profiles: [tools]}}\n"
    );
    let Some(it) = deployment(&services) else { return };
    assert_eq!(it.up(&["web", "-d"]).code, 0);
    assert_eq!(it.running(), ["db", "web"]);
    assert_eq!(it.images(), ["-db", "-web"]);
    assert_eq!(it.up(&["-d", "tool"]).code, 1);
    let alone = it.up(&["-d", "--no-deps", "tool"]);
    assert_eq!(it.running(), ["db", "tool", "web"], "{alone:#?}");
    assert!(it.up(&["wbe"]).stderr.contains("`web`"));
}

#[test]
fn composes_own_options_reach_both_programs() {
    let Some(it) = deployment(&format!("  bad: {BAD_REQUEST}\n")) else { return };
    let job = "{build: ., network_mode: none, profiles: [p], command: [/job, '${CODE:?}']}";
    it.project.write("deploy/other.yaml", format!("services:\n  job: {job}\n"));
    it.project.write("other.env", "CODE=7\n");
    let line = "-f deploy/other.yaml --project-directory . --exit-code-from job \
        --env-file other.env --profile p --ansi never";
    let run = it.up(&line.split(' ').collect::<Vec<_>>());
    assert_eq!(run.code, 7, "{run:#?}");
}

#[test]
fn nothing_is_built_when_that_is_forbidden_or_fails() {
    let Some(it) = deployment("  web: *job\n") else { return };
    assert_ne!(it.up(&["-d", "--no-build"]).code, 0);
    it.up(&["-d", "--dry-run"]);
    assert_eq!(it.images(), NONE);
    it.project.write("Dockerfile", "FROM scratch\nCOPY absent /\n");
    let run = it.up(&["-d"]);
    assert!(run.code == 2 && run.stderr.contains("could not build web"), "{run:#?}");
    assert_eq!(it.running(), NONE);
}

fn interrupt(it: &Deployment, command: &mut Command) -> Child {
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| it.running() == ["web"]);
    // SAFETY: it takes no memory, and the id is our child's.
    unsafe { libc::kill(child.id().cast_signed(), libc::SIGTERM) };
    child
}

#[test]
fn a_signal_stops_the_containers_as_it_does_under_compose() {
    let Some(it) = deployment("  web: *job\n") else { return };
    let mut plugin = client(&it.project, &["-H", &engine_address(), "preflight", "up"]);
    for command in [&mut it.command(&[]), plugin.args(["--offline", "-p", &it.name])] {
        let mut child = interrupt(&it, command);
        eventually(|| child.try_wait().unwrap().is_some());
        eventually(|| it.running().is_empty());
    }
}

#[test]
fn a_separate_docker_compose_serves_too() {
    if Command::new("docker-compose").arg("version").output().is_err() {
        return skip("there is no docker-compose on PATH");
    }
    let Some(it) = deployment("  web: *job\n") else { return };
    // A plugin that fails hides any that the system has.
    let plugin = it.project.path().join(".home/.docker/cli-plugins/docker-compose");
    std::fs::remove_file(plugin).unwrap();
    super::client::install(&it.project, "compose", "/bin/false");
    let run = it.up(&["-d"]);
    assert_eq!((run.code, it.running()), (0, vec!["web".into()]), "{run:#?}");
}

#[test]
fn bad_usage_is_refused_before_anything_runs() {
    let project = Project::new(&[("requirements.txt", "numpy\n")]);
    for (line, cause) in [
        (&["up", "--build", "--no-build"][..], "contradict"),
        (&["up", "--pull", "sometimes"], "`sometimes` is not a policy"),
        (&["up", "--diff"], "edits no files"),
        (&["up", "-d"], "no compose file"),
    ] {
        let run = Run::of(&mut project.command(line));
        assert!(run.code == 2 && run.stderr.contains(cause), "{run:#?}");
    }
}
