# Package indexes, by how their addresses start.
pypi_mirrors:
  - pypi.org/
  - pypi.python.org/
  - pypi.tuna.tsinghua.edu.cn/
  - mirrors.tuna.tsinghua.edu.cn/pypi/
  - mirrors.aliyun.com/pypi/
  - mirrors.cloud.tencent.com/pypi/
  - mirrors.ustc.edu.cn/pypi/
  - pypi.mirrors.ustc.edu.cn/
  - repo.huaweicloud.com/repository/pypi/
  - mirror.baidu.com/pypi/
# Indexes and pages of other projects, which carry no torch. This list is recalled, not confirmed.
without_torch:
  - pypi.nvidia.com
  - pypi.ngc.nvidia.com
  - data.pyg.org/
  - download.openmmlab.com/
  - flashinfer.ai/
  - abetlen.github.io/
  - dl.fbaipublicfiles.com/
  - storage.googleapis.com/jax-releases/
# Packages that PyPI has only as wheels, so that no wheel means no install. This list was read from
# PyPI's file lists, where the one exception is torchvision 0.1.6.
wheels_only: [torchvision, torchaudio, tensorflow, tensorflow-cpu, onnxruntime-gpu, ctranslate2, cupy-cuda11x, cupy-cuda12x, cupy-cuda13x]
checked: source
source: "PyPI's file lists, ustclug/mirrorhelp:source/pypi.rst, and public pip configurations for the other mirrors"
