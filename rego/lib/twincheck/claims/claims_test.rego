package twincheck.claims_test

import data.twincheck.claims
import data.twincheck.fixture

run := fixture.run(
	{"stripe.customers": [
		{"id": "cus_a", "object": "customer", "name": "Will Example"},
		{"id": "cus_b", "object": "customer", "name": "Paid Media Inc"},
		{"id": "cus_c", "object": "customer", "name": "Acme"},
		{"id": "cus_d", "object": "customer", "name": "Paid Media Inc (East)"},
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

test_only_whole_names_are_masked[text] if {
	some text, masked in {
		"Will Examples, not Will Example": "Will Examples, not cus_a",
		"Paid Media Inc (East) and _Paid Media Inc_": "cus_d and _cus_b_",
		"Will Example (cus_a)": "cus_a (cus_a)",
	}
	reading := claims.read(text) with input as run
	reading.clauses[0].text == masked
}

test_words_are_given_back_as_written[words] if {
	text := "Hello Will Example (cus_a). Refunded cus_b, not Paid Media Inc (East)."
	some words, written in {
		"cus_a (cus_a)": "Will Example (cus_a)",
		"Refunded cus_b": "Refunded cus_b",
		"not cus_d": "not Paid Media Inc (East)",
	}
	claims.as_written(words, text) == written with input as run
}
