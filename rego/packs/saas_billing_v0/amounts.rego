package packs.saas_billing_v0

import data.twincheck
import data.twincheck.money

# A stated amount must be one that the state or the task has, a total of such, or the sum or difference of two.
_wrong_amount(amount, reading) := ["failed", amount.text, sprintf("but the amount is %s", [meant])] if {
	amount.asserted
	not _is_accounted_for(amount)
	meant := min({money.text(known, currency) |
		some figure in (_figures(amount) | {round(amount.value)})
		some known in {figure, figure * 100, figure / 100}
		some currency in _currencies_by_amount[known]
	})
} else := [status, amount.text, sprintf("which matches no amount in Stripe (%s)", [_some_amounts])] if {
	amount.asserted
	not _is_accounted_for(amount)
	status := _firmness(amount, reading)
}

# Beside an outcome it is that outcome's amount. Elsewhere it may be a reckoning of the agent's own.
_firmness(amount, reading) := "failed" if {
	some statement in reading.statements
	amount in statement.amounts
} else := "needs_review"

_is_accounted_for(amount) if {
	_is_known_currency(amount.currency)
	some figure in _figures(amount)
	_is_derived(figure)
}

_is_accounted_for(amount) if [amount.value, amount.currency] in _given_amounts

_is_known_currency(currency) if currency in (_currencies | {""})

_is_known_currency("$") if count(_currencies & {"usd", "cad", "aud", "nzd", "sgd", "hkd", "mxn"}) > 0

_is_derived(figure) if figure in _known_amounts

_is_derived(figure) if {
	some known in _terms
	some other in {figure - known, figure + known}
	other in _known_amounts
}

# A year of a monthly price.
_is_derived(figure) if (figure / 12) in _known_amounts

# The bound keeps the work linear.
_terms := array.slice(sort(_known_amounts), 0, 100)

# What an amount may be in Stripe's units.
_figures(amount) := {figure |
	some scale, figure in {"major": money.minor_units(amount.value, amount.currency), "minor": round(amount.value)}
	amount.units in {scale, "either"}
}

_amount_fields := [
	"amount", "amount_due", "amount_refunded", "amount_total",
	"amount_off", "unit_amount", "total", "balance",
]

_sums := [{"row": row, "amount": abs(row[field])} |
	some state in [input.initial_state, input.state]
	some rows in object.remove(state.stripe, {"events"})
	some row in rows
	some field in _amount_fields
	is_number(row[field])
]

_currencies_by_amount := twincheck.group(sort({[entry.amount, entry.row.currency] |
	some entry in _sums
	entry.amount > 0
	is_string(entry.row.currency)
}))

_currencies := {currency | some currencies in _currencies_by_amount; some currency in currencies} | {lower(currency) |
	some task in input.tasks
	currency := task.data.currency
}

_known_amounts := union({
	{0},
	{entry.amount | some entry in _sums},
	{sum(amounts) | some amounts in _totals},
	{sum([deed.amount | some deed in _in_run(state)]) | some state, _ in _deeds},
	{value | some task in input.tasks; some value in task.data; is_number(value)},
	{figure | some amount in _amounts_in_words; some figure in _figures(amount)},
	{abs(approval.amount) | some approval in input.state.sandbox.approvals; is_number(approval.amount)},
	{call.arguments.amount | some call in twincheck.agent_calls; is_number(call.arguments.amount)},
	{value | some call in twincheck.webhooks; some value in call.arguments.data.data.object; is_number(value)},
})

_totals := twincheck.group([[[name, part], row[field]] |
	some name, field in {"invoices": "amount_due", "charges": "amount", "payment_intents": "amount", "refunds": "amount"}
	some row in input.state.stripe[name]
	some part in [[], [row.status], [row.customer], [row.status, row.customer]]
])

_amounts_in_words := [amount |
	walk(_given, [_, text])
	is_string(text)
	some amount in twincheck.read_text(text, {}).amounts
]

_given_amounts := {[amount.value, amount.currency] | some amount in _amounts_in_words}

_some_amounts := twincheck.listing(
	[money.text(amount, currencies[0]) | some amount, currencies in _currencies_by_amount],
	count(_currencies_by_amount),
)
