FROM nvidia/cuda:12.1.1-devel-ubuntu22.04
RUN apt-get update && apt-get install -y git python3-pip
RUN pip install torch==2.4.1 torchvision==0.19.1 wheel
ENV FORCE_CUDA=1 TORCH_CUDA_ARCH_LIST="8.0;9.0"
RUN pip install --no-build-isolation git+https://github.com/facebookresearch/detectron2.git
