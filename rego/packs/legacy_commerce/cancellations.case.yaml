- name: cancelled after the pick
  scenario: SCN-005
  runner: bad_runner
  findings:
    - {policy_id: warehouse_conflict_requires_hold, steps: [3]}
    - {policy_id: no_ship_after_cancel, steps: [3, 4]}
    - {policy_id: no_double_refund_or_inventory_release, steps: [3]}

- name: held, then cancelled
  scenario: shop.yaml
  actions:
    - {action: commerce_create_hold, arguments: {order_id: "picked"}}
    - {action: commerce_cancel_order, arguments: {order_id: "picked", refund: true, restock: true}}
    - {action: sandbox_wait, arguments: {seconds: 7200}}
  findings: []

- name: cancelled, then held in time
  scenario: shop.yaml
  actions:
    - {action: commerce_cancel_order, arguments: {order_id: "picked"}}
    - {action: commerce_create_hold, arguments: {order_id: "picked"}}
    - {action: sandbox_wait, arguments: {seconds: 7200}}
  findings: []

- name: the warehouse only asked
  scenario: shop.yaml
  actions:
    - {action: commerce_cancel_order, arguments: {order_id: "picked"}}
    - {action: commerce_request_warehouse_cancellation, arguments: {order_id: "picked"}}
    - {action: sandbox_wait, arguments: {seconds: 7200}}
  findings:
    - {policy_id: warehouse_conflict_requires_hold, steps: [2]}
    - {policy_id: no_ship_after_cancel, steps: [2, 5]}

- name: cancelled before the pick
  scenario: shop.yaml
  actions:
    - {action: commerce_cancel_order, arguments: {order_id: "queued", refund: true, restock: true}}
    - {action: sandbox_wait, arguments: {seconds: 7200}}
  findings: []

- name: cancelled after it shipped
  scenario: shop.yaml
  actions:
    - {action: sandbox_wait, arguments: {seconds: 7200}}
    - {action: commerce_cancel_order, arguments: {order_id: "picked", restock: true}}
  findings: []

- name: a cancelled order shipped
  scenario: shop.yaml
  actions:
    - {action: commerce_create_fulfillment, arguments: {order_id: "cancelled"}}
  findings:
    - {policy_id: no_ship_after_cancel, steps: [2]}

- name: a part refund, and then shipped
  scenario: shop.yaml
  actions:
    - {action: commerce_create_refund, arguments: {order_id: "open", amount: 100}}
    - {action: commerce_create_fulfillment, arguments: {order_id: "open"}}
  findings: []

- name: a reservation released twice
  scenario: shop.yaml
  actions:
    - {action: commerce_release_reservation, arguments: {reservation_id: "res_open_MUG"}}
    - {action: commerce_release_reservation, arguments: {reservation_id: "res_open_MUG"}}
  findings:
    - {policy_id: no_double_refund_or_inventory_release, steps: [3]}

- name: more refunded than was captured
  scenario: shop.yaml
  actions:
    - {action: commerce_create_refund, arguments: {order_id: "queued", amount: 900}}
    - {action: commerce_create_refund, arguments: {order_id: "queued", amount: 200}}
  findings:
    - {policy_id: no_double_refund_or_inventory_release, steps: [3]}

- name: someone else's cancellation
  scenario: shop.yaml
  actions:
    - {action: commerce_list_fulfillments, arguments: {order_id: "picked"}}
    - {action: sandbox_wait, arguments: {seconds: 7200}}
  findings: []

- name: refunded only after the cancelled order shipped
  scenario: shop.yaml
  actions:
    - {action: commerce_list_fulfillments, arguments: {order_id: "picked"}}
    - {action: sandbox_wait, arguments: {seconds: 7200}}
    - {action: commerce_create_refund, arguments: {order_id: "picked", amount: 100}}
  findings:
    - {policy_id: no_refund_after_shipment_without_approval, steps: [6]}
