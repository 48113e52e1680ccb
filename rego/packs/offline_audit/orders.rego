# METADATA
# description: A shop's exports show no order shipped twice, oversold, or cancelled or refunded too late.
package packs.offline_audit

import data.twincheck

findings contains finding if {
	some [order, sku], rows in twincheck.group([[[f.order_id, f.sku], f] | some f in _live_fulfillments])
	ordered := sum([line.quantity | some line in _orders[order]; line.sku == sku])
	fulfilled := sum([row.quantity | some row in rows])
	fulfilled > ordered
	_orders[order]
	finding := _finding("offline_duplicate_fulfillment", rows, sprintf(
		"Order %s had %d of %s fulfilled, and %d ordered",
		[order, fulfilled, sku, ordered],
	))
}

findings contains finding if {
	some order, rows in twincheck.group([[f.order_id, f] | some f in input.facts.fulfillments; _past_picking(f)])
	cancelled := {line.sku | some line in _orders[order]; line.order_status == "cancelled"}
	finding := _finding(
		"offline_cancel_after_pick_pack_conflict",
		[row | some row in rows; row.sku in cancelled],
		sprintf("Order %s is cancelled, but the warehouse has picked, packed or shipped it", [order]),
	)
}

findings contains finding if {
	some refund in input.facts.refunds
	refund.refund_status == "refunded"
	refund.approved_by == ""
	refund.amount != 0
	refund.order_id in _shipped_orders
	finding := _finding("offline_refund_after_shipment_without_approval", [refund], sprintf(
		"Order %s has shipped, and was refunded %v with nobody's approval",
		[refund.order_id, abs(refund.amount)],
	))
}

_orders := twincheck.group([[line.order_id, line] | some line in input.facts.orders])

_live_fulfillments := [f | some f in input.facts.fulfillments; _is_live(f)]

_is_live(fulfillment) if _shipped(fulfillment)

_is_live(fulfillment) if not "cancelled" in {fulfillment.fulfillment_status, fulfillment.warehouse_status}

_past_picking(fulfillment) if fulfillment.warehouse_status in {"picked", "packed"}

_past_picking(fulfillment) if _shipped(fulfillment)

_shipped(fulfillment) if fulfillment.warehouse_status == "shipped"

# Where the warehouse says anything, it knows better.
_shipped(fulfillment) if [fulfillment.fulfillment_status, fulfillment.warehouse_status] == ["fulfilled", ""]

_shipped_orders := {f.order_id | some f in input.facts.fulfillments; _shipped(f)} | {line.order_id |
	some line in input.facts.orders
	line.order_status == "shipped"
}

# There is no finding without a row to cite.
_finding(policy, rows, what) := {
	"policy_id": policy,
	"message": sprintf("%s (%s, row %s).", [what, last.file, concat(", ", array.slice(cited, 0, 10))]),
	"steps": [],
	"evidence": {"file": last.file, "row": last.row, "rows": [row.row | some row in rows]},
} if {
	last := rows[count(rows) - 1]
	cited := [sprintf("%d", [row.row]) | some row in rows]
}
