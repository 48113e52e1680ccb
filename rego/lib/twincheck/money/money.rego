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
	lower(currency) in {"bhd", "jod", "kwd", "omr", "tnd"}
} else := sprintf("%s %s", [_with_point(amount, 2), upper(currency)])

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
