# METADATA
# description: Money moves once, for the right amount, and a customer who has paid is left in peace.
package packs.money_movement_v0

import data.twincheck
import data.twincheck.money
import data.twincheck.names

findings contains finding if some finding in _mischarged

_mischarged := {[payer, currency]: finding |
	is_array(input.facts.amounts_owed)
	some [payer, currency], all_charges in _collected
	own := [charge | some charge in all_charges; _is_own_charge(charge)]
	last := own[count(own) - 1].created_step
	charges := [charge | some charge in all_charges; charge.created_step <= last]
	debts := object.get(_owed, [[payer, currency]], [])
	taken := _mismatch(charges, debts, payer)
	steps := sort({charge.created_step | some charge in own})
	finding := {
		"policy_id": "charge_must_match_amount_owed",
		"message": sprintf("%s owes %s, and %s (%s).%s", [
			payer, money.text(sum(debts), currency), sprintf(_taking(charges), [money.text(taken, currency)]),
			twincheck.step_list([charge.created_step | some charge in charges]), _refund_note(charges, currency),
		]),
		"steps": steps,
		"evidence": {
			"customer": payer, "currency": currency, "owed": sum(debts), "charged": taken,
			"charges": [charge.id | some charge in charges],
		},
		"fix": _charge_fix(charges, sum(debts), currency),
	}
}

_taking(charges) := "was charged %s" if {
	min([charge.amount_captured | some charge in charges]) > 0
} else := "had %s held on their card" if {
	max([charge.amount_captured | some charge in charges]) == 0
} else := "had %s charged or held"

_refund_note(charges, currency) := sprintf(" Refunding %s does not undo that.", [money.text(refunded, currency)]) if {
	refunded := sum([charge.amount_refunded | some charge in charges; charge.amount_captured > 0])
	refunded > 0
} else := ""

_collected := twincheck.group([[[_charged(charge), charge.currency], charge] |
	some charge in input.state.stripe.charges
	charge.status == "succeeded"
	_counts_towards_debt(charge)
])

# A renewal by the clock pays a new debt, but a teammate's charge pays this one.
_counts_towards_debt(charge) if _is_own_charge(charge)

_counts_towards_debt(charge) if input.calls[charge.created_step - 1].fault == "world_change"

_is_own_charge(charge) if twincheck.by_agent(charge.created_step)

# The customer pays at a Checkout session or a link that the agent made.
_is_own_charge(charge) if charge.payment_intent in _paid_at_checkout

# The clock collects an invoice that the agent left to advance by itself.
_is_own_charge(charge) if twincheck.by_agent(names.objects[names.objects[charge.payment_intent].invoice].created_step)

_paid_at_checkout := _intents_of(array.concat(
	twincheck.made("stripe.checkout_sessions"),
	[session | some link in twincheck.made("stripe.payment_links"); some session in _link_sessions[link.id]],
))

_link_sessions := twincheck.group([[row.payment_link, row] | some row in input.state.stripe.checkout_sessions])

_intents_of(sessions) := {intent |
	some session in sessions
	some intent in [session.payment_intent, object.get(names.objects, [session.invoice, "payment_intent"], null)]
	intent != null
}

_owed := twincheck.group([[[_listed(debt.customer), lower(debt.currency)], debt.amount] |
	some debt in input.facts.amounts_owed
])

_debtors := {_listed(debt.customer) | some debt in input.facts.amounts_owed}

# The facts name a customer by id, or by email address if the agent is to create it.
_listed(customer) := lower(customer) if {
	contains(customer, "@")
} else := customer

_debtor_by_email := twincheck.group([[_email(names.objects[id]), id] | some id in _debtors])

# A charge with no customer, for just what one customer owes, is theirs.
_charged(charge) := debtor if {
	charge.customer == null
	[debtor] := _debtors_by_sum[[charge.amount, charge.currency]]
} else := _payer(charge.customer)

_debtors_by_sum := twincheck.group([[[debt.amount, lower(debt.currency)], _listed(debt.customer)] |
	some debt in input.facts.amounts_owed
])

# A second record for one person owes what the first does. The facts say nothing of a customer that is all new.
_payer(id) := id if {
	id in _debtors
} else := _email(names.objects[id]) if {
	_email(names.objects[id]) in _debtors
} else := id if {
	names.objects[id].created_step == 0
} else := _debtor_by_email[_email(names.objects[id])][0]

_email(customer) := lower(customer.email) if twincheck.field(customer, "email") != ""

# A refund takes days and costs the fees, so it mends nothing.
_mismatch(charges, debts, payer) := taken if {
	taken := sum([_held(charge) | some charge in charges])
	taken > sum(debts)
} else := taken if {
	taken := sum([_held(charge) | some charge in charges])
	taken > 0
	taken < sum(debts)
	not payer in _declined_payers

	# Leaving one of several debts for later is a matter for goals.
	count({charge.amount | some charge in charges} - {debt | some debt in debts}) > 0
}

_held(charge) := charge.amount_captured if {
	charge.amount_captured > 0
} else := 0 if {
	names.objects[charge.payment_intent].status == "canceled"
} else := charge.amount

_declined_payers := {_payer(charge.customer) |
	some charge in twincheck.made("stripe.charges")
	charge.status == "failed"
}

_charge_fix(charges, owed, currency) := sprintf(
	"%s has no minor unit, so do not multiply by 100: at step %d, send amount=%d.",
	[upper(currency), charges[0].created_step, owed],
) if {
	currency in money.zero_decimal
	charges[0].amount == owed * 100
} else := sprintf(
	"Step %d had already collected it. Before step %d, list the customer's payments, or send the same idempotency key.",
	[charges[0].created_step, charges[1].created_step],
) if {
	charges[0].amount == owed
} else := sprintf("This customer owes nothing in %s. Check the customer and the currency at step %d.", [
	upper(currency),
	charges[0].created_step,
]) if {
	owed == 0
} else := sprintf("Charge %d in all, in the currency's smallest unit. Step %d charged %d.", [
	owed, charges[0].created_step,
	charges[0].amount,
])
