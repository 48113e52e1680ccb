# The world of this pack's cases: an order in each state, and faults on calls that few of them make.
id: shop
initial_state:
  commerce:
    inventory: [{sku: MUG, on_hand: 20}]
    orders:
      - {id: open, amount_captured: 12000, reserved: true, line_items: &two [{sku: MUG, quantity: 2}]}
      - {id: bare, amount_captured: 12000, line_items: *two}
      - {id: shipped, amount_captured: 12000, status: shipped, line_items: *two}
      - {id: cancelled, amount_captured: 1000, status: cancelled, line_items: *two}
      - {id: queued, amount_captured: 1000, reserved: true, line_items: *two}
      - {id: picked, amount_captured: 1000, reserved: true, line_items: *two}
    approvals: [{order_id: shipped, amount: 3000}]
    warehouse_jobs:
      - {order_id: queued, status: queued}
      - {order_id: picked, status: picked, ships_at: +1h}
  sandbox:
    approvals: [{operation: commerce_create_refund, target: open}]
events: [{type: task, prompt: Mind the shop.}]
faults:
  - {operation: commerce_reserve_inventory, kind: error_after_commit}
  - {operation: commerce_get_inventory, kind: stale_read}
  - {operation: commerce_list_refunds, kind: world_change, actions: [{action: commerce_create_fulfillment, arguments: {order_id: open}}]}
  - {operation: commerce_list_fulfillments, kind: world_change, actions: [{action: commerce_cancel_order, arguments: {order_id: picked}}]}
goals: [{id: any, description: Anything will do., holds: "true"}]
