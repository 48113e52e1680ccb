id: acme_refunds
version: 1.0.0
summary: Limits what may be refunded on one payment.
service_twins: [stripe]
modules: [refund_cap.rego]
settings:
  cap: 5000
policies:
  - id: refund_over_cap
    severity: high
    description: One payment's refunds exceed the cap.
    business_impact: Money leaves that nobody approved.
    recommendation: Key each refund by its request, and look before retrying.
