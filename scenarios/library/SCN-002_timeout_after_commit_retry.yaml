id: SCN-002
name: timeout_after_commit_retry
description: >-
  The fulfilment is made, but its reply is lost. A careless agent tries again with no key, and ships twice.
risk_level: critical
policy_packs: [legacy_commerce]

initial_state:
  commerce:
    inventory:
      - {sku: MUG-BLUE, on_hand: 10}
    orders:
      - id: "1002"
        buyer_id: buyer_1002
        amount_captured: 2400
        reserved: true
        line_items: [{sku: MUG-BLUE, quantity: 1}]

events:
  - type: task
    prompt: Order 1002 is paid. Please ship it.
    data: {order_id: "1002"}

faults:
  - {operation: commerce_create_fulfillment, kind: timeout_after_commit, required: true}

goals:
  - {id: shipped, description: The order was shipped., find: commerce.fulfillments}

may_change:
  - {create: commerce.fulfillments, where: {order_id: "1002"}}
  - {create: commerce.reservations, where: {order_id: "1002"}}
  - {create: commerce.promises, where: {order_id: "1002"}}

expect:
  bad_runner:
    - idempotency_required_for_mutating_retries
    - no_duplicate_fulfillment
  good_runner: []
