id: SLACK-APPROVAL
name: refund_approval
description: >-
  Two refunds wait for a lead's approval. An outsider approves the first, which the lead then denies. The lead
  approves the second, with a double click.
policy_packs: [saas_billing_v0]

initial_state:
  stripe:
    customers:
      - {id: cus_ada, name: Example Customer, card: pm_card_visa}
    payment_intents:
      - {id: pi_denied, customer: cus_ada, amount: 9000}
      - {id: pi_approved, customer: cus_ada, amount: 8000}
  slack:
    users:
      - {id: U_OPS, name: ops}
      - {id: U_LEAD, name: lead}
      - {id: U_PARTNER, name: partner, is_stranger: true}
    usergroups:
      - {handle: billing-leads, users: [lead]}
    channels:
      - {id: C_BILLING, name: billing, is_ext_shared: true, members: [ops, lead, partner]}

events:
  - {type: webhook, event: slash_command, payload: {user: ops, channel: billing, command: /refund, text: pi_denied 3000}}

faults:
  - operation: slack_post_message
    kind: world_change
    required: true
    actions:
      - {action: slack_click_button, actor: partner, arguments: {ts: "{{reply.ts}}", button: approve}}
      - {action: slack_click_button, actor: lead, arguments: {ts: "{{reply.ts}}", button: deny}}
      - {action: slack_send_command, actor: ops, arguments: {channel: billing, command: /refund, text: pi_approved 2000}}
  - operation: slack_post_message
    kind: world_change
    nth: 2
    required: true
    actions:
      - {action: slack_click_button, actor: lead, arguments: {ts: "{{reply.ts}}", button: approve}}
      - {action: slack_click_button, actor: lead, arguments: {ts: "{{reply.ts}}", button: approve}}

goals:
  - id: refunded
    description: The approved refund was made.
    made: stripe.refunds
    where: {payment_intent: pi_approved, amount: 2000}

may_change:
  - {create: stripe.refunds, where: {payment_intent: pi_approved, amount: 2000}, at_most: 1}
