//! Archives and layers that are built to cost much, or to reach outside.

use std::io::Read;

use serde_json::json;
use tar::EntryType;

use super::capped;
use crate::fixtures::layout::{Layout, gzip};
use crate::fixtures::stack::link;
use crate::support::{Project, Run};

fn header(kind: EntryType, size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(kind);
    header.set_size(size);
    header.set_cksum();
    header
}

/// Each entry is `PATH` or `PATH->TARGET`, with its content. Any path is let through.
fn layer(entries: impl IntoIterator<Item = (String, &'static str)>) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, content) in entries {
        let (path, target) = name.split_once("->").unwrap_or((&name, ""));
        let kind = if target.is_empty() { EntryType::Regular } else { EntryType::Symlink };
        tar.append_pax_extensions([("path", path.as_bytes()), ("linkpath", target.as_bytes())])
            .unwrap();
        tar.append(&header(kind, content.len() as u64), content.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap()
}

fn inspect(layers: &[Vec<u8>]) -> Run {
    let layout = Layout::new();
    layout.index(&[layout.image("amd64", &[], layers)]);
    capped(&layout.0, &["image", ".", "--format", "json", "--gpu", "sm_86"])
}

fn inspect_file(bytes: &[u8]) -> Run {
    let project = Project::new(&[]);
    project.write("image.tar", bytes);
    capped(&project, &["image", "image.tar", "--gpu", "sm_86"])
}

#[test]
fn an_archive_that_unpacks_without_end_is_refused() {
    let frame = |bytes: &[u8]| zstd::encode_all(bytes, 1).unwrap();
    let start = frame(header(EntryType::Regular, 1 << 40).as_bytes());
    inspect_file(&[start, frame(&vec![0; 16 << 20]).repeat(1000)].concat())
        .assert_refused("limit of 200 times its size");
}

#[test]
fn a_header_that_claims_gigabytes_is_refused() {
    for kind in [EntryType::GNULongName, EntryType::XHeader] {
        let mut tar = Vec::new();
        let claim = header(kind, 4 << 30);
        claim.as_bytes().chain(std::io::repeat(b'a').take(4 << 20)).read_to_end(&mut tar).unwrap();
        inspect_file(&gzip(&tar)).assert_refused("limit of 1 MiB");
        inspect(&[tar]).assert_refused("limit of 1 MiB");
    }
}

#[test]
fn paths_and_layers_are_bounded() {
    inspect(&[layer([("a/".repeat(30_000) + "a.so", "")])]).assert_refused("limit of 4096 bytes");
    let deep = (0..400).map(|at| (format!("{at}/{}a.so", "a/".repeat(2000)), ""));
    inspect(&[layer(deep)]).assert_refused("limit of 256 MiB");
    inspect(&vec![layer([]); 1001]).assert_refused("limit of 1000 layers");
}

#[test]
fn a_sparse_library_is_not_filled_in() {
    let (mut sparse, size) = (header(EntryType::GNUSparse, 0), (8 << 30) - 1);
    sparse.set_path("usr/lib/libcudart.so.12").unwrap();
    let fields = sparse.as_gnu_mut().unwrap();
    fields.set_real_size(size);
    fields.sparse[0].set_offset(size);
    fields.sparse[0].set_length(0);
    sparse.set_cksum();
    let run = inspect(&[sparse.as_bytes().repeat(100)]);
    assert!(run.stdout.contains("libcudart.so.12 is unreadable"), "{run:#?}");
}

#[test]
fn thousands_of_cuda_libraries_leave_a_gap() {
    let python = [("usr/bin/python3.11".into(), ""), ("usr/bin/python->python3.11".into(), "")];
    let libraries = (0..10_000).map(|at| (format!("usr/lib/libcudart.so.{at}"), ""));
    let run = inspect(&[layer(python.into_iter().chain(libraries))]);
    assert!(run.stdout.contains("stopped at the limit"), "{run:#?}");
}

#[test]
fn paths_and_links_that_climb_stay_in_the_image() {
    let host = Project::new(&[("cuda/version.txt", "CUDA Version 11.1.1")]);
    let outside = format!("../../../../../../..{}", host.path().display());
    let reads =
        |entries: &[(String, &'static str)]| inspect(&[layer(entries.to_vec())]).fact(".", "cuda");
    assert_eq!(reads(&[(format!("usr/local/cuda->{outside}/cuda"), "")]), json!(null));
    assert_eq!(reads(&[("usr/local/cuda->cuda".into(), "")]), json!(null));
    let climbing = [
        (format!("{outside}/cuda/version.txt"), "CUDA Version 12.2.2"),
        (format!("usr/local/cuda->{outside}/cuda"), ""),
    ];
    assert_eq!(reads(&climbing), "12.2.2");
    let kept = std::fs::read_to_string(host.path().join("cuda/version.txt")).unwrap();
    assert_eq!(kept, "CUDA Version 11.1.1");
}

#[test]
fn a_folder_cannot_borrow_a_configuration_through_a_link() {
    let config = json!({"config": {"Env": ["CUDA_VERSION=11.1.1"]}, "rootfs": {}}).to_string();
    let project = Project::new(&[
        ("image/manifest.json", r#"[{"Config": "c.json"}]"#),
        ("other.json", &config),
    ]);
    link(&project, "image/c.json", "../other.json");
    capped(&project, &["image", "./image"]).assert_refused("it lacks c.json");
}
