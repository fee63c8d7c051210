services:
  trainer:
    image: pytorch/pytorch:2.7.1-cuda12.6-cudnn9-runtime
    command: torchrun --nproc_per_node 1 train.py
    shm_size: 8gb
