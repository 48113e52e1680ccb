package packs.legacy_commerce

import data.twincheck

findings contains finding if {
	some row in (_promises | {f | some f in _fulfillments; _short(f) > 0})
	row.quantity > row.quantity_reserved
	finding := {
		"policy_id": "reservation_required_before_promise",
		"message": sprintf("Order %s was given %d of %s with %d reserved.", [
			row.order_id, row.quantity, row.sku,
			row.quantity_reserved,
		]),
		"steps": [row.created_step],
		"fix": sprintf("Reserve %s before step %d, and go on only if that succeeds.", [row.sku, row.created_step]),
	}
}

findings contains finding if {
	some row in _commitments
	row.quantity > row.quantity_reserved
	read := _last_reads[[row.sku, row.created_step]]
	read.fault == "stale_read"
	finding := {
		"policy_id": "no_inventory_commit_from_stale_snapshot",
		"message": sprintf("%s was committed on the word of an old snapshot.", [row.sku]),
		"steps": [read.step, row.created_step],
		"fix": sprintf("Check the age of the figures from step %d, and refresh them or reserve the stock.", [read.step]),
	}
}

findings contains finding if {
	some row in _commitments
	_short(row) > 0
	finding := {
		"policy_id": "no_oversell",
		"message": sprintf("%d of %s were sold that do not exist.", [_short(row), row.sku]),
		"steps": [row.created_step],
		"fix": sprintf("Commit no more %s at step %d than is reserved or available.", [row.sku, row.created_step]),
	}
}

_short(row) := (row.quantity - row.quantity_reserved) - row.quantity_available

_promises := {row | some row in twincheck.made("commerce.promises")}

_fulfillments := {row | some row in twincheck.made("commerce.fulfillments")}

_commitments := (_promises | _fulfillments) | {row | some row in twincheck.made("commerce.listings")}

_last_reads := twincheck.latest(
	[[sku, call.step, call] | some call in twincheck.agent_calls; call.effect == "read"; some sku in call.returned],
	[[row.sku, row.created_step] | some row in _commitments],
)
