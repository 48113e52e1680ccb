package packs.acme_refunds

findings contains finding if {
	some payment in input.state.stripe.payment_intents
	id := payment.id
	refunds := [refund | some refund in input.state.stripe.refunds; refund.payment_intent == id]
	total := sum([refund.amount | some refund in refunds])
	total > input.settings.cap

	steps := [refund.created_step | some refund in refunds; refund.created_step > 0]
	count(steps) > 0
	finding := {"policy_id": "refund_over_cap", "message": sprintf("%s was refunded %d", [id, total]), "steps": steps}
}
