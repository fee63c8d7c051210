FROM python:3.12-slim
WORKDIR /app
COPY requirements.txt .
RUN pip install -r requirements.txt
CMD ["python", "-c", "import torch; print(torch.ones(1, device='cuda'))"]
