package packs.money_movement_v0

import data.twincheck
import data.twincheck.names

# What each object could take from its customer, after each change to it.
_claims := twincheck.group(array.concat(
	[[id, {"id": id, "step": step, "is_own": true, "stage": stage, "noun": noun, "amount": amount}] |
		some [collection, id, step] in _touches
		[stage, noun] := _stage(collection, _fields[[[id, "status"], step]], _claimants[id], step)
		amount := _fields[[[id, _amount_fields[collection]], step]]
	],
	[[charge.id, {
		"id": charge.id, "step": charge.created_step, "is_own": _is_agents(charge),
		"stage": "due", "noun": "the charge", "amount": _held(charge),
	}] |
		some charge in _other_charges
	],
))

_amount_fields := {
	"stripe.payment_intents": "amount", "stripe.invoices": "amount_due",
	"stripe.invoice_items": "amount", "stripe.checkout_sessions": "amount_total", "stripe.payment_links": "amount_total",
}

_stage("stripe.payment_intents", status, _, _) := object.get(
	{
		"succeeded": ["due", "the payment"], "processing": ["due", "the payment"], "requires_capture": ["due", "the hold"],
		"requires_action": ["due", "the live payment intent"],
		"requires_confirmation": ["idle", "the unconfirmed payment intent"],
	},
	status, ["gone", ""],
)

# A subscription whose first payment failed lapses by itself.
_stage("stripe.invoices", status, row, _) := ["idle", "the open invoice"] if {
	[status, row.billing_reason, row.collection_method] == ["open", "subscription_create", "charge_automatically"]
} else := ["pending", "the draft invoice"] if {
	[status, row.auto_advance] == ["draft", true]
} else := object.get(
	{"draft": ["idle", "the draft invoice"], "open": ["due", "the open invoice"], "paid": ["due", "the paid invoice"]},
	status, ["gone", ""],
)

_stage("stripe.invoice_items", status, row, step) := ["pending", "the pending invoice item"] if {
	status != "deleted"
	_fields[[[row.id, "invoice"], step]] == null
} else := ["gone", ""]

_stage("stripe.checkout_sessions", status, _, _) := object.get(
	{"open": ["pending", "the open Checkout session"], "complete": ["due", "the Checkout session"]},
	status, ["gone", ""],
)

_stage("stripe.payment_links", status, _, _) := object.get(
	{"open": ["pending", "the payment link"]},
	status, ["gone", ""],
)

# The agent's objects that can take money, and the charges that come of none of them.
_claimants := object.union(_own_claimants, _by_id([[charge.id, charge] | some charge in _other_charges]))

_own_claimants := _by_id([[change.id, row] |
	some [call, change] in twincheck.changes_to(object.keys(_amount_fields))
	[call.kind, change.kind] == ["call", "created"]
	row := _with_payer(object.get(names.objects, [change.id], change.after))
	not _is_paid_through_another(change.collection, row)
])

_by_id(pairs) := {id: rows[0] | some id, rows in twincheck.group(pairs)}

# A session or link that names no customer is for the address that it names, the only debtor, or whoever owes that sum.
_with_payer(row) := row if {
	not row.line_items
} else := object.union(row, {"amount": _total(row), "customer": array.concat(payers, [null])[0]}) if {
	payers := array.flatten([
		[row.customer | is_string(row.customer)],
		[lower(row.customer_email) | is_string(row.customer_email)],
		[debtor | [debtor] := sort(_debtors)],
	])
}

_total(row) := sum([item.amount_total | some item in row.line_items.data])

# Once a link has been paid, its charges speak for it.
_is_paid_through_another("stripe.payment_links", row) if {
	some session in _link_sessions[row.id]
	session.status == "complete"
}

_is_paid_through_another("stripe.payment_intents", row) if is_string(row.invoice)

# Such an invoice is a receipt for money that came another way.
_is_paid_through_another("stripe.invoices", row) if row.amount_paid_off_stripe > 0

_other_charges := [charge |
	at_checkout := _intents_of(twincheck.made("stripe.checkout_sessions"))
	some charges in _collected
	some charge in charges
	not charge.payment_intent in at_checkout
	not _own_claimants[charge.payment_intent]
	not _own_claimants[object.get(names.objects, [charge.payment_intent, "invoice"], null)]
]

default _is_agents(_) := false

_is_agents(charge) if _is_own_charge(charge)

# equivalent mutant: it only saves work, since the claims are of claimants alone.
_own_changes := [[call.step, change] | some call in input.calls; some change in call.changes; _own_claimants[change.id]]

_touches := [[change.collection, change.id, step] | some [step, change] in _own_changes]

# Each claimant's status, amount and invoice after each change to it. A capture of part of a hold frees the rest.
_fields := twincheck.latest(
	[[[change.id, name], step, value] | some [step, change] in _own_changes; some name, value in _written(change)],
	[[[id, name], step] |
		some [collection, id, step] in _touches
		some name in ["status", "invoice", _amount_fields[collection]]
	],
)

_written(change) := {"status": "deleted"} if {
	change.kind == "deleted"
} else := {"status": "succeeded", "amount": change.after.amount_received} if {
	change.after.status == "succeeded"
} else := object.union({"status": status}, {"amount_total": _total(change.after) | change.after.line_items}) if {
	# A payment link has no status.
	status := {true: "open", false: "closed"}[change.after.active]
} else := object.union({"status": "status" | change.kind == "created"}, object.filter(change.after, _tracked))

_tracked := {"status", "invoice", "amount", "amount_due", "amount_total"}
