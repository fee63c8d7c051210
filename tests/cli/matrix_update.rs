//! `matrix update`, against a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use sha2::{Digest, Sha256};

use crate::support::{Project, Run};

const INSTALLED: &str = ".home/.local/share/gpu-preflight/matrix-1.bundle";

/// The built-in data under another version, in which the T4 has another name.
fn bundle(version: &str) -> String {
    let manifest = format!("format: 1\nversion: {version}\ndate: 2030-01-02\n");
    let run = Project::new(&[("data/matrix.yaml", &manifest)])
        .run(&["matrix", "export", "--matrix", "data"]);
    edited(&run.stdout, "\"Tesla T4\"", "\"Tesla Future\"")
}

/// With a checksum that fits again.
fn edited(bundle: &str, old: &str, new: &str) -> String {
    assert!(bundle.contains(old), "{old}");
    let lines = bundle.split_once('\n').unwrap().1.replace(old, new);
    let sum: String = Sha256::digest(&lines).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("gpu-preflight-matrix sha256:{sum}\n{lines}")
}

/// Answers one request, and gives the address.
fn serve(head: String, body: &str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://user:hunter2@{}/bundle?key=hunter2", listener.local_addr().unwrap());
    let reply = format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n{body}");
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        stream.write_all(reply.as_bytes())
    });
    url
}

fn whole(body: &str) -> String {
    serve(format!("200 OK\r\nContent-Length: {}", body.len()), body)
}

fn update(project: &Project, from: &str) -> Run {
    let run = project.run(&["matrix", "update", "--from", from]);
    assert!(!format!("{run:?}").contains("hunter2"), "{run:#?}");
    run
}

/// The version in use, and what was said on the side.
fn in_use(project: &Project) -> (String, String) {
    let run = project.report(&["matrix", "show", "gpus"]);
    (run.json()["matrix"]["version"].as_str().unwrap().into(), run.stderr)
}

fn knows_the_new_gpu(project: &Project) -> bool {
    project.run(&["matrix", "show", "--gpu", "Tesla Future"]).code == 0
}

#[test]
fn an_update_takes_effect_unless_data_is_pinned() {
    let project =
        Project::new(&[("data/matrix.yaml", "format: 1\nversion: 1.0.0\ndate: 2020-01-02\n")]);
    assert!(!knows_the_new_gpu(&project));
    let mut command = project.command(&["matrix", "update"]);
    let run = Run::of(command.env("GPU_PREFLIGHT_MATRIX_URL", whole(&bundle("1.900.0"))));
    assert!(run.code == 0 && run.stdout.contains("to 1.900.0"), "{run:#?}");
    assert_eq!(in_use(&project), ("1.900.0".into(), String::new()));
    assert!(knows_the_new_gpu(&project));
    assert_eq!(
        project.run(&["matrix", "show", "--gpu", "Tesla Future", "--matrix", "data"]).code,
        2
    );
}

#[test]
fn a_failed_update_leaves_the_old_data() {
    let project = Project::new(&[("old.bundle", &bundle("1.900.0").replace('\n', " \r\n\r\n"))]);
    assert_eq!(update(&project, "old.bundle").code, 0);
    let new = bundle("1.901.0");
    let half = &new[..new.floor_char_boundary(new.len() / 2)];
    for (url, cause) in [
        (serve(format!("200 OK\r\nContent-Length: {}", new.len()), half), "cannot read"),
        (serve("200 OK".into(), half), "cut off or corrupt"),
        (whole(&new.replace("sm_86", "sm_87")), "cut off or corrupt"),
        (whole(&edited(&new, "\"format\":1", "\"format\":2")), "format 2"),
        (whole(&edited(&new, "1.901.0", "2.0.0")), "reads versions 1.x"),
        (whole(&edited(&new, "\"sm_86\"", "86")), "its table `"),
        (whole(&edited(&new, "\"version\":\"2.4.1\"", "\"version\":\"2.4.0\"")), "without repeats"),
        (whole("<html>Sign in</html>"), "not a bundle"),
        (serve("404 Not Found".into(), ""), "404"),
        ("ftp://127.0.0.1/bundle".into(), "not an https:// address"),
    ] {
        let run = update(&project, &url);
        assert!(run.code == 2 && run.stderr.contains(cause), "{cause}: {run:#?}");
        assert_eq!(in_use(&project), ("1.900.0".into(), String::new()));
    }
    let older = update(&project, &whole(&bundle("1.899.0")));
    assert!(older.stdout.contains("1.900.0 stays in use"), "{older:#?}");
    assert_eq!(in_use(&project).0, "1.900.0");
    assert_eq!(
        std::fs::read_dir(project.path().join(INSTALLED).parent().unwrap()).unwrap().count(),
        1
    );
}

#[test]
fn installed_data_gives_way_when_it_is_older_or_damaged() {
    let project = Project::new(&[]);
    let built_in = in_use(&project);
    project.write(INSTALLED, bundle("1.0.0"));
    assert_eq!(in_use(&project), built_in);
    assert!(!knows_the_new_gpu(&project));

    let new = bundle("1.900.0");
    project.write(INSTALLED, &new[..1000]);
    let (version, notice) = in_use(&project);
    assert!(version == built_in.0 && notice.contains("using the built-in matrix"), "{notice}");

    project.write(INSTALLED, edited(&new, "\"Tesla Future\"", "4"));
    assert!(in_use(&project).1.contains("its table `gpus`"));
    assert_eq!(update(&project, &whole(&new)).code, 0);
    assert!(knows_the_new_gpu(&project));
}

#[test]
fn a_bundle_may_lack_tables_and_have_later_ones() {
    let project =
        Project::new(&[("b", &edited(&bundle("1.900.0"), "\ngpus ", "\na-later-table "))]);
    assert_eq!(update(&project, "b").code, 0);
    assert_eq!(in_use(&project), ("1.900.0".into(), String::new()));
    assert_eq!(project.run(&["matrix", "show", "--gpu", "Tesla T4", "--matrix", "b"]).code, 0);
}
