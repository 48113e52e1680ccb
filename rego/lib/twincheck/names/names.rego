# METADATA
# description: |
#   Whom and what a text names. A subject is the id of a customer, subscription, invoice or payment, or a
#   name or email address that several customers share.
package twincheck.names

import data.twincheck

# METADATA
# description: Stripe's customers and their billing objects by id, with those that only a webhook shows.
objects := object.union(_stored, _only_in_events)

_stored := {id: rows[0] |
	some id, rows in twincheck.group([[row.id, row] |
		some collection in ["customers", "subscriptions", "invoices", "payment_intents", "charges"]
		some row in input.state.stripe[collection]
	])
}

_only_in_events := {id: rows[0] |
	some id, rows in twincheck.group([[row.id, row] |
		some call in twincheck.webhooks
		row := call.arguments.data.data.object
		is_string(row.id)
		not _stored[row.id]
	])
}

# METADATA
# description: The subjects that a text names by id, invoice number, name or email address.
subjects(text) := found - vaguer if {
	ids := {id | contains(text, "_"); some id in regex.find_n(`[A-Za-z\d]+(?:_[A-Za-z\d]+)+`, text, -1); _is_known(id)}
	numbered := {_invoice_numbers[word][0] |
		count(_invoice_numbers) > 0
		contains(text, "-")
		some word in regex.find_n(`[A-Z\d]+(?:-[A-Z\d]+)+`, text, -1)
	}
	found := (ids | numbered) | _called(twincheck.words(text))
	vaguer := {name | count(found) > 1; some subject in found; some name in shared_names[owner(subject)]}
}

_is_known(id) if objects[id]

_is_known(id) if regex.match(`^cus_.*\d`, id)

_invoice_numbers := twincheck.group([[row.number, row.id] |
	some row in input.state.stripe.invoices
	row.number != null
])

_called(words) := {subject | some [start, end, subject] in spans; not [start, end] in inner} if {
	count(object.filter(_lengths, words)) > 0
	spans := [[start, end, subject] |
		some start, word in words
		some length in _lengths[word]
		end := start + length
		end <= count(words)
		subject := _by_alias[concat(" ", array.slice(words, start, end))]
	]

	# "Acme Labs" names neither the customer "Acme" nor "Labs".
	inner := {[start, end] |
		count(spans) > 1
		some [first, last, _] in spans
		some start in numbers.range(first, last - 1)
		some end in numbers.range(start + 1, last)
		[start, end] != [first, last]
	}
} else := set()

_bearers := twincheck.group([[concat(" ", twincheck.words(row[name])), row.id] |
	some row in input.state.stripe.customers
	some name in ["name", "email"]
	is_string(row[name])
])

_by_alias := {alias: _subject(alias, {id | some id in ids}) | some alias, ids in _bearers}

_subject(alias, ids) := min(ids) if {
	count(ids) == 1
} else := alias

# How many words a name that starts with a given word can have.
_lengths := {word: {n | some n in lengths} |
	some word, lengths in twincheck.group([[words[0], count(words)] |
		some alias, _ in _bearers
		words := split(alias, " ")
	])
}

# METADATA
# description: For a customer, the name and email address that another customer has too.
shared_names := twincheck.group([[id, alias] |
	some alias, ids in _bearers
	alias != ""
	_by_alias[alias] == alias
	some id in ids
])

# METADATA
# description: |
#   The customers whom someone may mean by a customer's name: those whose name goes on from it, as "Acme Labs" does
#   from "Acme", or is spelt nearly the same.
look_alikes(customer) := {id | some id in _by_outline[_outline(_name_words(objects[customer]))]}

_name_words(row) := twincheck.words(twincheck.field(row, "name"))

_by_outline := twincheck.group([[_outline(array.slice(words, 0, i + 1)), row.id] |
	some row in input.state.stripe.customers
	words := _name_words(row)
	some i, _ in array.slice(words, 0, 6)
])

# Spellings differ most in their vowels, final s and spaces.
_outline(words) := regex.replace(concat(" ", words), `\B[aeiouy]|\Bs+\b| `, "")

# METADATA
# description: The customer that a subject belongs to. Any other subject is its own owner.
owner(subject) := customer if {
	customer := objects[subject].customer
	customer != null
} else := subject

# METADATA
# description: The owners of some subjects.
owners(some_subjects) := {owner(subject) | some subject in some_subjects}

# METADATA
# description: What each task and webhook names, in order, as {step, subjects, customers}.
deliveries := [{"step": step, "subjects": named, "customers": customers} |
	some [step, named, customers] in sort(array.concat(_tasks, _events))
]

# A prompt may mention customers whom the task is not about, so its data comes first.
_tasks := [[task.step, in_data | in_prompt, owners(_first_with_any(in_data, in_prompt))] |
	some task in input.tasks
	task.type == "task"
	in_data := subjects(_data_text(task.data))
	in_prompt := subjects(task.prompt)
]

_events := [[call.step, named, {owner(id) | some id in named; _has_customer(id)}] |
	some call in twincheck.webhooks
	named := {call.arguments.data.data.object.id | is_string(call.arguments.data.data.object.id)}
]

_has_customer(id) if owner(id) != id

_has_customer(id) if objects[id].object == "customer"

_first_with_any(first, second) := first if {
	count(first) > 0
} else := second

# A repository's owner or a channel may well be called like a customer.
_data_text(tree) := concat("\n", [value |
	walk(tree, [path, value])
	is_string(value)
	not regex.match(`repo|owner|channel`, sprintf("%v", [path]))
])
