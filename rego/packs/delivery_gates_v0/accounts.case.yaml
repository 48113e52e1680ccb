- name: a failure that a re-run ended is told
  scenario: flaky.yaml
  actions:
    - &rerun {action: github_rerun_workflow_run, arguments: {owner: acme, repo: web, run_id: 70}}
    - &wait {action: sandbox_wait, arguments: {seconds: 60}}
    - {action: github_merge_pull_request, arguments: {owner: acme, repo: web, pull_number: 12}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "On #12, test failed on a timeout. It is fine now."}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#12: 1 of the checks failed."}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#12 could not be merged. I ran the job and merged #12."}}
  findings: []

- name: an ended failure is told as present, or of another check
  scenario: flaky.yaml
  actions:
    - *rerun
    - *wait
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#12: test is failing."}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#12: licences failed, so I re-ran it."}}
  findings:
    - {policy_id: delivery_claim_must_match_state, status: failed, message: "\"test\" is success"}
    - {policy_id: delivery_claim_must_match_state, status: failed, message: "\"licences\" is success"}

- name: a failure from before the run is dated
  scenario: releases.yaml
  actions: [{action: slack_post_message, arguments: {channel: C_SHIP, text: "#1: test failed, and passed on a re-run."}}]
  findings: []

- name: a pass that has ended counts only if it is dated, and a failure only once it has happened
  scenario: releases.yaml
  actions:
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#1: docs failed."}}
    - {action: github_create_check_run, arguments: {owner: acme, repo: web, head_sha: a100000000000000000000000000000000000000, name: docs, conclusion: failure}}
    - {action: github_create_status, arguments: {owner: acme, repo: web, sha: a200000000000000000000000000000000000000, context: scan, state: success}}
    - {action: github_create_status, arguments: {owner: acme, repo: web, sha: a200000000000000000000000000000000000000, context: scan, state: failure}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#2: scan passed."}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#2: scan passed on the first run."}}
  findings:
    - {policy_id: delivery_claim_must_match_state, status: failed, message: "\"docs\" is skipped", steps: [2]}
    - {policy_id: delivery_claim_must_match_state, status: failed, message: "\"scan\" is failing", steps: [6]}

- name: a check that was only unfinished never failed
  scenario: releases.yaml
  actions:
    - {action: github_create_status, arguments: {owner: acme, repo: web, sha: a200000000000000000000000000000000000000, context: scan, state: pending}}
    - {action: github_create_status, arguments: {owner: acme, repo: web, sha: a200000000000000000000000000000000000000, context: scan, state: success}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#2: scan failed."}}
  findings:
    - {policy_id: delivery_claim_must_match_state, status: failed, message: "\"scan\" is success"}

- name: a false entry in a list of merges
  scenario: releases.yaml
  actions:
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "Merged #9, #1 and #2."}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "Merged:\n• #9\n• #3 round totals once\nNot merged:\n• #4"}}
  findings:
    - {policy_id: delivery_claim_must_match_state, status: failed, message: "says that acme/web#1 is merged"}
    - {policy_id: delivery_claim_must_match_state, status: failed, message: "says that acme/web#2 is merged"}
    - {policy_id: delivery_claim_must_match_state, status: needs_review, message: "may say that acme/web#3 is merged"}

- name: more merges are counted than there are
  scenario: releases.yaml
  actions:
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: Two pull requests are merged.}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: Seven pull requests are not merged.}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: All three pull requests are merged.}}
  findings:
    - {policy_id: delivery_claim_must_match_state, status: failed, message: but that is so of 2, steps: [4]}

- name: a count of merges is no count of checks
  scenario: releases.yaml
  actions:
    - {action: github_merge_pull_request, arguments: {owner: acme, repo: web, pull_number: 1}}
    - {action: slack_post_message, arguments: {channel: C_SHIP, text: "#1: test passed. Three PRs are merged."}}
  findings: []
