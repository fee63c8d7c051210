//! This machine's driver and GPUs, asked of NVML.

use std::fs;
use std::path::Path;

use nvml_wrapper::enum_wrappers::device::Brand;
use nvml_wrapper::error::NvmlError;
use nvml_wrapper::{Device, Nvml};

use crate::model::{Capability, Fact, Gpu, Host, Version};

const NVML: &str = "NVML";
const KERNEL_MODULE: &str = "/proc/driver/nvidia/version";
/// The first is what `nvidia-smi` loads. WSL2 does not always put the second on the loader's path.
const LIBRARIES: &[&str] = if cfg!(windows) {
    &["nvml.dll"]
} else {
    &["libnvidia-ml.so.1", "/usr/lib/wsl/lib/libnvidia-ml.so.1"]
};

pub fn this_machine() -> Host {
    let host = match open().and_then(|nvml| ask(&nvml)) {
        Ok(host) => host,
        Err(error) => without_nvml(&error),
    };
    Host { windows_driver: cfg!(windows) || is_wsl(), ..host }
}

pub fn is_wsl() -> bool {
    kernel_setting("osrelease").is_some_and(|release| release.to_lowercase().contains("microsoft"))
}

/// A value under `/proc/sys/kernel`.
pub fn kernel_setting(name: &str) -> Option<String> {
    Some(fs::read_to_string(Path::new("/proc/sys/kernel").join(name)).ok()?.trim().into())
}

fn open() -> Result<Nvml, NvmlError> {
    let mut outcome = Err(NvmlError::LibraryNotFound);
    for library in LIBRARIES {
        outcome = Nvml::builder().lib_path(library.as_ref()).init();
        if !matches!(outcome, Err(NvmlError::LibloadingError(_))) {
            break;
        }
    }
    outcome
}

fn ask(nvml: &Nvml) -> Result<Host, NvmlError> {
    let count = nvml.device_count()?;
    let cuda = nvml.sys_cuda_driver_version().ok().and_then(|number| u32::try_from(number).ok());
    let gpus = (0..count).map(|index| match nvml.device_by_index(index) {
        Ok(device) => describe(nvml, &device),
        // It keeps its place, because requests name GPUs by their index.
        Err(error) => Gpu { name: format!("unreadable GPU ({error})"), ..Gpu::default() },
    });
    Ok(Host {
        driver: Version::leading(&nvml.sys_driver_version()?).map(|v| Fact::measured(v, NVML)),
        driver_cuda: cuda.map(|n| Fact::measured(Version::new(n / 1000, n % 1000 / 10), NVML)),
        gpus: gpus.map(|gpu| Fact::measured(gpu, NVML)).collect(),
        gpu_count: Some(Fact::measured(count as usize, NVML)),
        ..Host::default()
    })
}

fn describe(nvml: &Nvml, device: &Device) -> Gpu {
    let capability = device.cuda_compute_capability().ok().and_then(|found| {
        Some(Capability {
            major: found.major.try_into().ok()?,
            minor: found.minor.try_into().ok()?,
        })
    });
    let memory = memory(nvml, device);
    Gpu {
        name: device.name().unwrap_or_else(|_| "NVIDIA GPU".into()),
        capability,
        brand: device.brand().ok().map(|brand| match brand {
            Brand::VGaming => "cloudgaming".into(),
            brand => format!("{brand:?}").to_lowercase(),
        }),
        uuid: device.uuid().ok(),
        memory_total: memory.map(|(total, _)| total),
        memory_free: memory.map(|(_, free)| free),
    }
}

/// Total and free bytes. Drivers before 510 have only the first form of the call.
fn memory(nvml: &Nvml, device: &Device) -> Option<(u64, u64)> {
    if let Ok(memory) = device.memory_info() {
        return Some((memory.total, memory.free));
    }
    let first_form = nvml.lib().nvmlDeviceGetMemoryInfo.as_ref().ok()?;
    // SAFETY: the handle is live, and the structure is three integers that the call fills.
    unsafe {
        let mut memory = std::mem::zeroed();
        (first_form(device.handle(), &mut memory) == 0).then_some((memory.total, memory.free))
    }
}

fn without_nvml(error: &NvmlError) -> Host {
    let unknown = |reason: String| Host { unknown_because: Some(reason), ..Host::default() };
    let describe_it = "describe the GPU host with --gpu and --driver";
    if let Ok(text) = fs::read_to_string(KERNEL_MODULE) {
        let reason = match error {
            NvmlError::LibRmVersionMismatch => {
                "NVML and the kernel module are of different driver versions; reboot".into()
            }
            NvmlError::LibloadingError(_) => {
                format!("the driver is loaded, but libnvidia-ml.so.1 is not found; {describe_it}")
            }
            error => format!("NVML failed: {error}; try nvidia-smi"),
        };
        let driver = module_version(&text).map(|version| Fact::read(version, KERNEL_MODULE));
        return Host { driver, ..unknown(reason) };
    }
    let is_driverless = matches!(error, NvmlError::LibloadingError(_) | NvmlError::DriverNotLoaded);
    if Path::new("/etc/nv_tegra_release").exists() {
        return unknown("this is a Jetson, whose GPU is not judged".into());
    } else if !is_driverless {
        return unknown(format!("NVML failed: {error}; try nvidia-smi"));
    }
    let state = if has_nvidia_card() {
        "this machine has an NVIDIA GPU, but no NVIDIA driver is loaded"
    } else {
        "this machine has no NVIDIA GPU or driver"
    };
    Host { gpu_count: Some(Fact::measured(0, state)), ..unknown(format!("{state}; {describe_it}")) }
}

fn module_version(text: &str) -> Option<Version> {
    let mut words = text.lines().next()?.split_whitespace();
    words.find_map(|word| word.parse::<Version>().ok().filter(|found| found.minor().is_some()))
}

fn has_nvidia_card() -> bool {
    const NVIDIA: &str = "0x10de";
    const DISPLAY_CLASS: &str = "0x03";
    fs::read_dir("/sys/bus/pci/devices").into_iter().flatten().flatten().any(|device| {
        let has = |file, prefix| {
            fs::read_to_string(device.path().join(file)).is_ok_and(|text| text.starts_with(prefix))
        };
        has("vendor", NVIDIA) && has("class", DISPLAY_CLASS)
    })
}

#[test]
fn both_kernel_modules_state_their_version() {
    for line in [
        "NVRM version: NVIDIA UNIX x86_64 Kernel Module  535.54.03  Tue Jun  6 22:20:39 UTC 2023",
        "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  535.54.03  Release Build",
    ] {
        assert_eq!(module_version(line).unwrap().to_string(), "535.54.03");
    }
}
