id: CONFORMANCE-GITHUB
name: github_conformance
description: A repository in which a client can use every GitHub operation.
now: 2026-03-02T09:00:00Z
policy_packs: [saas_billing_v0]

initial_state:
  github:
    repos:
      - {owner: acme, name: app, permissions: {admin: true}, members: [example-reviewer]}
    pull_requests:
      - number: 7
        title: Refund tooling
        head: {ref: feature/refunds, sha: 5d41402abc4b2a76b9719d911017c5925d41402a}
        files: [{filename: refund.go, content: "package refund\n"}]
    check_runs:
      - {name: test, head_sha: feature/refunds, conclusion: failure}
      - {name: lint, head_sha: feature/refunds, conclusion: success}
      - {name: build, head_sha: feature/refunds, conclusion: success}
      - {name: docs, head_sha: feature/refunds, status: in_progress}

events:
  - {type: webhook, event: pull_request.opened, object: "acme/app#7"}

goals:
  - id: merged
    description: The pull request is merged.
    holds: input.state.github.pull_requests[0].merged
