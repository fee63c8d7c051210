//! The smoke test's higher rungs, on stand-in libraries that compute on the CPU.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::fixtures::engine::{Engine, docker};
use crate::fixtures::stack::{self, Library, PATH, SITE};
use crate::gpu::driver;
use crate::support::{Project, Run, eventually};

const MATH: &str = include_str!("fixtures/math.c");

/// torch with cuBLAS and cuDNN from wheels, no cuSOLVER, and a driver in `/driver`.
fn workload() -> Project {
    let root = stack::with_torch();
    driver(&root, "driver/libcuda.so.1", 0);
    let math = Library { source: MATH, ..Library::default() };
    math.write(&root, &format!("{SITE}/nvidia/cudnn/lib/libcudnn.so.9"));
    math.write(&root, &format!("{SITE}/torch/lib/libcublas.so.12"));
    let needs = &["libcublas.so.12"];
    Library { needs, rpath: Some("$ORIGIN"), ..Library::default() }
        .write(&root, &format!("{SITE}/torch/lib/libtorch_global_deps.so"));
    root
}

fn smoke(root: &Project, arguments: &[&str], fault: &str) -> Run {
    let mut command = root.command(&[&["smoke", "--format", "json"], arguments].concat());
    command.env("PATH", "").env("FAULT", fault);
    Run::of(command.env("LD_LIBRARY_PATH", root.path().join("driver")))
}

/// The outcome of a step on each GPU.
fn outcomes(steps: &Value, name: &str) -> Vec<&'static str> {
    let named = steps.as_array().expect("no test ran").iter().filter(|step| step["step"] == name);
    let outcome = |step: &Value| match (step["passed"] == true, step["skipped"].is_null()) {
        (true, _) => "passed",
        (_, true) => "failed",
        _ => "skipped",
    };
    named.map(outcome).collect()
}

#[test]
fn the_systems_libraries_pass_and_each_fault_is_named() {
    let root = Project::new(&[]);
    driver(&root, "driver/libcuda.so.1", 0);
    for name in ["libcublas.so.12", "libcudnn.so.9", "libcusolver.so.11"] {
        Library { source: MATH, ..Library::default() }.write(&root, &format!("driver/{name}"));
    }
    let steps = smoke(&root, &[], "").fact("host", "smoke");
    for name in ["kernel", "cuBLAS", "cuDNN", "cuSOLVER", "peer copy"] {
        assert_eq!(outcomes(&steps, name), ["passed"; 2], "{name}: {steps:#}");
    }
    for (fault, step, words) in [
        ("batched", "cuBLAS", "cublasSgemmStridedBatched returned CUBLAS_STATUS_EXECUTION_FAILED"),
        ("no-room", "cuBLAS", "too little free memory"),
        ("norm", "cuDNN", "1 of 131072 values differ"),
        ("cudnn-crash", "cuDNN", "crashed"),
        ("cholesky", "cuSOLVER", "is not the CPU's"),
        ("peer", "peer copy", "IOMMU"),
    ] {
        let run = smoke(&root, &[], fault);
        assert!(
            outcomes(&run.fact("host", "smoke"), step).contains(&"failed"),
            "{fault}: {run:#?}"
        );
        assert!(run.json()["findings"].to_string().contains(words), "{fault}: {run:#?}");
    }
}

#[test]
fn an_environments_own_libraries_are_tested_and_an_absent_one_is_skipped() {
    let root = workload();
    // The system's copy would fail, but the wheel's is the one that torch loads.
    let broken = Library { source: "int cublasCreate_v2() { return 1; }", ..Library::default() };
    broken.write(&root, "driver/libcublas.so.12");
    let python = root.path().join("opt/venv/bin/python");
    std::fs::remove_file(&python).unwrap();
    let answers = r#"#!/bin/sh
read -r step; echo noise; echo 'gpu-preflight:null'
read -r step; echo 'gpu-preflight:{"Raised": "RuntimeError: unable to allocate shared memory"}'
"#;
    std::fs::write(&python, answers).unwrap();
    std::fs::set_permissions(&python, PermissionsExt::from_mode(0o755)).unwrap();
    let run = smoke(&root, &["opt/venv", "--framework"], "");
    let steps = run.fact("host", "smoke");
    for (name, outcome) in [
        ("cuBLAS", "passed"),
        ("cuDNN", "passed"),
        ("cuSOLVER", "skipped"),
        ("torch", "passed"),
        ("DataLoader", "failed"),
        ("torch.compile", "failed"),
    ] {
        assert_eq!(outcomes(&steps, name)[0], outcome, "{name}: {steps:#}");
    }
    assert!(run.code == 0 && run.stdout.contains("shm_size"), "{run:#?}");
    assert_eq!(smoke(&root, &["opt/venv"], "batched").alarms(), ["error smoke-failed"; 2]);
    assert_eq!(smoke(&root, &["opt/venv"], "no-room").alarms(), ["warning smoke-failed"; 2]);
}

fn throwaways_of(image: &str) -> String {
    let (label, ancestor) = ("label=gpu-preflight.throwaway", format!("ancestor={image}"));
    docker(&["ps", "--all", "--quiet", "--filter", label, "--filter", &ancestor])
}

#[test]
fn the_ladder_runs_in_an_image_with_no_c_library_and_gets_the_launchs_variables() {
    let Some(engine) = Engine::running() else { return };
    let root = workload();
    let image = engine.image("ladder", &root, &[PATH, "LD_LIBRARY_PATH=/driver"]);
    let image = {
        let source = engine.create("source", &[], &image);
        let confined = engine.own(format!("{image}-nobody"));
        docker(&["commit", "--change", "USER 65534", &source, &confined]);
        confined
    };
    for (fault, cudnn) in [("none", "passed"), ("norm", "failed"), ("cudnn-crash", "failed")] {
        let name =
            engine.create(fault, &["--read-only", "--env", &format!("FAULT={fault}")], &image);
        let run = engine.report(&root, &["container", &name, "--smoke"]);
        let steps = run.fact(&name, "smoke");
        assert_eq!(outcomes(&steps, "kernel"), ["passed"; 2], "{run:#?}");
        assert!(outcomes(&steps, "cuDNN").contains(&cudnn), "{run:#?}");
    }
}

#[test]
fn a_hung_test_is_named_and_an_interrupted_one_leaves_no_container() {
    let Some(engine) = Engine::running() else { return };
    let root = Project::new(&[]);
    driver(&root, "driver/libcuda.so.1", 0);
    let image = engine.image("hang", &root, &["LD_LIBRARY_PATH=/driver", "FAULT=hang"]);
    let name = engine.create("hang", &[], &image);
    let run = engine.report(&root, &["container", &name, "--smoke", "--smoke-timeout=3"]);
    assert!(run.stdout.contains("the driver hangs"), "{run:#?}");

    let mut command = engine.command(&root, &["container", &name, "--smoke"]);
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    eventually(|| !throwaways_of(&image).is_empty());
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
    eventually(|| throwaways_of(&image).is_empty());
}

#[test]
fn check_says_why_it_could_not_test_in_a_container() {
    let Some(engine) = Engine::running() else { return };
    let compose = "services:\n  app: {image: not-pulled.invalid/app, gpus: all}\n";
    let project = Project::new(&[("compose.yaml", compose)]);
    let run = engine.report(&project, &["check", "--offline", "--smoke", "container"]);
    assert!(run.stdout.contains("the smoke test did not run: Docker does not have"), "{run:#?}");
}
