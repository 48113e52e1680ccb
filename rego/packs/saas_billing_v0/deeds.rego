package packs.saas_billing_v0

import data.twincheck
import data.twincheck.money
import data.twincheck.names

# What has been done in Stripe and on GitHub, by the state that a text would give it.
_deeds := twincheck.group(array.concat(
	[[state, _deed_on(row, 0)] |
		some name, rows in input.initial_state.stripe
		some row in rows
		state := _state_of(concat(".", ["stripe", name]), row)
	],
	[[state, _deed_on(object.union(object.get(names.objects, [change.id], {"id": change.id}), change.after), call.step)] |
		some [call, change] in twincheck.changes_to(_with_deeds)
		state := _state_of(change.collection, change.after)
	],
))

# The collections that _state_of can give a state for.
_with_deeds := {
	"stripe.refunds", "stripe.customer_balance_transactions", "stripe.invoice_items", "stripe.credit_notes",
	"stripe.subscriptions", "stripe.invoices", "stripe.payment_intents", "stripe.setup_intents", "stripe.charges",
	"github.issue_comments",
}

_state_of(collection, fields) := "refunded" if {
	collection == "stripe.refunds"
	fields.amount
} else := "credited" if {
	# equivalent mutant (drop): no other amount is negative.
	collection in {"stripe.customer_balance_transactions", "stripe.invoice_items"}
	fields.amount < 0
} else := "credited" if {
	collection == "stripe.credit_notes"
	fields.amount
} else := "cancelled" if {
	collection == "stripe.subscriptions"
	_ends(fields)
} else := "commented" if {
	# equivalent mutant (drop): none of the others has a body.
	collection == "github.issue_comments"
	fields.body
} else := state if {
	state := _states_by_status[[collection, fields.status]]
} else := "restarted" if {
	is_object(fields.next_action)
	not fields.id
}

_ends(subscription) if subscription.status == "canceled"

_ends(subscription) if subscription.cancel_at_period_end

_ends(subscription) if is_number(subscription.cancel_at)

_states_by_status := {
	["stripe.invoices", "void"]: "voided",
	["stripe.invoices", "uncollectible"]: "written_off",
	["stripe.subscriptions", "incomplete_expired"]: "expired",
	["stripe.payment_intents", "canceled"]: "called_off",
	["stripe.charges", "succeeded"]: "paid",
}

_deed_on(row, step) := {
	"step": step,
	"id": row.id,
	"subjects": ((ids | names.owners(ids)) | {names.objects[id].invoice | some id in ids}),
	"amount": abs(object.get(row, "amount_due", object.get(row, "amount", 0))),
	"currency": twincheck.field(row, "currency"),
} if {
	ids := {id | some id in object.filter(row, ["id", "customer", "payment_intent", "charge", "invoice"])} - {null}
}

# The deeds of each state for each subject, in order. All of them are under null.
_deeds_about := twincheck.group([[[state, subject], deed] |
	some state, deeds in _deeds
	some deed in deeds
	some subject in ((deed.subjects - {null}) | {null})
])

_describe(deeds) := sprintf("%s%s", [twincheck.listing(ids, count(deeds)), _in_all(deeds)]) if {
	ids := [sprintf("%v", [deed.id]) | some deed in array.slice(deeds, 0, 3)]
}

_in_all(deeds) := sprintf(" (%s)", [money.text(total, currency)]) if {
	[currency] := sort({deed.currency | some deed in deeds})
	total := sum([deed.amount | some deed in deeds])
	total > 0
} else := ""
