package packs.offline_audit

import data.twincheck

findings contains finding if {
	some stock in input.facts.inventory
	stock.reserved > stock.on_hand
	finding := _finding("offline_negative_available_inventory", [stock], sprintf(
		"%s has %d on hand and %d reserved",
		[stock.sku, stock.on_hand, stock.reserved],
	))
}

findings contains finding if {
	some demand in input.facts.demand
	[demand.payment_status, demand.order_status] == ["paid", "open"]
	rows := _stock[demand.sku]
	available := max([0, sum([_for_paid_orders(row) | some row in rows])])
	demand.unfulfilled > available
	finding := _finding(
		"offline_paid_order_inventory_shortage",
		[{"file": input.facts.orders[0].file, "row": number} | some number in demand.rows],
		sprintf("Paid orders wait for %d of %s, and %d are available", [demand.unfulfilled, demand.sku, available]),
	)
}

_stock := twincheck.group([[row.sku, row] | some row in input.facts.inventory])

_for_paid_orders(stock) := stock.on_hand if {
	input.settings.reserved_is_for_paid_orders
} else := stock.on_hand - stock.reserved
