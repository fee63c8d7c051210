//! `docker preflight`, under the real client.

use super::client::{client, engine_address, install};
use crate::fixtures::engine::Engine;
use crate::support::{PROGRAM, Project, Run};

fn installed() -> Option<Project> {
    Engine::running()?;
    let project = Project::new(&[("requirements.txt", "torch==1.8.0+cu116\n")]);
    install(&project, "preflight", PROGRAM);
    Some(project)
}

#[test]
fn the_client_lists_it_runs_it_and_returns_its_exit_code() {
    let Some(project) = installed() else { return };
    let docker = |arguments: &[&str]| Run::of(&mut client(&project, arguments));
    assert!(docker(&["--help"]).stdout.contains("preflight*"));
    let lint = docker(&["-l", "info", "-D=false", "preflight", "--format", "json", "lint"]);
    assert_eq!((lint.alarms(), lint.code), (vec!["error build-not-published".into()], 1));
    for (line, usage) in [
        (&["preflight", "--help"][..], "Usage: docker preflight [OPTIONS]"),
        (&["help", "preflight"], "Usage: docker preflight [OPTIONS]"),
        (&["preflight", "lint", "-h"], "Usage: docker preflight lint"),
        (&["preflight", "up", "--help"], "Usage: docker preflight up"),
        (&["__complete", "preflight", "li"], "lint\n:0"),
        (&["__complete", "preflight", "lint", "--fail-on", "w"], "warning\n:0"),
    ] {
        let run = docker(line);
        assert!(run.stdout.contains(usage), "{line:?}: {run:#?}");
    }
}

#[test]
fn the_clients_options_choose_the_engine() {
    let Some(project) = installed() else { return };
    let socket = |name: &str| format!("unix://{}/{name}.sock", project.path().display());
    let host = format!("host={}", socket("context"));
    let made = Run::of(&mut client(&project, &["context", "create", "far", "--docker", &host]));
    assert_eq!(made.code, 0, "{made:?}");
    let ask = |options: &[&str]| {
        let line = [options, &["preflight", "container", "no-such-container"]].concat();
        Run::of(client(&project, &line).env("DOCKER_HOST", socket("variable"))).stderr
    };
    assert!(ask(&[]).contains("variable.sock"));
    assert!(ask(&["--context", "default"]).contains("variable.sock"));
    assert!(ask(&["--context=far"]).contains("context.sock"));
    assert!(ask(&["-H", &socket("option")]).contains("option.sock"));
    assert!(ask(&["-H", &engine_address()]).contains("no-such-container"));
    assert!(ask(&["--tlskey", "mine.pem"]).contains("in one folder"));
}

#[test]
fn outside_docker_preflight_is_just_a_folder() {
    let project = Project::new(&[("preflight/compose.yaml", "services: [")]);
    let run = project.run(&["preflight", "--offline"]);
    assert!(run.stderr.contains("preflight/compose.yaml"), "{run:?}");
}
