"""Runs the generator against small wheels on a loopback server."""

import contextlib
import io
import json
import struct
import tempfile
import threading
import unittest
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar
from unittest import mock

import fatbin
import generate
import torch_table
import yaml

STORED = """\
- version: "2.1.0"
  python: ["3.8", "3.11"]
  numpy_below: 2
  builds:
    - {variant: cu121, pypi: true, channels: [wheel, conda], archs: [sm_50], checked: recalled, source: memory}
"""


def container(*archs: int) -> bytes:
    entries = b"".join(fatbin.ENTRY.pack(2, fatbin.ENTRY.size, 4, arch, 0) + b"code" for arch in archs)
    return fatbin.START + struct.pack("<Q", len(entries)) + entries


def wheel(files: dict[str, str | bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def torch(cuda: str | None) -> bytes:
    """Its header claims sm_80 and sm_90, but its kernels have sm_80 alone."""
    return wheel({
        "torch-0.dist-info/METADATA": "Requires-Dist: triton==2.1.0\nRequires-Dist: nvidia-cudnn-cu12 (==8.9.2.26)\n",
        "torch/version.py": f"cuda = {cuda!r}\n",
        "torch/include/ATen/cuda/CUDAConfig.h": '"arch=compute_90,code=sm_90;arch=compute_80,code=sm_80"',
        "torch/share/cmake/Torch/TorchConfig.cmake": "-D_GLIBCXX_USE_CXX11_ABI=1",
        "torch/lib/libtorch_cuda.so": b"ELF" + container(80) * 60,
    })


def listing(*names: str) -> bytes:
    return json.dumps({"files": [{"filename": name, "url": f"/files/{name}"} for name in names]}).encode()


class Index(BaseHTTPRequestHandler):
    served: ClassVar[dict[str, bytes]] = {}

    def do_HEAD(self) -> None:
        self.send_response(200)
        self.send_header("Content-Length", str(len(self.served[self.path])))
        self.end_headers()

    def do_GET(self) -> None:
        body, wanted = self.served[self.path], self.headers["Range"]
        if wanted:
            first, last = wanted.removeprefix("bytes=").split("-")
            body = body[int(first) : int(last) + 1]
        self.send_response(206 if wanted else 200)
        self.end_headers()
        self.wfile.write(body)


class Generator(unittest.TestCase):
    def setUp(self) -> None:
        on_pypi = {f"torch-{version}-cp310-cp310-manylinux_2_28_x86_64.whl" for version in ("2.1.0", "2.2.0")}
        on_index = {
            "/whl/cu118/torch-2.1.0%2Bcu118-cp312-cp312-linux_x86_64.whl": torch("11.8"),
            "/whl/cpu/torch-2.1.0-cp310-cp310-linux_x86_64.whl": torch(None),
            "/whl/rocm5.6/torch-2.1.0%2Brocm5.6-cp310-cp310-linux_x86_64.whl": b"never read",
        }
        vision = "torchvision-0.16.0-cp310-cp310-manylinux1_x86_64.whl"
        Index.served = {
            "/simple/torch/": listing(*on_pypi),
            "/simple/torchvision/": listing(vision),
            "/simple/torchaudio/": listing(),
            "/whl/torch/": "".join(f'<a href="{link}#sha256=0">a wheel</a>' for link in on_index).encode(),
            f"/files/{vision}": wheel({
                "torchvision-0.dist-info/METADATA": "Requires-Dist: torch==2.1.0\n",
                "torchvision/_C.so": b"\xb8" + struct.pack("<I", 11080) + b"\xc3",
            }),
            **{f"/files/{name}": torch("12.1") for name in on_pypi},
            **on_index,
        }
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), Index))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.data / "torch.yaml").write_text(STORED)
        (self.data / "matrix.yaml").write_text('format: 1\nversion: 1.4.2\ndate: "2020-01-01"\n')

    def generate(self, *words: str, part: str = "torch") -> tuple[int, str]:
        with contextlib.redirect_stdout(io.StringIO()) as out:
            code = generate.main(["--part", part, "--pypi", f"{self.url}/simple", "--data", str(self.data), *words])
        return code, out.getvalue()

    def stored(self, name: str = "torch") -> Any:
        return yaml.safe_load((self.data / f"{name}.yaml").read_text())

    def test_disagreements_are_shown_and_nothing_is_written(self) -> None:
        code, out = self.generate()
        self.assertEqual(code, 1)
        self.assertIn("2.1.0+cu121: archs is stored as ['sm_50'], the wheels say ['sm_80', 'sm_90']", out)
        self.assertIn("torch 2.2.0 is new", out)
        self.assertEqual((self.data / "torch.yaml").read_text(), STORED)

    def test_writing_keeps_what_no_wheel_states_and_settles(self) -> None:
        self.generate("--write")
        old, new = self.stored()
        self.assertEqual((old["numpy_below"], old["python"], old["pypi_python_max"]), (2, ["3.8", "3.11"], "3.10"))
        self.assertEqual((new["glibc"], new["triton"], new["variants_incomplete"]), ("2.28", "==2.1.0", True))
        build = old["builds"][0]
        self.assertEqual((build["cudnn"], build["checked"], build["cxx11_abi"]), ("8.9.2.26", "metadata", True))
        self.assertEqual(self.generate("--write"), (0, "The wheels agree with what is stored.\n"))
        self.assertEqual(self.stored("matrix")["version"], "1.5.0")

    def test_the_kernels_win_over_the_header_and_stay(self) -> None:
        self.generate("--write", "--fatbin")
        self.assertEqual(self.generate()[0], 0)
        build = self.stored()[0]["builds"][0]
        self.assertEqual((build["archs"], build["verified"][-1]), (["sm_80"], "fatbin"))

    def test_an_index_adds_its_variants_and_pythons(self) -> None:
        self.generate("--write", "--torch-index", f"{self.url}/whl")
        release = self.stored()[0]
        builds = [(build["variant"], build.get("unlabelled")) for build in release["builds"]]
        self.assertEqual(builds, [("cu118", None), ("cu121", None), ("cpu", True)])
        self.assertEqual(release["python"], ["3.8", "3.12"])

    def test_a_companion_of_another_cuda_is_shown(self) -> None:
        code, out = self.generate(part="companions")
        self.assertEqual((code, out), (1, "torchvision 0.16.0 is built for cu118, but PyPI's torch==2.1.0 for cu121\n"))


class Parts(unittest.TestCase):
    def test_containers_are_found_wherever_the_reads_end(self) -> None:
        data = b"x" * 9 + container(80, 90) + fatbin.START + b"\xff" * 8 + container(75) + container(70)[:-1]
        for size in range(1, 40):
            with mock.patch.object(fatbin, "CHUNK", size):
                found = fatbin.containers(io.BytesIO(data))
            self.assertEqual(found, {frozenset({"sm_80", "sm_90"}): 1, frozenset({"sm_75"}): 1})

    def test_the_stored_table_is_written_back_as_it_is(self) -> None:
        text = (Path(__file__).parent.parent / "torch.yaml").read_text()
        self.assertEqual(torch_table.dump(yaml.safe_load(text)), text)
