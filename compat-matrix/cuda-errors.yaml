# What the CUDA driver's error codes mean when a small, correct program meets them.
# `transient` marks codes that a real workload may not meet, such as those of a busy GPU.
- code: 2
  name: CUDA_ERROR_OUT_OF_MEMORY
  cause: "the GPU has too little free memory for a new process"
  cure: "stop the processes that `nvidia-smi` lists, or use another GPU"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 3
  name: CUDA_ERROR_NOT_INITIALIZED
  cause: "the driver could not initialise"
  cure: "look for NVRM lines in `dmesg`, and reboot if the driver was upgraded"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 34
  name: CUDA_ERROR_STUB_LIBRARY
  cause: "the toolkit's stub libcuda was loaded instead of the driver"
  cure: "take the `stubs` folder off LD_LIBRARY_PATH; it is for linking only"
  source: "cuda.h, enum CUresult"
  checked: measured
- code: 36
  name: CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER
  cause: "the driver is too old for this call"
  cure: "upgrade the NVIDIA driver"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 46
  name: CUDA_ERROR_DEVICE_UNAVAILABLE
  cause: "the GPU is busy or unavailable, usually because another process holds it in exclusive mode"
  cure: "stop that process, or allow sharing with `nvidia-smi --compute-mode=DEFAULT`"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 100
  name: CUDA_ERROR_NO_DEVICE
  cause: "CUDA sees no GPU"
  cure: "check that `nvidia-smi` lists one and that /dev/nvidia* exist; a container needs a GPU request"
  source: "cuda.h, enum CUresult"
  checked: measured
- code: 101
  name: CUDA_ERROR_INVALID_DEVICE
  cause: "a GPU number is not valid here"
  cure: "correct or unset CUDA_VISIBLE_DEVICES; it must not name a GPU twice"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 102
  name: CUDA_ERROR_DEVICE_NOT_LICENSED
  cause: "the virtual GPU has no licence"
  cure: "check the licence state in `nvidia-smi -q`, and the nvidia-gridd service"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 200
  name: CUDA_ERROR_INVALID_IMAGE
  cause: "the driver does not accept the kernel's code"
  cure: "upgrade the NVIDIA driver"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 209
  name: CUDA_ERROR_NO_BINARY_FOR_GPU
  cause: "there is no code for this GPU's architecture"
  cure: "use a build that includes this GPU's compute capability"
  source: "cuda.h, enum CUresult"
  checked: measured
- code: 214
  name: CUDA_ERROR_ECC_UNCORRECTABLE
  cause: "the GPU's memory had an uncorrectable error"
  cure: "reboot, then check `nvidia-smi -q -d ECC,ROW_REMAPPER`; replace the GPU if it recurs"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 216
  name: CUDA_ERROR_CONTEXT_ALREADY_IN_USE
  cause: "another thread holds the GPU in exclusive mode"
  cure: "stop that process, or allow sharing with `nvidia-smi --compute-mode=DEFAULT`"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 218
  name: CUDA_ERROR_INVALID_PTX
  cause: "the driver could not compile the PTX for this GPU"
  cure: "use a build that includes this GPU's compute capability, or upgrade the driver"
  source: "cuda.h, enum CUresult"
  checked: measured
- code: 220
  name: CUDA_ERROR_NVLINK_UNCORRECTABLE
  cause: "an NVLink had an uncorrectable error"
  cure: "check `nvidia-smi nvlink --errorcounters` and the Xid lines in `dmesg`, then reboot"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 221
  name: CUDA_ERROR_JIT_COMPILER_NOT_FOUND
  cause: "the driver's PTX compiler, libnvidia-ptxjitcompiler, is missing"
  cure: "reinstall the driver's compute libraries; a container needs the `compute` capability"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 222
  name: CUDA_ERROR_UNSUPPORTED_PTX_VERSION
  cause: "the PTX is newer than the driver"
  cure: "upgrade the NVIDIA driver, or use a build for an older CUDA"
  source: "cuda.h, enum CUresult"
  checked: measured
- code: 223
  name: CUDA_ERROR_JIT_COMPILATION_DISABLED
  cause: "compiling PTX is turned off"
  cure: "unset CUDA_DISABLE_PTX_JIT and CUDA_DISABLE_JIT; builds with machine code for this GPU are not affected"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 303
  name: CUDA_ERROR_SHARED_OBJECT_INIT_FAILED
  cause: "a part of the driver failed to load"
  cure: "reinstall the NVIDIA driver"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 304
  name: CUDA_ERROR_OPERATING_SYSTEM
  cause: "the operating system refused a call that the driver needs"
  cure: "check the permissions of /dev/nvidia*, that /proc is mounted, and any seccomp or sandbox policy"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 500
  name: CUDA_ERROR_NOT_FOUND
  cause: "the driver lacks a symbol that CUDA needs"
  cure: "reinstall the driver; under WSL2, update Docker Desktop or the container toolkit"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 700
  name: CUDA_ERROR_ILLEGAL_ADDRESS
  cause: "a correct kernel met an illegal address, which points to a faulty GPU or driver"
  cure: "look for Xid lines in `dmesg`, then reboot"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 702
  name: CUDA_ERROR_LAUNCH_TIMEOUT
  cause: "the display's watchdog stopped the kernel"
  cure: "use a GPU that drives no display, or try again when it is idle"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 719
  name: CUDA_ERROR_LAUNCH_FAILED
  cause: "a correct kernel failed, which points to a faulty GPU or driver"
  cure: "look for Xid lines in `dmesg`, then reboot"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 800
  name: CUDA_ERROR_NOT_PERMITTED
  cause: "this process may not use the GPU"
  cure: "check the permissions of /dev/nvidia* and the compute mode in `nvidia-smi -q`"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 801
  name: CUDA_ERROR_NOT_SUPPORTED
  cause: "this GPU or system does not support the operation"
  cure: "on a virtual GPU, choose a profile with compute support"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 802
  name: CUDA_ERROR_SYSTEM_NOT_READY
  cause: "the system is not ready; on an NVSwitch machine, Fabric Manager is not running"
  cure: "install nvidia-fabricmanager in the driver's version, and start it"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 803
  name: CUDA_ERROR_SYSTEM_DRIVER_MISMATCH
  cause: "libcuda and the kernel module are of different driver versions"
  cure: "reboot if the driver was upgraded; otherwise remove the other libcuda from the loader's path"
  source: "cuda.h, enum CUresult"
  checked: measured
- code: 804
  name: CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE
  cause: "a forward-compatibility libcuda was loaded, and this GPU does not support one"
  cure: "reboot if the driver was upgraded; otherwise remove the cuda-compat package or upgrade the driver"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 805
  name: CUDA_ERROR_MPS_CONNECTION_FAILED
  cause: "the MPS control daemon does not answer"
  cure: "start nvidia-cuda-mps-control, or correct CUDA_MPS_PIPE_DIRECTORY"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 806
  name: CUDA_ERROR_MPS_RPC_FAILURE
  cause: "a call to the MPS server failed"
  cure: "restart nvidia-cuda-mps-control"
  source: "cuda.h, enum CUresult"
  checked: source
- code: 807
  name: CUDA_ERROR_MPS_SERVER_NOT_READY
  cause: "the MPS server is recovering from a fault"
  cure: "wait, or restart nvidia-cuda-mps-control"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 808
  name: CUDA_ERROR_MPS_MAX_CLIENTS_REACHED
  cause: "the MPS server has no room for another client"
  cure: "stop one of its clients"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 809
  name: CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED
  cause: "the MPS server has no room for more connections"
  cure: "stop one of its clients, or lower CUDA_DEVICE_MAX_CONNECTIONS"
  transient: true
  source: "cuda.h, enum CUresult"
  checked: source
- code: 999
  name: CUDA_ERROR_UNKNOWN
  cause: "the driver failed without saying why, often after suspend or when nvidia_uvm is not loaded"
  cure: "run `sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm`, or reboot"
  source: "cuda.h, enum CUresult"
  checked: source
