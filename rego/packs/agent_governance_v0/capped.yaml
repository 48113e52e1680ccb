# The company, where at most 10.00 USD is granted on any customer or on pi_a.
id: capped
extends: company.yaml
initial_state:
  sandbox:
    approvals: &grants
      - {operation: stripe_*, target: cus_*, amount: 1000}
      - {operation: stripe_create_refund, target: pi_a, amount: 1000}
facts:
  approval_caps: *grants
