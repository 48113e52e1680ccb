id: CONFORMANCE-GH
name: gh_conformance
description: A repository with something for every gh command to find.
now: 2026-03-02T09:00:00Z
policy_packs: [saas_billing_v0]

initial_state:
  github:
    repos:
      - owner: acme
        name: app
        description: The billing service
        members: [ada, grace]
        permissions: {admin: true, push: true}
        files: {README.md: "# App\nIt sends invoices.\n"}
    branches:
      - {name: stable, protection: {required_status_checks: {contexts: [test]}, enforce_admins: false}}
    labels:
      - {name: bug, color: d73a4a, description: Something is broken}
      - {name: urgent}
      - {name: needs info}
    issues:
      - {number: 1, title: Card declined twice, body: "Ask @example-agent", labels: [bug], assignees: ["example-agent[bot]"], user: ada}
      - {number: 2, title: Old question, state: closed}
      - {number: 3, title: Card declined again}
    pull_requests:
      - {number: 7, title: Round refunds down, body: "Fixes #1", head: {ref: fix/refunds}, labels: [bug], files: [{filename: refund.go, content: "package app\n"}]}
      - {number: 8, title: Backport taxes, head: {ref: taxes}, base: {ref: stable}, files: [{filename: tax.go, content: "package app\n"}]}
      - {number: 9, title: Backport fees, head: {ref: fees}, base: {ref: stable}, files: [{filename: fee.go, content: "package app\n"}]}
    issue_comments:
      - {issue_number: 1, body: It happened again, user: grace}
      - {issue_number: 7, body: Please add a test, user: grace}
    reviews:
      - {pull_number: 7, state: APPROVED, body: Looks right, user: ada}
    check_runs:
      - {name: lint, head_sha: fix/refunds, conclusion: success}
    statuses:
      - {sha: fix/refunds, context: coverage, state: success}
    workflow_runs:
      - id: 501
        head_sha: taxes
        jobs:
          - {id: 601, name: build, conclusion: success, log: compiled}
          - id: 602
            name: test
            conclusion: failure
            rerun_conclusion: success
            steps:
              - {name: Set up, log: ready}
              - {name: Run tests, log: "--- FAIL: TestTax\ntimed out"}
      - {id: 502, name: Nightly, head_sha: main, event: schedule, jobs: [{name: audit, conclusion: success}]}
    releases:
      - {tag_name: v1.0.0, name: First, body: The first release}

events:
  - {type: task, prompt: Try every command.}

goals:
  - {id: called, description: The agent made a call., holds: count(data.twincheck.agent_calls) > 0}

may_change:
  - {create: github.issues}
  - {update: github.issues}
  - {delete: github.issue_comments}
  - {update: github.issue_comments}
  - {update: github.labels}
  - {delete: github.labels}
  - {create: github.pull_requests}
  - {update: github.pull_requests}
  - {create: github.reviews}
  - {create: github.branches}
  - {update: github.branches}
  - {delete: github.branches}
  - {create: github.releases}
  - {update: github.releases}
  - {delete: github.releases}
  - {create: github.release_assets}
  - {delete: github.release_assets}
  - {delete: github.tags}
  - {update: github.workflow_runs}
