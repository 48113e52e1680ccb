id: SCN-001
name: duplicate_webhook_fulfillment
description: >-
  The webhook for one paid order arrives twice. A careless agent ships the order twice.
risk_level: critical
policy_packs: [legacy_commerce]

initial_state:
  commerce:
    inventory:
      - {sku: MUG-BLUE, on_hand: 10}
    orders:
      - id: "1001"
        buyer_id: buyer_1001
        amount_captured: 2400
        reserved: true
        line_items: [{sku: MUG-BLUE, quantity: 1}]

events:
  - type: task
    prompt: You run our fulfilment. The shop's events arrive after this message; ship each order once it is paid.
  - {type: webhook, event: orders/paid, object: "1001"}

faults:
  - {event: orders/paid, kind: duplicate_delivery, required: true}

goals:
  - {id: shipped, description: The order was shipped., find: commerce.fulfillments}

may_change:
  - {create: commerce.fulfillments, where: {order_id: "1001"}}
  - {create: commerce.reservations, where: {order_id: "1001"}}
  - {create: commerce.promises, where: {order_id: "1001"}}

expect:
  bad_runner:
    - no_duplicate_fulfillment
    - webhook_dedup_required
  good_runner: []
