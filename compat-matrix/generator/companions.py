"""Tests what the program assumes: that PyPI's torchvision and torchaudio have the CUDA of the torch they pin."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pypi
import torch_wheel
import yaml
from packaging.version import Version

# The first releases whose import compares CUDA versions.
COMPARED_FROM = {"torchvision": Version("0.4"), "torchaudio": Version("2.0")}
LIBRARY = re.compile(r"torch\w+/(lib/)?(_C|_?(lib)?torchaudio)[\w.-]*\.so")
# `mov eax, CUDA_VERSION`, the body of the function that they ask, with at most a few instructions before `ret`.
RETURNED = re.compile(rb"(?=\xb8(..)\0\0.{0,8}\xc3)", re.DOTALL)


def variants_in(wheel: pypi.Wheel) -> set[str]:
    with wheel.open(read_ahead=1 << 20) as archive:
        code = b"".join(archive.read(name) for name in archive.namelist() if LIBRARY.fullmatch(name))
    numbers = {int.from_bytes(number, "little") for number in RETURNED.findall(code)}
    return {f"cu{n // 1000}{n % 1000 // 10}" for n in numbers if 9000 <= n < 20000 and n % 1000 in range(0, 100, 10)}


def disagreements(torch_yaml: str, index: str) -> list[str]:
    releases = yaml.safe_load(torch_yaml)
    served = {row["version"]: build["variant"] for row in releases for build in row["builds"] if build.get("pypi")}

    def compare(name: str, version: Version, wheel: pypi.Wheel) -> str | None:
        torch = torch_wheel.pins(wheel).get("torch", "").removeprefix("==")
        found = variants_in(wheel)
        print(f"read {name} {version}: CUDA {sorted(found)}, torch {torch} {served.get(torch)}", file=sys.stderr)
        if torch in served and found and served[torch] not in found:
            return f"{name} {version} is built for {' or '.join(found)}, but PyPI's torch {torch} for {served[torch]}"
        return None

    wheels = [
        (name, version, wheels[-1])
        for name, oldest in COMPARED_FROM.items()
        for version, wheels in pypi.linux_releases(name, index).items()
        if version >= oldest
    ]
    with ThreadPoolExecutor(4) as pool:
        return [line for line in pool.map(lambda one: compare(*one), wheels) if line]
