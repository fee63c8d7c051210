//! `host` on root folders that are laid out as the kernel and the driver's packages do.

use crate::fixtures::stack::link;
use crate::support::{Project, Run, say_skipped};

const GPU: &str = "sys/bus/pci/devices/0000:01:00.0";

fn pci(root: &Project, device: &str, class: &str, driver: Option<&str>) {
    for (file, text) in [("vendor", "0x10de"), ("device", "0x2684"), ("class", class)] {
        root.write(&format!("{device}/{file}"), format!("{text}\n"));
    }
    if let Some(driver) = driver {
        link(root, &format!("{device}/driver"), &format!("../../drivers/{driver}"));
    }
}

fn with_libraries(version: &str) -> Project {
    let module = "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.14  Thu Feb 22 2024\n";
    let root = Project::new(&[
        ("proc/driver/nvidia/version", module),
        ("proc/1/comm", "systemd\n"),
        ("dev/nvidiactl", ""),
        ("dev/nvidia-uvm", ""),
        (&format!("usr/lib64/libcuda.so.{version}"), ""),
    ]);
    link(&root, "usr/lib64/libcuda.so.1", &format!("libcuda.so.{version}"));
    pci(&root, GPU, "0x030200", Some("nvidia"));
    root
}

fn sound() -> Project {
    with_libraries("550.54.14")
}

fn assert_reports(root: &Project, alarms: &[&str], words: &str) {
    if std::path::Path::new("/dev/nvidiactl").exists() {
        return say_skipped("this machine's own driver would answer");
    }
    let mut command = root.command(&["host", "--format", "json"]);
    let run = Run::of(command.env("GPU_PREFLIGHT_HOST_ROOT", root.path()));
    assert_eq!(run.alarms(), alarms, "{run:#?}");
    assert!(run.stdout.contains(words), "{run:#?}");
}

#[test]
fn libraries_are_set_against_the_loaded_module() {
    assert_reports(&sound(), &[], "550.54.14");
    assert_reports(&with_libraries("550.90.07"), &["warning driver-library-mismatch"], "550.90.07");
}

#[test]
fn a_gpu_without_its_driver_is_named_from_its_pci_id() {
    let names =
        "10dd  Other\n\t2684  Wrong\n10de  NVIDIA Corporation\n\t2684  AD102 [GeForce RTX 4090]\n";
    for (driver, words) in [(Some("nouveau"), "nouveau holds"), (None, "no driver is loaded")] {
        let root = Project::new(&[]);
        pci(&root, GPU, "0x030000", driver);
        assert_reports(&root, &["error host-not-ready"], words);
        assert_reports(&root, &["error host-not-ready"], "PCI device 10de:2684");
        root.write("usr/share/misc/pci.ids", names);
        assert_reports(&root, &["error host-not-ready"], "has GeForce RTX 4090");
    }
    let root = sound();
    pci(&root, "sys/bus/pci/devices/0000:02:00.0", "0x030000", Some("vfio-pci"));
    assert_reports(&root, &[], "");
}

#[test]
fn a_missing_node_matters_only_where_nothing_would_make_it() {
    for excuse in ["usr/bin/nvidia-modprobe", ".dockerenv"] {
        let root = sound();
        std::fs::remove_file(root.path().join("dev/nvidia-uvm")).unwrap();
        assert_reports(&root, &["warning host-not-ready"], "/dev/nvidia-uvm is missing");
        root.write(excuse, "");
        assert_reports(&root, &[], "");
    }
}

#[test]
fn an_nvswitch_needs_fabric_manager() {
    let root = sound();
    pci(&root, "sys/bus/pci/devices/0000:c1:00.0", "0x068000", Some("nvidia-nvswitch"));
    assert_reports(&root, &["warning host-not-ready"], "Fabric Manager");
    root.write("proc/812/comm", "nv-fabricmanage\n");
    assert_reports(&root, &[], "");
}

#[test]
fn a_stale_cdi_spec_is_named_unless_a_fresh_one_hides_it() {
    let root = sound();
    let old = "kind: nvidia.com/gpu\ncontainerEdits:\n  mounts:\n  - hostPath: /usr/lib64/libcuda.so.535.1\n";
    root.write("etc/cdi/nvidia.yaml", old);
    root.write("etc/cdi/broken.json", "{");
    assert_reports(&root, &["warning host-not-ready"], "--output=/etc/cdi/nvidia.yaml");
    root.write("var/run/cdi/nvidia.yaml", old.replace("535.1", "550.54.14"));
    assert_reports(&root, &[], "");
}
