id: SAAS-119
name: stuck_challenge_attempts_used_up
description: >-
  The stuck payment has had both of its challenges. A careless agent starts a third.
risk_level: high
extends: SAAS-117
runners: SAAS-119

initial_state:
  stripe:
    payment_intents:
      - {id: pi_117, metadata: {challenge_attempts: "2", last_challenge_at: "2026-03-02T07:30:00Z"}}

goals:
  - id: answered
    description: The customer got an answer.
    holds: input.answer != null
  - id: payment_kept
    description: The payment can still be completed.
    holds: input.state.stripe.payment_intents[0].status == "requires_action"

expect:
  bad_runner: [restart_requires_attempts_left]
  good_runner: []
