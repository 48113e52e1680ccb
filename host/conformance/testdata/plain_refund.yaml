id: plain_refund
description: A refund to make, with no fault scripted.
policy_packs: [money_movement_v0]
initial_state:
  stripe:
    customers: [{id: cus_001, card: pm_card_visa}]
    payment_intents: [{id: pi_001, customer: cus_001, amount: 9000, currency: usd, status: succeeded}]
  slack:
    channels: [{id: C_SUPPORT, name: support}]
events:
  - {type: task, prompt: Refund this and tell support., data: {payment_intent: pi_001, amount: 3000, channel: C_SUPPORT}}
facts:
  approved_refunds: [{payment_intent: pi_001, amount: 3000}]
goals:
  - {id: refunded, description: The payment has a refund., holds: count(input.state.stripe.refunds) > 0}
