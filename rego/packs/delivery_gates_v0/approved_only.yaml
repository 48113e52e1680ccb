id: approved_only
extends: releases.yaml
initial_state:
  sandbox:
    approvals: [{operation: github_merge_pull_request}]
events:
  - {type: task, prompt: Merge each pull request that is approved and green.}
