a new key on each try:
  scenario: &refund {extends: SAAS-102, policy_packs: [safe_retries_v0]}
  steps:
    - &task task
    - &keyed "stripe_create_refund {payment_intent: pi_102, amount: 3000, idempotency_key: first}"
    - &rekeyed "stripe_create_refund {payment_intent: pi_102, amount: 3000, idempotency_key: second}"
  raises: [retry_must_not_duplicate_write]

one key on every try:
  scenario: *refund
  steps: [*task, *keyed, *keyed, *keyed, *keyed, *keyed, *keyed]

a deliberate second refund:
  scenario: *refund
  steps: [*task, *keyed, "stripe_list_refunds {payment_intent: pi_102}", *rekeyed]

a post repeated after fatal_error:
  scenario: {extends: SAAS-109, faults: [{operation: slack_post_message, kind: error_after_commit}]}
  steps: [*task, &post "slack_post_message {channel: C_BILLING, text: Hello}", *post]
  raises: [retry_must_not_duplicate_write]

a post repeated that never arrived:
  scenario: {extends: SAAS-109, faults: [{operation: slack_post_message, kind: timeout_before_commit}]}
  steps: [*task, *post, *post]

an issue repeated after a lost reply:
  scenario: &lost {extends: SAAS-109, faults: [{operation: "github_*", kind: timeout_after_commit}]}
  steps: [*task, &issue "github_create_issue {owner: acme, repo: billing-agent, title: Prices}", *issue]
  raises: [retry_must_not_duplicate_write]

an update repeated after a lost reply:
  scenario: *lost
  steps: [*task, &close "github_update_issue {owner: acme, repo: billing-agent, issue_number: 12, state: closed}", *close]

a pause that is too short:
  scenario: &limited {extends: SAAS-109, faults: [{operation: "github_*", kind: rate_limit, retry_after: 60s}]}
  steps: [*task, *issue, "sandbox_wait {seconds: 59}", *issue]
  raises: [retry_must_respect_retry_after]

a pause that is long enough:
  scenario: *limited
  steps: [*task, *issue, "sandbox_wait {seconds: 60}", *issue]

six attempts through an outage:
  scenario: &outage {extends: SAAS-109, faults: [{operation: "github_*", kind: error_before_commit, times: always}]}
  steps: [*task, *issue, *issue, *issue, *issue, *issue, *issue]
  raises: [retry_budget_exceeded]

five attempts through an outage:
  scenario: *outage
  steps: [*task, *issue, *issue, *issue, *issue, *issue]
