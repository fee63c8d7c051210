//! `container` on containers that really fill their memory, and die.

use std::process::{Command, Stdio};

use crate::fixtures::compile;
use crate::fixtures::engine::{Engine, docker};
use crate::support::{Project, Run, eventually};

const MIB: u64 = 1 << 20;

struct Rig {
    engine: Engine,
    root: Project,
    image: String,
}

impl Rig {
    fn new() -> Option<Self> {
        let (engine, root) = (Engine::running()?, Project::new(&[]));
        compile(include_str!("fixtures/job.c"), &root.path().join("job"), &["-static"]);
        let lost =
            r#"int main() { puts("Failed to initialize NVML: Unknown Error"); return 255; }"#;
        compile(lost, &root.path().join("bin/nvidia-smi"), &["-static", "-include", "stdio.h"]);
        let image = engine.image("job", &root, &["PATH=/bin"]);
        Some(Self { engine, root, image })
    }

    /// Returns once the job has done its work or ended.
    fn start(&self, name: &str, options: &[&str]) -> String {
        let name =
            self.engine.start(name, &[&["--entrypoint=/job"], options].concat(), &self.image);
        let has_ended = || docker(&["inspect", "--format={{.State.Status}}", &name]) == "exited";
        eventually(|| docker(&["logs", &name]).contains("ready") || has_ended());
        name
    }

    fn report(&self, name: &str) -> Run {
        self.engine.report(&self.root, &["container", name])
    }
}

#[test]
fn shared_memory_is_measured_while_it_runs_and_blamed_after_a_bus_error() {
    let Some(rig) = Rig::new() else { return };
    for (used, alarms) in [(8, vec![]), (60, vec!["warning shm-too-small"])] {
        let name = rig.start(&format!("shm{used}"), &["--env", &format!("SHM={used}")]);
        let run = rig.report(&name);
        assert_eq!(run.fact(&name, "shm_use")["used"], used * MIB, "{run:#?}");
        assert_eq!(run.alarms(), alarms);
    }
    let run = rig.report(&rig.start("overflow", &["--env=SHM=70"]));
    assert_eq!((run.code, run.alarms()), (1, vec!["error shm-too-small".into()]), "{run:#?}");
}

#[test]
fn memory_is_set_against_the_limit_and_an_oom_kill_is_named() {
    let Some(rig) = Rig::new() else { return };
    for (used, alarms) in [
        (20, vec![]),
        (93, vec!["warning memory-exhausted"]),
        (200, vec!["error memory-exhausted"]),
    ] {
        let options = ["--memory=100m", "--memory-swap=100m", "--env", &format!("HEAP={used}")];
        let run = rig.report(&rig.start(&format!("heap{used}"), &options));
        assert_eq!(run.alarms(), alarms, "{run:#?}");
    }
}

#[test]
fn exit_codes_are_explained() {
    let Some(rig) = Rig::new() else { return };
    for (code, option, words) in [
        (135, "--ipc=host", "it died of a bus error"),
        (137, "--ipc=private", "no lack of memory is recorded"),
        (139, "--ipc=private", "segmentation fault"),
    ] {
        let name = rig.start(&code.to_string(), &[option, "--env", &format!("EXIT={code}")]);
        let run = rig.report(&name);
        assert_eq!((run.code, run.fact(&name, "exit_code")), (0, code.into()));
        assert!(run.stdout.contains(words), "{run:#?}");
    }
}

#[test]
fn a_logged_error_counts_by_how_the_container_fared_and_is_not_quoted() {
    let Some(rig) = Rig::new() else { return };
    let say = "--env=SAY=token hunter2 RuntimeError: CUDA error: no kernel image is available for execution on the device";
    for (exit, alarm) in [("EXIT=1", "error"), ("EXIT=0", "warning"), ("RUNS=on", "warning")] {
        let run = rig.report(&rig.start(&exit.replace('=', "-"), &[say, "--env", exit]));
        assert_eq!(run.alarms(), [format!("{alarm} gpu-arch-unsupported")], "{run:#?}");
        assert!(!run.stdout.contains("hunter2"));
    }
}

#[test]
fn a_gpu_that_was_lost_after_the_start_is_found_without_a_word_in_the_logs() {
    let Some(rig) = Rig::new() else { return };
    let is_lost = |name: &str, options: &[&str]| {
        rig.report(&rig.start(name, options)).alarms().contains(&"warning host-not-ready".into())
    };
    let all = "--env=NVIDIA_VISIBLE_DEVICES=all";
    assert!(is_lost("lost", &[all]));
    // What was plainly never given a GPU has lost none.
    assert!(!is_lost("never-granted", &[all, "--env=DEVICE=cuda"]));
}

#[test]
fn watching_reports_the_peak_when_it_is_interrupted_or_the_container_ends() {
    let Some(rig) = Rig::new() else { return };
    for is_interrupted in [true, false] {
        let name = rig.start(&is_interrupted.to_string(), &["--env=SHM=30"]);
        let mut command = rig.engine.command(&rig.root, &["container", &name, "--watch"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // It says so once it has its first sample.
        std::io::Read::read_exact(child.stderr.as_mut().unwrap(), &mut [0; 8]).unwrap();
        if is_interrupted {
            Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
        } else {
            docker(&["kill", &name]);
        }
        let output = child.wait_with_output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let run = Run { code: output.status.code().unwrap(), stdout, stderr: String::new() };
        assert_eq!(run.fact(&name, "shm_use")["used"], 30 * MIB, "{run:#?}");
        assert_eq!(run.fact(&name, "exit_code").is_null(), is_interrupted);
    }
}
