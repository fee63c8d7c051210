//! `diagnose` on text as people paste it. The pastes were written for these tests.

use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Project, Run};

fn diagnose(text: &str) -> Run {
    Project::new(&[("paste.txt", text)]).report(&["diagnose", "paste.txt"])
}

fn first(run: &Run) -> Value {
    run.json()["findings"][0].clone()
}

fn smi(driver: &str, cuda: &str, name: &str, memory: &str) -> String {
    format!(
        "| NVIDIA-SMI {driver}   Driver Version: {driver}   CUDA Version: {cuda} |\n\
         |   0  {name}   Off | 00000000:01:00.0 Off |  N/A |\n\
         | 30%  41C  P8  22W / 170W |  {memory} |  0%  Default |\n"
    )
}

/// Each line is a rule, then a message with `\n` for its line breaks.
const MESSAGES: &str = r#"
runtime-missing Error response from daemon: unknown or invalid runtime name: nvidia
runtime-missing CDI device injection failed: unresolvable CDI devices nvidia.com/gpu=all
gpu-request-invalid docker: cannot set both Count and DeviceIDs on device request
image-requirement-unmet nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.6, please update
gpu-unavailable nvidia-container-cli: device error: 3: unknown device: unknown
gpu-unavailable RuntimeError: CUDA error: invalid device ordinal
gpu-not-requested RuntimeError: Found no NVIDIA driver on your system.
gpu-not-requested WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.\nCUDA driver version is insufficient for CUDA runtime version
gpu-hidden CUDA_VISIBLE_DEVICES=1 docker run app\nRuntimeError: No CUDA GPUs are available
driver-capability-missing [h264_nvenc @ 0x55] Cannot load libnvidia-encode.so.1
driver-library-mismatch Failed to initialize NVML: Driver/library version mismatch
driver-gpu-mismatch NVRM: installed in this system requires use of the NVIDIA open kernel modules.
driver-too-old CUDA error: the provided PTX was compiled with an unsupported toolchain.
driver-too-old $ docker run --gpus all app\nError 804: forward compatibility was attempted on non supported HW
library-shadowed LD_LIBRARY_PATH=/usr/local/cuda/compat\nError 803: system has unsupported display driver / cuda driver combination
library-shadowed Error 34: CUDA driver is a stub library
library-shadowed ImportError: torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister
library-missing ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory
library-missing W dso_loader.cc:64] Could not load dynamic library 'libcublas.so.11'
host-not-ready Failed to initialize NVML: Unknown Error
host-not-ready Error 802: system not yet initialized
host-not-ready NVIDIA-SMI has failed because it couldn’t communicate with the NVIDIA driver.
cpu-only-build AssertionError: Torch not compiled with CUDA enabled
gpu-arch-unsupported RuntimeError: FlashAttention only supports Ampere GPUs or newer.
gpu-arch-unsupported RuntimeError: CUDA error: a PTX JIT compilation failed
ptx-jit-only CUDA kernels will be jit-compiled from PTX, which could take 30 minutes or longer.
build-not-published ERROR: No matching distribution found for torch==1.9.0+cu113
image-tag-removed docker.io/nvidia/cuda:11.0-base: not found
companion-mismatch ImportError: flash_attn_2_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
companion-mismatch RuntimeError: operator torchvision::nms does not exist
companion-mismatch import vllm._C\nImportError: libcudart.so.12: cannot open shared object file
numpy-abi ValueError: numpy.dtype size changed, may indicate binary incompatibility.
toolkit-mismatch The detected CUDA version (12.4) mismatches the version that was used to compile\nPyTorch (11.8).
compiler-missing #9 2.31 OSError: CUDA_HOME environment variable is not set.
compiler-missing RuntimeError: Failed to find C compiler. Please specify via CC environment variable.
cudnn-mismatch RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0)
shm-too-small NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1 (size 9637888)
shm-too-small RuntimeError: CUDA error: an illegal memory access was encountered\n"ShmSize": 67108864,
gpu-not-requested failed call to cuInit: UNKNOWN ERROR (303)
gpu-not-requested PyTorch version: 2.4.0+cu121\nIs CUDA available: False\nNvidia driver version: Could not collect
cpu-only-build C:\app> pip list\ntorch 2.5.1\n>>> torch.cuda.is_available()\nFalse
known-issue RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR\nGPU 0: NVIDIA GeForce RTX 4090
vram-low RuntimeError: CUBLAS_STATUS_INTERNAL_ERROR when calling cublasSgemm\nGPU 0: Tesla T4
vram-low torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
vram-low RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
known-issue ImportError: libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent
known-issue ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires
"#;

#[test]
fn each_message_puts_its_cause_first_with_a_command_to_confirm_it() {
    let rows = MESSAGES.lines().filter_map(|line| line.split_once(' '));
    let wrong = rows.filter_map(|(rule, message)| {
        let finding = first(&diagnose(&message.replace("\\n", "\n")));
        let is_right = finding["rule"] == rule && finding["confirm"].is_string();
        (!is_right).then(|| format!("{message}: {finding}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn facts_alone_can_decide() {
    let gpu = smi("570.86.16", "12.8", "NVIDIA GeForce RTX 5090", "9MiB / 32607MiB");
    for listing in [
        "torch   2.5.1+cu124",
        "torch==2.5.1+cu124",
        "Name: torch\nVersion: 2.5.1+cu124",
        ">>> torch.__version__\n'2.5.1+cu124'",
        "PyTorch version: 2.5.1\nCUDA used to build PyTorch: 12.4",
        "pytorch   2.5.1   py3.11_cuda12.4_cudnn9.1.0_0   pytorch",
    ] {
        let run = diagnose(&format!("{gpu}{listing}"));
        assert_eq!(run.alarms(), ["error gpu-arch-unsupported"], "{listing}");
        assert_eq!((run.code, run.fact("paste.txt", "torch")), (1, "2.5.1+cu124".into()));
    }
}

#[test]
fn a_message_and_facts_that_agree_are_one_finding_with_a_concrete_cure() {
    let run = diagnose(
        "RuntimeError: CUDA error: no kernel image is available for\nexecution on the device\n\
         PyTorch version: 1.12.1+cu113\nPython version: 3.10.4\nGPU 0: NVIDIA H100 PCIe\n\
         Nvidia driver version: 535.104.05",
    );
    assert_eq!(run.alarms(), ["error gpu-arch-unsupported"]);
    assert_eq!(first(&run)["location"]["line"], 1);
    assert!(first(&run)["help"].as_str().unwrap().contains("torch==2.0.1+cu118"));
}

#[test]
fn a_common_message_is_a_known_defect_only_on_the_affected_stack() {
    let paste = |torch: &str, gpu: &str| {
        let error = "RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR";
        first(&diagnose(&format!("{error}\ntorch {torch}\nGPU 0: {gpu}")))["rule"].clone()
    };
    assert_eq!(paste("2.0.1+cu117", "NVIDIA L4"), "known-issue");
    assert_eq!(paste("2.0.1+cu118", "NVIDIA L4"), "vram-low");
    assert_eq!(paste("2.0.1+cu117", "NVIDIA A10"), "vram-low");
}

#[test]
fn full_memory_in_nvidia_smi_settles_a_vague_error() {
    let error = "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED\n";
    let on = |memory| diagnose(&(error.to_owned() + &smi("550.54", "12.4", "Tesla T4", memory)));
    assert_eq!(on("15300MiB / 15360MiB").alarms(), ["warning vram-low"]);
    let open = on("300MiB / 15360MiB");
    assert!(open.alarms().is_empty() && open.stdout.contains("does not decide"), "{open:#?}");
}

#[test]
fn what_works_is_not_accused() {
    let old_driver = smi("470.82.01", "11.4", "NVIDIA A100-SXM4-40GB", "0MiB / 40536MiB");
    for text in [
        smi("525.85.12", "12.0", "NVIDIA GeForce RTX 4090", "1MiB / 24564MiB")
            + "torch 2.6.0+cu126\nCuda compilation tools, release 11.5, V11.5.119",
        old_driver + "PyTorch version: 2.1.0+cu121\nIs CUDA available: True",
        "NVIDIA GB10 with CUDA capability sm_121 is not compatible with the current PyTorch \
         installation.\ntensor([1.], device='cuda:0')"
            .into(),
        "E cuda_dnn.cc:8310] Unable to register cuDNN factory: already registered".into(),
        "PyTorch version: 2.3.0+cpu\nIs CUDA available: False".into(),
    ] {
        let run = diagnose(&text);
        assert_eq!((run.code, run.alarms()), (0, vec![]), "{text}");
    }
}

#[test]
fn text_that_decides_nothing_says_what_to_collect() {
    let run = diagnose("RuntimeError: CUDA error: an illegal memory access was encountered");
    assert_eq!((run.code, first(&run)), (0, Value::Null));
    assert!(run.stdout.contains("CUDA_LAUNCH_BLOCKING=1"), "{run:#?}");
}

#[test]
fn flags_describe_the_host_that_the_text_leaves_out() {
    let project = Project::new(&[("paste.txt", "torch==2.6.0+cu124")]);
    let run = project.report(&["diagnose", "paste.txt", "--driver", "470.57.02"]);
    assert_eq!(run.alarms(), ["error driver-too-old"]);
}

#[test]
fn standard_input_is_read_through_markdown_and_utf16_and_other_lines_are_not_shown() {
    let text = "\u{feff}> TOKEN=hunter2\r\n> **OSError**: CUDA\\_HOME environment\r\n> variable is not set\r\n";
    let mut command = Project::new(&[]).command(&["diagnose"]);
    command.current_dir("/").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    child.stdin.take().unwrap().write_all(&bytes).unwrap();
    let shown = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(shown.contains("error[compiler-missing]") && shown.contains("stdin:2:1"), "{shown}");
    assert!(shown.contains("confirm: nvcc --version") && !shown.contains("hunter2"), "{shown}");
}

#[test]
fn of_a_long_log_the_end_is_read_and_the_cut_is_reported() {
    let run = diagnose(&("step\n".repeat(20_010) + "CUDA out of memory"));
    assert_eq!(first(&run)["location"]["line"], 20_011);
    assert!(run.stdout.contains("11 lines in the middle"), "{run:#?}");
}

#[test]
fn an_empty_paste_is_refused() {
    let run = diagnose(" \n");
    assert!(run.code == 2 && run.stderr.contains("paste.txt is empty"), "{run:#?}");
}
