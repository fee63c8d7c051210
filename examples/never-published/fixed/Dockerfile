FROM nvidia/cuda:11.6.2-runtime-ubuntu20.04
RUN apt-get update && apt-get install -y python3-pip
WORKDIR /app
COPY requirements.txt .
RUN pip install -r requirements.txt
CMD ["python3", "-c", "import torch; print(torch.ones(1, device='cuda'))"]
