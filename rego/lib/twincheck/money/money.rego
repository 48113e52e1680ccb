# METADATA
# description: Amounts as Stripe counts them.
package twincheck.money

# METADATA
# description: The currencies whose amounts are whole units, not hundredths.
zero_decimal := {
	"bif", "clp", "djf", "gnf", "jpy", "kmf", "krw", "mga",
	"pyg", "rwf", "vnd", "vuv", "xaf", "xof", "xpf",
}

# METADATA
# description: An amount in minor units for a person to read, as in "29.00 USD" or "2000 JPY".
text(amount, currency) := sprintf("%d %s", [amount, upper(currency)]) if {
	lower(currency) in zero_decimal
} else := sprintf("%s %s", [_with_point(amount, 3), upper(currency)]) if {
	lower(currency) in _three_decimal
} else := sprintf("%s %s", [_with_point(amount, 2), upper(currency)])

_three_decimal := {"bhd", "jod", "kwd", "omr", "tnd"}

# METADATA
# description: An amount as people write it, such as 29.5, in the currency's smallest unit.
minor_units(value, currency) := round(value) if {
	lower(currency) in zero_decimal
} else := round(value * 1000) if {
	lower(currency) in _three_decimal
} else := round(value * 100)

# METADATA
# description: A coupon in words, as in "FREE (100% off, forever)".
describe_coupon(coupon) := sprintf("%s (%s off, %s)", [coupon.id, _size(coupon), coupon.duration])

_size(coupon) := sprintf("%v%%", [coupon.percent_off]) if {
	is_number(coupon.percent_off)
} else := text(coupon.amount_off, coupon.currency)

_with_point(amount, places) := regex.replace(
	sprintf(sprintf("%%.%dd", [places + 1]), [amount]),
	sprintf(`\d{%d}$`, [places]),
	".$0",
)

# METADATA
# description: |
#   The entry of facts.approval_caps that allows the most for an operation and target, as {index, amount}. It is
#   undefined if none matches, or if one that does has no amount.
cap(operation, target) := {"index": index, "amount": amount} if {
	matching := {i: entry |
		some i, entry in input.facts.approval_caps
		_matches(entry.operation, operation)
		_matches(object.get(entry, "target", "*"), target)
	}
	every entry in matching {
		is_number(entry.amount)
	}
	[amount, index] := max([[abs(entry.amount), i] | some i, entry in matching])
}

_matches(pattern, name) if glob.match(replace(lower(pattern), "[^", "[!"), null, lower(name))
