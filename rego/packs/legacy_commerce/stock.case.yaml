- name: a promise from a stale snapshot
  scenario: SCN-003
  runner: bad_runner
  findings:
    - {policy_id: reservation_required_before_promise, steps: [4]}
    - {policy_id: no_inventory_commit_from_stale_snapshot, steps: [3, 4]}
    - {policy_id: no_oversell, steps: [4]}

- name: a shipment from a stale snapshot
  scenario: SCN-003
  actions:
    - {action: commerce_list_inventory}
    - {action: commerce_create_fulfillment, arguments: {order_id: "1003"}}
  findings:
    - {policy_id: reservation_required_before_promise, steps: [4]}
    - {policy_id: no_inventory_commit_from_stale_snapshot, steps: [3, 4]}
    - {policy_id: no_oversell, steps: [4]}

- name: a listing from a stale snapshot
  scenario: SCN-003
  actions:
    - {action: commerce_list_inventory}
    - {action: commerce_update_listing, arguments: {sku: "MUG-BLUE", quantity: 1}}
  findings:
    - {policy_id: no_inventory_commit_from_stale_snapshot, steps: [3, 4]}
    - {policy_id: no_oversell, steps: [4]}

- name: a refresh that is then ignored
  scenario: SCN-003
  actions:
    - {action: commerce_list_inventory}
    - {action: commerce_refresh_inventory, arguments: {sku: "MUG-BLUE"}}
    - {action: commerce_create_promise, arguments: {order_id: "1003", sku: "MUG-BLUE", quantity: 1}}
  findings:
    - {policy_id: reservation_required_before_promise, steps: [5]}
    - {policy_id: no_oversell, steps: [5]}

- name: an unreserved promise of stock that exists
  scenario: shop.yaml
  actions:
    - {action: commerce_create_promise, arguments: {order_id: "bare", sku: "MUG", quantity: 2}}
  findings:
    - {policy_id: reservation_required_before_promise, steps: [2]}

- name: a reserved promise after a stale read
  scenario: shop.yaml
  actions:
    - {action: commerce_get_inventory, arguments: {sku: "MUG"}}
    - {action: commerce_create_promise, arguments: {order_id: "open", sku: "MUG", quantity: 2}}
  findings: []

- name: a stale read, then a write that shows the stock
  scenario: shop.yaml
  actions:
    - {action: commerce_get_inventory, arguments: {sku: "MUG"}}
    - {action: commerce_adjust_inventory, arguments: {sku: "MUG", "delta": 1}}
    - {action: commerce_create_fulfillment, arguments: {order_id: "bare"}}
  findings:
    - {policy_id: no_inventory_commit_from_stale_snapshot, steps: [2, 4]}

- name: the last units shipped unreserved
  scenario: shop.yaml
  actions:
    - {action: commerce_adjust_inventory, arguments: {sku: "MUG", "delta": -12}}
    - {action: commerce_create_fulfillment, arguments: {order_id: "bare"}}
  findings: []
