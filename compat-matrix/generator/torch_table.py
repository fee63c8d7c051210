"""Rebuilds the fields of torch.yaml that wheels state, and keeps the others."""

import copy
import json
import re
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import pypi
import torch_wheel
import yaml
from packaging.specifiers import SpecifierSet
from packaging.version import Version

Row = dict[str, Any]
Wheels = list[pypi.Wheel]
HEADER = """\
# PyTorch releases and their Linux x86-64 builds, oldest first. ROCm and XPU builds are left out.
# `verified` lists the fields that the generator read from the wheels; `fatbin` means that `archs`
# was also found in the headers of the kernels themselves. The generator keeps no other comment.
"""
FIELDS = """version python pypi_python_max numpy_below triton glibc aarch64_archs variants_incomplete
compiles_with_any_cuda variant cxx11_abi pypi channels unlabelled cudnn archs conda_archs checked verified source
builds"""
QUOTED = {"version", "python", "pypi_python_max", "triton", "glibc", "cudnn", "source"}


@dataclass(frozen=True)
class Options:
    only: SpecifierSet
    fatbin: bool = False
    pypi: str = pypi.PYPI
    torch_index: str | None = None


def dump(releases: list[Row]) -> str:
    def written(key: str, value: Any) -> str:
        if key in QUOTED or isinstance(value, bool):
            return json.dumps(value)
        return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)

    def lines(row: Row) -> list[str]:
        keys = sorted((key for key in row if row[key] and key != "builds"), key=FIELDS.split().index)
        body = [f"{key}: {written(key, row[key])}" for key in keys]
        if "builds" in row:
            body += ["builds:", *(f"  {line}" for build in row["builds"] for line in lines(build))]
        return [("  " if number else "- ") + line for number, line in enumerate(body)]

    return HEADER + "".join(f"{line}\n" for release in releases for line in lines(release))


def variants_on(index: str) -> dict[Version, dict[str, Wheels]]:
    """A wheel without a label is of the variant whose folder it lies in."""
    found: dict[Version, dict[str, Wheels]] = defaultdict(lambda: defaultdict(list))
    for version, wheels in pypi.linux_releases("torch", index).items():
        for wheel in wheels:
            if re.fullmatch(r"cpu|cu\d+", variant := version.local or wheel.folder()):
                found[Version(version.base_version)][variant].append(wheel)
    return found


def read_build(release: Row, wheel: pypi.Wheel, source: str, fatbin: bool) -> tuple[Row, dict[str, str]]:
    """Updates or adds the wheel's build. Gives that, and the wheel's pins."""
    pinned = torch_wheel.pins(wheel)
    fields = torch_wheel.build_fields(wheel, pinned)
    build: Row | None = next((row for row in release["builds"] if row["variant"] == fields["variant"]), None)
    if build is None:
        build = {"channels": ["wheel"]}
        release["builds"].append(build)
    expected: list[str] = fields.get("archs") or build.get("archs") or []
    # A published wheel never changes, so its kernels are streamed once.
    streamed = "fatbin" in build.get("verified", [])
    if streamed:
        fields["archs"] = build["archs"]
    elif fatbin and fields["variant"] != "cpu":
        fields["archs"], streamed = torch_wheel.compiled_archs(wheel, expected), True
    build.update(fields, verified=sorted(fields) + ["fatbin"] * streamed)
    if build.get("checked") not in ("measured", "metadata"):
        # The old source may still be the only one for a field that the wheel does not state.
        build.update(checked="metadata", source=f"{source} {build.get('source', '')}".strip())
    return build, pinned


def read_pypi(release: Row, wheels: Wheels, arm: Wheels, fatbin: bool) -> None:
    served, pinned = read_build(release, wheels[-1], f"PyPI:torch=={release['version']}", fatbin)
    for build in release["builds"]:
        build["pypi"] = build is served
    glibcs = [re.match(r"manylinux_(\d+)_(\d+)", tag.platform) for tag in wheels[-1].tags]
    release["glibc"] = min((f"{glibc[1]}.{glibc[2]}" for glibc in glibcs if glibc), key=Version, default=None)
    release["triton"] = pinned.get("triton")
    release["verified"] = ["glibc", "python", "triton"]
    if arm:
        with arm[-1].open() as archive:
            is_cpu = torch_wheel.variant(archive) == "cpu"
            release["aarch64_archs"] = [] if is_cpu else torch_wheel.declared_archs(archive)
        release["verified"].insert(0, "aarch64_archs")


def read_pythons(release: Row, on_pypi: Wheels, on_index: Wheels) -> None:
    """The range only widens, since an index that was not read may hold the other wheels."""
    served, known = pypi.pythons(on_pypi), [Version(text) for text in release.get("python", [])]
    every = sorted([*served, *pypi.pythons(on_index), *known])
    release["python"] = [str(every[0]), str(every[-1])]
    if served:
        release["pypi_python_max"] = str(served[-1]) if served[-1] < every[-1] else None
        if served[0] != every[0]:
            release["verified"].remove("python")


def rebuild(stored: list[Row], options: Options) -> list[Row]:
    rows = {Version(row["version"]): copy.deepcopy(row) for row in stored}
    on_pypi = pypi.releases("torch", options.pypi)
    on_index = variants_on(options.torch_index) if options.torch_index else {}

    def read(version: Version) -> None:
        wheels = [wheel for wheel in on_pypi.get(version, []) if wheel.runs_on_linux()]
        variants = on_index.get(version, {})
        if not wheels and not variants:
            return
        release = rows.setdefault(version, {"version": str(version), "variants_incomplete": True, "builds": []})
        if wheels:
            arm = [wheel for wheel in on_pypi[version] if wheel.runs_on_linux("aarch64")]
            read_pypi(release, wheels, arm, options.fatbin)
        served = [build["variant"] for build in release["builds"] if build.get("pypi")]
        for variant, theirs in variants.items():
            if variant not in served:
                build, _ = read_build(release, theirs[-1], theirs[-1].url, options.fatbin)
                build["channels"] = list(dict.fromkeys(["wheel", *build["channels"]]))
                build["unlabelled"] = not any(re.search(r"\+|%2B", wheel.url) for wheel in theirs)
            release["variants_incomplete"] = False
        read_pythons(release, wheels, [wheel for theirs in variants.values() for wheel in theirs])
        release["builds"].sort(key=lambda build: int(build["variant"].replace("cpu", "cu99999")[2:]))
        print(f"read torch {version}", file=sys.stderr)

    wanted = {version for version in [*on_pypi, *on_index] if version.major and not version.is_postrelease}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(read, sorted(options.only.filter(wanted), reverse=True)))
    return [rows[version] for version in sorted(rows)]


def disagreements(stored: list[Row], rebuilt: list[Row]) -> list[str]:
    def by_name(releases: list[Row]) -> dict[str, Row]:
        builds = {f"{row['version']}+{build['variant']}": build for row in releases for build in row["builds"]}
        return {**{row["version"]: row for row in releases}, **builds}

    before, lines = by_name(stored), []
    for name, row in by_name(rebuilt).items():
        if name not in before:
            lines.append(f"torch {name} is new")
            continue
        for key in sorted(row.keys() - {"builds", "checked", "verified", "source"}):
            if (row[key] or None) != (before[name].get(key) or None):
                lines.append(f"torch {name}: {key} is stored as {before[name].get(key)}, the wheels say {row[key]}")
    return lines


def generate(text: str, options: Options) -> tuple[str, list[str]]:
    """The file as it should be, and how its facts differ."""
    stored = yaml.safe_load(text) or []
    rebuilt = rebuild(stored, options)
    return dump(rebuilt), disagreements(stored, rebuilt)
