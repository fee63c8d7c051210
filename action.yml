name: gpu-preflight
description: Check that the GPU containers in a repository will work, with no GPU or Docker.
branding:
  icon: cpu
  color: green

inputs:
  paths:
    description: Files or folders to lint, one on each line.
    default: .
  gpu:
    description: The GPU of the host that will run them, such as A100 or sm_89.
  driver:
    description: That host's driver version, such as 550.120.
  targets:
    description: Saved host profiles or folders of them, one on each line.
  fail-on:
    description: The lowest severity that fails the step, one of error, warning, note and never.
  sarif-file:
    description: Also write the findings to this file as SARIF.
  args:
    description: More arguments for `gpu-preflight lint`, one on each line.
  working-directory:
    description: The folder to run in.
    default: .

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$(find Cargo.toml Cargo.lock build.rs src compat-matrix -type f | sort | xargs cat | git hash-object --stdin)
        echo "key=gpu-preflight-${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-$digest" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/gpu-preflight
        key: ${{ steps.source.outputs.key }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/install"
    # Saved at once, because a job that fails on a finding would save nothing at its end.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/gpu-preflight
        key: ${{ steps.source.outputs.key }}
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_GPU: ${{ inputs.gpu }}
        INPUT_DRIVER: ${{ inputs.driver }}
        INPUT_TARGETS: ${{ inputs.targets }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/lint"
