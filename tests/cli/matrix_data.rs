//! Pinned data, overlays, and releases newer than the data.

use serde_json::json;

use crate::support::{Project, Run};

const MANIFEST: (&str, &str) =
    ("data/matrix.yaml", "format: 1\nversion: 1.77.0\ndate: 2030-01-02\n");
const IMAGES: &str = "\
- image: registry.example.com/ml/base:2024.*
  torch: 2.1.2+cu121
  cuda: 11.8
  cudnn: 8.9
  python: 3.10
  nvcc: true
- image: registry.example.com/ml/base
  torch: 2.4.1+inhouse.1
";
const BUILDS: &str = "- torch: 2.4.1+inhouse.1\n  cuda: 12.5\n  cudnn: 9.2\n  archs: [sm_90]\n";

fn with_overlay(name: &str, text: &str) -> Project {
    Project::new(&[
        MANIFEST,
        ("data/images.yaml", IMAGES),
        ("data/builds.yaml", BUILDS),
        (name, text),
    ])
}

fn lint(project: &Project, more: &[&str]) -> Run {
    project.report(&[&["--matrix-overlay", "data", "lint"], more].concat())
}

#[test]
fn an_own_image_is_judged_by_its_row() {
    let project = with_overlay("Dockerfile", "FROM registry.example.com/ml/base:2024.06\n");
    let run = lint(&project, &["--driver", "470.82"]);
    for (fact, value) in [("torch", "2.1.2+cu121"), ("python", "3.10")] {
        assert_eq!(run.fact("Dockerfile", fact), value);
    }
    assert!(run.alarms().contains(&"error driver-too-old".into()), "{run:#?}");
    assert_eq!(project.report(&["lint", "--driver", "470.82"]).alarms(), [""; 0]);
    assert_eq!(lint(&project, &["--driver", "550.120", "--gpu", "A100"]).alarms(), [""; 0]);
}

#[test]
fn the_libraries_of_an_own_image_meet_what_is_installed_on_it() {
    let project = with_overlay(
        "Dockerfile",
        "FROM registry.example.com/ml/base:2024.06\nRUN pip install flash-attn==2.3.0\n",
    );
    assert!(lint(&project, &[]).alarms().iter().any(|alarm| alarm.ends_with("toolkit-mismatch")));
    project.write(
        "data/images.yaml",
        "- {image: registry.example.com/ml/base, cuda: 12.4, cudnn: 9.1}",
    );
    project.write("Dockerfile", "FROM registry.example.com/ml/base\n");
    let run = lint(&project, &[]);
    assert_eq!([run.fact("Dockerfile", "cuda"), run.fact("Dockerfile", "cudnn")], ["12.4", "9.1"]);
    project.write("Dockerfile", "FROM other.example.com/ml/base\n");
    assert!(lint(&project, &[]).fact("Dockerfile", "cuda").is_null());
}

#[test]
fn an_own_build_is_known_in_an_image_and_in_a_pin() {
    for (name, text) in [
        ("Dockerfile", "FROM registry.example.com/ml/base:next\n"),
        (
            "requirements.txt",
            "--index-url https://pypi.example.com/simple\ntorch==2.4.1+inhouse.1\n",
        ),
        (
            "requirements.txt",
            "--extra-index-url https://pypi.example.com/simple\ntorch==2.4.1+inhouse.1\n",
        ),
        ("requirements.txt", "torch==2.4.1+inhouse.1\n"),
    ] {
        let project = with_overlay(name, text);
        let run = lint(&project, &["--gpu", "A100"]);
        assert_eq!(run.fact(name, "torch_archs"), json!(["sm_90"]), "{text}");
        assert_eq!(run.alarms(), ["error gpu-arch-unsupported"], "{text}");
        assert_eq!(lint(&project, &["--gpu", "H100"]).alarms(), [""; 0], "{text}");
    }
}

#[test]
fn an_overlay_reads_the_same_however_it_was_saved() {
    let project = with_overlay("Dockerfile", "FROM registry.example.com/ml/base:2024.06\n");
    let clean = lint(&project, &[]).stdout;
    let windows = format!("\u{feff}{}", IMAGES.replace('\n', "\r\n"));
    for bytes in [windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), windows.into_bytes()]
    {
        project.write("data/images.yaml", bytes);
        let mut command = project.command(&["lint", "--format", "json"]);
        command.env("GPU_PREFLIGHT_MATRIX_OVERLAY", "data").env("GPU_PREFLIGHT_MATRIX", "");
        assert_eq!(Run::of(&mut command).stdout, clean);
    }
}

#[test]
fn bad_data_is_refused_with_file_line_and_cause() {
    let overlay = [
        (
            "images",
            "- image: a\n  python: 3.9\n  cuda: twelve\n",
            "images.yaml:3",
            "`twelve` is not a version",
        ),
        ("images", "- image: a\n  cudn: 9\n", "images.yaml:2", "unknown key `cudn`"),
        ("images", "- image: a\n- image: a b\n", "images.yaml:2", "not the name of an image"),
        ("images", "- image: a\n  torch: 2.4.1+ours\n", "images.yaml:2", "no row in builds.yaml"),
        ("images", "- image: [a\n", "images.yaml:", "expected"),
        ("builds", "- cuda: 12.1\n  torch: 2.4.1\n", "builds.yaml:2", "needs a label"),
        ("image", "", "image.yaml", "did you mean images.yaml"),
        ("matrix", "\nformat: 2\n", "matrix.yaml:2", "format 2"),
    ];
    let pinned = [
        ("torch", "- version: 2.0.0\n", "torch.yaml:1", "missing field `python`"),
        ("torch", "[]", "torch.yaml:1", "no rows"),
        (
            "torch",
            "- {version: '2', python: ['3.8', '3.9'], builds: []}",
            "torch.yaml:1",
            "three numbers",
        ),
        ("matrix", "format: 1\nversion: 2.0.0\ndate: x\n", "matrix.yaml:2", "reads versions 1.x"),
    ];
    for (option, cases) in [("--matrix-overlay", &overlay[..]), ("--matrix", &pinned[..])] {
        for (table, text, place, cause) in cases {
            let project = Project::new(&[MANIFEST, (&format!("data/{table}.yaml"), text)]);
            let run = project.run(&["matrix", "show", option, "data"]);
            assert!(
                run.code == 2 && run.stderr.contains(place) && run.stderr.contains(cause),
                "{run:#?}"
            );
        }
        let run = Project::new(&[]).run(&["lint", option, "nowhere"]);
        assert!(run.code == 2 && run.stderr.contains("cannot read the folder nowhere"), "{run:#?}");
    }
}

#[test]
fn a_pinned_table_replaces_the_built_in_one_and_the_others_stay() {
    let torch = "- version: 2.1.2\n  python: [3.8, 3.11]\n  a_later_field: 1\n  builds:\n    \
        - {variant: cu118, pypi: true, channels: [wheel], checked: source, source: a test}\n";
    let project = Project::new(&[
        MANIFEST,
        ("data/torch.yaml", torch),
        ("requirements.txt", "torch==2.1.2\n"),
    ]);
    let run = project.report(&["lint", "--matrix", "data", "--driver", "440.33"]);
    assert_eq!(run.fact("requirements.txt", "torch"), "2.1.2+cu118");
    assert_eq!(run.json()["matrix_version"], "1.77.0");
    assert_eq!(run.alarms(), ["error driver-too-old"]);
}

#[test]
fn the_repository_s_folder_is_the_built_in_data() {
    let (project, folder) =
        (Project::new(&[]), concat!(env!("CARGO_MANIFEST_DIR"), "/compat-matrix"));
    let pinned = project.run(&["matrix", "export", "--matrix", folder]);
    assert_eq!((pinned.code, &*pinned.stderr), (0, ""));
    assert!(pinned.stdout == project.run(&["matrix", "export"]).stdout);
}

#[test]
fn what_is_newer_than_the_data_is_said_once() {
    let project = Project::new(&[
        ("a/requirements.txt", "torch==9.0.0+cu190\n"),
        ("b/requirements.txt", "torch==9.0.0+cu190\n"),
    ]);
    let newer = |host: [&str; 2]| {
        let run = project.report(&["lint", ".", "--driver", host[0], "--gpu", host[1]]);
        assert_eq!(run.code, 0, "{run:#?}");
        let skipped = run.json()["skipped"].as_array().unwrap().clone();
        let reasons = skipped
            .iter()
            .filter_map(|entry| entry["reason"].as_str()?.split_once(" is newer than the data"));
        let mut names: Vec<_> = reasons.map(|(name, _)| name.to_owned()).collect();
        names.sort();
        names
    };
    assert_eq!(
        newer(["990.10", "sm_190"]),
        ["CUDA 19.0", "a GPU of sm_190", "driver 990.10", "torch 9.0.0"]
    );
    project.write("a/requirements.txt", "torch==2.4.1\n");
    project.write("b/requirements.txt", "torch==2.4.1\n");
    assert_eq!(newer(["550.120", "sm_90"]), [""; 0]);
}
