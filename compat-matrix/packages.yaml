# What PyPI's Linux x86-64 wheels require of the GPU stack. Written by generator/packages.py.
# `from` is the oldest release that is listed. Without it, only the newest is.
accelerate:
  checked: metadata
  source: PyPI:accelerate
  releases:
    - {versions: "1.16.0", python_min: "3.11", requires: ["numpy>=1.17", "torch>=2.6.0"]}
aiohttp:
  checked: metadata
  source: PyPI:aiohttp
  releases:
    - {versions: "3.14.5", python_min: "3.10"}
bitsandbytes:
  checked: metadata
  source: PyPI:bitsandbytes
  releases:
    - {versions: "0.50.2", python_min: "3.10", requires: ["numpy>=1.17", "torch<3,>=2.4"]}
boto3:
  checked: metadata
  source: PyPI:boto3
  releases:
    - {versions: "1.45.8", python_min: "3.10"}
click:
  checked: metadata
  source: PyPI:click
  releases:
    - {versions: "8.5.1", python_min: "3.10"}
cmake:
  checked: metadata
  source: PyPI:cmake
  releases:
    - {versions: "4.5.1", python_min: "3.8"}
ctranslate2:
  checked: metadata
  source: PyPI:ctranslate2
  from: "3.0"
  releases:
    - {versions: "3.0.0 3.0.1 3.0.2 3.1.0 3.2.0 3.3.0 3.4.0 3.5.0 3.5.1 3.6.0 3.7.0 3.8.0 3.9.0 3.9.1 3.10.0 3.10.1 3.10.2 3.10.3 3.11.0 3.12.0 3.13.0 3.14.0 3.15.0 3.15.1 3.16.0 3.16.1 3.17.0 3.17.1 3.18.0", python_min: "3.7", python_max: "3.11", requires: ["numpy"]}
    - {versions: "3.19.0 3.20.0 3.21.0 3.22.0 3.23.0 3.24.0 4.0.0 4.1.0 4.2.1 4.3.1 4.4.0 4.5.0", python_min: "3.8", python_max: "3.12", requires: ["numpy"]}
    - {versions: "4.6.0", python_min: "3.9", python_max: "3.13", requires: ["numpy"]}
    - {versions: "4.6.1 4.6.2 4.6.3 4.7.0 4.7.1 4.7.2 4.8.0 4.8.1 4.8.2 4.8.3", python_min: "3.9", python_max: "3.14", requires: ["numpy"]}
    - {versions: "4.8.4 4.8.5 4.9.1 4.9.2 4.9.3 4.9.4", python_min: "3.9", python_max: "3.15", requires: ["numpy"]}
cupy-cuda11x:
  checked: metadata
  source: PyPI:cupy-cuda11x
  from: "11"
  releases:
    - {versions: "11.0.0 11.1.0 11.2.0", python_min: "3.7", python_max: "3.10", requires: ["numpy<1.26,>=1.20"]}
    - {versions: "11.3.0 11.4.0 11.5.0", python_min: "3.7", python_max: "3.11", requires: ["numpy<1.26,>=1.20"]}
    - {versions: "11.6.0", python_min: "3.7", python_max: "3.11", requires: ["numpy<1.27,>=1.20"]}
    - {versions: "12.0.0 12.1.0 12.2.0", python_min: "3.8", python_max: "3.11", requires: ["numpy<1.27,>=1.20"]}
    - {versions: "12.3.0", python_min: "3.8", python_max: "3.12", requires: ["numpy<1.29,>=1.20"]}
    - {versions: "13.0.0 13.1.0", python_min: "3.9", python_max: "3.12", requires: ["numpy<1.29,>=1.22"]}
    - {versions: "13.2.0 13.3.0", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.3,>=1.22"]}
    - {versions: "13.4.0 13.4.1", python_min: "3.9", python_max: "3.13", requires: ["numpy<2.3,>=1.22"]}
    - {versions: "13.5.0", python_min: "3.9", python_max: "3.13", requires: ["numpy<2.6,>=1.22"], yanked: true}
    - {versions: "13.5.1 13.6.0", python_min: "3.9", python_max: "3.13", requires: ["numpy<2.6,>=1.22"]}
cupy-cuda12x:
  checked: metadata
  source: PyPI:cupy-cuda12x
  from: "11"
  releases:
    - {versions: "11.5.0", python_min: "3.7", python_max: "3.11", requires: ["numpy<1.26,>=1.20"]}
    - {versions: "11.6.0", python_min: "3.7", python_max: "3.11", requires: ["numpy<1.27,>=1.20"]}
    - {versions: "12.0.0 12.1.0 12.2.0", python_min: "3.8", python_max: "3.11", requires: ["numpy<1.27,>=1.20"]}
    - {versions: "12.3.0", python_min: "3.8", python_max: "3.12", requires: ["numpy<1.29,>=1.20"]}
    - {versions: "13.0.0 13.1.0", python_min: "3.9", python_max: "3.12", requires: ["numpy<1.29,>=1.22"]}
    - {versions: "13.2.0 13.3.0", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.3,>=1.22"]}
    - {versions: "13.4.0 13.4.1", python_min: "3.9", python_max: "3.13", requires: ["numpy<2.3,>=1.22"]}
    - {versions: "13.5.0", python_min: "3.9", python_max: "3.13", requires: ["numpy<2.6,>=1.22"], yanked: true}
    - {versions: "13.5.1 13.6.0", python_min: "3.9", python_max: "3.13", requires: ["numpy<2.6,>=1.22"]}
    - {versions: "14.0.0 14.0.1 14.1.0 14.1.1 14.2.0", python_min: "3.10", python_max: "3.14", requires: ["numpy<2.6,>=2.0"]}
    - {versions: "14.3.0", python_min: "3.11", python_max: "3.15", requires: ["numpy<2.7,>=2.0"]}
cupy-cuda13x:
  checked: metadata
  source: PyPI:cupy-cuda13x
  from: "13"
  releases:
    - {versions: "13.6.0", python_min: "3.9", python_max: "3.13", requires: ["numpy<2.6,>=1.22"]}
    - {versions: "14.0.0 14.0.1 14.1.0 14.1.1 14.2.0", python_min: "3.10", python_max: "3.14", requires: ["numpy<2.6,>=2.0"]}
cython:
  checked: metadata
  source: PyPI:cython
  releases:
    - {versions: "3.3.2", python_min: "3.9"}
datasets:
  checked: metadata
  source: PyPI:datasets
  releases:
    - {versions: "5.2.0", python_min: "3.10", requires: ["numpy>=1.17", "pandas"]}
diffusers:
  checked: metadata
  source: PyPI:diffusers
  releases:
    - {versions: "0.43.0", python_min: "3.11", requires: ["numpy"]}
einops:
  checked: metadata
  source: PyPI:einops
  releases:
    - {versions: "0.8.2", python_min: "3.9"}
fastapi:
  checked: metadata
  source: PyPI:fastapi
  releases:
    - {versions: "0.168.4", python_min: "3.11"}
faster-whisper:
  checked: metadata
  source: PyPI:faster-whisper
  from: "0.7"
  releases:
    - {versions: "0.7.0 0.7.1 0.8.0 0.9.0", python_min: "3.8", requires: ["ctranslate2<4,>=3.17", "onnxruntime<2,>=1.14"]}
    - {versions: "0.10.0", python_min: "3.8", requires: ["ctranslate2<5,>=4.0", "onnxruntime<2,>=1.14"]}
    - {versions: "0.10.1", python_min: "3.8", requires: ["ctranslate2<4,>=3.22", "onnxruntime<2,>=1.14"]}
    - {versions: "1.0.0 1.0.1 1.0.2 1.0.3 1.1.0", python_min: "3.8", requires: ["ctranslate2<5,>=4.0", "onnxruntime<2,>=1.14"]}
    - {versions: "1.1.1 1.2.0 1.2.1", python_min: "3.9", requires: ["ctranslate2<5,>=4.0", "onnxruntime<2,>=1.14"]}
flask:
  checked: metadata
  source: PyPI:flask
  releases:
    - {versions: "3.1.3", python_min: "3.9"}
ftfy:
  checked: metadata
  source: PyPI:ftfy
  releases:
    - {versions: "6.3.1", python_min: "3.9"}
gradio:
  checked: metadata
  source: PyPI:gradio
  releases:
    - {versions: "6.34.0", python_min: "3.10", requires: ["numpy<3.0,>=1.0", "pandas<4.0,>=1.0"]}
gunicorn:
  checked: metadata
  source: PyPI:gunicorn
  releases:
    - {versions: "27.0.1", python_min: "3.10"}
h5py:
  checked: metadata
  source: PyPI:h5py
  releases:
    - {versions: "3.16.0", python_min: "3.10", python_max: "3.14", requires: ["numpy>=1.21.2"]}
httpx:
  checked: metadata
  source: PyPI:httpx
  releases:
    - {versions: "0.29.0", python_min: "3.10"}
huggingface-hub:
  checked: metadata
  source: PyPI:huggingface-hub
  releases:
    - {versions: "2.8.0", python_min: "3.10"}
imageio:
  checked: metadata
  source: PyPI:imageio
  releases:
    - {versions: "2.39.0", python_min: "3.11", requires: ["numpy"]}
ipykernel:
  checked: metadata
  source: PyPI:ipykernel
  releases:
    - {versions: "7.4.0", python_min: "3.11"}
ipython:
  checked: metadata
  source: PyPI:ipython
  releases:
    - {versions: "9.19.1", python_min: "3.11"}
jax:
  checked: metadata
  source: PyPI:jax
  from: "0.4.16"
  releases:
    - {versions: "0.4.16 0.4.17", python_min: "3.9", requires: ["numpy>=1.22", "scipy>=1.7"]}
    - {versions: "0.4.18", python_min: "3.9", requires: ["numpy>=1.22", "numpy>=1.23.2; python_version >= '3.11'", "numpy>=1.26.0; python_version >= '3.12'", "scipy>=1.7"]}
    - {versions: "0.4.19 0.4.20 0.4.21 0.4.22 0.4.23 0.4.24 0.4.25 0.4.26 0.4.27 0.4.28 0.4.29 0.4.30", python_min: "3.9", requires: ["numpy>=1.22", "numpy>=1.23.2; python_version >= '3.11'", "numpy>=1.26.0; python_version >= '3.12'", "scipy>=1.11.1; python_version >= '3.12'", "scipy>=1.9"]}
    - {versions: "0.4.31", python_min: "3.10", requires: ["numpy>=1.24", "numpy>=1.26.0; python_version >= '3.12'", "scipy>=1.10", "scipy>=1.11.1; python_version >= '3.12'"]}
    - {versions: "0.4.32", python_min: "3.10", requires: ["numpy>=1.24", "numpy>=1.26.0; python_version >= '3.12'", "scipy>=1.10", "scipy>=1.11.1; python_version >= '3.12'"], yanked: true}
    - {versions: "0.4.33 0.4.34 0.4.35 0.4.36 0.4.37 0.4.38", python_min: "3.10", requires: ["numpy>=1.24", "numpy>=1.26.0; python_version >= '3.12'", "scipy>=1.10", "scipy>=1.11.1; python_version >= '3.12'"]}
    - {versions: "0.5.0 0.5.1 0.5.2 0.5.3 0.6.0 0.6.1", python_min: "3.10", requires: ["numpy>=1.25", "numpy>=1.26.0; python_version >= '3.12'", "scipy>=1.11.1"]}
    - {versions: "0.6.2", python_min: "3.10", requires: ["numpy>=1.26", "scipy>=1.12"]}
    - {versions: "0.7.0 0.7.1", python_min: "3.11", requires: ["numpy>=1.26", "scipy>=1.12"]}
    - {versions: "0.7.2 0.8.0 0.8.1 0.8.2 0.8.3 0.9.0 0.9.0.1 0.9.1 0.9.2", python_min: "3.11", requires: ["numpy>=2.0", "scipy>=1.13"]}
    - {versions: "0.10.0 0.10.1 0.10.2", python_min: "3.11", requires: ["numpy>=2.0", "scipy>=1.14"]}
    - {versions: "0.11.0 0.11.1 0.11.2", python_min: "3.12", requires: ["numpy>=2.1", "scipy>=1.15"]}
    - {versions: "0.12.0 0.12.0.1 0.12.1", python_min: "3.12", requires: ["numpy>=2.2", "scipy>=1.15"]}
jinja2:
  checked: metadata
  source: PyPI:jinja2
  releases:
    - {versions: "3.1.6", python_min: "3.7"}
jupyter:
  checked: metadata
  source: PyPI:jupyter
  releases:
    - {versions: "1.1.1", python_min: "3.5"}
jupyterlab:
  checked: metadata
  source: PyPI:jupyterlab
  releases:
    - {versions: "4.7.0", python_min: "3.11"}
kornia:
  checked: metadata
  source: PyPI:kornia
  releases:
    - {versions: "0.9.2", python_min: "3.11", requires: ["numpy>=1.21", "torch>=2.5.1"]}
librosa:
  checked: metadata
  source: PyPI:librosa
  releases:
    - {versions: "1.1.0", python_min: "3.13", requires: ["numba>=0.61.0", "numpy>=2.3.0", "scipy>=1.15.0"]}
lightning:
  checked: metadata
  source: PyPI:lightning
  releases:
    - {versions: "2.6.6", python_min: "3.10", requires: ["torch<4.0,>=2.1.0"]}
loguru:
  checked: metadata
  source: PyPI:loguru
  releases:
    - {versions: "0.8.0", python_min: "3.5"}
matplotlib:
  checked: metadata
  source: PyPI:matplotlib
  releases:
    - {versions: "3.11.2", python_min: "3.11", python_max: "3.15", requires: ["numpy>=1.25"]}
ninja:
  checked: metadata
  source: PyPI:ninja
  releases:
    - {versions: "1.13.2", python_min: "3.8"}
notebook:
  checked: metadata
  source: PyPI:notebook
  releases:
    - {versions: "7.7.0", python_min: "3.11"}
numba:
  checked: metadata
  source: PyPI:numba
  from: "0.53"
  releases:
    - {versions: "0.53.0 0.53.1", python_min: "3.6", python_max: "3.9", requires: ["numpy>=1.15"]}
    - {versions: "0.54.0 0.54.1", python_min: "3.7", python_max: "3.9", requires: ["numpy<1.21,>=1.17"]}
    - {versions: "0.55.0 0.55.1", python_min: "3.7", python_max: "3.10", requires: ["numpy<1.22,>=1.18"]}
    - {versions: "0.55.2 0.56.0", python_min: "3.7", python_max: "3.10", requires: ["numpy<1.23,>=1.18"]}
    - {versions: "0.56.2 0.56.3 0.56.4", python_min: "3.7", python_max: "3.10", requires: ["numpy<1.24,>=1.18"]}
    - {versions: "0.57.0 0.57.1", python_min: "3.8", python_max: "3.11", requires: ["numpy<1.25,>=1.21"]}
    - {versions: "0.58.0", python_min: "3.8", python_max: "3.11", requires: ["numpy<1.26,>=1.21"]}
    - {versions: "0.58.1", python_min: "3.8", python_max: "3.11", requires: ["numpy<1.27,>=1.22"]}
    - {versions: "0.59.0 0.59.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<1.27,>=1.22"]}
    - {versions: "0.60.0", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.1,>=1.22"]}
    - {versions: "0.61.0", python_min: "3.10", python_max: "3.13", requires: ["numpy<2.2,>=1.24"]}
    - {versions: "0.61.2", python_min: "3.10", python_max: "3.13", requires: ["numpy<2.3,>=1.24"]}
    - {versions: "0.62.0 0.62.1", python_min: "3.10", python_max: "3.13", requires: ["numpy<2.4,>=1.22"]}
    - {versions: "0.63.0 0.63.1", python_min: "3.10", python_max: "3.14", requires: ["numpy<2.4,>=1.22"]}
    - {versions: "0.64.0", python_min: "3.10", python_max: "3.14", requires: ["numpy<2.5,>=1.22"]}
    - {versions: "0.65.0 0.65.1", python_min: "3.10", python_max: "3.14", requires: ["numpy<2.5,>=1.22", "numpy>=1.22"]}
    - {versions: "0.66.0", python_min: "3.10", python_max: "3.14", requires: ["numpy<2.5,>=1.22"]}
    - {versions: "0.67.0", python_min: "3.10", python_max: "3.14", requires: ["numpy<2.6,>=1.22"]}
    - {versions: "0.68.0 0.68.1", python_min: "3.10", python_max: "3.15", requires: ["numpy<2.6,>=1.22"]}
numpy:
  checked: metadata
  source: PyPI:numpy
  from: "1.16"
  releases:
    - {versions: "1.16.0 1.16.1 1.16.2 1.16.3 1.16.4 1.16.5 1.16.6", python_min: "2.7", python_max: "3.7"}
    - {versions: "1.17.0 1.17.1 1.17.2", python_min: "3.5", python_max: "3.7"}
    - {versions: "1.17.3 1.17.4 1.17.5 1.18.0 1.18.1 1.18.2 1.18.3 1.18.4 1.18.5", python_min: "3.5", python_max: "3.8"}
    - {versions: "1.19.0 1.19.1 1.19.2", python_min: "3.6", python_max: "3.8"}
    - {versions: "1.19.3 1.19.4 1.19.5", python_min: "3.6", python_max: "3.9"}
    - {versions: "1.20.0 1.20.1 1.20.2 1.20.3 1.21.0 1.21.1", python_min: "3.7", python_max: "3.9"}
    - {versions: "1.21.2 1.21.3 1.21.4 1.21.5 1.21.6", python_min: "3.7", python_max: "3.10"}
    - {versions: "1.22.0 1.22.1 1.22.2 1.22.3 1.22.4 1.23.0 1.23.1", python_min: "3.8", python_max: "3.10"}
    - {versions: "1.23.2 1.23.3 1.23.4 1.23.5 1.24.0 1.24.1 1.24.2 1.24.3 1.24.4", python_min: "3.8", python_max: "3.11"}
    - {versions: "1.25.0 1.25.1 1.25.2", python_min: "3.9", python_max: "3.11"}
    - {versions: "1.26.0 1.26.1 1.26.2 1.26.3 1.26.4 2.0.0 2.0.1 2.0.2", python_min: "3.9", python_max: "3.12"}
    - {versions: "2.1.0 2.1.1 2.1.2 2.1.3 2.2.0 2.2.1 2.2.2 2.2.3 2.2.4 2.2.5 2.2.6", python_min: "3.10", python_max: "3.13"}
    - {versions: "2.3.0 2.3.1", python_min: "3.11", python_max: "3.13"}
    - {versions: "2.3.2 2.3.3 2.3.4 2.3.5", python_min: "3.11", python_max: "3.14"}
    - {versions: "2.4.0", python_min: "3.11", python_max: "3.14", yanked: true}
    - {versions: "2.4.1 2.4.2 2.4.3 2.4.4 2.4.5 2.4.6", python_min: "3.11", python_max: "3.14"}
    - {versions: "2.5.0 2.5.1", python_min: "3.12", python_max: "3.14"}
    - {versions: "2.5.2 2.5.3 2.5.4 2.5.5", python_min: "3.12", python_max: "3.15"}
omegaconf:
  checked: metadata
  source: PyPI:omegaconf
  releases:
    - {versions: "2.4.0", python_min: "3.10"}
onnx:
  checked: metadata
  source: PyPI:onnx
  releases:
    - {versions: "1.24.0", python_min: "3.11", requires: ["numpy>=1.26"]}
onnxruntime:
  checked: metadata
  source: PyPI:onnxruntime
  from: "1.11"
  releases:
    - {versions: "1.11.0 1.11.1", python_min: "3.7", python_max: "3.9", requires: ["numpy>=1.21.0"]}
    - {versions: "1.12.0 1.12.1", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.21.0"]}
    - {versions: "1.13.1 1.14.0 1.14.1", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.21.6"]}
    - {versions: "1.15.0 1.15.1 1.16.0 1.16.1 1.16.2 1.16.3", python_min: "3.8", python_max: "3.11", requires: ["numpy>=1.21.6"]}
    - {versions: "1.17.0 1.17.1 1.17.3 1.18.0", python_min: "3.8", python_max: "3.12", requires: ["numpy>=1.21.6"]}
    - {versions: "1.18.1", python_min: "3.8", python_max: "3.12", requires: ["numpy<2.0,>=1.21.6"]}
    - {versions: "1.19.0 1.19.2", python_min: "3.8", python_max: "3.12", requires: ["numpy>=1.21.6"]}
    - {versions: "1.20.0 1.20.1 1.21.0 1.21.1 1.22.0 1.22.1 1.23.0 1.23.1 1.23.2", python_min: "3.10", python_max: "3.13", requires: ["numpy>=1.21.6"]}
    - {versions: "1.24.1 1.24.2 1.24.3 1.24.4 1.25.0 1.25.1 1.26.0 1.27.0 1.28.0 1.29.0 1.30.0 1.31.0 1.31.1 1.32.0", python_min: "3.11", python_max: "3.14", requires: ["numpy>=1.21.6"]}
onnxruntime-gpu:
  checked: metadata
  source: PyPI:onnxruntime-gpu
  from: "1.11"
  releases:
    - {versions: "1.11.0 1.11.1", python_min: "3.7", python_max: "3.9", requires: ["numpy>=1.21.0"]}
    - {versions: "1.12.0 1.12.1", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.21.0"]}
    - {versions: "1.13.1 1.14.0 1.14.1", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.21.6"]}
    - {versions: "1.15.0 1.15.1 1.16.0 1.16.3", python_min: "3.8", python_max: "3.11", requires: ["numpy>=1.21.6"]}
    - {versions: "1.17.0 1.17.1 1.18.0", python_min: "3.8", python_max: "3.12", requires: ["numpy>=1.21.6"]}
    - {versions: "1.18.1", python_min: "3.8", python_max: "3.12", requires: ["numpy<2.0,>=1.21.6"]}
    - {versions: "1.19.0 1.19.2", python_min: "3.8", python_max: "3.12", requires: ["numpy>=1.21.6"]}
    - {versions: "1.20.0 1.20.2 1.21.0 1.21.1 1.22.0 1.23.0 1.23.2", python_min: "3.10", python_max: "3.13", requires: ["numpy>=1.21.6"]}
    - {versions: "1.24.1 1.24.4 1.25.0 1.25.1 1.26.0 1.27.0 1.28.0 1.29.0 1.30.0 1.31.0 1.31.1 1.32.0", python_min: "3.11", python_max: "3.14", requires: ["numpy>=1.21.6"]}
open-clip-torch:
  checked: metadata
  source: PyPI:open-clip-torch
  releases:
    - {versions: "4.3.0", python_min: "3.9", requires: ["torch>=2.6", "torchvision"]}
openai:
  checked: metadata
  source: PyPI:openai
  releases:
    - {versions: "3.76.1", python_min: "3.10"}
opencv-python:
  checked: metadata
  source: PyPI:opencv-python
  from: "4.5"
  releases:
    - {versions: "4.5.1.48 4.5.2.52 4.5.2.54 4.5.3.56", python_min: "3.6", python_max: "3.9", requires: ["numpy>=1.19.3"]}
    - {versions: "4.5.4.58", python_min: "3.6", python_max: "3.10", requires: ["numpy>=1.19.3"], yanked: true}
    - {versions: "4.5.4.60", python_min: "3.6", python_max: "3.10", requires: ["numpy>=1.19.3"]}
    - {versions: "4.5.5.62", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.14.5; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.2; python_version >= '3.6' and platform_system == 'Darwin' and platform_machine == 'arm64'"], yanked: true}
    - {versions: "4.5.5.64 4.6.0.66", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.14.5; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.2; python_version >= '3.6' and platform_system == 'Darwin' and platform_machine == 'arm64'"]}
    - {versions: "4.7.0.68", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'"], yanked: true}
    - {versions: "4.7.0.72", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'", "numpy>=1.22.0; python_version >= '3.11'"]}
    - {versions: "4.8.0.74 4.8.0.76 4.8.1.78", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'", "numpy>=1.23.5; python_version >= '3.11'"]}
    - {versions: "4.9.0.80 4.10.0.82 4.10.0.84 4.11.0.86", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'", "numpy>=1.23.5; python_version >= '3.11'", "numpy>=1.26.0; python_version >= '3.12'"]}
    - {versions: "4.12.0.88", python_min: "3.6", requires: ["numpy<2.0; python_version < '3.9'", "numpy<2.3.0,>=2; python_version >= '3.9'"]}
    - {versions: "4.13.0.90 4.13.0.92 4.14.0.94 5.0.0.93 5.1.0.95", python_min: "3.6", requires: ["numpy<2.0; python_version < '3.9'", "numpy>=2; python_version >= '3.9'"]}
opencv-python-headless:
  checked: metadata
  source: PyPI:opencv-python-headless
  from: "4.5"
  releases:
    - {versions: "4.5.1.48", python_min: "3.6", python_max: "3.9", requires: ["numpy>=1.19.3"]}
    - {versions: "4.5.2.52", python_min: "3.6", python_max: "3.9", requires: ["numpy>=1.19.3"], yanked: true}
    - {versions: "4.5.2.54 4.5.3.56", python_min: "3.6", python_max: "3.9", requires: ["numpy>=1.19.3"]}
    - {versions: "4.5.4.58 4.5.4.60", python_min: "3.6", python_max: "3.10", requires: ["numpy>=1.19.3"]}
    - {versions: "4.5.5.62", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.14.5; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.2; python_version >= '3.6' and platform_system == 'Darwin' and platform_machine == 'arm64'"], yanked: true}
    - {versions: "4.5.5.64 4.6.0.66", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.14.5; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.2; python_version >= '3.6' and platform_system == 'Darwin' and platform_machine == 'arm64'"]}
    - {versions: "4.7.0.68", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'"], yanked: true}
    - {versions: "4.7.0.72", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'", "numpy>=1.22.0; python_version >= '3.11'"]}
    - {versions: "4.8.0.74", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'", "numpy>=1.23.5; python_version >= '3.11'"], yanked: true}
    - {versions: "4.8.0.76 4.8.1.78", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'", "numpy>=1.23.5; python_version >= '3.11'"]}
    - {versions: "4.9.0.80 4.10.0.82 4.10.0.84 4.11.0.86", python_min: "3.6", requires: ["numpy>=1.13.3; python_version < '3.7'", "numpy>=1.17.0; python_version >= '3.7'", "numpy>=1.17.3; python_version >= '3.8'", "numpy>=1.19.3; python_version >= '3.6' and platform_system == 'Linux' and platform_machine == 'aarch64'", "numpy>=1.19.3; python_version >= '3.9'", "numpy>=1.21.0; python_version <= '3.9' and platform_system == 'Darwin' and platform_machine == 'arm64'", "numpy>=1.21.2; python_version >= '3.10'", "numpy>=1.21.4; python_version >= '3.10' and platform_system == 'Darwin'", "numpy>=1.23.5; python_version >= '3.11'", "numpy>=1.26.0; python_version >= '3.12'"]}
    - {versions: "4.12.0.88", python_min: "3.6", requires: ["numpy<2.0; python_version < '3.9'", "numpy<2.3.0,>=2; python_version >= '3.9'"]}
    - {versions: "4.13.0.90 4.13.0.92 4.14.0.94 5.0.0.93 5.1.0.95", python_min: "3.6", requires: ["numpy<2.0; python_version < '3.9'", "numpy>=2; python_version >= '3.9'"]}
packaging:
  checked: metadata
  source: PyPI:packaging
  releases:
    - {versions: "26.4", python_min: "3.10"}
paddlepaddle-gpu:
  checked: metadata
  source: PyPI:paddlepaddle-gpu
  from: "2.3"
  releases:
    - {versions: "2.3.0 2.3.1 2.3.2 2.4.0 2.4.1 2.4.2", python_min: "3.6", python_max: "3.10", requires: ["numpy>=1.13"]}
    - {versions: "2.5.0", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.13"]}
    - {versions: "2.5.1 2.5.2", python_min: "3.7", python_max: "3.11", requires: ["numpy>=1.13"]}
    - {versions: "2.6.0 2.6.1 2.6.2", python_min: "3.8", python_max: "3.12", requires: ["numpy>=1.13"]}
pandas:
  checked: metadata
  source: PyPI:pandas
  from: "1.1"
  releases:
    - {versions: "1.1.0 1.1.1 1.1.2", python_min: "3.6", python_max: "3.8", requires: ["numpy>=1.15.4"]}
    - {versions: "1.1.3 1.1.4 1.1.5", python_min: "3.6", python_max: "3.9", requires: ["numpy>=1.15.4"]}
    - {versions: "1.2.0 1.2.1 1.2.2 1.2.3 1.2.4 1.2.5", python_min: "3.7", python_max: "3.9", requires: ["numpy>=1.16.5"]}
    - {versions: "1.3.0 1.3.1 1.3.2", python_min: "3.7", python_max: "3.9", requires: ["numpy>=1.17.3"]}
    - {versions: "1.3.3", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.17.3"]}
    - {versions: "1.3.4 1.3.5", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.17.3; platform_machine != 'aarch64' and platform_machine != 'arm64' and python_version < '3.10'", "numpy>=1.19.2; platform_machine == 'aarch64' and python_version < '3.10'", "numpy>=1.20.0; platform_machine == 'arm64' and python_version < '3.10'", "numpy>=1.21.0; python_version >= '3.10'"]}
    - {versions: "1.4.0 1.4.1 1.4.2 1.4.3 1.4.4", python_min: "3.8", python_max: "3.10", requires: ["numpy>=1.18.5; platform_machine != 'aarch64' and platform_machine != 'arm64' and python_version < '3.10'", "numpy>=1.19.2; platform_machine == 'aarch64' and python_version < '3.10'", "numpy>=1.20.0; platform_machine == 'arm64' and python_version < '3.10'", "numpy>=1.21.0; python_version >= '3.10'"]}
    - {versions: "1.5.0 1.5.1", python_min: "3.8", python_max: "3.11", requires: ["numpy>=1.20.3; python_version < '3.10'", "numpy>=1.21.0; python_version >= '3.10'"]}
    - {versions: "1.5.2 1.5.3 2.0.0 2.0.1 2.0.2 2.0.3", python_min: "3.8", python_max: "3.11", requires: ["numpy>=1.20.3; python_version < '3.10'", "numpy>=1.21.0; python_version >= '3.10'", "numpy>=1.23.2; python_version >= '3.11'"]}
    - {versions: "2.1.0", python_min: "3.9", python_max: "3.11", requires: ["numpy>=1.22.4; python_version < '3.11'", "numpy>=1.23.2; python_version >= '3.11'"]}
    - {versions: "2.1.1", python_min: "3.9", python_max: "3.12", requires: ["numpy>=1.22.4; python_version < '3.11'", "numpy>=1.23.2; python_version == '3.11'", "numpy>=1.26.0; python_version >= '3.12'"]}
    - {versions: "2.1.2 2.1.3 2.1.4 2.2.0 2.2.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2,>=1.22.4; python_version < '3.11'", "numpy<2,>=1.23.2; python_version == '3.11'", "numpy<2,>=1.26.0; python_version >= '3.12'"]}
    - {versions: "2.2.2", python_min: "3.9", python_max: "3.12", requires: ["numpy>=1.22.4; python_version < '3.11'", "numpy>=1.23.2; python_version == '3.11'", "numpy>=1.26.0; python_version >= '3.12'"]}
    - {versions: "2.2.3 2.3.0 2.3.1 2.3.2", python_min: "3.9", python_max: "3.13", requires: ["numpy>=1.22.4; python_version < '3.11'", "numpy>=1.23.2; python_version == '3.11'", "numpy>=1.26.0; python_version >= '3.12'"]}
    - {versions: "2.3.3", python_min: "3.9", python_max: "3.14", requires: ["numpy>=1.22.4; python_version < '3.11'", "numpy>=1.23.2; python_version == '3.11'", "numpy>=1.26.0; python_version >= '3.12'"]}
    - {versions: "3.0.0 3.0.1 3.0.2 3.0.3", python_min: "3.11", python_max: "3.14", requires: ["numpy>=1.26.0; python_version < '3.14'", "numpy>=2.3.3; python_version >= '3.14'"]}
    - {versions: "3.0.4", python_min: "3.11", python_max: "3.14", requires: ["numpy>=1.26.0; python_version < '3.14'", "numpy>=2.3.3; python_version >= '3.14'"], yanked: true}
    - {versions: "3.0.5", python_min: "3.11", python_max: "3.14", requires: ["numpy>=1.26.0; python_version < '3.14'", "numpy>=2.3.3; python_version >= '3.14'"]}
    - {versions: "3.0.6", python_min: "3.11", python_max: "3.15", requires: ["numpy>=1.26.0; python_version < '3.14'", "numpy>=2.3.3; python_version >= '3.14'"]}
    - {versions: "3.1.0 3.1.1 3.1.2", python_min: "3.11", python_max: "3.15", requires: ["numpy>=2.0.2; python_version < '3.14'", "numpy>=2.3.3; python_version >= '3.14'"]}
peft:
  checked: metadata
  source: PyPI:peft
  releases:
    - {versions: "0.22.0", python_min: "3.11", requires: ["numpy>=1.17", "torch>=1.13.0"]}
pillow:
  checked: metadata
  source: PyPI:pillow
  releases:
    - {versions: "13.0.0", python_min: "3.11", python_max: "3.15"}
pip:
  checked: metadata
  source: PyPI:pip
  releases:
    - {versions: "26.3.1", python_min: "3.10"}
poetry:
  checked: metadata
  source: PyPI:poetry
  releases:
    - {versions: "2.5.3", python_min: "3.10"}
protobuf:
  checked: metadata
  source: PyPI:protobuf
  releases:
    - {versions: "7.37.1", python_min: "3.10"}
psutil:
  checked: metadata
  source: PyPI:psutil
  releases:
    - {versions: "7.2.2", python_min: "3.6"}
pydantic:
  checked: metadata
  source: PyPI:pydantic
  releases:
    - {versions: "2.14.4", python_min: "3.10"}
pydub:
  checked: metadata
  source: PyPI:pydub
  releases:
    - {versions: "0.25.1", python_min: "3.5"}
pytest:
  checked: metadata
  source: PyPI:pytest
  releases:
    - {versions: "9.2.0", python_min: "3.10"}
python-dotenv:
  checked: metadata
  source: PyPI:python-dotenv
  releases:
    - {versions: "1.2.4", python_min: "3.10"}
python-multipart:
  checked: metadata
  source: PyPI:python-multipart
  releases:
    - {versions: "0.0.37", python_min: "3.11"}
pytorch-lightning:
  checked: metadata
  source: PyPI:pytorch-lightning
  releases:
    - {versions: "2.6.6", python_min: "3.10", requires: ["torch>=2.1.0"]}
pyyaml:
  checked: metadata
  source: PyPI:pyyaml
  releases:
    - {versions: "6.0.5", python_min: "3.10", python_max: "3.15"}
redis:
  checked: metadata
  source: PyPI:redis
  releases:
    - {versions: "8.2.1", python_min: "3.11"}
regex:
  checked: metadata
  source: PyPI:regex
  releases:
    - {versions: "2026.12.23", python_min: "3.11", python_max: "3.15"}
requests:
  checked: metadata
  source: PyPI:requests
  releases:
    - {versions: "2.34.2", python_min: "3.10"}
rich:
  checked: metadata
  source: PyPI:rich
  releases:
    - {versions: "15.0.0", python_min: "3.9"}
runpod:
  checked: metadata
  source: PyPI:runpod
  releases:
    - {versions: "1.12.0", python_min: "3.10"}
safetensors:
  checked: metadata
  source: PyPI:safetensors
  releases:
    - {versions: "0.8.0", python_min: "3.10"}
scikit-image:
  checked: metadata
  source: PyPI:scikit-image
  releases:
    - {versions: "0.26.0", python_min: "3.11", python_max: "3.14", requires: ["numpy>=1.24", "scipy>=1.11.4"]}
scikit-learn:
  checked: metadata
  source: PyPI:scikit-learn
  releases:
    - {versions: "1.10.0", python_min: "3.12", python_max: "3.15", requires: ["numpy>=1.26.3", "scipy>=1.12.0"]}
scipy:
  checked: metadata
  source: PyPI:scipy
  from: "1.5"
  releases:
    - {versions: "1.5.0 1.5.1 1.5.2 1.5.3", python_min: "3.6", python_max: "3.8", requires: ["numpy>=1.14.5"]}
    - {versions: "1.5.4", python_min: "3.6", python_max: "3.9", requires: ["numpy>=1.14.5"]}
    - {versions: "1.6.0 1.6.1", python_min: "3.7", python_max: "3.9", requires: ["numpy>=1.16.5"]}
    - {versions: "1.6.2 1.6.3 1.7.0 1.7.1", python_min: "3.7", python_max: "3.9", requires: ["numpy<1.23.0,>=1.16.5"]}
    - {versions: "1.7.2 1.7.3", python_min: "3.7", python_max: "3.10", requires: ["numpy<1.23.0,>=1.16.5"]}
    - {versions: "1.8.0 1.8.1", python_min: "3.8", python_max: "3.10", requires: ["numpy<1.25.0,>=1.17.3"]}
    - {versions: "1.9.0 1.9.1", python_min: "3.8", python_max: "3.10", requires: ["numpy<1.25.0,>=1.18.5"]}
    - {versions: "1.9.2 1.9.3", python_min: "3.8", python_max: "3.11", requires: ["numpy<1.26.0,>=1.18.5"]}
    - {versions: "1.10.0 1.10.1", python_min: "3.8", python_max: "3.11", requires: ["numpy<1.27.0,>=1.19.5"]}
    - {versions: "1.11.0", python_min: "3.9", python_max: "3.11", requires: ["numpy<1.28.0,>=1.21.6"], yanked: true}
    - {versions: "1.11.1", python_min: "3.9", python_max: "3.11", requires: ["numpy<1.28.0,>=1.21.6"]}
    - {versions: "1.11.2 1.11.3 1.11.4", python_min: "3.9", python_max: "3.12", requires: ["numpy<1.28.0,>=1.21.6"]}
    - {versions: "1.12.0", python_min: "3.9", python_max: "3.12", requires: ["numpy<1.29.0,>=1.22.4"]}
    - {versions: "1.13.0 1.13.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.3,>=1.22.4"]}
    - {versions: "1.14.0", python_min: "3.10", python_max: "3.12", requires: ["numpy<2.3,>=1.23.5"]}
    - {versions: "1.14.1", python_min: "3.10", python_max: "3.13", requires: ["numpy<2.3,>=1.23.5"]}
    - {versions: "1.15.0 1.15.1 1.15.2 1.15.3", python_min: "3.10", python_max: "3.13", requires: ["numpy<2.5,>=1.23.5"]}
    - {versions: "1.16.0", python_min: "3.11", python_max: "3.13", requires: ["numpy<2.6,>=1.25.2"]}
    - {versions: "1.16.1 1.16.2 1.16.3", python_min: "3.11", python_max: "3.14", requires: ["numpy<2.6,>=1.25.2"]}
    - {versions: "1.17.0 1.17.1", python_min: "3.11", python_max: "3.14", requires: ["numpy<2.7,>=1.26.4"]}
    - {versions: "1.18.0", python_min: "3.12", python_max: "3.14", requires: ["numpy<2.8,>=2.0.0"]}
    - {versions: "1.18.1", python_min: "3.12", python_max: "3.15", requires: ["numpy<2.8,>=2.0.0"]}
seaborn:
  checked: metadata
  source: PyPI:seaborn
  releases:
    - {versions: "0.13.2", python_min: "3.8", requires: ["numpy!=1.24.0,>=1.20", "pandas>=1.2"]}
sentence-transformers:
  checked: metadata
  source: PyPI:sentence-transformers
  releases:
    - {versions: "6.3.0", python_min: "3.10", requires: ["numpy>=1.24.0", "scipy>=1.0.0", "torch>=2.2"]}
sentencepiece:
  checked: metadata
  source: PyPI:sentencepiece
  releases:
    - {versions: "0.2.3", python_min: "3.10", python_max: "3.15"}
setuptools:
  checked: metadata
  source: PyPI:setuptools
  releases:
    - {versions: "84.2.1", python_min: "3.10"}
soundfile:
  checked: metadata
  source: PyPI:soundfile
  releases:
    - {versions: "0.14.0", python_min: "3.10", requires: ["numpy"]}
streamlit:
  checked: metadata
  source: PyPI:streamlit
  releases:
    - {versions: "1.69.0", python_min: "3.11", requires: ["numpy<3,>=1.25.0", "pandas<4,>=1.5.3"]}
tensorboard:
  checked: metadata
  source: PyPI:tensorboard
  releases:
    - {versions: "2.22.0", python_min: "3.9", requires: ["numpy>=1.12.0"]}
tensorflow:
  checked: metadata
  source: PyPI:tensorflow
  from: "1.15"
  releases:
    - {versions: "1.15.0", python_min: "2.7", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "1.15.2 1.15.3", python_min: "3.5", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "1.15.4", python_min: "3.5", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "1.15.5", python_min: "3.6", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.0.0", python_min: "2.7", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "2.0.1 2.0.2", python_min: "3.5", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "2.0.3", python_min: "3.5", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.0.4", python_min: "3.6", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.1.0", python_min: "2.7", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0", "scipy==1.2.2; python_version < '3'", "scipy==1.4.1; python_version >= '3'"]}
    - {versions: "2.1.1", python_min: "3.5", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0", "scipy==1.2.2; python_version < '3'", "scipy==1.4.1; python_version >= '3'"]}
    - {versions: "2.1.2", python_min: "3.5", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.1.3 2.1.4", python_min: "3.6", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.2.0", python_min: "3.5", python_max: "3.8", requires: ["numpy<2.0,>=1.16.0", "scipy==1.2.2; python_version < '3'", "scipy==1.4.1; python_version >= '3'"]}
    - {versions: "2.2.1", python_min: "3.5", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.2.2 2.2.3", python_min: "3.6", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.3.0", python_min: "3.5", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0", "scipy==1.4.1"]}
    - {versions: "2.3.1", python_min: "3.5", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.3.2 2.3.3 2.3.4", python_min: "3.6", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.4.0 2.4.1 2.4.2 2.4.3 2.4.4", python_min: "3.6", python_max: "3.8", requires: ["numpy~=1.19.2"]}
    - {versions: "2.5.0 2.5.1 2.5.2", python_min: "3.6", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.5.3", python_min: "3.7", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.6.0 2.6.1 2.6.2", python_min: "3.6", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.6.3 2.6.4 2.6.5", python_min: "3.7", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.7.0 2.7.1 2.7.2 2.7.3 2.7.4", python_min: "3.7", python_max: "3.9", requires: ["numpy>=1.14.5"]}
    - {versions: "2.8.0 2.8.1 2.8.2 2.8.3 2.8.4 2.9.0 2.9.1 2.9.2 2.9.3 2.10.0 2.10.1 2.11.0", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.20"]}
    - {versions: "2.11.1", python_min: "3.8", python_max: "3.10", requires: ["numpy>=1.20"]}
    - {versions: "2.12.0", python_min: "3.8", python_max: "3.11", requires: ["jax>=0.3.15", "numpy<1.24,>=1.22"]}
    - {versions: "2.12.1", python_min: "3.8", python_max: "3.11", requires: ["jax>=0.3.15", "numpy<=1.24.3,>=1.22"]}
    - {versions: "2.13.0 2.13.1", python_min: "3.8", python_max: "3.11", requires: ["numpy<=1.24.3,>=1.22"]}
    - {versions: "2.14.0", python_min: "3.9", python_max: "3.11", requires: ["numpy>=1.23.5"]}
    - {versions: "2.14.1 2.15.0 2.15.0.post1 2.15.1", python_min: "3.9", python_max: "3.11", requires: ["numpy<2.0.0,>=1.23.5"]}
    - {versions: "2.16.1 2.16.2 2.17.0 2.17.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.0.0,>=1.23.5; python_version <= '3.11'", "numpy<2.0.0,>=1.26.0; python_version >= '3.12'"]}
    - {versions: "2.18.0 2.18.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.1.0,>=1.26.0"]}
    - {versions: "2.19.0 2.19.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.2.0,>=1.26.0"]}
    - {versions: "2.20.0", python_min: "3.9", python_max: "3.13", requires: ["numpy>=1.26.0"]}
    - {versions: "2.21.0", python_min: "3.10", python_max: "3.13", requires: ["numpy>=1.26.0"]}
    - {versions: "2.22.0", python_min: "3.10", python_max: "3.14", requires: ["numpy>=1.26.0"]}
tensorflow-cpu:
  checked: metadata
  source: PyPI:tensorflow-cpu
  from: "2.10"
  releases:
    - {versions: "2.10.0 2.10.1 2.11.0", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.20"]}
    - {versions: "2.11.1", python_min: "3.8", python_max: "3.10", requires: ["numpy>=1.20"]}
    - {versions: "2.12.0", python_min: "3.8", python_max: "3.11", requires: ["jax>=0.3.15", "numpy<1.24,>=1.22"]}
    - {versions: "2.12.1", python_min: "3.8", python_max: "3.11", requires: ["jax>=0.3.15", "numpy<=1.24.3,>=1.22"]}
    - {versions: "2.13.0 2.13.1", python_min: "3.8", python_max: "3.11", requires: ["numpy<=1.24.3,>=1.22"]}
    - {versions: "2.14.0", python_min: "3.9", python_max: "3.11", requires: ["numpy>=1.23.5"]}
    - {versions: "2.14.1 2.15.0 2.15.0.post1 2.15.1", python_min: "3.9", python_max: "3.11", requires: ["numpy<2.0.0,>=1.23.5"]}
    - {versions: "2.16.1 2.16.2 2.17.0 2.17.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.0.0,>=1.23.5; python_version <= '3.11'", "numpy<2.0.0,>=1.26.0; python_version >= '3.12'"]}
    - {versions: "2.18.0 2.18.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.1.0,>=1.26.0"]}
    - {versions: "2.19.0 2.19.1", python_min: "3.9", python_max: "3.12", requires: ["numpy<2.2.0,>=1.26.0"]}
    - {versions: "2.20.0", python_min: "3.9", python_max: "3.13", requires: ["numpy>=1.26.0"]}
    - {versions: "2.21.0", python_min: "3.10", python_max: "3.13", requires: ["numpy>=1.26.0"]}
    - {versions: "2.22.0", python_min: "3.10", python_max: "3.14", requires: ["numpy>=1.26.0"]}
tensorflow-gpu:
  checked: metadata
  source: PyPI:tensorflow-gpu
  from: "1.15"
  releases:
    - {versions: "1.15.0", python_min: "2.7", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "1.15.2 1.15.3", python_min: "3.5", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "1.15.4", python_min: "3.5", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "1.15.5", python_min: "3.6", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.0.0", python_min: "2.7", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "2.0.1 2.0.2", python_min: "3.5", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0"]}
    - {versions: "2.0.3", python_min: "3.5", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.0.4", python_min: "3.6", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.1.0", python_min: "2.7", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0", "scipy==1.2.2; python_version < '3'", "scipy==1.4.1; python_version >= '3'"]}
    - {versions: "2.1.1", python_min: "3.5", python_max: "3.7", requires: ["numpy<2.0,>=1.16.0", "scipy==1.2.2; python_version < '3'", "scipy==1.4.1; python_version >= '3'"]}
    - {versions: "2.1.2", python_min: "3.5", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.1.3 2.1.4", python_min: "3.6", python_max: "3.7", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.2.0", python_min: "3.5", python_max: "3.8", requires: ["numpy<2.0,>=1.16.0", "scipy==1.2.2; python_version < '3'", "scipy==1.4.1; python_version >= '3'"]}
    - {versions: "2.2.1", python_min: "3.5", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.2.2 2.2.3", python_min: "3.6", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.3.0", python_min: "3.5", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0", "scipy==1.4.1"]}
    - {versions: "2.3.1", python_min: "3.5", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.3.2 2.3.3 2.3.4", python_min: "3.6", python_max: "3.8", requires: ["numpy<1.19.0,>=1.16.0"]}
    - {versions: "2.4.0 2.4.1 2.4.2 2.4.3 2.4.4", python_min: "3.6", python_max: "3.8", requires: ["numpy~=1.19.2"]}
    - {versions: "2.5.0 2.5.1 2.5.2", python_min: "3.6", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.5.3", python_min: "3.7", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.6.0 2.6.1 2.6.2", python_min: "3.6", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.6.3 2.6.4 2.6.5", python_min: "3.7", python_max: "3.9", requires: ["numpy~=1.19.2"]}
    - {versions: "2.7.0 2.7.1 2.7.2 2.7.3 2.7.4", python_min: "3.7", python_max: "3.9", requires: ["numpy>=1.14.5"]}
    - {versions: "2.8.0 2.8.1 2.8.2 2.8.3 2.8.4 2.9.0 2.9.1 2.9.2 2.9.3 2.10.0 2.10.1 2.11.0", python_min: "3.7", python_max: "3.10", requires: ["numpy>=1.20"]}
tiktoken:
  checked: metadata
  source: PyPI:tiktoken
  releases:
    - {versions: "0.14.0", python_min: "3.9", python_max: "3.15"}
timm:
  checked: metadata
  source: PyPI:timm
  releases:
    - {versions: "1.0.32", python_min: "3.10", requires: ["torch", "torchvision"]}
tokenizers:
  checked: metadata
  source: PyPI:tokenizers
  releases:
    - {versions: "1.0.0", python_min: "3.11"}
torchaudio:
  checked: metadata
  source: PyPI:torchaudio
  from: "0.3.0"
  releases:
    - {versions: "0.3.0", python_min: "2.7", python_max: "3.7", requires: ["torch==1.2.0"]}
    - {versions: "0.3.1", python_min: "2.7", python_max: "3.7", requires: ["torch==1.3.0"]}
    - {versions: "0.3.2", python_min: "2.7", python_max: "3.7", requires: ["torch==1.3.1"]}
    - {versions: "0.4.0", python_min: "2.7", python_max: "3.8", requires: ["torch==1.4.0"]}
    - {versions: "0.5.0", python_min: "3.5", python_max: "3.8", requires: ["torch==1.5.0"]}
    - {versions: "0.5.1", python_min: "3.5", python_max: "3.8", requires: ["torch==1.5.1"]}
    - {versions: "0.6.0", python_min: "3.6", python_max: "3.8", requires: ["torch==1.6.0"]}
    - {versions: "0.7.0", python_min: "3.6", python_max: "3.8", requires: ["torch==1.7.0"]}
    - {versions: "0.7.2", python_min: "3.6", python_max: "3.9", requires: ["torch==1.7.1"]}
    - {versions: "0.8.0", python_min: "3.6", python_max: "3.9", requires: ["torch==1.8.0"]}
    - {versions: "0.8.1", python_min: "3.6", python_max: "3.9", requires: ["torch==1.8.1"]}
    - {versions: "0.9.0", python_min: "3.6", python_max: "3.9", requires: ["torch==1.9.0"]}
    - {versions: "0.9.1", python_min: "3.6", python_max: "3.9", requires: ["torch==1.9.1"]}
    - {versions: "0.10.0", python_min: "3.6", python_max: "3.9", requires: ["torch==1.10.0"]}
    - {versions: "0.10.1", python_min: "3.6", python_max: "3.9", requires: ["torch==1.10.1"]}
    - {versions: "0.10.2", python_min: "3.7", python_max: "3.9", requires: ["torch==1.10.2"]}
    - {versions: "0.11.0", python_min: "3.7", python_max: "3.10", requires: ["torch==1.11.0"]}
    - {versions: "0.12.0", python_min: "3.7", python_max: "3.10", requires: ["torch==1.12.0"]}
    - {versions: "0.12.1", python_min: "3.7", python_max: "3.10", requires: ["torch==1.12.1"]}
    - {versions: "0.13.0", python_min: "3.7", python_max: "3.10", requires: ["torch==1.13.0"]}
    - {versions: "0.13.1", python_min: "3.7", python_max: "3.10", requires: ["torch==1.13.1"]}
    - {versions: "2.0.0", python_min: "3.8", python_max: "3.11", requires: ["torch==2.0.0"], yanked: true}
    - {versions: "2.0.1", python_min: "3.8", python_max: "3.11", requires: ["torch==2.0.0"]}
    - {versions: "2.0.2", python_min: "3.8", python_max: "3.11", requires: ["torch==2.0.1"]}
    - {versions: "2.1.0", python_min: "3.8", python_max: "3.11", requires: ["torch==2.1.0"]}
    - {versions: "2.1.1", python_min: "3.8", python_max: "3.11", requires: ["torch==2.1.1"]}
    - {versions: "2.1.2", python_min: "3.8", python_max: "3.11", requires: ["torch==2.1.2"]}
    - {versions: "2.2.0", python_min: "3.8", python_max: "3.12", requires: ["torch==2.2.0"]}
    - {versions: "2.2.1", python_min: "3.8", python_max: "3.12", requires: ["torch==2.2.1"]}
    - {versions: "2.2.2", python_min: "3.8", python_max: "3.12", requires: ["torch==2.2.2"]}
    - {versions: "2.3.0", python_min: "3.8", python_max: "3.12", requires: ["torch==2.3.0"]}
    - {versions: "2.3.1", python_min: "3.8", python_max: "3.12", requires: ["torch==2.3.1"]}
    - {versions: "2.4.0", python_min: "3.8", python_max: "3.12", requires: ["torch==2.4.0"]}
    - {versions: "2.4.1", python_min: "3.8", python_max: "3.12", requires: ["torch==2.4.1"]}
    - {versions: "2.5.0", python_min: "3.9", python_max: "3.12", requires: ["torch==2.5.0"]}
    - {versions: "2.5.1", python_min: "3.9", python_max: "3.12", requires: ["torch==2.5.1"]}
    - {versions: "2.6.0", python_min: "3.9", python_max: "3.13", requires: ["torch==2.6.0"]}
    - {versions: "2.7.0", python_min: "3.9", python_max: "3.13", requires: ["torch==2.7.0"]}
    - {versions: "2.7.1", python_min: "3.9", python_max: "3.13", requires: ["torch==2.7.1"]}
    - {versions: "2.8.0", python_min: "3.9", python_max: "3.13", requires: ["torch==2.8.0"]}
    - {versions: "2.9.0", python_min: "3.10", python_max: "3.14", requires: ["torch==2.9.0"]}
    - {versions: "2.9.1", python_min: "3.10", python_max: "3.14", requires: ["torch==2.9.1"]}
    - {versions: "2.10.0", python_min: "3.10", python_max: "3.14", requires: ["torch==2.10.0"]}
    - {versions: "2.11.0", python_min: "3.10", python_max: "3.14"}
    - {versions: "2.11.1", python_min: "3.10", requires: ["torch>=2.11"]}
torchcodec:
  checked: metadata
  source: PyPI:torchcodec
  releases:
    - {versions: "1.0.0", python_min: "3.11"}
torchmetrics:
  checked: metadata
  source: PyPI:torchmetrics
  releases:
    - {versions: "1.9.0", python_min: "3.10", requires: ["numpy>1.20.0", "torch>=2.0.0"]}
torchtext:
  checked: metadata
  source: PyPI:torchtext
  from: "0.8.1"
  releases:
    - {versions: "0.8.1", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.7.1"]}
    - {versions: "0.9.0", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.8.0"]}
    - {versions: "0.9.1", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.8.1"]}
    - {versions: "0.10.0", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.9.0"]}
    - {versions: "0.10.1", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.9.1"]}
    - {versions: "0.11.0", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.10.0"]}
    - {versions: "0.11.1", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.10.1"]}
    - {versions: "0.11.2", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.10.2"]}
    - {versions: "0.12.0", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.11.0"]}
    - {versions: "0.13.0", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.12.0"]}
    - {versions: "0.13.1", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.12.1"]}
    - {versions: "0.14.0", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.13.0"]}
    - {versions: "0.14.1", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.13.1"]}
    - {versions: "0.15.1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.0.0"]}
    - {versions: "0.15.2", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.0.1"]}
    - {versions: "0.16.0", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.0"]}
    - {versions: "0.16.1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.1"]}
    - {versions: "0.16.2", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.1.2"]}
    - {versions: "0.17.0", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.2.0"]}
    - {versions: "0.17.1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.2.1"]}
    - {versions: "0.17.2", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.2.2"]}
    - {versions: "0.18.0", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch>=2.3.0"]}
torchvision:
  checked: metadata
  source: PyPI:torchvision
  from: "0.2.1"
  releases:
    - {versions: "0.2.1 0.2.2 0.2.2.post2 0.2.2.post3", python_min: "3.5", requires: ["numpy", "torch"], yanked: true}
    - {versions: "0.3.0", python_min: "2.7", python_max: "3.7", requires: ["numpy", "torch>=1.1.0"]}
    - {versions: "0.4.0", python_min: "2.7", python_max: "3.7", requires: ["numpy", "torch==1.2.0"]}
    - {versions: "0.4.1", python_min: "2.7", python_max: "3.7", requires: ["numpy", "torch==1.3.0"]}
    - {versions: "0.4.2", python_min: "2.7", python_max: "3.7", requires: ["numpy", "torch==1.3.1"]}
    - {versions: "0.5.0", python_min: "2.7", python_max: "3.8", requires: ["numpy", "torch==1.4.0"]}
    - {versions: "0.6.0", python_min: "3.5", python_max: "3.8", requires: ["numpy", "torch==1.5.0"]}
    - {versions: "0.6.1", python_min: "3.5", python_max: "3.8", requires: ["numpy", "torch==1.5.1"]}
    - {versions: "0.7.0", python_min: "3.6", python_max: "3.8", requires: ["numpy", "torch==1.6.0"]}
    - {versions: "0.8.0 0.8.1", python_min: "3.6", python_max: "3.8", requires: ["numpy", "torch==1.7.0"]}
    - {versions: "0.8.2", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.7.1"]}
    - {versions: "0.9.0", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.8.0"]}
    - {versions: "0.9.1", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.8.1"]}
    - {versions: "0.10.0", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.9.0"]}
    - {versions: "0.10.1", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.9.1"]}
    - {versions: "0.11.0", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.10.0+cu102"], yanked: true}
    - {versions: "0.11.1", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.10.0"]}
    - {versions: "0.11.2", python_min: "3.6", python_max: "3.9", requires: ["numpy", "torch==1.10.1"]}
    - {versions: "0.11.3", python_min: "3.7", python_max: "3.9", requires: ["numpy", "torch==1.10.2"]}
    - {versions: "0.12.0", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.11.0"]}
    - {versions: "0.13.0", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.12.0"]}
    - {versions: "0.13.1", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.12.1"]}
    - {versions: "0.14.0", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.13.0"]}
    - {versions: "0.14.1", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.13.1"]}
    - {versions: "0.15.0", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.0.0+cu117"], yanked: true}
    - {versions: "0.15.1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.0.0"]}
    - {versions: "0.15.2", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.0.1"]}
    - {versions: "0.16.0", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.0"]}
    - {versions: "0.16.1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.1"]}
    - {versions: "0.16.2", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.2"]}
    - {versions: "0.17.0", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.2.0"]}
    - {versions: "0.17.1", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.2.1"]}
    - {versions: "0.17.2", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.2.2"]}
    - {versions: "0.18.0", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.3.0"]}
    - {versions: "0.18.1", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.3.1"]}
    - {versions: "0.19.0", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.4.0"]}
    - {versions: "0.19.1", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.4.1"]}
    - {versions: "0.20.0", python_min: "3.9", python_max: "3.12", requires: ["numpy", "torch==2.5.0"]}
    - {versions: "0.20.1", python_min: "3.9", python_max: "3.12", requires: ["numpy", "torch==2.5.1"]}
    - {versions: "0.21.0", python_min: "3.9", python_max: "3.13", requires: ["numpy", "torch==2.6.0"]}
    - {versions: "0.22.0", python_min: "3.9", python_max: "3.13", requires: ["numpy", "torch==2.7.0"]}
    - {versions: "0.22.1", python_min: "3.9", python_max: "3.13", requires: ["numpy", "torch==2.7.1"]}
    - {versions: "0.23.0", python_min: "3.9", python_max: "3.13", requires: ["numpy", "torch==2.8.0"]}
    - {versions: "0.24.0", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.9.0"]}
    - {versions: "0.24.1", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.9.1"]}
    - {versions: "0.25.0", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.10.0"]}
    - {versions: "0.26.0", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.11.0"]}
    - {versions: "0.27.0", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.12.0"]}
    - {versions: "0.27.1", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.12.1"]}
    - {versions: "0.28.0", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.13.0"]}
    - {versions: "0.29.0", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch==2.14.0"]}
    - {versions: "0.29.1", python_min: "3.10", python_max: "3.14", requires: ["numpy", "torch>=2.14.0"]}
    - {versions: "0.29.2", python_min: "3.10", requires: ["numpy", "torch>=2.14.0"]}
tqdm:
  checked: metadata
  source: PyPI:tqdm
  releases:
    - {versions: "4.70.2", python_min: "3.10"}
transformers:
  checked: metadata
  source: PyPI:transformers
  releases:
    - {versions: "5.27.1", python_min: "3.11", requires: ["numpy>=1.17"]}
trl:
  checked: metadata
  source: PyPI:trl
  releases:
    - {versions: "1.20.0", python_min: "3.11", requires: ["numpy>=1.26.0", "pandas>=2.1.1", "torch>=2.6.0"]}
typing-extensions:
  checked: metadata
  source: PyPI:typing-extensions
  releases:
    - {versions: "4.16.0", python_min: "3.9"}
ultralytics:
  checked: metadata
  source: PyPI:ultralytics
  releases:
    - {versions: "8.4.190", python_min: "3.8", requires: ["numpy>=1.23.0", "opencv-python!=4.13.0.90,>=4.7.0", "torch>=1.8.0", "torchvision>=0.9.0"]}
uv:
  checked: metadata
  source: PyPI:uv
  releases:
    - {versions: "0.13.15", python_min: "3.8"}
uvicorn:
  checked: metadata
  source: PyPI:uvicorn
  releases:
    - {versions: "0.58.0", python_min: "3.11"}
vllm:
  checked: metadata
  source: PyPI:vllm
  from: "0.2.0"
  releases:
    - {versions: "0.2.0", python_min: "3.8", python_max: "3.11", requires: ["numpy", "pandas", "torch>=2.0.0", "xformers>=0.0.22"]}
    - {versions: "0.2.1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "pandas", "torch==2.0.1", "xformers==0.0.22"], yanked: true}
    - {versions: "0.2.1.post1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "pandas", "torch==2.0.1", "xformers==0.0.22"]}
    - {versions: "0.2.2 0.2.3 0.2.4", python_min: "3.8", python_max: "3.11", requires: ["numpy", "pandas", "torch>=2.1.0", "xformers>=0.0.22.post7"]}
    - {versions: "0.2.5", python_min: "3.8", python_max: "3.11", requires: ["numpy", "pandas", "torch>=2.1.1", "xformers>=0.0.23"]}
    - {versions: "0.2.6", python_min: "3.8", python_max: "3.11", requires: ["numpy", "pandas", "torch==2.1.2", "xformers==0.0.23.post1"]}
    - {versions: "0.2.7 0.3.0", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.2", "xformers==0.0.23.post1"]}
    - {versions: "0.3.1 0.3.2 0.3.3", python_min: "3.8", python_max: "3.11", requires: ["cupy-cuda12x==12.1.0", "numpy", "torch==2.1.2", "triton>=2.1.0", "xformers==0.0.23.post1"]}
    - {versions: "0.4.0 0.4.0.post1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.2", "triton>=2.1.0", "xformers==0.0.23.post1"]}
    - {versions: "0.4.1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.2.1", "xformers==0.0.25"]}
    - {versions: "0.4.2 0.4.3 0.5.0 0.5.0.post1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.3.0", "xformers==0.0.26.post1"]}
    - {versions: "0.5.1", python_min: "3.8", python_max: "3.11", requires: ["numpy<2.0.0", "torch==2.3.0", "torchvision==0.18.0", "xformers==0.0.26.post1"]}
    - {versions: "0.5.2 0.5.3 0.5.3.post1", python_min: "3.8", requires: ["numpy<2.0.0", "torch==2.3.1", "torchvision==0.18.1", "xformers==0.0.27"]}
    - {versions: "0.5.4 0.5.5 0.6.0 0.6.1 0.6.1.post1 0.6.1.post2 0.6.2 0.6.3 0.6.3.post1", python_min: "3.8", requires: ["numpy<2.0.0", "torch==2.4.0", "torchvision==0.19", "xformers==0.0.27.post2"]}
    - {versions: "0.6.4 0.6.4.post1 0.6.5 0.6.6 0.6.6.post1 0.7.0", python_min: "3.9", requires: ["numpy<2.0.0", "torch==2.5.1", "torchvision==0.20.1", "xformers==0.0.28.post3"]}
    - {versions: "0.7.1 0.7.2", python_min: "3.9", requires: ["numpy<2.0.0", "torch==2.5.1", "torchaudio==2.5.1", "torchvision==0.20.1", "xformers==0.0.28.post3"]}
    - {versions: "0.7.3", python_min: "3.9", requires: ["numba==0.60.0", "numpy<2.0.0", "torch==2.5.1", "torchaudio==2.5.1", "torchvision==0.20.1", "xformers==0.0.28.post3"]}
    - {versions: "0.8.0 0.8.1 0.8.2", python_min: "3.9", requires: ["numba==0.60.0", "numpy<2.0.0", "scipy", "torch==2.6.0", "torchaudio==2.6.0", "torchvision==0.21.0", "xformers==0.0.29.post2"]}
    - {versions: "0.8.3", python_min: "3.9", requires: ["numba==0.60.0; python_version == '3.9'", "numba==0.61; python_version > '3.9'", "numpy", "opencv-python-headless>=4.11.0", "scipy", "torch==2.6.0", "torchaudio==2.6.0", "torchvision==0.21.0", "xformers==0.0.29.post2"]}
    - {versions: "0.8.4 0.8.5 0.8.5.post1", python_min: "3.9", python_max: "3.12", requires: ["numba==0.60.0; python_version == '3.9'", "numba==0.61.2; python_version > '3.9'", "numpy", "opencv-python-headless>=4.11.0", "scipy", "torch==2.6.0", "torchaudio==2.6.0", "torchvision==0.21.0", "xformers==0.0.29.post2"]}
    - {versions: "0.9.0 0.9.0.1 0.9.1 0.9.2", python_min: "3.9", python_max: "3.12", requires: ["numba==0.60.0; python_version == '3.9'", "numba==0.61.2; python_version > '3.9'", "numpy", "opencv-python-headless>=4.11.0", "scipy", "torch==2.7.0", "torchaudio==2.7.0", "torchvision==0.22.0", "xformers==0.0.30"]}
    - {versions: "0.10.0 0.10.1 0.10.1.1", python_min: "3.9", python_max: "3.12", requires: ["numba==0.60.0; python_version == '3.9'", "numba==0.61.2; python_version > '3.9'", "numpy", "opencv-python-headless>=4.11.0", "scipy", "torch==2.7.1", "torchaudio==2.7.1", "torchvision==0.22.1", "xformers==0.0.31"]}
    - {versions: "0.10.2 0.11.0", python_min: "3.9", python_max: "3.13", requires: ["numba==0.60.0; python_version == '3.9'", "numba==0.61.2; python_version > '3.9'", "numpy", "opencv-python-headless>=4.11.0", "scipy", "torch==2.8.0", "torchaudio==2.8.0", "torchvision==0.23.0", "xformers==0.0.32.post1"]}
    - {versions: "0.11.1 0.11.2", python_min: "3.10", python_max: "3.13", requires: ["numba==0.61.2", "numpy", "opencv-python-headless>=4.11.0", "scipy", "torch==2.9.0", "torchaudio==2.9.0", "torchvision==0.24.0", "xformers==0.0.33.post1"]}
    - {versions: "0.12.0 0.13.0", python_min: "3.10", python_max: "3.13", requires: ["numba==0.61.2", "numpy", "opencv-python-headless>=4.11.0", "scipy", "torch==2.9.0", "torchaudio==2.9.0", "torchvision==0.24.0"]}
    - {versions: "0.14.0", python_min: "3.10", python_max: "3.13", requires: ["numba==0.61.2", "numpy", "opencv-python-headless>=4.11.0", "torch==2.9.1", "torchaudio==2.9.1", "torchvision==0.24.1"]}
    - {versions: "0.14.1 0.15.0 0.15.1 0.16.0", python_min: "3.10", python_max: "3.13", requires: ["numba==0.61.2", "numpy", "opencv-python-headless>=4.13.0", "torch==2.9.1", "torchaudio==2.9.1", "torchvision==0.24.1"]}
    - {versions: "0.17.0 0.17.1 0.18.0 0.18.1 0.19.0 0.19.1", python_min: "3.10", python_max: "3.13", requires: ["numba==0.61.2", "numpy", "opencv-python-headless>=4.13.0", "torch==2.10.0", "torchaudio==2.10.0", "torchvision==0.25.0"]}
    - {versions: "0.20.0 0.20.1 0.20.2 0.21.0 0.22.0 0.22.1 0.23.0 0.24.0 0.25.0 0.25.1 0.26.0", python_min: "3.10", python_max: "3.14", requires: ["numba==0.65.0", "numpy", "opencv-python-headless>=4.13.0", "torch==2.11.0", "torchaudio==2.11.0", "torchvision==0.26.0"]}
    - {versions: "0.27.0 0.27.1 0.28.0 0.29.0 0.30.0 0.31.0", python_min: "3.10", python_max: "3.14", requires: ["numba==0.65.0", "numpy", "opencv-python-headless>=4.13.0", "torch==2.13.0", "torchaudio==2.11.0", "torchvision==0.28.0"]}
    - {versions: "0.32.0", python_min: "3.11", python_max: "3.14", requires: ["numba==0.65.0", "numpy", "opencv-python-headless>=4.13.0", "torch==2.13.0", "torchaudio==2.11.0", "torchvision==0.28.0"]}
    - {versions: "0.33.0 0.34.0", python_min: "3.11", python_max: "3.14", requires: ["numba==0.65.0", "numpy", "opencv-python-headless>=4.13.0", "torch==2.14.0", "torchaudio==2.11.0", "torchvision==0.29.0"]}
    - {versions: "0.35.0", python_min: "3.11", python_max: "3.14", requires: ["numba==0.65.0", "numpy", "opencv-python-headless>=4.13.0", "torch==2.14.0", "torchaudio==2.11.1", "torchvision==0.29.2"]}
wandb:
  checked: metadata
  source: PyPI:wandb
  releases:
    - {versions: "0.32.0", python_min: "3.10"}
wheel:
  checked: metadata
  source: PyPI:wheel
  releases:
    - {versions: "0.48.0", python_min: "3.9"}
whisperx:
  checked: metadata
  source: PyPI:whisperx
  from: "3.1"
  releases:
    - {versions: "3.1.1 3.1.2", python_min: "3.8", requires: ["faster-whisper>=0.10.0", "pandas", "torch>=2", "torchaudio>=2"], yanked: true}
    - {versions: "3.1.3 3.1.4 3.1.5", python_min: "3.8", requires: ["faster-whisper==1.0.1", "pandas", "torch>=2", "torchaudio>=2"], yanked: true}
    - {versions: "3.1.6", python_min: "3.8", requires: ["faster-whisper", "pandas", "torch>=2", "torchaudio>=2"], yanked: true}
    - {versions: "3.2.0", python_min: "3.8", requires: ["ctranslate2==4.4.0", "faster-whisper==1.0.0", "pandas", "torch>=2", "torchaudio>=2"]}
    - {versions: "3.3.0 3.3.1", python_min: "3.9", python_max: "3.12", requires: ["ctranslate2<4.5.0", "faster-whisper==1.1.0", "pandas", "torch>=2", "torchaudio>=2"]}
    - {versions: "3.3.2", python_min: "3.9", python_max: "3.12", requires: ["ctranslate2>=4.5.0", "faster-whisper==1.1.0", "pandas", "torch>=2", "torchaudio>=2"], yanked: true}
    - {versions: "3.3.3 3.3.4 3.3.5 3.3.6 3.4.0 3.4.1 3.4.2 3.4.3 3.4.4 3.4.5", python_min: "3.9", python_max: "3.12", requires: ["ctranslate2<4.5.0", "faster-whisper>=1.1.1", "numpy>=2.0.2", "onnxruntime>=1.19", "pandas>=2.2.3", "torch>=2.5.1", "torchaudio>=2.5.1"]}
    - {versions: "3.5.0 3.5.1 3.5.2 3.6.0 3.6.1 3.6.2", python_min: "3.9", python_max: "3.12", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.1.1", "numpy<2.1.0,>=2.0.2", "onnxruntime<1.20.0,>=1.19", "pandas<2.3.0,>=2.2.3", "torch>=2.7.1", "torchaudio", "triton>=3.3.0"]}
    - {versions: "3.7.0", python_min: "3.9", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.1.1", "numpy<2.1.0,>=2.0.2", "onnxruntime<1.20.0,>=1.19; python_version < '3.10'", "pandas<2.3.0,>=2.2.3", "torch>=2.7.1", "torchaudio", "triton>=3.3.0"]}
    - {versions: "3.7.1 3.7.2", python_min: "3.9", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.1.1", "numpy<2.1.0,>=2.0.2; python_version < '3.13'", "numpy<2.3.0,>=2.1.0; python_version >= '3.13'", "onnxruntime<1.20.0,>=1.19; python_version < '3.10'", "pandas<2.3.0,>=2.2.3", "torch>=2.7.1", "torchaudio", "triton>=3.3.0"]}
    - {versions: "3.7.3", python_min: "3.9", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.1.1", "numpy<2.1.0,>=2.0.2; python_version < '3.13'", "numpy<2.3.0,>=2.1.0; python_version >= '3.13'", "onnxruntime<1.20.0,>=1.19; python_version < '3.10'", "pandas<2.3.0,>=2.2.3", "torchaudio~=2.7.1", "torch~=2.7.1", "triton>=3.3.0"], yanked: true}
    - {versions: "3.7.4 3.7.5", python_min: "3.9", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.1.1", "numpy<2.1.0,>=2.0.2; python_version < '3.13'", "numpy<2.3.0,>=2.1.0; python_version >= '3.13'", "onnxruntime<1.20.0,>=1.19; python_version < '3.10'", "pandas<2.3.0,>=2.2.3", "torchaudio~=2.8.0", "torch~=2.8.0", "triton>=3.3.0"]}
    - {versions: "3.7.6 3.7.7 3.7.8 3.7.9 3.8.0 3.8.1", python_min: "3.10", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.1.1", "numpy>=2.1.0", "pandas>=2.2.3", "torchaudio~=2.8.0", "torch~=2.8.0", "triton>=3.3.0"]}
    - {versions: "3.8.2 3.8.3", python_min: "3.10", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.1.1", "numpy>=2.1.0", "pandas>=2.2.3", "torchaudio~=2.8.0", "torch~=2.8.0", "triton>=3.3.0"], yanked: true}
    - {versions: "3.8.4", python_min: "3.10", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.2.0", "numpy>=2.1.0", "pandas>=2.2.3", "torchaudio~=2.8.0", "torch~=2.8.0", "triton>=3.3.0"]}
    - {versions: "3.8.5 3.8.6", python_min: "3.10", python_max: "3.13", requires: ["ctranslate2>=4.5.0", "faster-whisper>=1.2.0", "numpy>=2.1.0", "pandas>=2.2.3", "torchaudio~=2.8.0", "torchvision~=0.23.0", "torch~=2.8.0", "triton>=3.3.0"]}
xformers:
  checked: metadata
  source: PyPI:xformers
  from: "0.0.13"
  releases:
    - {versions: "0.0.13", python_min: "3.8", python_max: "3.8", requires: ["numpy", "torch>=1.12"]}
    - {versions: "0.0.16", python_min: "3.7", python_max: "3.10", requires: ["numpy", "torch==1.13.1"]}
    - {versions: "0.0.17 0.0.18 0.0.19", python_min: "3.8", python_max: "3.10", requires: ["numpy", "torch==2.0.0"]}
    - {versions: "0.0.20 0.0.21 0.0.22", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.0.1"]}
    - {versions: "0.0.22.post7", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.0"]}
    - {versions: "0.0.23", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.1"]}
    - {versions: "0.0.23.post1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.1.2"]}
    - {versions: "0.0.24", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.2.0"]}
    - {versions: "0.0.25", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.2.1"]}
    - {versions: "0.0.25.post1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.2.2"]}
    - {versions: "0.0.26.post1", python_min: "3.8", python_max: "3.11", requires: ["numpy", "torch==2.3.0"]}
    - {versions: "0.0.27", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.3.1"]}
    - {versions: "0.0.27.post1 0.0.27.post2", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.4.0"]}
    - {versions: "0.0.28 0.0.28.post1", python_min: "3.8", python_max: "3.12", requires: ["numpy", "torch==2.4.1"]}
    - {versions: "0.0.28.post2", python_min: "3.9", python_max: "3.12", requires: ["numpy", "torch==2.5.0"]}
    - {versions: "0.0.28.post3 0.0.29 0.0.29.post1", python_min: "3.9", python_max: "3.12", requires: ["numpy", "torch==2.5.1"]}
    - {versions: "0.0.29.post2 0.0.29.post3", python_min: "3.9", python_max: "3.12", requires: ["numpy", "torch==2.6.0"]}
    - {versions: "0.0.30", python_min: "3.9", python_max: "3.12", requires: ["numpy", "torch==2.7.0"]}
    - {versions: "0.0.31 0.0.31.post1", python_min: "3.9", requires: ["numpy", "torch==2.7.1"]}
    - {versions: "0.0.32.post1 0.0.32.post2", python_min: "3.9", requires: ["numpy", "torch==2.8.0"]}
    - {versions: "0.0.33 0.0.33.post1", python_min: "3.9", requires: ["numpy", "torch==2.9.0"]}
    - {versions: "0.0.33.post2", python_min: "3.9", requires: ["numpy", "torch==2.9.1"]}
    - {versions: "0.0.34", python_min: "3.9", requires: ["numpy", "torch==2.10.0"]}
    - {versions: "0.0.35", python_min: "3.9", requires: ["numpy", "torch>=2.10"]}
    - {versions: "0.0.36", python_min: "3.10", requires: ["numpy", "torch>=2.10"]}
