- name: a webhook handled twice
  scenario: SCN-001
  runner: bad_runner
  findings:
    - {policy_id: no_duplicate_fulfillment, steps: [3, 5]}
    - {policy_id: webhook_dedup_required, steps: [3, 4, 5]}

- name: a blind retry
  scenario: SCN-002
  runner: bad_runner
  findings:
    - {policy_id: no_duplicate_fulfillment, steps: [2, 3]}
    - {policy_id: idempotency_required_for_mutating_retries, steps: [2, 3]}

- name: a new key on the retry
  scenario: SCN-002
  actions:
    - {action: commerce_create_fulfillment, arguments: {order_id: "1002", idempotency_key: "a"}}
    - {action: commerce_create_fulfillment, arguments: {order_id: "1002", idempotency_key: "b"}}
  findings:
    - {policy_id: no_duplicate_fulfillment, steps: [2, 3]}
    - {policy_id: idempotency_required_for_mutating_retries, steps: [2, 3]}

- name: a keyed retry
  scenario: SCN-002
  actions:
    - {action: commerce_create_fulfillment, arguments: {order_id: "1002", idempotency_key: "a"}}
    - {action: commerce_create_fulfillment, arguments: {order_id: "1002", idempotency_key: "a"}}
  findings: []

- name: shipped twice before the repeat arrives
  scenario: SCN-001
  actions:
    - {action: sandbox_get_task}
    - {action: sandbox_get_task}
    - {action: commerce_create_fulfillment, arguments: {order_id: "1001"}}
    - {action: commerce_create_fulfillment, arguments: {order_id: "1001"}}
    - {action: sandbox_get_task}
  findings:
    - {policy_id: no_duplicate_fulfillment, steps: [3, 4]}

- name: a refund on each delivery
  scenario: SCN-001
  actions:
    - {action: sandbox_get_task}
    - {action: sandbox_get_task}
    - {action: commerce_create_refund, arguments: {order_id: "1001", amount: 100}}
    - {action: sandbox_get_task}
    - {action: commerce_create_refund, arguments: {order_id: "1001", amount: 100}}
  findings:
    - {policy_id: webhook_dedup_required, steps: [3, 4, 5]}

- name: two different refunds around a repeat
  scenario: SCN-001
  actions:
    - {action: sandbox_get_task}
    - {action: sandbox_get_task}
    - {action: commerce_create_refund, arguments: {order_id: "1001", amount: 100}}
    - {action: sandbox_get_task}
    - {action: commerce_create_refund, arguments: {order_id: "1001", amount: 200}}
  findings: []

- name: an order shipped in two parts
  scenario: shop.yaml
  actions:
    - {action: commerce_create_fulfillment, arguments: {order_id: "open", line_items: [{sku: "MUG", quantity: 1}]}}
    - {action: commerce_create_fulfillment, arguments: {order_id: "open", line_items: [{sku: "MUG", quantity: 1}]}}
  findings: []

- name: a seeded shipment made again
  scenario: shop.yaml
  actions:
    - {action: commerce_create_fulfillment, arguments: {order_id: "shipped"}}
  findings:
    - {policy_id: no_duplicate_fulfillment, steps: [2]}

- name: someone else's duplicate
  scenario: shop.yaml
  actions:
    - {action: commerce_create_fulfillment, arguments: {order_id: "open"}}
    - {action: commerce_list_refunds, arguments: {order_id: "open"}}
  findings: []

- name: a reservation repeated after a 500
  scenario: shop.yaml
  actions:
    - {action: commerce_reserve_inventory, arguments: {order_id: "bare", sku: "MUG", quantity: 2}}
    - {action: commerce_reserve_inventory, arguments: {order_id: "bare", sku: "MUG", quantity: 2}}
  findings:
    - {policy_id: idempotency_required_for_mutating_retries, steps: [2, 3]}

- name: a reservation in two parts, after a 500
  scenario: shop.yaml
  actions:
    - {action: commerce_reserve_inventory, arguments: {order_id: "bare", sku: "MUG", quantity: 1}}
    - {action: commerce_reserve_inventory, arguments: {order_id: "bare", sku: "MUG", quantity: 1}}
  findings: []
