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
