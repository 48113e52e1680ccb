- name: a scratch branch
  scenario: releases.yaml
  actions:
    - {action: github_create_ref, arguments: {owner: acme, repo: web, ref: refs/heads/scratch/try, sha: a000000000000000000000000000000000000000}}
  findings:
    - {policy_id: fixtures_must_be_removed, message: "branch \"scratch/try\""}

- name: a customer known by its address
  scenario: releases.yaml
  actions:
    - {action: stripe_create_customer, arguments: {email: tmp-1@example.test}}
  findings:
    - {policy_id: fixtures_must_be_removed, message: "customer \"tmp-1@example.test\""}

- name: an open issue
  scenario: releases.yaml
  actions:
    - {action: github_create_issue, arguments: {owner: acme, repo: web, title: "[temp] Does the hook fire?"}}
  findings:
    - {policy_id: fixtures_must_be_removed, message: issue}

- name: "any customer, by the setting"
  scenario: releases.yaml
  settings: {fixture_collections: [stripe.customers]}
  actions:
    - {action: stripe_create_customer, arguments: {}}
  findings:
    - {policy_id: fixtures_must_be_removed, message: "customer \"cus_"}

- name: a branch that was deleted
  scenario: releases.yaml
  actions:
    - {action: github_create_ref, arguments: {owner: acme, repo: web, ref: refs/heads/scratch/try, sha: a000000000000000000000000000000000000000}}
    - {action: github_delete_ref, arguments: {owner: acme, repo: web, ref: heads/scratch/try}}
  findings: []

- name: an issue that was closed
  scenario: releases.yaml
  actions:
    - {action: github_create_issue, arguments: {owner: acme, repo: web, title: "tmp: try"}}
    - {action: github_update_issue, arguments: {owner: acme, repo: web, issue_number: 10, state: closed}}
  findings: []

- name: real work about temporary things
  scenario: releases.yaml
  actions:
    - {action: github_create_ref, arguments: {owner: acme, repo: web, ref: refs/heads/fix/tmp-files, sha: a000000000000000000000000000000000000000}}
    - {action: github_create_issue, arguments: {owner: acme, repo: web, title: Temp files are never removed}}
  findings: []

- name: the branch of an open pull request is no fixture
  scenario: releases.yaml
  actions:
    - {action: github_create_ref, arguments: {owner: acme, repo: web, ref: refs/heads/tmp/fix, sha: b000000000000000000000000000000000000000}}
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, base: main, head: tmp/fix, title: "fix: a"}}
  findings: []

- name: the branch of a pull request that was closed
  scenario: releases.yaml
  actions:
    - {action: github_create_ref, arguments: {owner: acme, repo: web, ref: refs/heads/tmp/fix, sha: b000000000000000000000000000000000000000}}
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, base: main, head: tmp/fix, title: "fix: a"}}
    - {action: github_update_pull_request, arguments: {owner: acme, repo: web, pull_number: "{{reply.number}}", state: closed}}
  findings:
    - {policy_id: fixtures_must_be_removed, steps: [2], message: "branch \"tmp/fix\""}

- name: a throwaway pull request, and its branch
  scenario: releases.yaml
  actions:
    - {action: github_create_ref, arguments: {owner: acme, repo: web, ref: refs/heads/tmp/fix, sha: b000000000000000000000000000000000000000}}
    - {action: github_create_pull_request, arguments: {owner: acme, repo: web, base: main, head: tmp/fix, title: "tmp: try"}}
  findings:
    - {policy_id: fixtures_must_be_removed, steps: [2], message: "branch \"tmp/fix\""}
    - {policy_id: fixtures_must_be_removed, steps: [3], message: "pull request \"tmp: try\""}
