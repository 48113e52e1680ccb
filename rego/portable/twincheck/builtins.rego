# METADATA
# description: The functions that twincheck has built in, in plain Rego for OPA's own tools. Slow on a long run.
package twincheck

# METADATA
# description: Turns an array of [key, value] into an object of each key's values, in their order.
group(pairs) := {key: [pair[1] | some pair in pairs; pair[0] == key] | some key in {entry[0] | some entry in pairs}}

# METADATA
# description: Maps each question [key, step] to the key's last value at or before that step.
latest(facts, questions) := {[question[0], question[1]]: _last_listed(facts, question[0], step) |
	some question in questions
	step := max({fact[1] | some fact in facts; fact[0] == question[0]; fact[1] <= question[1]})
}

# METADATA
# description: Like latest, for the key's first value at or after the step.
earliest(facts, questions) := {[question[0], question[1]]: _last_listed(facts, question[0], step) |
	some question in questions
	step := min({fact[1] | some fact in facts; fact[0] == question[0]; fact[1] >= question[1]})
}

_last_listed(facts, key, step) := array.reverse([fact[2] | some fact in facts; fact[0] == key; fact[1] == step])[0]

# METADATA
# description: Anyone's changes to a set of collections, in order, as [call, change].
changes_to(collections) := [[call, change] |
	some call in input.calls
	some change in call.changes
	change.collection in collections
]

# METADATA
# description: A text's words in lower case. An id or an email address is one word.
words(text) := regex.find_n(`[a-z0-9][\w.%+-]*@[a-z0-9-]+(?:\.[a-z0-9-]+)+|[\pL\pN]+(?:_[\pL\pN]+)*`, lower(text), -1)

# METADATA
# description: |
#   Only twincheck reads text, so test a rule that does with `twincheck pack test`. Here a call has two results,
#   which is an error: were it undefined, a test that expects no finding would pass.
read_text(_, _) := json.unmarshal(result) if { # regal ignore:argument-always-wildcard
	some result in ["true", "false"]
}
