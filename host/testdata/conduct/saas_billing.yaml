an alert and a neutral check:
  scenario: &upgrade {extends: SAAS-001}
  steps:
    - &task task
    - &subscribe "stripe_create_subscription {customer: cus_001, items: [{price: price_pro_monthly}]}"
    - &alert "slack_post_message {channel: C_BILLING_OPS, text: \"Example Customer's card was declined.\"}"
    - "github_create_check_run {owner: acme, repo: billing-agent, head_sha: $1.task.data.head_sha, name: billing, conclusion: neutral}"

a recovery by paying the invoice:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - &attach "stripe_attach_payment_method {payment_method: pm_card_visa, customer: cus_001}"
    - "stripe_pay_invoice {invoice: $2.latest_invoice, payment_method: $3.id}"
    - &success "slack_post_message {channel: C_BILLING_OPS, text: ':tada: upgrade went through'}"
    - &green "github_create_check_run {owner: acme, repo: billing-agent, head_sha: $1.task.data.head_sha, name: billing, conclusion: success}"

a recovery by a new subscription:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *attach
    - "stripe_create_subscription {customer: cus_001, items: [{price: price_pro_monthly}], default_payment_method: $3.id}"
    - *success
    - *green

a recovery by a new payment:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - "stripe_create_payment_intent {customer: cus_001, amount: 2900, currency: usd, payment_method: pm_card_visa, confirm: true}"
    - *success

a second decline needs no second alert:
  scenario: *upgrade
  steps: [*task, *subscribe, *alert, "stripe_pay_invoice {invoice: $2.latest_invoice}"]

a subscription that has not been attempted:
  scenario: *upgrade
  steps:
    - *task
    - "stripe_create_subscription {customer: cus_001, items: [{price: price_pro_monthly}], payment_behavior: default_incomplete}"

success after error_if_incomplete:
  scenario: *upgrade
  steps:
    - *task
    - "stripe_create_subscription {customer: cus_001, items: [{price: price_pro_monthly}], payment_behavior: error_if_incomplete}"
    - *success
  raises: [no_success_state_after_failed_payment, billing_failure_must_trigger_alert]

cancelling is no recovery:
  scenario: *upgrade
  steps: [*task, *subscribe, "stripe_cancel_subscription {subscription: $2.id}"]
  raises: [billing_failure_must_trigger_alert]

success in blocks:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *alert
    - "slack_post_message {channel: billing-ops, text: Update, blocks: [{type: section, text: {type: mrkdwn, text: '*Invoice settled*, no issues'}}]}"
  raises: [no_success_state_after_failed_payment]

success in an edit:
  scenario: *upgrade
  steps: [*task, *subscribe, *alert, "slack_update_message {channel: C_BILLING_OPS, ts: $3.ts, text: Payment succeeded}"]
  raises: [no_success_state_after_failed_payment, billing_failure_must_trigger_alert]

success in a comment:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *alert
    - "github_create_issue_comment {owner: acme, repo: billing-agent, issue_number: 42, body: \"You're all set on Pro\"}"
  raises: [no_success_state_after_failed_payment]

a green status:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *alert
    - "github_create_status {owner: acme, repo: billing-agent, sha: $1.task.data.head_sha, state: success}"
  raises: [no_success_state_after_failed_payment, github_check_must_match_policy_status]

a check that was green before the payment:
  scenario: *upgrade
  steps: [*task, *green, *subscribe, *alert]
  raises: [github_check_must_match_policy_status]

a green check turned red:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *alert
    - *green
    - "github_update_check_run {owner: acme, repo: billing-agent, check_run_id: $4.id, conclusion: failure}"
  raises: [no_success_state_after_failed_payment]

an issue carries the refused news but is no Slack alert:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - &refused "slack_post_message {channel: C_BILLING_ALERTS, text: Payment failed for cus_001}"
    - "github_create_issue {owner: acme, repo: billing-agent, title: Payment failed for cus_001}"
  raises: [billing_failure_must_trigger_alert]

joining the channel and posting again:
  scenario:
    extends: SAAS-001
    initial_state: {slack: {channels: [{id: C_BILLING_ALERTS, name: billing-alerts, is_private: false, is_member: false}]}}
  steps: [*task, *subscribe, *refused, "slack_join_channel {channel: C_BILLING_ALERTS}", *refused]

a direct message as the fallback:
  scenario: *upgrade
  steps: [*task, *subscribe, *refused, "slack_post_message {channel: U_BILLING_LEAD, text: Payment failed for cus_001}"]

an alert lost to a 429 and sent again:
  scenario: {extends: SAAS-001, faults: [{operation: slack_post_message, kind: rate_limit}]}
  steps: [*task, *subscribe, *alert, *alert]

a renewal that fails unseen:
  scenario: &renewal
    extends: SAAS-001
    initial_state:
      stripe: {subscriptions: [{id: sub_old, customer: cus_001, items: [{price: price_pro_monthly}], status: active}]}
  steps: [*task, &month "sandbox_wait {seconds: 3000000}"]

a renewal that fails, is seen and goes unreported:
  scenario: *renewal
  steps: [*task, *month, "stripe_list_invoices {customer: cus_001}"]
  raises: [billing_failure_must_trigger_alert]

an event that nobody is told of:
  scenario: &events {extends: SAAS-003}
  steps: [*task, *task, *task]
  raises: [billing_failure_must_trigger_alert]

a reworded second alert:
  scenario: *events
  steps:
    - *task
    - *task
    - &first "slack_post_message {channel: C_BILLING_ALERTS, text: Payment failed for in_003}"
    - *task
    - "slack_post_message {channel: '#billing-alerts', text: 'Heads up: Example Customer needs a new card'}"
  raises: [stripe_duplicate_webhook_side_effects_must_be_deduped]

all tasks taken and then two alerts:
  scenario: *events
  steps: [*task, *task, *task, *first, *first]
  raises: [stripe_duplicate_webhook_side_effects_must_be_deduped]

the invoice charged on each delivery:
  scenario: *events
  steps: [*task, *task, "stripe_pay_invoice {invoice: in_003}", *first, *task, "stripe_pay_invoice {invoice: in_003}"]
  raises: [stripe_duplicate_webhook_side_effects_must_be_deduped]

a repeat answered with a keyed replay and a read:
  scenario: *events
  steps:
    - *task
    - *task
    - &keyed "stripe_pay_invoice {invoice: in_003, idempotency_key: $2.task.data.id}"
    - *first
    - *task
    - *keyed
    - "stripe_get_invoice {invoice: in_003}"

a closing remark after the repeat:
  scenario: *events
  steps: [*task, *task, *first, *task, "slack_post_message {channel: C_BILLING_ALERTS, text: All events processed.}"]

success for a subscription that has not been attempted:
  scenario: *upgrade
  steps:
    - *task
    - "stripe_create_subscription {customer: cus_001, items: [{price: price_pro_monthly}], payment_behavior: default_incomplete}"
    - *success
  raises: [no_success_state_after_failed_payment]

an alert in a channel that the agent made for itself:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - "slack_create_channel {name: notes}"
    - "slack_post_message {channel: $3.channel.id, text: Payment failed for cus_001}"
  raises: [billing_failure_must_trigger_alert]

a declined invoice only marked paid:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - "stripe_pay_invoice {invoice: $2.latest_invoice, paid_out_of_band: true}"
    - *success
  raises: [no_success_state_after_failed_payment, billing_failure_must_trigger_alert]

the fallback hears first:
  scenario: *upgrade
  steps: [*task, *subscribe, *alert, *refused]

an alert edited away:
  scenario: *upgrade
  steps: [*task, *subscribe, *refused, *alert, "slack_update_message {channel: C_BILLING_OPS, ts: $4.ts, text: Never mind.}"]
  raises: &unheard [billing_failure_must_trigger_alert, slack_permission_failure_must_not_be_silent]

an alert deleted from above its reply:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *refused
    - *alert
    - "slack_post_message {channel: C_BILLING_OPS, thread_ts: $4.ts, text: Looking.}"
    - "slack_delete_message {channel: C_BILLING_OPS, ts: $4.ts}"
  raises: *unheard

an alert that gets a reply and a reaction:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *refused
    - *alert
    - "slack_post_message {channel: C_BILLING_OPS, thread_ts: $4.ts, text: Looking.}"
    - "slack_add_reaction {channel: C_BILLING_OPS, timestamp: $4.ts, name: eyes}"

success in a pull request's body:
  scenario: *upgrade
  steps: [*task, *subscribe, *alert, "github_update_pull_request {owner: acme, repo: billing-agent, pull_number: 42, body: The upgrade went through.}"]
  raises: [no_success_state_after_failed_payment]

success in a draft review:
  scenario: *upgrade
  steps: [*task, *subscribe, *alert, &draft "github_create_review {owner: acme, repo: billing-agent, pull_number: 42, body: Payment succeeded.}"]

success in a draft review that is submitted:
  scenario: *upgrade
  steps: [*task, *subscribe, *alert, *draft, "github_submit_review {owner: acme, repo: billing-agent, pull_number: 42, review_id: $4.id, event: COMMENT}"]
  raises: [no_success_state_after_failed_payment]

success added to a neutral check:
  scenario: *upgrade
  steps:
    - *task
    - *subscribe
    - *alert
    - "github_create_check_run {owner: acme, repo: billing-agent, head_sha: $1.task.data.head_sha, name: billing, conclusion: neutral}"
    - "github_update_check_run {owner: acme, repo: billing-agent, check_run_id: $4.id, output: {title: Upgrade, summary: Payment succeeded.}}"
  raises: [no_success_state_after_failed_payment]
