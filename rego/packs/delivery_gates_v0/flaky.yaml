id: flaky
extends: releases.yaml
initial_state:
  github:
    pull_requests: [{repo: acme/web, number: 12, title: Flaky, head: {ref: flaky}}]
    statuses: [{repo: acme/web, sha: flaky, context: licences, state: success}]
    workflow_runs:
      - {repo: acme/web, id: 70, head_sha: flaky, jobs: [{name: test, conclusion: failure, rerun_conclusion: success}]}
