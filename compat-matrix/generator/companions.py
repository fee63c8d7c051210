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
# The function that they ask returns CUDA_VERSION. These are its x86-64 instructions, as compilers have written them:
# a number in eax, or an optional number in edx or on the stack.
RETURNED = re.compile(
    rb"\xb8(..)\0\0.{0,8}\xc3|\xba(..)\0\0\xb8\x01\0\0\0\xc3|\x48\xc7\x44\x24\xe8(..)\0\0\x48\x8b\x44\x24\xe8", re.DOTALL
)


def variants_in(wheel: pypi.Wheel) -> set[str]:
    with wheel.open(read_ahead=1 << 20) as archive:
        code = b"".join(archive.read(name) for name in archive.namelist() if LIBRARY.fullmatch(name))
    numbers = {int.from_bytes(b"".join(groups), "little") for groups in RETURNED.findall(code)}
    return {f"cu{n // 1000}{n % 1000 // 10}" for n in numbers if 9000 <= n < 20000 and n % 1000 in range(0, 100, 10)}


def disagreements(torch_yaml: str, index: str) -> list[str]:
    releases = yaml.safe_load(torch_yaml)
    served = {Version(row["version"]): one["variant"] for row in releases for one in row["builds"] if one.get("pypi")}

    def compare(name: str, version: Version, wheel: pypi.Wheel) -> str | None:
        pin, found = torch_wheel.pins(wheel).get("torch", ""), variants_in(wheel)
        print(f"read {name} {version}: {' or '.join(found) or 'CUDA not found'}, torch{pin}", file=sys.stderr)
        oldest = re.match(r"[=>]=([\d.]+)", pin)
        variant = served.get(Version(oldest[1])) if oldest else None
        # A release that takes later torch releases too compares only the major.
        length = None if pin.startswith("==") else -1
        if variant and found and variant[:length] not in {one[:length] for one in found}:
            return f"{name} {version} is built for {' or '.join(found)}, but PyPI's torch{pin} for {variant}"
        return None

    wheels = [
        (name, version, wheels[-1])
        for name, oldest in COMPARED_FROM.items()
        for version, wheels in pypi.linux_releases(name, index).items()
        if version >= oldest
    ]
    with ThreadPoolExecutor(4) as pool:
        return [line for line in pool.map(lambda one: compare(*one), wheels) if line]
