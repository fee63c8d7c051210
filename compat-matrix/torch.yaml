# PyTorch releases and their Linux x86-64 builds, oldest first. ROCm and XPU builds are left out.
# `verified` lists the fields that the generator read from the wheels; `fatbin` means that `archs`
# was also found in the headers of the kernels themselves. The generator keeps no other comment.
- version: "1.0.0"
  python: ["2.7", "3.7"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu80
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.1.2"
      archs: [sm_35, sm_50, sm_60, sm_61, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu90
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.4.1"
      archs: [sm_35, sm_50, sm_60, sm_70, compute_50]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.0.0 pytorch/builder:manywheel/build.sh"
    - variant: cu100
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.4.1"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, sm_75, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      unlabelled: true
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.0.1"
  python: ["2.7", "3.7"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu80
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.1.2"
      archs: [sm_35, sm_50, sm_60, sm_61, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu90
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.4.2"
      archs: [sm_35, sm_50, sm_60, sm_70, compute_50]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.0.1 pytorch/builder:manywheel/build.sh"
    - variant: cu100
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.4.2"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, sm_75, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      unlabelled: true
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.1.0"
  python: ["2.7", "3.7"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu90
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.5.1"
      archs: [sm_35, sm_50, sm_60, sm_70, compute_50]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.1.0"
    - variant: cu100
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.5.1"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, sm_75, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      unlabelled: true
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.2.0"
  python: ["2.7", "3.7"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.2"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu100
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.2"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, sm_75, compute_50]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.2.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.3.0"
  python: ["2.7", "3.7"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu100
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, sm_75, compute_50]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.3"
      archs: [sm_35, sm_50, sm_60, sm_61, sm_70, sm_75, compute_50]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.3.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.3.1"
  python: ["2.7", "3.7"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu100
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.3.1"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.4.0"
  python: ["2.7", "3.8"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu100
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.4.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.5.0"
  python: ["3.5", "3.8"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.5.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.5.1"
  python: ["3.5", "3.8"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.5.1"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.6.0"
  python: ["3.6", "3.8"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.6.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.7.0"
  python: ["3.6", "3.8"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.7.0"
    - variant: cu110
      channels: [wheel, conda]
      cudnn: "8.0.3"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.7.1"
  python: ["3.6", "3.9"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu92
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu101
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.7.1"
    - variant: cu110
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, compute_37]
      checked: source
      source: "pytorch/builder:manywheel/build.sh pytorch/pytorch.github.io:_get_started/previous-versions.md moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.8.0"
  python: ["3.6", "3.9"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu101
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/lts/release/1.8/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      unlabelled: true
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.8.0"
    - variant: cu111
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/lts/release/1.8/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.8.1"
  python: ["3.6", "3.9"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu101
      channels: [wheel, conda]
      cudnn: "7.6.3"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/lts/release/1.8/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.8.1"
    - variant: cu111
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/lts/release/1.8/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.8.2"
  python: ["3.6", "3.9"]
  numpy_below: 2
  compiles_with_any_cuda: true
  builds:
    - variant: cu102
      channels: [lts]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/lts/release/1.8/manywheel"
    - variant: cu111
      channels: [lts]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/lts/release/1.8/manywheel"
    - variant: cpu
      channels: [lts]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.9.0"
  python: ["3.6", "3.9"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.9.0"
    - variant: cu111
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.9/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.9.1"
  python: ["3.6", "3.9"]
  numpy_below: 2
  compiles_with_any_cuda: true
  verified: [glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.9.1"
    - variant: cu111
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.9/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.10.0"
  python: ["3.6", "3.9"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.10.0"
    - variant: cu111
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.10/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu113
      channels: [wheel, conda]
      cudnn: "8.2.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.10/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.10.1"
  python: ["3.6", "3.9"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.10.1"
    - variant: cu111
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.10/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu113
      channels: [wheel, conda]
      cudnn: "8.2.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.10/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.10.2"
  python: ["3.6", "3.9"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.10.2"
    - variant: cu111
      channels: [wheel, conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.10/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu113
      channels: [wheel, conda]
      cudnn: "8.2.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.10/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.11.0"
  python: ["3.7", "3.10"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.11.0"
    - variant: cu111
      channels: [conda]
      cudnn: "8.0.5"
      archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.11/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu113
      channels: [wheel, conda]
      cudnn: "8.2.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.11/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu115
      channels: [wheel, conda]
      cudnn: "8.3.2"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.11/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.12.0"
  python: ["3.7", "3.10"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.12.0"
    - variant: cu113
      channels: [wheel, conda]
      cudnn: "8.3.2"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.12/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu116
      channels: [wheel, conda]
      cudnn: "8.3.2"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.12/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.12.1"
  python: ["3.7", "3.10"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu102
      pypi: true
      channels: [wheel, conda]
      cudnn: "7.6.5"
      archs: [sm_37, sm_50, sm_60, sm_70]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, compute_37]
      checked: metadata
      verified: [archs, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.12.1"
    - variant: cu113
      channels: [wheel, conda]
      cudnn: "8.3.2"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.12/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu116
      channels: [wheel, conda]
      cudnn: "8.3.2"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.12/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.13.0"
  python: ["3.7", "3.11"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu116
      channels: [wheel, conda]
      cudnn: "8.3.2"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.13/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu117
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.5.0.96"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.13.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "1.13.1"
  python: ["3.7", "3.11"]
  numpy_below: 2
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu116
      channels: [wheel, conda]
      cudnn: "8.3.2"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/1.13/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu117
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.5.0.96"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==1.13.1"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "pytorch/pytorch.github.io:_get_started/previous-versions.md"
- version: "2.0.0"
  python: ["3.8", "3.11"]
  numpy_below: 2
  triton: "==2.0.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu117
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.5.0.96"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.0.0"
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.0/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.0.1"
  python: ["3.8", "3.11"]
  numpy_below: 2
  triton: "==2.0.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu117
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.5.0.96"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, compute_37]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.0.1"
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.0/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.1.0"
  python: ["3.8", "3.11"]
  numpy_below: 2
  triton: "==2.1.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.1/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.1.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.1.1"
  python: ["3.8", "3.11"]
  numpy_below: 2
  triton: "==2.1.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.1/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.1.1"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.1.2"
  python: ["3.8", "3.11"]
  numpy_below: 2
  triton: "==2.1.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.1/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.1.2"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.2.0"
  python: ["3.8", "3.12"]
  numpy_below: 2
  triton: "==2.2.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.2/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.2.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.2.1"
  python: ["3.8", "3.12"]
  numpy_below: 2
  triton: "==2.2.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.2/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.2.1"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.2.2"
  python: ["3.8", "3.12"]
  numpy_below: 2
  triton: "==2.2.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.2/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.2.2"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.3.0"
  python: ["3.8", "3.12"]
  triton: "==2.3.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.3/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.3.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.3.1"
  python: ["3.8", "3.12"]
  triton: "==2.3.1"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "8.7.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.3/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "8.9.2.26"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.3.1"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.4.0"
  python: ["3.8", "3.12"]
  triton: "==3.0.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.4/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "9.1.0.70"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.4.0"
    - variant: cu124
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.4/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.4.1"
  python: ["3.8", "3.12"]
  triton: "==3.0.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.4/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      pypi: true
      channels: [wheel, conda]
      cudnn: "9.1.0.70"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.4.1"
    - variant: cu124
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.4/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.5.0"
  python: ["3.9", "3.13"]
  triton: "==3.1.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.5/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.5/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu124
      pypi: true
      channels: [wheel, conda]
      cudnn: "9.1.0.70"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.5.0"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.5.1"
  python: ["3.9", "3.13"]
  triton: "==3.1.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_37, sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90, compute_37]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.5/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu121
      channels: [wheel, conda]
      cudnn: "9.1.0"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "https://github.com/pytorch/builder/tree/release/2.5/manywheel moi90/pytorch_compute_capabilities:table.md"
    - variant: cu124
      pypi: true
      channels: [wheel, conda]
      cudnn: "9.1.0.70"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      conda_archs: [sm_50, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.5.1"
    - variant: cpu
      channels: [wheel, conda]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.6.0"
  python: ["3.9", "3.13"]
  triton: "==3.2.0"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      channels: [wheel]
      cudnn: "9.1.0.70"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.6/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu124
      pypi: true
      channels: [wheel]
      cudnn: "9.1.0.70"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.6.0"
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.5.1.17"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.6/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.7.0"
  python: ["3.9", "3.13"]
  triton: "==3.3.0"
  glibc: "2.28"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.1.0.70"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.7/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu126
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.5.1.17"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.7.0"
    - variant: cu128
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.7.1.26"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.7/tools/scripts/generate_binary_build_matrix.py https://github.com/nikopueringer/CorridorKey/pull/141"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.7.1"
  python: ["3.9", "3.13"]
  triton: "==3.3.1"
  glibc: "2.28"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu118
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.1.0.70"
      archs: [sm_37, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.7/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu126
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.5.1.17"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.7.1"
    - variant: cu128
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.7.1.26"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.7/tools/scripts/generate_binary_build_matrix.py https://github.com/nikopueringer/CorridorKey/pull/141"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.8.0"
  python: ["3.9", "3.13"]
  triton: "==3.4.0"
  glibc: "2.28"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.8/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu128
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.8.0"
    - variant: cu129
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.8/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.9.0"
  python: ["3.10", "3.14"]
  triton: "==3.5.0"
  glibc: "2.28"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.9/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu128
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.9.0"
    - variant: cu129
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "https://github.com/pytorch/pytorch/issues/170511"
    - variant: cu130
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.13.0.50"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.9/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.9.1"
  python: ["3.10", "3.14"]
  triton: "==3.5.1"
  glibc: "2.28"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.9/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu128
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.9.1"
    - variant: cu129
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "https://github.com/pytorch/pytorch/issues/170511"
    - variant: cu130
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.13.0.50"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.9/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.10.0"
  python: ["3.10", "3.14"]
  triton: "==3.6.0"
  glibc: "2.28"
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.10/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu128
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.10.0"
    - variant: cu129
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9"
      archs: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "pytorch/pytorch:.ci/manywheel/build_cuda.sh"
    - variant: cu130
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.15.1.9"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.10/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.11.0"
  python: ["3.10", "3.14"]
  triton: "==3.6.0"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.11/tools/scripts/generate_binary_build_matrix.py https://github.com/pytorch/pytorch/issues/182250"
    - variant: cu128
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.19.0.56"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.11/tools/scripts/generate_binary_build_matrix.py https://github.com/pytorch/pytorch/issues/182250"
    - variant: cu129
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: recalled
      source: "replicate/cog:pkg/config/torch_compatibility.json"
    - variant: cu130
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.19.0.56"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.11.0"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "replicate/cog:pkg/config/torch_compatibility.json"
- version: "2.12.0"
  python: ["3.10", "3.14"]
  triton: "==3.7.0"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  variants_incomplete: true
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.12/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu130
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.20.0.48"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.12.0"
    - variant: cu132
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.20.0.48"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.12/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "https://github.com/pytorch/test-infra/blob/release/2.12/tools/scripts/generate_binary_build_matrix.py"
- version: "2.12.1"
  python: ["3.10", "3.14"]
  triton: "==3.7.1"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.12/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu129
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: recalled
      source: "https://github.com/replicate/cog/pull/3016"
    - variant: cu130
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.20.0.48"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.12.1"
    - variant: cu132
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.20.0.48"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.12/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "https://github.com/pytorch/test-infra/blob/release/2.12/tools/scripts/generate_binary_build_matrix.py"
- version: "2.13.0"
  python: ["3.10", "3.15"]
  pypi_python_max: "3.14"
  triton: "==3.7.1"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.13/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu129
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "PyPI:torch==2.13.0 https://github.com/newton-physics/newton/pull/3576"
    - variant: cu130
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.20.0.48"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.13.0"
    - variant: cu132
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.20.0.48"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.13/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "https://github.com/pytorch/test-infra/blob/release/2.13/tools/scripts/generate_binary_build_matrix.py"
- version: "2.14.0"
  python: ["3.10", "3.15"]
  pypi_python_max: "3.14"
  triton: "~=3.8.0"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.14/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu130
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.24.0.43"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.14.0"
    - variant: cu132
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.24.0.43"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.14/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "https://github.com/pytorch/test-infra/blob/release/2.14/tools/scripts/generate_binary_build_matrix.py"
- version: "2.14.1"
  python: ["3.10", "3.15"]
  pypi_python_max: "3.14"
  triton: "~=3.8.0"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu126
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.10.2.21"
      archs: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.14/tools/scripts/generate_binary_build_matrix.py"
    - variant: cu130
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.24.0.43"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.14.1"
    - variant: cu132
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9.24.0.43"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "pytorch/pytorch:RELEASE.md https://github.com/pytorch/test-infra/blob/release/2.14/tools/scripts/generate_binary_build_matrix.py"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: source
      source: "https://github.com/pytorch/test-infra/blob/release/2.14/tools/scripts/generate_binary_build_matrix.py"
- version: "2.15.0"
  python: ["3.11", "3.15"]
  triton: "~=3.9.0"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  variants_incomplete: true
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu132
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.26.0.51"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.15.0"
    - variant: cu134
      cxx11_abi: true
      channels: [wheel]
      cudnn: "9"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: source
      source: "PyPI:torch==2.15.0"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: recalled
      source: "https://download.pytorch.org/whl/cpu"
- version: "2.16.0"
  python: ["3.11", "3.15"]
  triton: "~=3.9.0"
  glibc: "2.28"
  aarch64_archs: [sm_80, sm_90, sm_100, sm_110, sm_120]
  variants_incomplete: true
  verified: [aarch64_archs, glibc, python, triton]
  builds:
    - variant: cu132
      cxx11_abi: true
      pypi: true
      channels: [wheel]
      cudnn: "9.28.1.4"
      archs: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
      checked: metadata
      verified: [archs, cudnn, cxx11_abi, variant, fatbin]
      source: "PyPI:torch==2.16.0"
    - variant: cpu
      cxx11_abi: true
      channels: [wheel]
      checked: recalled
      source: "https://download.pytorch.org/whl/cpu"
