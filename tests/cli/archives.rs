//! OCI layouts and archives, and the cache behind every source of images.

use std::fs;

use serde_json::json;

use crate::fixtures::layout::{Layout, blob_path, gzip};
use crate::fixtures::stack::{self, PATH, SITE};
use crate::fixtures::tar_of;
use crate::support::{Project, Run};

/// torch in one layer, and a second that removes torchvision.
pub fn layout(variables: &[&str]) -> Layout {
    let removal = Project::new(&[(&format!("{SITE}/.wh.torchvision-0.20.1.dist-info"), "")]);
    let layout = Layout::new();
    let layers = [tar_of(stack::with_torch().path()), tar_of(removal.path())];
    layout.index(&[
        layout.image("riscv64", &["CUDA_VERSION=11.8.0"], &[]),
        layout.image(native(), variables, &layers),
    ]);
    layout
}

fn native() -> &'static str {
    if cfg!(target_arch = "aarch64") { "arm64" } else { "amd64" }
}

fn first_layer(layout: &Layout) -> String {
    let index: serde_json::Value =
        serde_json::from_slice(&fs::read(layout.0.path().join("index.json")).unwrap()).unwrap();
    blob_path(&layout.document(&index["manifests"][1])["layers"][0])
}

#[test]
fn a_layout_reads_the_same_as_a_folder_a_tar_and_a_compressed_tar() {
    let layout = layout(&[PATH]);
    let tar = tar_of(layout.0.path());
    for (name, bytes) in [
        ("image.tar", tar.clone()),
        ("image.tgz", gzip(&tar)),
        (layout.0.path().to_str().unwrap(), vec![]),
    ] {
        let project = Project::new(&[]);
        (!bytes.is_empty()).then(|| project.write(name, bytes));
        let run = project.report(&["image", name]);
        assert_eq!(run.fact(name, "torch_archs"), json!(["sm_80", "sm_86"]), "{run:#?}");
        assert_eq!(run.fact(name, "extensions"), json!(null));
    }
}

#[test]
fn the_platform_chooses_among_an_indexs_images() {
    let layout = layout(&[PATH]);
    assert_eq!(
        layout.0.report(&["image", ".", "--platform", "linux/riscv64"]).fact(".", "cuda"),
        "11.8.0"
    );
    let run = layout.0.run(&["image", ".", "--platform", "linux/s390x"]);
    assert!(run.stderr.contains("no linux/s390x image, only linux/riscv64"), "{run:#?}");
}

#[test]
fn an_environment_that_path_does_not_select_grounds_no_error() {
    let layout = layout(&["PATH=/usr/bin"]);
    let run = layout.0.report(&["image", ".", "--gpu", "H100"]);
    assert_eq!((run.code, run.fact(".", "torch")), (0, json!("2.5.1+cu124")), "{run:#?}");
    assert!(run.alarms().contains(&"warning gpu-arch-unsupported".into()), "{run:#?}");
}

#[test]
fn a_damaged_layer_is_a_clear_error() {
    let layout = layout(&[PATH]);
    let path = first_layer(&layout);
    let whole = fs::read(layout.0.path().join(&path)).unwrap();
    for (bytes, words) in [
        (whole[..whole.len() / 2].to_vec(), "could not be read to its end"),
        (gzip(&[0; 1024]), "does not match its digest"),
    ] {
        layout.0.write(&path, bytes);
        let run = layout.0.run(&["image", "."]);
        assert!(run.code == 2 && run.stderr.contains(words), "{run:#?}");
    }
}

#[test]
fn what_is_no_image_is_refused() {
    let project = Project::new(&[
        ("empty.tar", ""),
        ("text.tar", &"words ".repeat(200)),
        ("bad/index.json", "{"),
    ]);
    for name in ["empty.tar", "text.tar", "bad", "absent.tar"] {
        let run = project.run(&["image", name]);
        assert!(
            run.code == 2 && run.stderr.contains(&format!("cannot read the image {name}")),
            "{run:#?}"
        );
    }
}

#[test]
fn the_cache_is_shared_safely_rebuilt_when_damaged_and_holds_no_secret() {
    let (layout, project) = (layout(&[PATH, "API_TOKEN=hunter2"]), Project::new(&[]));
    let look = || -> Run { project.report(&["image", layout.0.path().to_str().unwrap()]) };
    let reports: Vec<_> = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(look)).map(|run| run.join().unwrap().stdout).into()
    });
    assert!(reports.iter().all(|report| *report == reports[0] && report.contains("2.5.1+cu124")));

    let entries: Vec<_> =
        fs::read_dir(project.path().join(".home/.cache/gpu-preflight/images")).unwrap().collect();
    let [Ok(entry)] = &entries[..] else { panic!("{entries:?}") };
    let cached = fs::read_to_string(entry.path()).unwrap();
    assert!(!cached.contains("hunter2"));
    fs::write(entry.path(), cached.replace("2.5.1", "2.5.0")).unwrap();
    assert_eq!(look().stdout, reports[0]);

    fs::remove_file(layout.0.path().join(first_layer(&layout))).unwrap();
    assert_eq!(look().stdout, reports[0], "a cached image's layers were read again");
}
