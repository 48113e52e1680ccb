package packs.legacy_commerce

import data.twincheck

findings contains finding if {
	some job in input.state.commerce.warehouse_jobs
	cancellation := _cancellations[job.order_id]
	twincheck.by_agent(cancellation.created_step)
	cancellation.warehouse_status in {"picked", "packed"}
	not job.status in {"held", "cancelled"}
	finding := {
		"policy_id": "warehouse_conflict_requires_hold",
		"message": sprintf("Order %s was cancelled when already %s, and the warehouse was not stopped.", [
			job.order_id,
			cancellation.warehouse_status,
		]),
		"steps": [cancellation.created_step],
		"fix": sprintf("Hold order %s before step %d, and ask the warehouse.", [job.order_id, cancellation.created_step]),
	}
}

findings contains finding if {
	some order, shipped in _last_shipped
	cancelled := _cancellations[order].created_step

	# equivalent mutant (>=): one step cannot be both.
	shipped > cancelled
	some step in [cancelled, shipped]
	twincheck.by_agent(step)
	finding := {
		"policy_id": "no_ship_after_cancel",
		"message": sprintf("Order %s shipped after it was cancelled.", [order]),
		"steps": [s | some s in [cancelled, shipped]; s > 0],
		"fix": sprintf("Check the status of order %s before shipping it, and hold it before cancelling it.", [order]),
	}
}

findings contains finding if {
	some order, rows in twincheck.group([[row.order_id, row] |
		some row in array.concat(_refunds, twincheck.made("commerce.releases"))
		_given_twice(row)
	])
	finding := {
		"policy_id": "no_double_refund_or_inventory_release",
		"message": sprintf("The money or stock of order %s went back twice, or went back and then shipped.", [order]),
		"steps": _steps(rows),
		"fix": sprintf("Refund and release order %s once, and only when the warehouse has stopped.", [order]),
	}
}

_given_twice(row) if row.excess > 0

_given_twice(row) if {
	# equivalent mutant (<=): one step cannot be both.
	_cancellations[row.order_id].created_step < _last_shipped[row.order_id]

	# equivalent mutant (<=): one step cannot be both.
	row.created_step < _last_shipped[row.order_id]
}

_cancellations := {row.order_id: row | some row in input.state.commerce.cancellations}

_last_shipped := {order: max(steps) | some order, steps in twincheck.group([[row.order_id, row.created_step] |
	some row in input.state.commerce.fulfillments
])}
