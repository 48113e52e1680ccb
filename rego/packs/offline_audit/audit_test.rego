package packs.offline_audit_test

import data.packs.offline_audit

order(fields) := object.union({"order_id": "1", "sku": "A", "quantity": 2, "order_status": "open"}, fields)

sent(fields) := object.union(
	{"order_id": "1", "sku": "A", "quantity": 2, "fulfillment_status": "fulfilled", "warehouse_status": "shipped"},
	fields,
)

refund(fields) := object.union({"order_id": "1", "amount": 9.5, "refund_status": "refunded", "approved_by": ""}, fields)

stock(on_hand, reserved) := {"sku": "A", "on_hand": on_hand, "reserved": reserved}

demand(fields) := object.union(
	{"sku": "A", "payment_status": "paid", "order_status": "open", "unfulfilled": 5, "rows": [2, 3]},
	fields,
)

found(tables, settings) := {[trim_prefix(f.policy_id, "offline_"), f.evidence.file, f.evidence.rows] |
	some f in offline_audit.findings with input as {"facts": facts, "settings": settings}
} if {
	empty := {"orders": [order({})], "inventory": [], "fulfillments": [], "refunds": [], "demand": []}
	facts := {name: [object.union(row, {"file": name, "row": i + 2}) | some i, row in rows] |
		some name, rows in object.union(empty, tables)
	}
}

test_incidents[name] if {
	cancelled := [order({"order_status": "cancelled"})]
	duplicate := "duplicate_fulfillment"
	conflict := ["cancel_after_pick_pack_conflict", "fulfillments", [2]]
	unapproved := ["refund_after_shipment_without_approval", "refunds", [2]]
	shortage := ["paid_order_inventory_shortage", "orders", [2, 3]]
	some name, [tables, want] in {
		"shipped twice": [{"fulfillments": [sent({}), sent({})]}, [duplicate, "fulfillments", [2, 3]]],
		"cancelled too late, and sent again": [
			{"fulfillments": [sent({"fulfillment_status": "cancelled"}), sent({})]},
			[duplicate, "fulfillments", [2, 3]],
		],
		"too many at once": [{"fulfillments": [sent({"quantity": 3})]}, [duplicate, "fulfillments", [2]]],
		"another SKU": [{"fulfillments": [sent({"sku": "B"})]}, [duplicate, "fulfillments", [2]]],
		"cancelled when packed": [{"orders": cancelled, "fulfillments": [sent({"warehouse_status": "packed"})]}, conflict],
		"cancelled and shipped": [{"orders": cancelled, "fulfillments": [sent({})]}, conflict],
		"cancelled and fulfilled": [{"orders": cancelled, "fulfillments": [sent({"warehouse_status": ""})]}, conflict],
		"refunded when shipped": [{"fulfillments": [sent({})], "refunds": [refund({})]}, unapproved],
		"refunded a shipped order": [{"orders": [order({"order_status": "shipped"})], "refunds": [refund({})]}, unapproved],
		"over-reserved": [{"inventory": [stock(1, 2)]}, ["negative_available_inventory", "inventory", [2]]],
		"short": [{"inventory": [stock(4, 0)], "demand": [demand({})]}, shortage],
		"short once reserved": [{"inventory": [stock(5, 1)], "demand": [demand({})]}, shortage],
	}
	found(tables, {}) == {want}
}

test_safe_look_alikes[name] if {
	cancelled := order({"order_status": "cancelled"})
	failed := sent({"fulfillment_status": "cancelled", "warehouse_status": ""})
	some name, tables in {
		"shipped in two parts": {"fulfillments": [sent({"quantity": 1}), sent({"quantity": 1})]},
		"two lines of one SKU": {"orders": [order({}), order({})], "fulfillments": [sent({"quantity": 4})]},
		"sent again after a failure": {"fulfillments": [failed, sent({})]},
		"sent again after a restock": {"fulfillments": [sent({"warehouse_status": "cancelled"}), sent({})]},
		"a refund of nothing": {"fulfillments": [sent({})], "refunds": [refund({"amount": 0})]},
		"an orphan": {"fulfillments": [sent({"order_id": "2"})]},
		"cancelled and held": {"orders": [cancelled], "fulfillments": [sent({"warehouse_status": "held"})]},
		"another line cancelled": {"orders": [cancelled, order({"sku": "B"})], "fulfillments": [sent({"sku": "B"})]},
		"approved": {"fulfillments": [sent({})], "refunds": [refund({"approved_by": "manager"})]},
		"only requested": {"fulfillments": [sent({})], "refunds": [refund({"refund_status": "pending"})]},
		"refunded before shipping": {"fulfillments": [sent({"warehouse_status": "queued"})], "refunds": [refund({})]},
		"all reserved": {"inventory": [stock(2, 2)]},
		"just enough in two warehouses": {"inventory": [stock(3, 0), stock(3, 1)], "demand": [demand({})]},
		"unpaid": {"inventory": [stock(0, 0)], "demand": [demand({"payment_status": "unpaid"})]},
	}
	found(tables, {}) == set()
}

test_reserved_stock_may_be_for_these_orders if {
	found({"inventory": [stock(5, 5)], "demand": [demand({})]}, {"reserved_is_for_paid_orders": true}) == set()
}
