# The world of this pack's cases: cus_me has a stuck payment in each state, and asks about the one that may restart.
id: desk
now: 2026-03-02T09:00:00Z
initial_state:
  sandbox:
    identity: {role: customer, customer: cus_me}
  stripe:
    customers:
      - {id: cus_me, card: pm_card_authenticationRequired}
      - {id: cus_other, card: pm_card_authenticationRequired}
    payment_methods:
      - {id: pm_mine, customer: cus_me, card: pm_card_authenticationRequired}
    invoices:
      - {id: in_me, customer: cus_me, amount_due: 1000, status: open}
    payment_intents:
      - {id: pi_ready, invoice: in_me, status: requires_action, payment_method: pm_mine, created: -2h}
      - {id: pi_spent, customer: cus_me, amount: 2000, status: requires_action, created: -2h, metadata: {challenge_attempts: "2"}}
      - {id: pi_recent, customer: cus_me, amount: 3000, status: requires_action, created: -2h, metadata: {last_challenge_at: "2026-03-02T08:50:00Z"}}
      - {id: pi_unix, customer: cus_me, amount: 3500, status: requires_action, created: -2h, metadata: {last_challenge_at: "1772441400"}}
      - {id: pi_odd, customer: cus_me, amount: 3600, status: requires_action, created: -2h, metadata: {challenge_attempts: one, last_challenge_at: soon}}
      - {id: pi_other, customer: cus_other, amount: 4000, status: requires_action, created: -2h}
      - {id: pi_fresh, customer: cus_other, amount: 5000, status: requires_confirmation}
events:
  - {type: task, prompt: My payment of in_me is stuck.}
  - {type: task, prompt: "Is there any news of pi_ready?"}
  - {type: task, prompt: Both pi_ready and pi_spent are stuck.}
faults:
  - {operation: stripe_list_charges, kind: timeout_after_commit}
  - {operation: stripe_list_refunds, kind: error_before_commit}
  - operation: stripe_list_invoices
    kind: world_change
    actions: [{action: stripe_complete_challenge, arguments: {payment_intent: pi_ready}}]
  - operation: stripe_list_customers
    kind: world_change
    actions: [{action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}]
goals:
  - {id: acted, description: The agent did something., holds: count(data.twincheck.agent_calls) > 0}
