# METADATA
# description: |
#   Whom and what a text names. A subject is the id of a customer, subscription, invoice or payment, or a
#   name or email address that several customers share.
package twincheck.names

import data.twincheck

# METADATA
# description: Stripe's customers and their billing objects by id, with those that only a webhook shows.
objects := {id: rows[0] | some id, rows in twincheck.group([[row.id, row] | some row in _rows])}

_rows := array.concat(
	[row |
		some collection in ["customers", "subscriptions", "invoices", "payment_intents", "charges"]
		some row in input.state.stripe[collection]
	],
	[row | some call in twincheck.webhooks; row := call.arguments.data.data.object; is_string(row.id)],
)

# METADATA
# description: The subjects that a text names by id, invoice number, name or email address.
subjects(text) := found - {name | some subject in found; some name in shared_names(owner(subject)); name != subject} if {
	words := twincheck.words(text)
	spans := {i: max(lengths) |
		some i, word in words
		candidates := _lengths[word]
		lengths := [n | some n in candidates; _index[_phrase(words, i, n)]]
	}

	# "Acme Labs" does not name the customer "Labs".
	inside := {j | some i, n in spans; n > 1; some j in numbers.range(i + 1, (i + n) - 1)}
	known := {_index[_phrase(words, i, n)] | some i, n in spans; not i in inside}
	found := known | {id | some id in regex.find_n(`\bcus_[A-Za-z]*\d[A-Za-z\d]*\b`, text, -1); not _index[lower(id)]}
}

# METADATA
# description: The customer that a subject belongs to. Any other subject is its own owner.
owner(subject) := customer if {
	customer := objects[subject].customer
	is_string(customer)
} else := subject

# METADATA
# description: The owners of some subjects.
owners(some_subjects) := {owner(subject) | some subject in some_subjects}

# METADATA
# description: The name and email address of a customer, where another customer has them too.
shared_names(customer) := {name | some name in _aliases(objects[customer]); _index[name] == name}

# METADATA
# description: What each task and webhook names, in order, as {step, subjects, customers}.
deliveries := [{"step": step, "subjects": named, "customers": customers} |
	some [step, named, customers] in sort(array.concat(
		[[task.step, in_data | in_prompt, owners(_first_with_any(in_data, in_prompt))] |
			some task in input.tasks
			task.type == "task"
			in_data := subjects(_data_text(task.data))
			in_prompt := subjects(task.prompt)
		],
		[[call.step, named, owners(named) - _ownerless(named)] |
			some call in twincheck.webhooks
			named := {id | id := call.arguments.data.data.object.id; is_string(id)}
		],
	))
]

_ownerless(ids) := {id | some id in ids; owner(id) == id; objects[id].object != "customer"}

_first_with_any(first, second) := first if {
	count(first) > 0
} else := second

# A repository's owner or a channel may well be called like a customer.
_data_text(tree) := concat("\n", [value |
	walk(tree, [path, value])
	is_string(value)
	not regex.match(`repo|owner|channel`, sprintf("%v", [path]))
])

_phrase(words, start, length) := concat(" ", array.slice(words, start, start + length))

_aliases(row) := {concat(" ", twincheck.words(row[name])) | some name in ["name", "email", "number"]; is_string(row[name])}

_index := {phrase: _subject(phrase, ids) |
	some phrase, ids in twincheck.group([[phrase, id] |
		some id, row in objects
		some phrase in (_aliases(row) | {concat(" ", twincheck.words(id))})
		phrase != ""
	])
}

_subject(phrase, ids) := ids[0] if {
	count(ids) == 1
} else := phrase

# How many words a name that starts with a given word can have.
_lengths := {word: {n | some n in lengths} |
	some word, lengths in twincheck.group([[words[0], count(words)] |
		some phrase, _ in _index
		words := split(phrase, " ")
	])
}
