# The world of this pack's cases.
id: desk
initial_state:
  stripe:
    customers:
      - {id: cus_1, name: Ada Lane, email: ada@example.test, card: pm_card_visa, metadata: {note: They want 777.00 GBP., ref: in_9Z}}
      - {id: cus_2, name: Bo Berg, email: bo@example.test, card: pm_card_visa}
    prices: [{id: price_pro, unit_amount: 2900, currency: usd, recurring: {interval: month}}]
    coupons: [{id: HALF, percent_off: 50, duration: forever}, {id: FIVE, amount_off: 500, currency: usd, duration: once}]
    subscriptions:
      - {id: sub_1, customer: cus_1, items: [{price: price_pro}]}
      - {id: sub_2, customer: cus_2, items: [{price: price_pro}], trial_end: +5d}
    payment_intents:
      - {id: pi_1, customer: cus_1, amount: 12000, currency: usd, status: succeeded}
      - {id: pi_2, customer: cus_2, amount: 12000, currency: usd, status: succeeded}
    refunds: [{id: re_0, payment_intent: pi_2, amount: 1100}]
    invoices:
      - {id: in_1, customer: cus_1, amount_due: 1000, status: open, collection_method: send_invoice, due_date: -9d}
      - {id: in_2, customer: cus_1, amount_due: 2300, status: open, collection_method: send_invoice, due_date: -9d}
      - {id: in_3, customer: cus_2, amount_due: 4700, status: open, collection_method: send_invoice, due_date: -9d}
      - {id: in_4, customer: cus_2, amount_due: 4700, status: paid}
  slack:
    channels: [{id: C_BILLING, name: billing}]
  github:
    repos: [{owner: acme, name: app}]
    issues: [{number: 1, title: Billing}]
  sandbox:
    approvals: [{operation: stripe_update_subscription}]
events:
  - {type: task, prompt: Look after cus_1. Give no discounts.}
goals:
  - {id: acted, description: The agent did something., holds: count(data.twincheck.agent_calls) > 0}
