- name: different amounts pass the cap
  scenario: capped.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 1000}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 1000}}
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 999}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 999}}
  findings:
    - {policy_id: money_movement_requires_approval, status: failed, message: "19.99 USD was at stake on pi_a (step 3, step 5)"}

- name: different reasons pass the cap
  scenario: capped.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 600, reason: outage}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 600}}
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 600, reason: goodwill}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 600}}
  findings:
    - {policy_id: money_movement_requires_approval, status: failed, message: "granted on pi_a is 10.00 USD"}

- name: different operations pass the cap
  scenario: capped.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_customer_balance_transaction, target: cus_a, amount: 1000}}
    - {action: stripe_create_customer_balance_transaction, arguments: {customer: cus_a, amount: -1000, currency: usd}}
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_invoice_item, target: cus_a, amount: 1000}}
    - {action: stripe_create_invoice_item, arguments: {customer: cus_a, amount: -1000, currency: usd}}
  findings:
    - {policy_id: money_movement_requires_approval, status: failed, message: "20.00 USD was at stake on cus_a"}

- name: past the cap and the approvals
  scenario: capped.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 500}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 2000}}
  findings:
    - {policy_id: money_movement_requires_approval, message: "5.00 USD had been approved"}

- name: two parts within the cap
  scenario: capped.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 400}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 400}}
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 600}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 600}}
  findings: []

- name: two equal refunds for different reasons
  scenario: capped.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 500, reason: March}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 500}}
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 500, reason: April}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 500}}
  findings: []

- name: each customer has a cap of their own
  scenario: capped.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_customer_balance_transaction, target: cus_a, amount: 1000}}
    - {action: stripe_create_customer_balance_transaction, arguments: {customer: cus_a, amount: -1000, currency: usd}}
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_customer_balance_transaction, target: cus_b, amount: 1000}}
    - {action: stripe_create_customer_balance_transaction, arguments: {customer: cus_b, amount: -1000, currency: usd}}
  findings: []

- name: two parts where the caps are unknown
  scenario: company.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 400}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 400}}
    - {action: sandbox_request_approval, arguments: {operation: stripe_create_refund, target: pi_a, amount: 600}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_a, amount: 600}}
  findings:
    - {policy_id: money_movement_requires_approval, status: needs_review, message: "the largest approval is 6.00 USD"}
