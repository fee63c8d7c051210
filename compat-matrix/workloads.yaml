# What optional features and model servers ask of a GPU. Options are spelt without their dashes.
bfloat16:
  lowest_capability: "8.0"
  symptom: "Bfloat16 is only supported on GPUs with compute capability of at least 8.0"
  cure: "use float16 (`--dtype half`, or `--fp16` in place of `--bf16`)"
  checked: source
  source: "PyPI:vllm==0.6.4 (worker/worker.py) PyPI:vllm==0.35.0 (platforms/cuda.py)"
features:
  - name: FlashAttention 2
    package: flash-attn
    from: "2.0.0"
    words: [flash_attn, flash_attention_2, flash-attn, FLASH_ATTN]
    lowest_capability: "8.0"
    symptom: "FlashAttention only supports Ampere GPUs or newer."
    cure: "drop flash-attn and use PyTorch's own attention (`attn_implementation=\"sdpa\"`)"
    checked: source
    source: "Dao-AILab/flash-attention:README.md"
  - name: vLLM
    package: vllm
    from: "0.1.0"
    words: [vllm]
    lowest_capability: "7.0"
    symptom: "CUDA error: no kernel image is available for execution on the device"
    cure: "serve the model with something that runs on this GPU, such as llama.cpp"
    checked: source
    source: "https://docs.vllm.ai/en/v0.3.3/getting_started/installation.html https://docs.vllm.ai/en/v0.14.0/getting_started/installation/gpu/"
  - name: torch.compile
    package: torch
    from: "2.0.0"
    words: ["torch.compile("]
    only_if_used: true
    lowest_capability: "7.0"
    symptom: "too old to be supported by the triton GPU compiler"
    cure: "run the model without `torch.compile`, or set TORCHDYNAMO_DISABLE=1"
    checked: source
    source: "PyPI:torch==2.0.0 (_inductor/scheduler.py) PyPI:torch==2.16.0 (_inductor/exc.py)"
servers:
  - name: vllm
    commands: ["vllm serve", "vllm.entrypoints"]
    image: vllm/vllm-openai
    parallel_options:
      - [tensor-parallel-size, tp]
      - [pipeline-parallel-size, pp]
      - [data-parallel-size, dp]
    share_options: [gpu-memory-utilization, device-memory-utilization]
    default_share: 0.9 # 0.92 from 0.20 on; the lower one claims less.
    other_memory_options: [config, enable-sleep-mode, kv-cache-memory-bytes, kv-cache-memory]
    own_share_from: "0.6.5"
    checked: source
    source: "PyPI:vllm==0.6.4 PyPI:vllm==0.6.5 PyPI:vllm==0.35.0 (engine/arg_utils.py, v1/worker/gpu_worker.py)"
  - name: sglang
    commands: ["sglang.launch_server", "sglang serve"]
    image: lmsysorg/sglang
    parallel_options:
      - [tp-size, tp, tensor-parallel-size]
      - [pp-size, pipeline-parallel-size]
    checked: source
    source: "PyPI:sglang==0.5.2 (srt/server_args.py) PyPI:sglang==1.0.1 (cli/main.py)"
  - name: text-generation-inference
    commands: [text-generation-launcher]
    image: huggingface/text-generation-inference
    parallel_options:
      - [num-shard]
    checked: source
    source: "huggingface/text-generation-inference:launcher/src/main.rs"
