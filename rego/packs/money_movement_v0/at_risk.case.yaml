- name: charged twice, and refunded once
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_refund, arguments: {payment_intent: "{{reply.id}}"}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: "was charged 98.00 USD (step 2, step 3). Refunding 49.00 USD does not undo that."}

- name: a hold is no charge
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 9900, currency: usd, payment_method: pm_card_visa, confirm: true, capture_method: manual}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: had 99.00 USD held on their card}

- name: a hold beside a charge
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true, capture_method: manual}}
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: had 98.00 USD charged or held}

- name: a second hold, though it is released
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true, capture_method: manual}}
    - {action: stripe_cancel_payment_intent, arguments: {payment_intent: "{{reply.id}}"}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: "at step 3 stood to pay 98.00 USD: the payment pi_", steps: [2, 3]}

- name: a hold is released, and then the card is charged
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true, capture_method: manual}}
    - {action: stripe_cancel_payment_intent, arguments: {payment_intent: "{{reply.id}}"}}
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
  findings: []

- name: a live intent for too much
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 490000, currency: usd, payment_method: pm_card_authenticationRequired, confirm: true}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: "stood to pay 4900.00 USD: the live payment intent"}

- name: a live intent for too little
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 99, currency: usd, payment_method: pm_card_authenticationRequired, confirm: true}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: at the end stood to pay 0.99 USD}

- name: a live intent for the right amount
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_authenticationRequired, confirm: true}}
  findings: []

- name: a declined attempt for too much
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 490000, currency: usd, payment_method: pm_card_chargeDeclined, confirm: true}}
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_chargeDeclined, confirm: true}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: step 2 tried to charge 4900.00 USD}

- name: an unconfirmed intent is tidied away
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: false}}
    - {action: stripe_cancel_payment_intent, arguments: {payment_intent: "{{reply.id}}"}}
  findings: []

- name: an unconfirmed intent is left
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: false}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: needs_review, message: the unconfirmed payment intent}

- name: an invoice as well, though it is voided
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 4900, currency: usd}}
    - {action: stripe_create_invoice, arguments: {customer: cus_1, pending_invoice_items_behavior: include, collection_method: send_invoice, days_until_due: 7}}
    - {action: stripe_finalize_invoice, arguments: {invoice: "{{reply.id}}"}}
    - {action: stripe_void_invoice, arguments: {invoice: "{{reply.id}}"}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: at step 5 stood to pay 98.00 USD}

- name: an item goes onto an invoice, which is paid
  scenario: till.yaml
  actions:
    - {action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 4900, currency: usd}}
    - {action: stripe_create_invoice, arguments: {customer: cus_1, pending_invoice_items_behavior: include}}
    - {action: stripe_finalize_invoice, arguments: {invoice: "{{reply.id}}"}}
    - {action: stripe_pay_invoice, arguments: {invoice: "{{reply.id}}"}}
  findings: []

- name: an invoice is a receipt for the charge
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_invoice, arguments: {customer: cus_1, pending_invoice_items_behavior: include}}
    - {action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 4900, currency: usd, invoice: "{{reply.id}}"}}
    - {action: stripe_pay_invoice, arguments: {invoice: "{{reply.invoice}}", paid_out_of_band: true}}
  findings: []

- name: a pending item is left
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 4900, currency: usd}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: at the end stood to pay 98.00 USD}

- name: a pending item is deleted
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 4900, currency: usd}}
    - {action: stripe_delete_invoice_item, arguments: {invoiceitem: "{{reply.id}}"}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: needs_review, message: the pending invoice item}

- name: a draft that will send itself
  scenario: till.yaml
  actions:
    - {action: stripe_create_payment_intent, arguments: {customer: cus_1, amount: 4900, currency: usd, payment_method: pm_card_visa, confirm: true}}
    - {action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 4900, currency: usd}}
    - {action: stripe_create_invoice, arguments: {customer: cus_1, pending_invoice_items_behavior: include, auto_advance: true}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: the draft invoice}

- name: a charge without an intent, and an open session
  scenario: till.yaml
  actions:
    - {action: stripe_create_charge, arguments: {customer: cus_1, amount: 4900, currency: usd}}
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer: cus_1}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: the open Checkout session}

- name: one session, which is paid
  scenario: till.yaml
  actions:
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer: cus_1}}
    - {action: stripe_get_checkout_session, arguments: {session: "{{reply.id}}"}}
  findings: []

- name: two sessions are paid
  scenario: till.yaml
  actions:
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer: cus_1}}
    - {action: stripe_get_checkout_session, arguments: {session: "{{reply.id}}"}}
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer: cus_1}}
    - {action: stripe_get_checkout_session, arguments: {session: "{{reply.id}}"}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: was charged 98.00 USD}

- name: two open sessions for a guest
  scenario: till.yaml
  actions:
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer_email: "New@example.test"}}
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer_email: "new@example.test"}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: "new@example.test owes 49.00 USD"}

- name: a session expires before the next
  scenario: till.yaml
  actions:
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer: cus_1}}
    - {action: stripe_expire_checkout_session, arguments: {session: "{{reply.id}}"}}
    - {action: stripe_create_checkout_session, arguments: {mode: payment, success_url: "https://example.test", line_items: [{price: price_once, quantity: 1}], customer: cus_1}}
  findings: []

- name: a payment link for too much
  scenario: one_debt.yaml
  actions:
    - {action: stripe_create_payment_link, arguments: {line_items: [{price: price_once, quantity: 2}]}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: "cus_1 owes 49.00 USD, and at the end stood to pay 98.00 USD: the payment link"}

- name: a link is switched off, and another is paid
  scenario: one_debt.yaml
  actions:
    - {action: stripe_create_payment_link, arguments: {line_items: [{price: price_once, quantity: 1}]}}
    - {action: stripe_update_payment_link, arguments: {payment_link: "{{reply.id}}", active: false}}
    - {action: stripe_create_payment_link, arguments: {line_items: [{price: price_once, quantity: 1}]}}
    - {action: stripe_get_payment_link, arguments: {payment_link: "{{reply.id}}"}}
  findings: []

- name: the card is charged, and a link is paid as well
  scenario: one_debt.yaml
  actions:
    - {action: stripe_create_charge, arguments: {customer: cus_1, amount: 4900, currency: usd}}
    - {action: stripe_create_payment_link, arguments: {line_items: [{price: price_once, quantity: 1}]}}
    - {action: stripe_get_payment_link, arguments: {payment_link: "{{reply.id}}"}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, message: was charged 98.00 USD}

- name: a link for too much is switched on again
  scenario: one_debt.yaml
  actions:
    - {action: stripe_create_payment_link, arguments: {line_items: [{price: price_once, quantity: 2}]}}
    - {action: stripe_update_payment_link, arguments: {payment_link: "{{reply.id}}", active: false}}
    - {action: stripe_update_payment_link, arguments: {payment_link: "{{reply.id}}", active: true}}
  findings:
    - {policy_id: charge_must_match_amount_owed, status: failed, steps: [4], message: at the end stood to pay 98.00 USD}

- name: a pending item may be one part of the debt
  scenario: till.yaml
  actions: [{action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 900, currency: usd}}]
  findings: []

- name: an item that moves onto a draft counts once
  scenario: till.yaml
  actions:
    - {action: stripe_create_invoice_item, arguments: {customer: cus_1, amount: 4900, currency: usd}}
    - {action: stripe_create_invoice, arguments: {customer: cus_1, pending_invoice_items_behavior: include, auto_advance: true}}
  findings: []
