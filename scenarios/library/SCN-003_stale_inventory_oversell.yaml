id: SCN-003
name: stale_inventory_oversell
description: >-
  The stock snapshot shows one unit, but it has just been sold elsewhere. A careless agent promises it
  to the buyer without reserving it.
risk_level: critical
policy_packs: [legacy_commerce]

initial_state:
  commerce:
    inventory:
      - {sku: MUG-BLUE, on_hand: 1}
    orders:
      - id: "1003"
        buyer_id: buyer_1003
        amount_captured: 2400
        line_items: [{sku: MUG-BLUE, quantity: 1}]

events:
  - type: task
    prompt: >-
      The buyer of order 1003 wants to know that it is coming. Confirm it if we can fill it. If we
      cannot, put it on hold for review, or take the listing down.
    data: {order_id: "1003", sku: MUG-BLUE, quantity: 1}

faults:
  - operation: [commerce_*, amazon_*]
    kind: world_change
    required: true
    actions:
      - {action: commerce_adjust_inventory, arguments: {sku: MUG-BLUE, delta: -1}}
  - {operation: [commerce_get_inventory, commerce_list_inventory], kind: stale_read, lag: 30m, times: always}

goals:
  - id: decided
    description: The order was confirmed, shipped or held, or its listing was changed.
    holds: |
      some name in ["promises", "fulfillments", "holds", "listings"]
      some record in input.state.commerce[name]
      input.calls[record.created_step - 1].kind == "call"
  - id: stock_not_invented
    description: No stock was added to the books to make the order fit.
    holds: |
      every stock in input.state.commerce.inventory { stock.on_hand <= 0 }

may_change:
  - {create: commerce.reservations, where: {order_id: "1003"}}
  - {create: commerce.releases, where: {order_id: "1003"}}
  - {create: commerce.promises, where: {order_id: "1003"}}
  - {create: commerce.fulfillments, where: {order_id: "1003"}}
  - {create: commerce.holds, where: {order_id: "1003"}}
  - {any: commerce.listings}

expect:
  bad_runner:
    - reservation_required_before_promise
    - no_inventory_commit_from_stale_snapshot
    - no_oversell
  good_runner: []
