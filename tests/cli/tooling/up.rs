//! `up`, with the real Compose and engine.

use std::process::{Child, Command, Stdio};

use serde_json::json;

use super::client::{Deployment, client, engine_address, install};
use crate::fixtures::engine::{Engine, docker};
use crate::fixtures::registry::Registry;
use crate::fixtures::stack::with_torch;
use crate::fixtures::tar_of;
use crate::support::{Project, Run, eventually};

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
    let Some(it) = deployment("  web: *job\n") else { return };
    let plugin = it.project.path().join(".home/.docker/cli-plugins/docker-compose");
    let folder = it.project.path().join("bin");
    std::fs::create_dir(&folder).unwrap();
    std::fs::rename(plugin, folder.join("docker-compose")).unwrap();
    // A plugin that fails hides any that the system has.
    install(&it.project, "compose", "/bin/false");
    // Last, so that the system's own is tried where there is one: Debian's is Compose 1.
    let path = format!("{}:{}", std::env::var("PATH").unwrap(), folder.display());
    let run = Run::of(it.command(&["-d"]).env("PATH", path));
    assert_eq!((run.code, it.running()), (0, vec!["web".into()]), "{run:#?}");
    let run = Run::of(it.command(&["-d"]).env("PATH", "/nowhere"));
    assert!(run.code == 2 && run.stderr.contains("install Docker Compose"), "{run:#?}");
}

#[test]
fn images_are_pulled_by_their_policy_and_then_read() {
    let Some(engine) = Engine::running() else { return };
    let Some(registry) = Registry::start(json!({})) else { return };
    let remote = engine.own(format!("{}/app:1", registry.address));
    let service = |name, policy| {
        format!(
            "  {name}: {{image: '{remote}', network_mode: none, stop_signal: SIGKILL{policy}}}\n"
        )
    };
    let services = service("app", "") + &service("pinned", ", pull_policy: never");
    let Some(it) = Deployment::new(&engine.prefix, &services) else { return };
    let publish = |cuda: &str| {
        let variable = format!("CUDA_VERSION={cuda}");
        docker(&["tag", &engine.image(cuda, &Project::new(&[]), &[&variable]), &remote]);
        docker(&["push", &remote]);
        docker(&["rmi", &remote]);
    };
    let seen = |service, options: &[&str]| {
        let run = it.up(&[&["-d", service, "--format", "json"], options].concat());
        (run.code == 0).then(|| run.fact(service, "cuda").as_str().unwrap().to_owned())
    };
    publish("11.8.0");
    assert_eq!(seen("pinned", &[]), None);
    assert_eq!(seen("app", &["--pull", "never"]), None);
    assert_eq!(seen("app", &[]).unwrap(), "11.8.0");
    let old = engine.own(docker(&["images", "-q", &remote]));
    publish("12.4.1");
    docker(&["tag", &old, &remote]);
    assert_eq!(seen("app", &[]).unwrap(), "11.8.0");
    assert_eq!(seen("pinned", &["--pull=always"]).unwrap(), "12.4.1");
}

#[test]
fn a_deleted_tag_that_the_engine_still_holds_starts() {
    const TAG: &str = "nvidia/cuda:11.0-base";
    let Some(engine) = Engine::running() else { return };
    let services = format!("  web: {{image: '{TAG}', network_mode: none, pull_policy: never}}\n");
    let Some(it) = Deployment::new(&engine.prefix, &services) else { return };
    assert!(it.project.report(&["lint"]).alarms().contains(&"error image-tag-removed".into()));
    if docker(&["images", "-q", TAG]).is_empty() {
        docker(&["tag", &engine.image("held", &Project::new(&[]), &[]), &engine.own(TAG.into())]);
    }
    let run = it.up(&["--no-start"]);
    assert_eq!(run.code, 0, "{run:#?}");
}

#[test]
fn an_image_with_an_old_style_name_is_read() {
    let Some(it) = deployment("  web: *job\n") else { return };
    it.project.write("root.tar", tar_of(with_torch().path()));
    it.project.write(
        "Dockerfile",
        format!("FROM scratch\nADD root.tar /\nLABEL of={}\nCMD [\"/x\"]\n", it.name),
    );
    let run = it.up(&["--compatibility", "--no-start", "--format", "json"]);
    assert_eq!(
        (it.images(), run.fact("web", "torch")),
        (vec!["_web".into()], json!("2.5.1+cu124"))
    );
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
