//! `host` and `smoke`: on a real GPU where there is one, and always on a stand-in driver.

use std::process::Command;

use serde_json::json;

use crate::fixtures::compile;
use crate::support::{Project, Run, say_skipped};

pub fn driver(project: &Project, path: &str, init_error: u32) {
    let flags = ["-shared", "-fPIC", &format!("-DINIT_ERROR={init_error}")];
    compile(include_str!("fixtures/driver.c"), &project.path().join(path), &flags);
}

fn smoke(project: &Project, folders: &[&str], variables: &[(&str, &str)], limit: &str) -> Run {
    let path = std::env::join_paths(folders.iter().map(|folder| project.path().join(folder)));
    let mut command = project.command(&["smoke", "--format", "json", "--smoke-timeout", limit]);
    Run::of(command.env("LD_LIBRARY_PATH", path.unwrap()).envs(variables.iter().copied()))
}

fn with_sound_driver() -> Project {
    let project = Project::new(&[]);
    driver(&project, "driver/libcuda.so.1", 0);
    project
}

fn assert_fails_with(run: &Run, words: &str) {
    let finding = &run.json()["findings"][0];
    assert_eq!((run.code, &finding["rule"]), (1, &json!("smoke-failed")), "{run:#?}");
    assert!(finding["message"].as_str().unwrap().contains(words), "{finding:#}");
}

#[test]
fn every_gpu_is_tested_although_a_link_time_stub_is_on_the_path() {
    let project = with_sound_driver();
    driver(&project, "stubs/libcuda.so", 34);
    let run = smoke(&project, &["stubs", "driver"], &[], "60");
    assert_eq!(run.code, 0, "{run:#?}");
    let steps = run.fact("host", "smoke");
    let kernels = steps.as_array().unwrap().iter().filter(|step| step["step"] == "kernel");
    assert_eq!(kernels.map(|step| &step["gpu"]).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_library_in_the_drivers_place_is_named() {
    let project = with_sound_driver();
    for (folder, code, cause) in [
        ("stubs", 34, "stub libcuda"),
        ("compat", 803, "stale compat library"),
        ("lib", 802, "Fabric Manager"),
        ("other", 911, "CUDA error 911"),
    ] {
        driver(&project, &format!("{folder}/libcuda.so.1"), code);
        assert_fails_with(&smoke(&project, &[folder, "driver"], &[], "60"), cause);
    }
}

#[test]
fn a_variable_that_hides_the_gpus_is_named() {
    let project = with_sound_driver();
    for (value, cause) in [("", "CUDA_VISIBLE_DEVICES is empty"), ("7", "is `7`")] {
        let run = smoke(&project, &["driver"], &[("CUDA_VISIBLE_DEVICES", value)], "60");
        assert_fails_with(&run, cause);
    }
}

#[test]
fn a_fault_is_named_with_its_step_and_gpu() {
    let project = with_sound_driver();
    for (fault, limit, words) in [
        ("wrong", "60", "`kernel on GPU 1 (Test GPU)` failed: the GPU's result is not the CPU's"),
        ("full", "60", "`context on GPU 1 (Test GPU)` failed: the GPU has too little free memory"),
        ("crash", "60", "the driver crashed"),
        ("hang", "1", "the driver hangs"),
    ] {
        assert_fails_with(&smoke(&project, &["driver"], &[("FAULT", fault)], limit), words);
    }
}

/// One line for each GPU, or `None` without a driver.
fn nvidia_smi(fields: &str) -> Option<Vec<String>> {
    let mut command = Command::new("nvidia-smi");
    let output = command.arg(format!("--query-gpu={fields}")).arg("--format=csv,noheader").output();
    let text = String::from_utf8(output.ok().filter(|run| run.status.success())?.stdout).ok()?;
    Some(text.lines().map(Into::into).collect())
}

#[test]
fn a_machine_without_a_driver_is_a_normal_state() {
    if nvidia_smi("name").is_some() {
        return say_skipped("this machine has a driver");
    }
    let project = Project::new(&[]);
    let host = project.report(&["host"]);
    assert_eq!((host.code, host.fact("host", "gpu_count")), (0, json!(0)));
    assert_fails_with(&project.report(&["smoke"]), "no NVIDIA driver library");
}

#[test]
fn on_a_real_gpu_host_agrees_with_nvidia_smi_and_smoke_passes() {
    let Some(expected) = nvidia_smi("name,compute_cap,driver_version") else {
        return say_skipped("there is no GPU");
    };
    let project = Project::new(&[]);
    let host = project.report(&["host"]);
    let line = |gpu: &serde_json::Value| {
        let fields = [&gpu["name"], &gpu["capability"], &host.fact("host", "driver")];
        fields.map(|field| field.as_str().unwrap()).join(", ")
    };
    assert_eq!(
        host.fact("host", "gpus").as_array().unwrap().iter().map(line).collect::<Vec<_>>(),
        expected
    );
    assert_eq!(project.report(&["smoke"]).code, 0);
}
