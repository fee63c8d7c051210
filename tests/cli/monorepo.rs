//! Many projects in one repository.

use crate::support::{Project, subjects};

#[test]
fn each_service_is_judged_once_and_in_order() {
    let folders: Vec<_> = (0..40).map(|number| format!("p{number:02}/")).collect();
    let project = Project::with_old_torch(&folders.iter().map(|it| &**it).collect::<Vec<_>>());
    for folder in &folders {
        project.write(
            &format!("{folder}compose.override.yaml"),
            "services:\n  trainer: {ipc: host}\n",
        );
    }
    let run = project.report(&["lint", ".", "p07", "p08/requirements.txt", "--gpu", "H100"]);
    let expected: Vec<_> =
        folders.iter().map(|folder| format!("{folder}compose.yaml trainer")).collect();
    assert_eq!(subjects(&run), expected);
    assert_eq!(run.alarms().len(), 40);
    assert_eq!(project.run(&["lint", ".", "--gpu", "H100", "--fix", "--unsafe-fixes"]).code, 0);
}

#[test]
fn a_project_that_another_extends_is_still_judged() {
    let project = Project::with_old_torch(&["base/"]);
    let extends =
        "services:\n  twin:\n    extends: {file: ../base/compose.yaml, service: trainer}\n";
    project.write("other/compose.yaml", extends);
    assert_eq!(
        subjects(&project.report(&["lint", "."])),
        ["base/compose.yaml trainer", "other/compose.yaml twin"]
    );
}

#[test]
fn the_repository_s_gitignore_holds_in_its_folders() {
    let project = Project::with_old_torch(&["apps/a/", "apps/build/"]);
    project.write(".git/HEAD", "");
    project.write(".gitignore", "build/\n");
    assert_eq!(subjects(&project.report(&["lint", "apps"])), ["apps/a/compose.yaml trainer"]);
}

#[test]
fn a_changed_file_is_checked_in_the_services_that_install_it() {
    let service = |python: &str| {
        format!(
            "services:\n  app:\n    build: {{context: ../.., args: {{PYTHON: '{python}'}}}}\n  db: {{image: redis}}\n"
        )
    };
    let project = Project::new(&[
        (".git/HEAD", ""),
        (
            "Dockerfile",
            "ARG PYTHON=3.10\nFROM python:$PYTHON\nCOPY pins pins\nRUN pip install -r pins/all.txt\n",
        ),
        ("pins/all.txt", "-r torch.txt\n"),
        ("pins/torch.txt", "torch==2.0.1\nnumpy<2\n"),
        ("pins/unused.txt", "torch==2.0.2\n"),
        ("apps/new/compose.yaml", &service("3.12")),
        ("apps/old/compose.yaml", &service("3.10")),
        ("apps/unrelated/compose.yaml", "services: ["),
    ]);
    for changed in ["pins/torch.txt", "Dockerfile"] {
        let run = project.report(&["lint", changed]);
        assert_eq!(subjects(&run), ["apps/new/compose.yaml app", "apps/old/compose.yaml app"]);
        assert_eq!((run.alarms(), run.code), (vec!["error build-not-published".into()], 1));
    }
    assert_eq!(subjects(&project.report(&["lint", "pins/unused.txt"])), ["- pins/unused.txt"]);
}

#[test]
fn a_fix_of_a_shared_file_must_suit_every_project() {
    let project = Project::new(&[
        ("Dockerfile", "ARG BASE\nFROM python:$BASE\nRUN pip install torch==2.0.1 'numpy<2'\n"),
        ("a/compose.yaml", "services:\n  app:\n    build: {context: .., args: {BASE: '3.12'}}\n"),
        ("b/compose.yaml", "services:\n  app:\n    build: {context: .., args: {BASE: '3.8'}}\n"),
        ("c/compose.yaml", "services:\n  db: {image: redis}\n"),
    ]);
    assert_eq!(project.run(&["lint", "."]).code, 1);
    let run = project.report(&["lint", ".", "--fix", "--unsafe-fixes"]);
    assert_eq!((run.alarms(), run.code), (vec![], 0), "{run:?}");
}

#[test]
fn a_search_passes_over_what_is_only_named_like_a_compose_file() {
    let project = Project::with_old_torch(&["app/"]);
    project.write(".github/workflows/docker-compose.yml", "name: CI\non: push\njobs: {}\n");
    project.write("docs/docker_compose_up.yaml", "command: docker compose up\n");
    assert_eq!(project.run(&["lint", "."]).code, 0);
    assert_eq!(project.run(&["lint", "docs/docker_compose_up.yaml"]).code, 2);
    project.write("other/compose.yaml", "servces:\n  app: {image: redis}\nversion: '3'\n");
    assert_eq!(project.run(&["lint", "."]).code, 2);
}
