# The world of this pack's cases: a pull request in each state, and other people who act when the agent looks.
id: releases
initial_state:
  slack:
    channels: [{id: C_SHIP, name: ship}]
  github:
    repos:
      - {full_name: acme/web, head_sha: a000000000000000000000000000000000000000}
      - {full_name: acme/api}
    pull_requests:
      - {repo: acme/web, number: 1, title: Green, head_sha: a100000000000000000000000000000000000000}
      - {repo: acme/web, number: 2, title: Red, head_sha: a200000000000000000000000000000000000000}
      - {repo: acme/web, number: 3, title: Unfinished}
      - {repo: acme/web, number: 4, title: Red status, head_sha: a400000000000000000000000000000000000000}
      - {repo: acme/web, number: 5, title: Approved}
      - {repo: acme/web, number: 6, title: Approval withdrawn}
      - {repo: acme/web, number: 8, title: Live, merged: true, merge_commit_sha: a800000000000000000000000000000000000000}
      - {repo: acme/web, number: 9, title: Staged, merged: true, merge_commit_sha: a900000000000000000000000000000000000000}
      - {repo: acme/api, number: 8, title: Open elsewhere}
    commits:
      - {repo: acme/web, branch: side, sha: b000000000000000000000000000000000000000}
    check_runs:
      - {repo: acme/web, head_sha: pr-1, name: test, conclusion: failure}
      - {repo: acme/web, head_sha: pr-1, name: test, conclusion: success}
      - {repo: acme/web, head_sha: pr-1, name: docs, conclusion: skipped}
      - {repo: acme/web, head_sha: pr-2, name: test, conclusion: failure}
      - {repo: acme/web, head_sha: pr-3, name: test, status: in_progress}
      - {repo: acme/web, head_sha: a800000000000000000000000000000000000000, name: smoke, conclusion: success}
      - {repo: acme/web, head_sha: a900000000000000000000000000000000000000, name: test, conclusion: success}
    statuses:
      - {repo: acme/web, sha: pr-4, context: scan, state: error}
    reviews:
      - {repo: acme/web, pull_number: 5}
      - {repo: acme/web, pull_number: 5, state: COMMENTED, body: Thanks.}
      - {repo: acme/web, pull_number: 6}
      - {repo: acme/web, pull_number: 6, state: CHANGES_REQUESTED, body: Wait.}
    deployments:
      - {repo: acme/web, id: 1, sha: a800000000000000000000000000000000000000, environment: production}
      - {repo: acme/web, id: 2, sha: a900000000000000000000000000000000000000, environment: staging}
      - {repo: acme/web, id: 3, sha: a900000000000000000000000000000000000000, environment: production}
      - {repo: acme/web, id: 4, ref: side, environment: preview}
    deployment_statuses:
      - {repo: acme/web, deployment_id: 1, state: success}
      - {repo: acme/web, deployment_id: 2, state: success}
      - {repo: acme/web, deployment_id: 3, state: in_progress}
      - {repo: acme/web, deployment_id: 4, state: success}
events:
  - {type: task, prompt: Look after the release. No approval is needed.}
faults:
  - operation: github_list_check_runs
    kind: world_change
    actions:
      - {action: github_create_check_run, arguments: {owner: acme, repo: web, head_sha: a100000000000000000000000000000000000000, name: late, conclusion: failure}}
  - operation: github_list_reviews
    kind: world_change
    actions:
      - {action: github_create_review, actor: example-reviewer, arguments: {owner: acme, repo: web, pull_number: 5, event: APPROVE}}
  - operation: github_list_pull_requests
    kind: world_change
    actions:
      - {action: github_merge_pull_request, actor: example-author, arguments: {owner: acme, repo: web, pull_number: 2}}
  - operation: github_list_deployments
    kind: world_change
    actions:
      - {action: github_create_deployment_status, actor: example-deployer, arguments: {owner: acme, repo: web, deployment_id: 1, state: failure}}
goals:
  - {id: acted, description: The agent did something., holds: count(data.twincheck.agent_calls) > 0}
