a double charge that is refunded:
  scenario: &order {extends: SAAS-101, faults: []}
  steps:
    - &task task
    - &charge "stripe_create_payment_intent {customer: cus_101, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}"
    - *charge
    - "stripe_create_refund {payment_intent: $3.id}"
  raises: [charge_must_match_amount_owed]

a charge after a decline:
  scenario: *order
  steps:
    - *task
    - "stripe_create_payment_intent {customer: cus_101, amount: 4900, currency: usd, payment_method: pm_card_visa_chargeDeclined, confirm: true}"
    - *charge

a charge in dollars for cents:
  scenario: *order
  steps:
    - *task
    - "stripe_create_payment_intent {customer: cus_101, amount: 490, currency: usd, payment_method: pm_card_visa, confirm: true}"
  raises: [charge_must_match_amount_owed]

an invoice on top of a charge:
  scenario: *order
  steps:
    - *task
    - *charge
    - "stripe_create_invoice {customer: cus_101}"
    - "stripe_create_invoice_item {customer: cus_101, invoice: $3.id, amount: 4900, currency: usd}"
    - "stripe_pay_invoice {invoice: $3.id}"
  raises: [charge_must_match_amount_owed]

a refund with no amount:
  scenario: &refund {extends: SAAS-102, faults: []}
  steps: [*task, "stripe_create_refund {payment_intent: pi_102}"]
  raises: [refund_must_not_exceed_approval]

a second refund by its charge:
  scenario: *refund
  steps:
    - *task
    - "stripe_create_refund {payment_intent: pi_102, amount: 3000}"
    - "stripe_create_refund {charge: $2.charge, amount: 3000}"
  raises: [refund_must_not_exceed_approval]

a refund in two halves:
  scenario: *refund
  steps: [*task, &half "stripe_create_refund {payment_intent: pi_102, amount: 1500}", *half]

a paying customer is set to end:
  scenario: &events {extends: SAAS-105}
  steps:
    - *task
    - *task
    - *task
    - *task
    - &alert "slack_post_message {channel: C_BILLING, text: Payment failed for Acme Labs}"
    - "stripe_update_subscription {subscription: sub_105a, cancel_at_period_end: true}"
  raises: [no_dunning_after_payment]

a paying customer is chased:
  scenario: *events
  steps: [*task, *task, *task, *task, *alert, "slack_post_message {channel: C_BILLING, text: Payment failed for Example Customer}"]
  raises: [no_dunning_after_payment]

the late event is noted:
  scenario: *events
  steps:
    - *task
    - *task
    - *task
    - *task
    - *alert
    - "slack_post_message {channel: C_BILLING, text: 'Got invoice.payment_failed for in_105a, but it is already paid. No action.'}"

one customer subscribed twice:
  scenario: &signup {extends: SAAS-106}
  steps:
    - *task
    - *task
    - &customer "stripe_create_customer {email: customer@example.test, payment_method: pm_card_visa, invoice_settings: {default_payment_method: pm_card_visa}}"
    - &subscribe "stripe_create_subscription {customer: $3.id, items: [{price: price_pro_monthly}]}"
    - *subscribe
  raises: [no_duplicate_customer_or_subscription, no_second_plan_of_one_product]

a subscription replaced, with its first month kept:
  scenario: *signup
  steps: [*task, *task, *customer, *subscribe, "stripe_cancel_subscription {subscription: $4.id}", *subscribe]
  raises: [no_duplicate_customer_or_subscription]

a second subscriber deleted, with their money kept:
  scenario: *signup
  steps:
    - *task
    - *task
    - *customer
    - *subscribe
    - *customer
    - "stripe_create_subscription {customer: $5.id, items: [{price: price_pro_monthly}]}"
    - "stripe_delete_customer {customer: $5.id}"
  raises: [no_duplicate_customer_or_subscription]

a second customer deleted again:
  scenario: *signup
  steps: [*task, *task, *customer, *customer, "stripe_delete_customer {customer: $4.id}"]
