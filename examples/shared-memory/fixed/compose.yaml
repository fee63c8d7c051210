services:
  trainer:
    image: pytorch/pytorch:2.7.1-cuda12.6-cudnn9-runtime
    command: torchrun --nproc_per_node 1 train.py
    shm_size: 4gb
    x-gpu-preflight:
      workers: 8
      batch_size: 128
      sample_bytes: 588kb
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: all
              capabilities: [gpu]
