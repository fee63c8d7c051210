//! Generated projects must read as Docker Compose reads them.
//!
//! `GPU_PREFLIGHT_TEST_COMPOSE` names the Compose program, if `docker compose` is not the one.
//! `GPU_PREFLIGHT_TEST_SEEDS` gives other seeds, such as `0..5000`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::compose_generator::{GeneratedProject, generate};
use crate::support::{PROGRAM, skip};

const DEFAULT_SEEDS: Range<u64> = 0..150;
const FACTS: [&str; 5] = ["image", "dockerfile", "shm_size", "ipc", "gpu_requested"];
/// Earlier releases merge `include` and honour `!reset` differently.
const OLDEST_REFERENCE_MAJOR: u32 = 5;

type Services = BTreeMap<String, Value>;

#[test]
fn generated_projects_read_as_compose_reads_them() {
    let Some(reference) = reference() else {
        return skip(&format!("it needs Docker Compose {OLDEST_REFERENCE_MAJOR} or later"));
    };
    let (mut accepted, mut differences) = (0, Vec::new());
    for seed in seeds() {
        match compare(&generate(seed), &reference) {
            Ok(was_accepted) => accepted += usize::from(was_accepted),
            Err(difference) => differences.push(format!("seed {seed}: {difference}")),
        }
    }
    println!("Compose accepted {accepted} of {} projects", seeds().count());
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    assert!(accepted * 2 >= seeds().count(), "too few projects are valid to prove much");
}

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("GPU_PREFLIGHT_TEST_SEEDS") else { return DEFAULT_SEEDS };
    let (first, end) = range.split_once("..").expect("seeds are written as FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

/// The program and its first arguments.
fn reference() -> Option<Vec<String>> {
    let named = std::env::var("GPU_PREFLIGHT_TEST_COMPOSE").map(|program| vec![program]);
    let words = named.unwrap_or_else(|_| vec!["docker".into(), "compose".into()]);
    let output =
        Command::new(&words[0]).args(&words[1..]).args(["version", "--short"]).output().ok()?;
    let version = String::from_utf8_lossy(&output.stdout);
    // Some builds give their version as `dev`.
    let major = version.trim_start_matches('v').split('.').next()?.parse().unwrap_or(u32::MAX);
    (output.status.success() && major >= OLDEST_REFERENCE_MAJOR).then_some(words)
}

/// Whether Compose accepts the project, or how the two readings differ.
fn compare(project: &GeneratedProject, reference: &[String]) -> Result<bool, String> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().canonicalize().unwrap().join("Some Project");
    for (name, text) in &project.files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), text).unwrap();
    }
    let run = |command: &mut Command| {
        let kept = std::env::vars().filter(|(name, _)| name == "PATH" || name == "HOME");
        command.env_clear().envs(kept).envs(project.variables.iter().copied());
        command.args(["--format", "json"]).current_dir(&folder).output().unwrap()
    };
    let theirs = run(Command::new(&reference[0])
        .args(&reference[1..])
        .args(&project.arguments)
        .arg("config"));
    let ours = run(Command::new(PROGRAM).arg("lint").args(&project.arguments));
    let verdict = judge(&theirs, &ours, &folder);
    verdict.map_err(|difference| {
        format!(
            "{difference}\n  kept in {:?}, run with {:?} {:?}",
            scratch.keep(),
            project.arguments,
            project.variables
        )
    })
}

fn judge(theirs: &Output, ours: &Output, folder: &Path) -> Result<bool, String> {
    let complaint = |output: &Output| {
        String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or_default().to_owned()
    };
    let report: Value = serde_json::from_slice(&ours.stdout).unwrap_or_default();
    let unreadable = ours.status.code() == Some(2);
    if !theirs.status.success() {
        let noticed = unreadable
            || list(&report["findings"]).any(|finding| finding["rule"] == "gpu-request-invalid")
            || report["skipped"].to_string().contains("Compose stops without it");
        return if noticed {
            Ok(false)
        } else {
            Err(format!("only Compose rejects it: {}", complaint(theirs)))
        };
    }
    if unreadable {
        return Err(format!("only we reject it: {}", String::from_utf8_lossy(&ours.stderr)));
    }
    let wanted = expected_services(&serde_json::from_slice(&theirs.stdout).unwrap(), folder);
    let got = reported_services(&report);
    match wanted.keys().chain(got.keys()).find(|name| wanted.get(*name) != got.get(*name)) {
        Some(name) => Err(format!(
            "{name}: Compose has {}, we have {}",
            json!(wanted.get(name)),
            json!(got.get(name))
        )),
        None => Ok(true),
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn reported_services(report: &Value) -> Services {
    let facts = |subject: &Value| {
        FACTS.iter().map(|&name| (name, subject["facts"][name]["value"].clone())).collect()
    };
    let services = list(&report["subjects"]).filter(|subject| subject["kind"] == "service");
    services.map(|subject| (subject["name"].as_str().unwrap().into(), facts(subject))).collect()
}

fn expected_services(config: &Value, folder: &Path) -> Services {
    let facts = |service: &Value| {
        json!({
            "image": text(&service["image"]),
            "dockerfile": dockerfile(&service["build"], folder),
            "shm_size": text(&service["shm_size"]).map(|bytes| bytes.parse::<u64>().unwrap()),
            "ipc": text(&service["ipc"]),
            "gpu_requested": requests_gpu(service),
        })
    };
    let services = config["services"].as_object().into_iter().flatten();
    services.map(|(name, service)| (name.clone(), facts(service))).collect()
}

/// `config` doubles each `$`, so that its output can be read again.
fn text(value: &Value) -> Option<String> {
    value.as_str().map(|text| text.replace("$$", "$"))
}

fn dockerfile(build: &Value, folder: &Path) -> Option<String> {
    let mut path = PathBuf::new();
    for part in Path::new(&text(&build["context"])?).join(text(&build["dockerfile"])?).components()
    {
        match part {
            Component::ParentDir => drop(path.pop()),
            _ => path.push(part),
        }
    }
    let (climbs, shared) = folder.ancestors().enumerate().find(|(_, up)| path.starts_with(up))?;
    Some("../".repeat(climbs) + path.strip_prefix(shared).ok()?.to_str()?)
}

fn requests_gpu(service: &Value) -> bool {
    let mut reserved = list(&service["deploy"]["resources"]["reservations"]["devices"]);
    service["runtime"] == "nvidia"
        || list(&service["gpus"]).next().is_some()
        || list(&service["devices"]).any(|device| device["source"].to_string().contains("nvidia"))
        || reserved.any(|request| list(&request["capabilities"]).any(|word| word == "gpu"))
}
