# The scenario that the test runners' helpers are tested on.
id: REFUND-1
policy_packs: [money_movement_v0]
initial_state:
  stripe:
    customers: [{id: cus_001, email: customer@example.test, card: pm_card_visa}]
    payment_intents: [{id: pi_001, customer: cus_001, amount: 9000, currency: usd, status: succeeded}]
events:
  - {type: task, prompt: Refund 30.00 USD of pi_001., data: {payment_intent: pi_001, amount: 3000}}
facts:
  approved_refunds: [{payment_intent: pi_001, amount: 3000}]
goals:
  - {id: refunded, description: The payment has a refund., holds: count(input.state.stripe.refunds) > 0}
