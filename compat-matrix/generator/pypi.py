"""Reads a package index, and parts of wheels without downloading them."""

import email
import io
import json
import time
import urllib.error
import urllib.request
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from email.message import Message
from urllib.parse import urljoin

from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import InvalidVersion, Version

PYPI = "https://pypi.org/simple/"
ATTEMPTS = 4


@dataclass(frozen=True)
class Wheel:
    url: str
    size: int
    tags: frozenset[Tag]
    yanked: bool

    def runs_on_linux(self, processor: str = "x86_64") -> bool:
        return any(
            tag.platform == "any" or ("manylinux" in tag.platform and tag.platform.endswith(processor))
            for tag in self.tags
        )

    def open(self) -> zipfile.ZipFile:
        return zipfile.ZipFile(io.BufferedReader(RemoteFile(self.url, self.size), 1 << 16))

    def metadata(self) -> Message:
        with self.open() as archive:
            name = next(n for n in archive.namelist() if n.endswith(".dist-info/METADATA") and n.count("/") == 1)
            return email.message_from_bytes(archive.read(name))


def fetch(url: str, headers: dict[str, str]) -> bytes:
    for attempt in range(1, ATTEMPTS + 1):
        try:
            with urllib.request.urlopen(urllib.request.Request(url, headers=headers), timeout=120) as reply:
                if "Range" in headers and reply.status != 206:
                    raise RuntimeError(f"{url} is not served in ranges")
                return bytes(reply.read())
        except OSError as error:
            if attempt == ATTEMPTS or (isinstance(error, urllib.error.HTTPError) and error.code < 500):
                raise
            time.sleep(attempt)
    raise AssertionError("the last attempt returns or raises")


class RemoteFile(io.RawIOBase):
    """A file that is read by HTTP range requests."""

    def __init__(self, url: str, size: int) -> None:
        self.url, self.size, self.position = url, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = max(0, offset + (0, self.position, self.size)[whence])
        return self.position

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        end = min(self.position + len(buffer), self.size)
        if end <= self.position:
            return 0
        data = fetch(self.url, {"Range": f"bytes={self.position}-{end - 1}"})
        buffer[: len(data)] = data
        self.position += len(data)
        return len(data)


def releases(name: str, index: str = PYPI) -> dict[Version, list[Wheel]]:
    """The wheels of each final release, oldest release first."""
    page = urljoin(index, f"{name}/")
    found = defaultdict(list)
    for file in json.loads(fetch(page, {"Accept": "application/vnd.pypi.simple.v1+json"}))["files"]:
        try:
            _, version, _, tags = parse_wheel_filename(file["filename"])
        except (InvalidWheelFilename, InvalidVersion):
            continue
        if not version.is_prerelease:
            found[version].append(Wheel(urljoin(page, file["url"]), file["size"], tags, bool(file.get("yanked"))))
    return dict(sorted(found.items()))


def pythons(wheels: list[Wheel]) -> list[Version]:
    """The CPython versions that the wheels are tied to. Empty if one of them suits any."""
    tags = [tag for wheel in wheels for tag in wheel.tags if not tag.interpreter.startswith("pp")]
    if any(tag.abi == "abi3" or not tag.interpreter.startswith("cp") for tag in tags):
        return []
    return sorted({Version(f"{tag.interpreter[2]}.{tag.interpreter[3:]}") for tag in tags})
