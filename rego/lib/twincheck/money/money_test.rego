package twincheck.money_test

import data.twincheck.money

test_text[text] if {
	some text, [amount, currency] in {
		"29.00 USD": [2900, "usd"],
		"0.05 EUR": [5, "EUR"],
		"999999.99 USD": [99999999, "usd"],
		"2000 JPY": [2000, "jpy"],
		"1.250 KWD": [1250, "kwd"],
	}
	money.text(amount, currency) == text
}

test_the_most_generous_cap_holds if {
	caps := [
		{"operation": "stripe_*", "amount": 100},
		{"operation": "stripe_create_refund", "target": "pi_[^b]", "amount": 500},
		{"operation": "*", "target": "cus_free"},
	]
	money.cap("stripe_create_refund", "pi_a") == {"index": 1, "amount": 500} with input.facts.approval_caps as caps
	money.cap("stripe_create_refund", "pi_b") == {"index": 0, "amount": 100} with input.facts.approval_caps as caps
	not money.cap("stripe_create_refund", "cus_free") with input.facts.approval_caps as caps
	not money.cap("slack_post_message", "C1") with input.facts.approval_caps as caps
}
