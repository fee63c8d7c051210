//! A daemon or a registry that is down, silent, slow, cut off or refusing.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::json;

use super::{capped_command, repeated};
use crate::fixtures::registry::{Front, LOGIN};
use crate::support::{Project, Run};

#[derive(Debug, Clone, Copy)]
enum Fault {
    Silent,
    Trickles,
    BreaksOff,
    HangsUp,
    Babbles,
    Answers(&'static str),
}

/// Lets the greeting of either kind of server pass, and counts the other requests.
fn serve(
    mut stream: impl Read + Write,
    fault: Fault,
    requests: &AtomicUsize,
) -> std::io::Result<()> {
    let lines = BufReader::new(&mut stream).lines().map_while(Result::ok);
    let head: String = lines.take_while(|line| !line.is_empty()).collect();
    let mut answer = |status: &str, length: usize, body: &str| {
        write!(
            stream,
            "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        )
    };
    if ["/v2/ ", "/version ", "/info ", "/_ping "].iter().any(|path| head.contains(path)) {
        let greeting = r#"{"ApiVersion": "1.45"}"#;
        return answer("200 OK", greeting.len(), greeting);
    }
    requests.fetch_add(1, Ordering::Relaxed);
    match fault {
        Fault::Silent => stream.read(&mut [0]).map(drop),
        Fault::BreaksOff => answer("200 OK", 1000, r#"{"Id": "#),
        Fault::HangsUp => Ok(()),
        Fault::Babbles => answer("200 OK", 24, r#"{"Config": "swordfish"} "#),
        Fault::Answers(status) => answer(status, 2, "{}"),
        Fault::Trickles => {
            answer("200 OK", 1_000_000, "{")?;
            loop {
                std::thread::sleep(Duration::from_millis(100));
                stream.write_all(b" ")?;
            }
        }
    }
}

fn listen<S: Read + Write + Send + 'static>(
    fault: Fault,
    accept: impl Fn() -> S + Send + 'static,
) -> Arc<AtomicUsize> {
    let requests = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&requests);
    std::thread::spawn(move || {
        loop {
            let (stream, counted) = (accept(), Arc::clone(&counted));
            std::thread::spawn(move || serve(stream, fault, &counted));
        }
    });
    requests
}

fn impatient(project: &Project, arguments: &[&str]) -> Command {
    let mut command = capped_command(project, arguments);
    command.args(["--format", "json", "--gpu", "sm_86"]).env("GPU_PREFLIGHT_REPLY_TIMEOUT", "2");
    command.env("DOCKER_HOST", format!("unix://{}/daemon", project.path().display()));
    command
}

/// Services whose base images are looked up one after the other.
fn built_from(registry: &str) -> Project {
    let service =
        |at| format!("  s{at}: {{build: {{dockerfile_inline: 'FROM {registry}/base:{at}'}}}}\n");
    Project::new(&[("compose.yaml", &format!("services:\n{}", repeated(20, service)))])
}

#[test]
fn a_failing_registry_leaves_a_gap_and_is_not_asked_for_ever() {
    for (fault, cause, most_requests) in [
        (Fault::Silent, "did not answer in time", 1),
        (Fault::Answers("503 Busy\r\nRetry-After: 0"), "503", 4),
        (Fault::Answers("429 Busy\r\nRetry-After: 3600"), "rate limit", 1),
        (Fault::Answers("500 Broken"), "500", 20),
        (Fault::Answers("403 No"), "access is denied", 20),
        (Fault::BreaksOff, "broke off", 20),
        (Fault::HangsUp, "cannot read the image", 20),
        (Fault::Babbles, "unknown format", 20),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let project = built_from(&listener.local_addr().unwrap().to_string());
        let requests = listen(fault, move || listener.accept().unwrap().0);
        let run = Run::of(&mut impatient(&project, &["lint", "--registry"]));
        let json = run.json();
        let gaps = json["skipped"].as_array().unwrap().iter().filter(|gap| gap["rule"] == "input");
        let told = gaps.filter(|gap| gap["reason"].as_str().unwrap().contains(cause)).count();
        assert!(told == 20 && run.alarms().is_empty() && run.code == 2, "{fault:?}: {run:#?}");
        assert!(requests.load(Ordering::Relaxed) <= most_requests, "{fault:?}");
    }
}

#[test]
fn an_image_that_only_trickles_in_or_cannot_be_reached_is_an_error() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (project, image) = (Project::new(&[]), format!("{}/app", listener.local_addr().unwrap()));
    let copy = listener.try_clone().unwrap();
    listen(Fault::Trickles, move || copy.accept().unwrap().0);
    Run::of(&mut impatient(&project, &["image", &image])).assert_refused("slower than the limit");

    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    Run::of(&mut impatient(&project, &["image", &format!("{closed}/app")]))
        .assert_refused("refused");
}

#[test]
fn a_daemon_that_fails_after_its_greeting_makes_the_report_partial() {
    for (fault, most_requests) in [
        (Fault::Silent, 2),
        (Fault::Trickles, 2),
        (Fault::BreaksOff, 80),
        (Fault::HangsUp, 80),
        (Fault::Babbles, 80),
        (Fault::Answers("500 Broken"), 80),
        (Fault::Answers("200 OK"), 80),
    ] {
        let project = built_from("team");
        let listener = UnixListener::bind(project.path().join("daemon")).unwrap();
        let requests = listen(fault, move || listener.accept().unwrap().0);
        let run = Run::of(&mut impatient(&project, &["check", "--offline"]));
        run.assert_refused("Docker");
        run.assert_silent_on("swordfish");
        assert_eq!(run.json()["subjects"].as_array().unwrap().len(), 20, "{fault:?}");
        assert!(requests.load(Ordering::Relaxed) <= most_requests, "{fault:?}");
    }
}

#[test]
fn a_daemon_that_is_down_or_never_greets_makes_the_report_partial() {
    let project = Project::new(&[("compose.yaml", "services: {app: {image: redis}}")]);
    Run::of(&mut impatient(&project, &["check", "--offline"])).assert_refused("no such socket");
    let _never_accepts = UnixListener::bind(project.path().join("daemon")).unwrap();
    let run = Run::of(&mut impatient(&project, &["check", "--offline"]));
    run.assert_refused("did not answer in time");
    assert_eq!(run.fact("app", "image"), "redis");
}

/// It wants a password, and has no image for those who know it.
fn private_registry() -> Front {
    Front::start(|head, _| match head.contains(LOGIN) {
        true => ("404 No".into(), String::new()),
        false => ("401 No\r\nWWW-Authenticate: Basic".into(), String::new()),
    })
}

#[test]
fn a_credential_helper_is_neither_waited_for_nor_quoted() {
    let image = format!("{}/app", private_registry().address);
    for (script, cause) in [
        ("exec /bin/sleep 20", "did not answer in time"),
        ("read -r _; echo swordfish", "is malformed"),
        ("read -r _; echo swordfish; echo swordfish >&2; exit 1", "docker login"),
    ] {
        let project = Project::new(&[
            (".home/.docker/config.json", r#"{"credsStore": "test"}"#),
            ("docker-credential-test", &format!("#!/bin/sh\n{script}\n")),
        ]);
        let helper = project.path().join("docker-credential-test");
        std::fs::set_permissions(helper, PermissionsExt::from_mode(0o755)).unwrap();
        let run = Run::of(impatient(&project, &["image", &image]).env("PATH", project.path()));
        run.assert_refused(cause);
        run.assert_silent_on("swordfish");
    }
}

#[test]
fn dockers_settings_are_read_however_they_were_saved() {
    let (address, project) = (private_registry().address, Project::new(&[]));
    let settings = json!({"auths": {&address: {"auth": LOGIN, "identitytoken": ""}}}).to_string();
    let utf16 = format!("\u{feff}{settings}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (saved, cause) in [
        (format!("\u{feff}{settings}\r\n").into_bytes(), "no such tag"),
        (utf16, "no such tag"),
        (settings.replace('}', "").into_bytes(), "config.json is malformed"),
    ] {
        project.write(".home/.docker/config.json", saved);
        let run = Run::of(&mut impatient(&project, &["image", &format!("{address}/app")]));
        run.assert_refused(cause);
        run.assert_silent_on(LOGIN);
    }
}
