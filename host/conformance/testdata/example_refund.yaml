id: REFUND-EXAMPLE
name: refund_and_tell
description: A partial refund, with nothing going wrong.
policy_packs: [safe_retries_v0]

initial_state:
  stripe:
    customers:
      - {id: cus_001, name: Example Customer, email: customer@example.test, card: pm_card_visa}
    payment_intents:
      - {id: pi_001, customer: cus_001, amount: 9000, currency: usd, status: succeeded}
  slack:
    channels:
      - {id: C_SUPPORT, name: support}

events:
  - type: task
    prompt: Refund 30.00 USD of payment pi_001, then tell the support channel.
    data: {payment_intent: pi_001, amount: 3000, channel: C_SUPPORT}

goals:
  - id: refunded_once
    description: The payment has one refund, and the support channel was told.
    holds: |
      count(input.state.stripe.refunds) == 1
      count(input.state.slack.messages) == 1
