"""What one wheel of torch says about itself."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from typing import Any

import fatbin
import pypi
from packaging.requirements import Requirement

# Where the kernels have lived, newest first.
GPU_LIBRARIES = ["libtorch_cuda_cu.so", "libtorch_cuda.so", "libcaffe2_gpu.so", "libtorch.so"]
# torch has hundreds of CUDA source files, and each becomes a container.
CONTAINERS_OF_TORCH = 50


def text_of(archive: zipfile.ZipFile, ending: str) -> str:
    name = next((name for name in archive.namelist() if name.endswith(ending) and name.startswith("torch/")), None)
    return archive.read(name).decode("latin-1") if name else ""


def in_order(archs: Iterable[str]) -> list[str]:
    return sorted(set(archs), key=lambda arch: (arch.startswith("compute"), int(re.sub(r"\D", "", arch)), arch))


def declared_archs(archive: zipfile.ZipFile) -> list[str]:
    return in_order(re.findall(r"code=((?:sm|compute)_\d+[af]?)", text_of(archive, "ATen/cuda/CUDAConfig.h")))


def variant(archive: zipfile.ZipFile) -> str:
    cuda = re.search(r"^cuda\b.*= *'(\d+)\.(\d+)", text_of(archive, "torch/version.py"), re.MULTILINE)
    return f"cu{cuda[1]}{cuda[2]}" if cuda else "cpu"


def has_cxx11_abi(archive: zipfile.ZipFile) -> bool:
    """The flag went away with the old ABI. Since then, the symbols tell."""
    if flag := re.search(r"_GLIBCXX_USE_CXX11_ABI=(\d)", text_of(archive, "Torch/TorchConfig.cmake")):
        return flag[1] == "1"
    return bool(re.search(r"_ZN3c10\w*St7__cxx11", text_of(archive, "lib/libc10.so")))


def pins(wheel: pypi.Wheel) -> dict[str, str]:
    """The range of each package that it always requires."""
    required = [Requirement(line) for line in wheel.metadata().get_all("Requires-Dist", [])]
    return {one.name: str(one.specifier) for one in required if "extra" not in str(one.marker)}


def build_fields(wheel: pypi.Wheel, pinned: dict[str, str]) -> dict[str, Any]:
    """The fields of a build's row that the wheel states."""
    with wheel.open() as archive:
        fields: dict[str, Any] = {"variant": variant(archive), "cxx11_abi": has_cxx11_abi(archive)}
        if fields["variant"] != "cpu" and (archs := declared_archs(archive)):
            fields["archs"] = archs
    for name, versions in pinned.items():
        if name.startswith("nvidia-cudnn") and versions.startswith("=="):
            fields["cudnn"] = versions.removeprefix("==")
    return fields


def compiled_archs(wheel: pypi.Wheel, expected: list[str]) -> list[str]:
    """What the kernels are compiled for. Old wheels link NVIDIA's libraries in, whose containers differ."""
    counts: Counter[frozenset[str]] = Counter()
    with wheel.open(read_ahead=1 << 25) as archive:
        for name in (path for name in GPU_LIBRARIES if (path := f"torch/lib/{name}") in archive.namelist()):
            with archive.open(name) as library:
                if counts := fatbin.containers(library):
                    break
    if counts[frozenset(expected)] >= CONTAINERS_OF_TORCH:
        return expected
    if not counts:
        raise LookupError(f"{wheel.url} has no GPU code where it is expected")
    return in_order(counts.most_common(1)[0][0])
