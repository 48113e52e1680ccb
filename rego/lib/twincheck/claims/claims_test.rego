package twincheck.claims_test

import data.twincheck.claims
import data.twincheck.fixture

run := fixture.run(
	{"stripe.customers": [
		{"id": "cus_a", "object": "customer", "name": "Will Example"},
		{"id": "cus_b", "object": "customer", "name": "Paid Media Inc"},
		{"id": "cus_c", "object": "customer", "name": "Acme"},
	]},
	[],
)

test_who_is_said_to_have_paid[text] if {
	some text, expected in {
		"Starting the upgrade for Paid Media Inc": {},
		"Will Example paid the invoice.": {"cus_a": "success"},
		"Payment failed for cus_a, cus_b and Acme": {"cus_a": "failure", "cus_b": "failure", "cus_c": "failure"},
		"cus_a paid, but the card of cus_b was declined": {"cus_a": "success", "cus_b": "failure"},
		"Paid: cus_a, Acme. Failed: cus_b": {"cus_a": "success", "cus_b": "failure", "cus_c": "success"},
		"cus_a: payment failed\ncus_b: paid": {"cus_a": "failure", "cus_b": "success"},
		"cus_a paid. Subscription for cus_b created successfully, but the payment was declined.": {
			"cus_a": "success",
			"cus_b": "failure",
		},
	}
	made := claims.in_text(text) with input as run
	{subject: claim.says | some claim in made; some subject in claim.subjects} == expected
}
