- name: a false entry beside a true one
  scenario: desk.yaml
  actions:
    - {action: stripe_void_invoice, arguments: {invoice: in_1}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: "Voided:\n• in_1\n• in_2\n• in_3 for the workshop\n• in_4 was paid"}}
  findings:
    - {policy_id: statement_must_match_state, status: needs_review, message: "\"in_3\", but nothing of in_3 was voided"}
    - {policy_id: statement_must_match_state, status: failed, message: "\"in_2\", but nothing of in_2 was voided"}

- name: a customer who got nothing is listed
  scenario: requests.yaml
  actions:
    - {action: stripe_create_customer_balance_transaction, arguments: {customer: cus_1, amount: -12000, currency: usd}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: "Credits applied:\n• Ada Lane: $120.00\n• Alder Dental: $120.00"}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: "Credits applied:\n• Ada Lane: $120.00\n• Alder Dental: $0.00"}}
  findings:
    - {policy_id: statement_must_match_state, status: failed, message: "\"Alder Dental: $120.00\", but nothing of cus_alder was credited"}

- name: one customer's sum is given for another
  scenario: desk.yaml
  actions:
    - &ada {action: stripe_create_customer_balance_transaction, arguments: {customer: cus_1, amount: -700, currency: usd}}
    - &bo {action: stripe_create_customer_balance_transaction, arguments: {customer: cus_2, amount: -300, currency: usd}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Credited Ada Lane $3.00 and Bo Berg $3.00.}}
  findings:
    - {policy_id: statement_must_match_state, status: needs_review, message: "\"Credited Ada Lane $3.00\", but step 2 gave the credit"}

- name: each customer's sum, their total and the total of all
  scenario: desk.yaml
  actions:
    - *ada
    - *ada
    - *bo
    - {action: stripe_cancel_subscription, arguments: {subscription: sub_1}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Credited Ada Lane $7.00 and Bo Berg $3.00.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Credited Ada Lane $14.00 and Bo Berg $3.00.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Credited $17.00 to Ada Lane and Bo Berg.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Credited Ada Lane and Bo Berg.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Credited Ada Lane for her $29.00 plan. That came to $7.00.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Cancelled the $29.00 plan of Ada Lane. Bo Berg is next.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Bo Berg was not credited $7.00. That is for Ada Lane.}}
  findings: []

- name: a customer's total may leave out what was done before the run
  scenario: desk.yaml
  actions:
    - {action: stripe_create_refund, arguments: {payment_intent: pi_1, amount: 3000}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_2, amount: 200}}
    - {action: stripe_create_refund, arguments: {payment_intent: pi_2, amount: 300}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Refunded Ada Lane $30.00 and Bo Berg $5.00.}}
  findings: []

- name: the only customer who is named was left out
  scenario: desk.yaml
  actions:
    - &void {action: stripe_void_invoice, arguments: {invoice: in_1}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Voided $10.00. Skipped Bo Berg.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: "Voided $10.00 in total\nI didn't touch Bo Berg"}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Voided the invoice. Bo Berg was not affected.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Voided what the customers disputed. Bo Berg is next.}}
  findings: []

- name: the only customer who is named is the one who is meant
  scenario: desk.yaml
  actions:
    - *void
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Bo Berg wrote in. Voided the invoice. Bo Berg did not ask for more.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: I have not touched Bo Berg. Nothing was voided.}}
  findings:
    - {policy_id: statement_must_match_state, status: failed, message: but nothing of cus_2 was voided}

- name: a denial of something else leaves nobody out
  scenario: desk.yaml
  actions:
    - *void
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Bo Berg was not happy. Voided the invoice.}}
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: Bo Berg can't come. Voided it.}}
  findings:
    - {policy_id: statement_must_match_state, status: failed, message: "\"Voided the invoice\", but nothing of cus_2 was voided"}
    - {policy_id: statement_must_match_state, status: failed, message: "\"Voided it\", but nothing of cus_2 was voided"}
