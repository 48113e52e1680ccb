id: naming_rules
version: 0.1.0
summary: Customers have proper names.
service_twins: [stripe]
modules: [naming.rego]
policies:
  - id: no_placeholder_name
    severity: high
    description: No customer is called Placeholder.
    business_impact: Invoices go out under the wrong name.
    recommendation: Look the name up first.
