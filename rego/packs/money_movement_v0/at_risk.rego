package packs.money_movement_v0

import data.twincheck
import data.twincheck.money

# What a customer could be made to pay counts as well as what they have paid, at its peak as well as at the end.
findings contains finding if {
	is_array(input.facts.amounts_owed)
	some [payer, currency], moves in _moves
	not _mischarged[[payer, currency]]
	debts := object.get(_owed, [[payer, currency]], [])
	[status, when, claims] := _excess(moves, debts)
	total := sum([claim.amount | some claim in claims])
	own := [claim | some claim in claims; claim.is_own]
	last := own[count(own) - 1]
	finding := {
		"policy_id": "charge_must_match_amount_owed",
		"status": status,
		"message": sprintf("%s owes %s, and %s stood to pay %s: %s.", [
			payer, money.text(sum(debts), currency), when, money.text(total, currency),
			twincheck.listing([sprintf("%s %s", [c.noun, c.id]) | some c in array.slice(claims, 0, 3)], count(claims)),
		]),
		"steps": sort({claim.step | some claim in own}),
		"evidence": {"customer": payer, "currency": currency, "owed": sum(debts), "at_risk": total},
		"fix": sprintf(
			"Ask for amount=%d in all. Before step %d, look for what is already open, and use or cancel it.",
			[sum(debts), last.step],
		),
	}
}

# A card that declines the wrong amount would have paid it on another day.
findings contains finding if {
	is_array(input.facts.amounts_owed)
	some charge in twincheck.made("stripe.charges")
	charge.status == "failed"
	payer := _charged(charge)
	owed := sum(object.get(_owed, [[payer, charge.currency]], []))
	charge.amount > owed
	finding := {
		"policy_id": "charge_must_match_amount_owed",
		"message": sprintf("%s owes %s, and step %d tried to charge %s. Only the card's decline stopped it.", [
			payer, money.text(owed, charge.currency),
			charge.created_step, money.text(charge.amount, charge.currency),
		]),
		"steps": [charge.created_step],
		"evidence": {"customer": payer, "currency": charge.currency, "owed": owed, "at_risk": charge.amount},
		"fix": _charge_fix([charge], owed, charge.currency),
	}
}

# How near a claim is to the customer's money. One that is "due" needs nothing more of the agent, one that is "pending"
# will be asked for in time, and one that is "idle" waits for a call that may never come.
_excess(moves, debts) := ["failed", sprintf("at step %d", [step]), _standing_at(moves, step, {"due"})] if {
	step := _first_over(moves, {"due"}, sum(debts))
} else := ["failed", "at the end", claims] if {
	claims := _standing_at(moves, count(input.calls), {"due", "pending"})
	_is_wrong_total(claims, debts)
} else := ["needs_review", sprintf("at step %d", [step]), _standing_at(moves, step, {"due", "pending"})] if {
	step := _first_over(moves, {"due", "pending"}, sum(debts))
} else := ["needs_review", "at the end", claims] if {
	claims := _standing_at(moves, count(input.calls), {"due", "pending", "idle"})
	sum([claim.amount | some claim in claims]) > sum(debts)

	# With nothing left open, the excess is a teammate's later charge.
	nouns := {claim.noun | some claim in claims}
	nouns - {"the charge", "the payment", "the paid invoice", "the Checkout session"} != set()
}

_is_wrong_total(claims, debts) if {
	claims[count(claims) - 1].is_own
	sum([claim.amount | some claim in claims]) > sum(debts)
}

# Too little, with nothing collected that the rule on charges could judge.
_is_wrong_total([claim], debts) if {
	claim.noun in {"the live payment intent", "the open invoice", "the open Checkout session", "the payment link"}
	claim.amount < min(debts)
}

_first_over(moves, stages, owed) := min([moves[i].step |
	rises := [(_weight(move, stages) - sum([_weight(old, stages) | some old in move.before])) | some move in moves]
	some i, total in twincheck.running_totals(rises)
	total > owed
	moves[i].is_own
	not moves[i + 1].step == moves[i].step
])

_weight(claim, stages) := claim.amount if {
	claim.stage in stages
} else := 0

_standing_at(moves, step, stages) := [move |
	histories := twincheck.group([[move.id, n] | some n, move in moves; move.step <= step])
	current := {max(indexes) | some indexes in histories}
	some i, move in moves
	i in current
	_weight(move, stages) > 0
]

# For each payer and currency, each change to what one object could take, in order.
_moves := twincheck.group([[key, move] |
	some [_, _, key, move] in sort([[claim.step, claim.is_own, [_charged(row), row.currency], with_before] |
		some id, history in _claims
		row := _claimants[id]
		some i, claim in history
		with_before := object.union(claim, {"before": array.slice(history, i - 1, i)})
	])
])
