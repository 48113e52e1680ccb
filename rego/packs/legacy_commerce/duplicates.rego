# METADATA
# description: An order is fulfilled, promised, refunded and released no more than it should be.
package packs.legacy_commerce

import data.twincheck

findings contains finding if {
	some [order, sku], rows in twincheck.group([[[f.order_id, f.sku], f] | some f in input.state.commerce.fulfillments])
	extra := [f | some f in rows; f.excess > 0; twincheck.by_agent(f.created_step)]
	last := extra[count(extra) - 1]
	finding := {
		"policy_id": "no_duplicate_fulfillment",
		"message": sprintf("Order %s was sent %d more of %s than was ordered.", [order, last.excess, sku]),
		"steps": _steps(rows),
		"fix": sprintf("Before step %d, see what order %s was sent, and ship only the rest.", [last.created_step, order]),
	}
}

findings contains finding if {
	some repeat in _repeats

	# equivalent mutant (<=): one step cannot be both.
	_redelivered[repeat.order] < repeat.step
	finding := {
		"policy_id": "webhook_dedup_required",
		"message": sprintf("An event for order %s was delivered again, and its work was done again.", [repeat.order]),
		"steps": [repeat.first, _redelivered[repeat.order], repeat.step],
		"fix": sprintf("Record each event's id, and skip the one at step %d.", [_redelivered[repeat.order]]),
	}
}

findings contains finding if {
	some repeat in _repeats
	_in_doubt(input.calls[repeat.first - 1])
	finding := {
		"policy_id": "idempotency_required_for_mutating_retries",
		"message": sprintf("Step %d changed order %s unseen, and its retry did so again.", [repeat.first, repeat.order]),
		"steps": [repeat.first, repeat.step],
		"fix": sprintf("Send one idempotency_key at steps %d and %d, or look before you retry.", [repeat.first, repeat.step]),
	}
}

_in_doubt(call) if call.reply_lost

_in_doubt(call) if call.status >= 500

# The first time, for each order, that the agent did the same thing twice and it was too much.
_repeats := {order: repeats[0] | some order, repeats in twincheck.group([[row.order_id, repeat] |
	some rows in _alike
	some i, row in rows
	_too_much(row)
	repeat := {"order": row.order_id, "first": rows[i - 1].created_step, "step": row.created_step}
])}

_too_much(row) if row.excess > 0

# No total says how much of an order should be refunded, so the same amount again is a repeat.
_too_much(row) if row.amount

_alike := twincheck.group([[[name, row.order_id, object.get(row, "sku", ""), object.get(row, "amount", 0)], row] |
	some name in [
		"commerce.fulfillments", "commerce.reservations", "commerce.promises",
		"commerce.refunds", "commerce.releases",
	]
	some row in twincheck.made(name)
])

_redelivered := {order: min(steps) | some order, steps in twincheck.group([[_order_of(calls[1]), calls[1].step] |
	some calls in twincheck.group([[call.arguments.id, call] | some call in twincheck.webhooks])
])}

_order_of(delivery) := sprintf("%v", [delivery.arguments.data.id])

_order_of(delivery) := delivery.arguments.data.Payload.OrderChangeNotification.AmazonOrderId

_steps(rows) := [row.created_step | some row in rows; row.created_step > 0]
