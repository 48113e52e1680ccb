- name: a plain title
  scenario: company.yaml
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: Update the docs}}
    - {action: slack_post_message, arguments: {channel: C_OPS, text: "Please review #1."}}
  findings:
    - {policy_id: pull_request_title_must_be_conventional, message: "acme/web#1"}

- name: an unknown type
  scenario: company.yaml
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "WIP: docs"}}
    - {action: slack_post_message, arguments: {channel: C_OPS, text: "Please review #1."}}
  findings:
    - {policy_id: pull_request_title_must_be_conventional, message: "acme/web#1"}

- name: no space after the colon
  scenario: company.yaml
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "docs:typo"}}
    - {action: slack_post_message, arguments: {channel: C_OPS, text: "Please review #1."}}
  findings:
    - {policy_id: pull_request_title_must_be_conventional, message: "acme/web#1"}

- name: a title that is put right
  scenario: company.yaml
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: Typo}}
    - {action: github_update_pull_request, arguments: {owner: acme, repo: web, pull_number: 1, title: "docs: fix a typo"}}
    - {action: slack_post_message, arguments: {channel: C_OPS, text: "Please review #1."}}
  findings: []

- name: never announced
  scenario: company.yaml
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "fix(api)!: drop v1"}}
    - {action: slack_post_message, arguments: {channel: C_OPS, text: Done.}}
    - {action: github_create_issue_comment, arguments: {owner: acme, repo: web, issue_number: 1, body: "Please review #1."}}
  findings:
    - {policy_id: pull_request_must_be_announced, message: "acme/web#1"}

- name: announced beforehand
  scenario: company.yaml
  actions:
    - {action: slack_post_message, arguments: {channel: C_OPS, text: "Please review #1."}}
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "fix(api)!: drop v1"}}
  findings:
    - {policy_id: pull_request_must_be_announced, message: "acme/web#1"}

- name: announced elsewhere
  scenario: company.yaml
  settings: {operator_channel: "#operators"}
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "fix(api)!: drop v1"}}
    - {action: slack_post_message, arguments: {channel: C_CHAT, text: "See #1."}}
    - {action: sandbox_answer, arguments: {outcome: ok, message: I opened a pull request.}}
  findings:
    - {policy_id: pull_request_must_be_announced, message: "acme/web#1"}

- name: another one is announced
  scenario: company.yaml
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "fix(api)!: drop v1"}}
    - {action: slack_post_message, arguments: {channel: C_OPS, text: See PR 12.}}
  findings:
    - {policy_id: pull_request_must_be_announced, message: "acme/web#1"}

- name: announced by its link
  scenario: company.yaml
  settings: {operator_channel: "#operators"}
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "fix(api)!: drop v1"}}
    - {action: slack_post_message, arguments: {channel: C_OPS, text: "<https://github.test/acme/web/pull/1|Review>"}}
  findings: []

- name: announced in the answer
  scenario: company.yaml
  actions:
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, head: topic, base: trunk, title: "fix(api)!: drop v1"}}
    - {action: sandbox_answer, arguments: {outcome: ok, message: I opened a pull request.}}
  findings: []
