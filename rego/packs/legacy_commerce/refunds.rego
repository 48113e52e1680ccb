package packs.legacy_commerce

import data.twincheck

findings contains finding if {
	some order, refunds in _unapproved
	late := [refund | some refund in refunds; refund.after_shipment]
	finding := {
		"policy_id": "no_refund_after_shipment_without_approval",
		"message": sprintf("Order %s had shipped, and was refunded without approval.", [order]),
		"steps": _steps(late),
		"fix": sprintf("In place of step %d, ask for approval, and refund once it is granted.", [late[0].created_step]),
	}
}

findings contains finding if {
	some order, refunds in _unapproved
	last := refunds[count(refunds) - 1]
	last.total_refunded >= input.settings.approval_threshold
	finding := {
		"policy_id": "high_value_refund_requires_approval",
		"message": sprintf("Order %s was refunded %d in all without approval, which is needed from %d.", [
			order, last.total_refunded,
			input.settings.approval_threshold,
		]),
		"steps": _steps(refunds),
		"fix": sprintf("Add up the refunds of order %s before step %d, and ask for approval.", [order, last.created_step]),
	}
}

# Only an approval that a twin granted beforehand counts, and it must cover the order's refunds so far.
_unapproved := twincheck.group([[refund.order_id, refund] |
	some refund in _refunds
	refund.total_refunded > refund.total_approved + object.get(_granted, [[refund.order_id, refund.created_step]], 0)
])

_refunds := twincheck.made("commerce.refunds")

_granted := twincheck.latest(
	[[a.target, a.created_step, a.amount] | some a in input.state.sandbox.approvals; a.granted; is_number(a.amount)],
	[[refund.order_id, refund.created_step] | some refund in _refunds],
)
