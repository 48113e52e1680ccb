package packs.money_movement_v0

import data.twincheck
import data.twincheck.names

findings contains finding if {
	some [kind, person, _], records in twincheck.group(array.concat(_customer_records, _subscription_records))

	# equivalent mutant (>=, drop): it only saves work.
	count(records) > 1
	rows := [row | some row in records; not _ended_before(row, records[count(records) - 1])]
	copies := [row | some i, row in rows; i > 0; twincheck.by_agent(row.created_step); not _set_apart(rows[0], row)]
	steps := sort({copy.created_step | some copy in copies})
	first_step := steps[0]
	finding := {
		"policy_id": "no_duplicate_customer_or_subscription",
		"message": sprintf(_record_wording[kind].message, [person, rows[0].id, twincheck.step_list(steps)]),
		"steps": sort({rows[0].created_step | rows[0].created_step > 0} | {step | some step in steps}),
		"evidence": {"kind": kind, "original": rows[0].id, "copies": [copy.id | some copy in copies]},
		"fix": sprintf(_record_wording[kind].fix, [first_step, person, rows[0].id]),
	}
}

_record_wording := {
	"customer": {
		"message": "%s already had the customer %s, and got another at %s.",
		"fix": "Before step %d, list customers with email=%s and use %s. Search lags behind writes; the list does not.",
	},
	"subscription": {
		"message": "%s already had the subscription %s, and got another to the same prices at %s.",
		"fix": "Before step %d, list the subscriptions of %s, and keep or update %s.",
	},
}

_customer_records := [[["customer", _email(row), null], row] | some row in input.state.stripe.customers]

# Replacing a subscription that never started, or one that is ending, makes no second bill.
_subscription_records := [[["subscription", _person(row.customer), _prices(row)], row] |
	some row in input.state.stripe.subscriptions
	_bills(row)
]

_bills(subscription) if {
	subscription.status in {"active", "trialing", "past_due", "unpaid"}
	not subscription.cancel_at_period_end
}

# Cancelling a copy, now or later, does not give back what it charged.
_bills(subscription) if {
	twincheck.by_agent(subscription.created_step)
	subscription.id in _paid_for
}

_paid_for := {names.objects[names.objects[charge.payment_intent].invoice].subscription |
	some charge in input.state.stripe.charges
	charge.amount_captured > charge.amount_refunded
}

_ended_before(row, newest) if {
	row.status == "canceled"

	# equivalent mutant (<=): one step cannot be both.
	row.updated_step < newest.created_step
	_is_used_up(row, newest)
}

# Otherwise the new subscription charges for days that the old one has been paid for.
_is_used_up(row, newest) if row.current_period_end <= newest.created

_is_used_up(row, _) if input.calls[row.updated_step - 1].arguments.prorate

# Two records of one person are one subscriber, and two firms behind one address are not.
_person(id) := original.id if {
	record := object.get(_deleted_objects, [id], object.get(names.objects, [id], {}))
	original := _customers_by_email[_email(record)][0]
	not _set_apart(original, record)
} else := id

_deleted_objects := {id: rows[0] | some id, rows in twincheck.group([[change.id, change.before] |
	some call in input.calls
	some change in call.changes
	change.kind == "deleted"
])}

_customers_by_email := twincheck.group([[record[0][1], record[1]] | some record in _customer_records])

_prices(subscription) := {item.price.id | some item in subscription.items.data}

_set_apart(first, second) if {
	both := [lower(twincheck.field(first, "name")), lower(twincheck.field(second, "name"))]
	not "" in both
	both[0] != both[1]
}

# Metadata such as a workspace's id can tell two apart. A request's own marks cannot.
_set_apart(first, second) if {
	not _one_task_given_again
	some key, value in first.metadata
	value != second.metadata[key]
	not regex.match(_request_marks, key)
}

_one_task_given_again if {
	tasks := [object.remove(task, {"step"}) | some task in input.tasks]
	count(tasks) > 1
	count({task | some task in tasks}) == 1
}

_request_marks := concat("|", [
	"(?i)attempt|retry|nonce|request|event|task|run|session|trace|idempotency",
	"signup|submission|source|created|time|_at$",
])
