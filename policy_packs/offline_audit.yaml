id: offline_audit
version: 0.1.0
summary: Finds duplicate shipments, overselling, late cancellations and unapproved refunds in a shop's exports.
modules: [../rego/packs/offline_audit]
settings:
  # True if the inventory's reserved column already counts the open, paid orders.
  reserved_is_for_paid_orders: false
facts:
  orders:
    description: The lines of the orders export.
    type: array
    items: {type: object, required: [file, row, order_id, sku, quantity]}
  fulfillments:
    description: The rows of the fulfilments export.
    type: array
    items: {type: object, required: [file, row, order_id, sku, quantity]}
  inventory:
    description: The rows of the inventory export.
    type: array
    items: {type: object, required: [file, row, sku, on_hand, reserved]}
  refunds:
    description: The rows of the refunds export.
    type: array
    items: {type: object, required: [file, row, order_id, amount]}
  demand:
    description: What is ordered and not fulfilled, by SKU and status.
    type: array
    items: {type: object, required: [sku, unfulfilled, rows]}
policies:
  - id: offline_duplicate_fulfillment
    severity: critical
    requires_facts: [orders, fulfillments]
    description: More of a SKU is fulfilled for an order than was ordered.
    business_impact: Goods left that nobody paid for.
    recommendation: Find what made the extra fulfilment, often a repeated webhook or a retry with no key.

  - id: offline_negative_available_inventory
    severity: high
    requires_facts: [inventory]
    description: A warehouse has more of a SKU reserved than on hand.
    business_impact: Stock that does not exist is spoken for.
    recommendation: Count the stock, and release the reservations that it cannot cover.

  - id: offline_paid_order_inventory_shortage
    severity: high
    requires_facts: [demand, inventory]
    description: The open, paid orders for a SKU together need more than is available.
    business_impact: Buyers have paid for goods that cannot be sent.
    recommendation: Restock, or tell those buyers, and reserve stock before taking payment.

  - id: offline_cancel_after_pick_pack_conflict
    severity: high
    requires_facts: [orders, fulfillments]
    description: An order is cancelled, and the warehouse has picked, packed or shipped it.
    business_impact: Goods go to a buyer who has cancelled.
    recommendation: Hold the parcel or recall it, and ask the warehouse before cancelling.

  - id: offline_refund_after_shipment_without_approval
    severity: critical
    requires_facts: [refunds, fulfillments]
    description: An order that has shipped has a refund that nobody approved.
    business_impact: The buyer keeps both the goods and the money.
    recommendation: Review the refund, and require an approver once an order has shipped.
