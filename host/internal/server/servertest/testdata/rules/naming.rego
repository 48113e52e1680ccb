package packs.naming_rules

findings contains finding if {
	some customer in input.state.stripe.customers
	customer.name == "Placeholder"
	finding := {
		"policy_id": "no_placeholder_name",
		"message": "A customer has a placeholder for a name.",
		"steps": [customer.created_step],
		"evidence": {"customer": customer.id},
	}
}
