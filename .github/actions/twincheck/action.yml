name: twincheck
description: Crash-test an agent against twins of Stripe, Slack and GitHub, or test policy packs.

inputs:
  command:
    description: run, explore, audit or pack test.
    default: run
  args:
    description: Scenarios or packs, and flags, with spaces or line breaks between them. No shell reads them.
    default: ""
  agent:
    description: The shell command that starts the agent, for run and explore.
    default: ""
  out:
    description: The folder that runs are written under.
    default: runs
  sign-key:
    description: A private key from `twincheck keygen`, taken from a secret, with which to sign each run.
    default: ""
  artifact-name:
    description: The name under which the runs are uploaded. Empty uploads nothing.
    default: twincheck-runs

outputs:
  status:
    description: passed, failed, inconclusive or error.
    value: ${{ steps.twincheck.outputs.status }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache: false
    - name: Build twincheck at the action's own version
      shell: bash
      run: |
        go build -C "$GITHUB_ACTION_PATH/../../.." -o "$RUNNER_TEMP/twincheck-bin/" ./cmd/twincheck
        echo "$RUNNER_TEMP/twincheck-bin" >> "$GITHUB_PATH"
    - id: twincheck
      name: Run twincheck
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/run.sh"
      env:
        TWINCHECK_ACTION_COMMAND: ${{ inputs.command }}
        TWINCHECK_ACTION_ARGS: ${{ inputs.args }}
        TWINCHECK_ACTION_AGENT: ${{ inputs.agent }}
        TWINCHECK_ACTION_OUT: ${{ inputs.out }}
        TWINCHECK_SIGN_KEY: ${{ inputs.sign-key }}
    - uses: actions/upload-artifact@v4
      if: ${{ !cancelled() && inputs.artifact-name != '' && inputs.command != 'pack test' }}
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ inputs.out }}
