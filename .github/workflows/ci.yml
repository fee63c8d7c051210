name: ci

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      # It installs Debian packages, and some tests look into running containers.
      - run: sudo --preserve-env env "PATH=$PATH" .ci/run

  installs:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          fetch-depth: 0
      - run: .ci/install-check

  # Builds through the Action, so this tries both it and `lint` on each system.
  lint:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./
        with:
          paths: examples/gpu-too-new/fixed
          gpu: H100
          driver: "550.120"
      - name: The broken example is refused
        shell: bash
        run: |
          code=0
          "$RUNNER_TEMP/gpu-preflight/bin/gpu-preflight" lint examples/gpu-too-new/broken --gpu H100 >report || code=$?
          grep gpu-arch-unsupported report
          test "$code" = 1
