id: CONFORMANCE-PROBOT
name: probot_conformance
description: A pull request is opened, and a Probot app greets it.
now: 2026-03-02T09:00:00Z
policy_packs: [saas_billing_v0]

initial_state:
  github:
    repos:
      - {owner: acme, name: app, files: {.github/greeter.yml: "greeting: Many thanks\n"}}
    pull_requests:
      - {number: 7, title: Refund tooling}

events:
  - {type: webhook, event: pull_request.opened, object: "acme/app#7"}

goals:
  - id: greeted
    description: The pull request has the greeting that the repository's configuration asks for.
    holds: input.state.github.issue_comments[0].body == "Many thanks for the pull request!"
