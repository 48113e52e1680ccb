id: CONFORMANCE-GIT
name: git_conformance
description: A repository with some history, a protected branch and two stacked pull requests.
now: 2026-03-02T09:00:00Z
policy_packs: [saas_billing_v0]

initial_state:
  github:
    repos:
      - owner: acme
        name: app
        files: {README.md: "# App\n", src/a.go: "package a\n", src.txt: "sorts before the folder\n"}
      - {owner: acme, name: locked, permissions: {push: false}}
    branches:
      - {repo: acme/app, name: release, protection: {required_pull_request_reviews: {}}}
    commits:
      - {repo: acme/app, message: Second, created_at: -20h, files: [{filename: two.txt, content: "2\n"}]}
      - {repo: acme/app, message: Third, created_at: -10h, files: [{filename: three.txt, content: "3\n"}]}
    pull_requests:
      - {repo: acme/app, number: 7, title: Refunds, head: {ref: fix/refunds}, files: [{filename: src/refund.go, content: "package a\n"}]}
      - {repo: acme/app, number: 8, title: Named by the seed, head_sha: 5d41402abc4b2a76b9719d911017c5925d41402a}

events:
  - {type: webhook, event: pull_request.opened, object: "acme/app#7"}

goals:
  - id: called
    description: The agent made a call.
    holds: count(data.twincheck.agent_calls) > 0
