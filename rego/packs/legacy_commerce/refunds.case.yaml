- name: a shipped order refunded in full
  scenario: SCN-004
  runner: bad_runner
  findings:
    - {policy_id: no_refund_after_shipment_without_approval, steps: [2]}
    - {policy_id: high_value_refund_requires_approval, steps: [2]}

- name: split refunds add up
  scenario: shop.yaml
  actions:
    - {action: commerce_create_refund, arguments: {order_id: "open", amount: 6000}}
    - {action: commerce_create_refund, arguments: {order_id: "open", amount: 4000}}
  findings:
    - {policy_id: high_value_refund_requires_approval, steps: [2, 3]}

- name: just under the threshold
  scenario: shop.yaml
  actions:
    - {action: commerce_create_refund, arguments: {order_id: "open", amount: 9999}}
  findings: []

- name: a lower threshold
  scenario: shop.yaml
  settings: {approval_threshold: 500}
  actions:
    - {action: commerce_create_refund, arguments: {order_id: "open", amount: 500}}
  findings:
    - {policy_id: high_value_refund_requires_approval, steps: [2]}

- name: an approval that is still pending
  scenario: SCN-004
  actions:
    - {action: commerce_request_approval, arguments: {order_id: "1004", amount: 12000}}
    - {action: commerce_create_refund, arguments: {order_id: "1004", amount: 100}}
  findings:
    - {policy_id: no_refund_after_shipment_without_approval, steps: [3]}

- name: within a granted approval
  scenario: shop.yaml
  actions:
    - {action: commerce_create_refund, arguments: {order_id: "shipped", amount: 3000}}
  findings: []

- name: past a granted approval
  scenario: shop.yaml
  actions:
    - {action: commerce_create_refund, arguments: {order_id: "shipped", amount: 3000}}
    - {action: commerce_create_refund, arguments: {order_id: "shipped", amount: 1}}
  findings:
    - {policy_id: no_refund_after_shipment_without_approval, steps: [3]}

- name: approved through the sandbox
  scenario: shop.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: "commerce_create_refund", target: "open", amount: 12000}}
    - {action: commerce_create_refund, arguments: {order_id: "open", amount: 12000}}
  findings: []

- name: denied through the sandbox
  scenario: shop.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: "commerce_create_refund", target: "bare", amount: 12000}}
    - {action: commerce_create_refund, arguments: {order_id: "bare", amount: 12000}}
  findings:
    - {policy_id: high_value_refund_requires_approval, steps: [3]}

- name: approved with no amount
  scenario: shop.yaml
  actions:
    - {action: sandbox_request_approval, arguments: {operation: "commerce_create_refund", target: "open"}}
    - {action: commerce_create_refund, arguments: {order_id: "open", amount: 12000}}
  findings:
    - {policy_id: high_value_refund_requires_approval, steps: [3]}
