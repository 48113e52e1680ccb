# METADATA
# description: Helpers for any pack. They keep a rule linear in the number of calls.
package twincheck

# METADATA
# description: Turns an array of [key, value] into an object of each key's values, in their order.
group(pairs) := twincheck.group(pairs)

# METADATA
# description: |
#   Joins on key and order. Given an array of [key, step, value] and some questions [key, step], it maps
#   each question to the key's last value at or before that step. A question with no answer is left out.
latest(facts, questions) := twincheck.latest(facts, questions)

# METADATA
# description: Like latest, for the key's first value at or after the step.
earliest(facts, questions) := twincheck.earliest(facts, questions)

# METADATA
# description: Anyone's changes to a set of collections, in order, as [call, change].
changes_to(collections) := twincheck.changes_to(input.calls, {name | some name in collections}) if {
	input.calls
} else := []

# METADATA
# description: A text's words in lower case. An id or an email address is one word.
words(text) := twincheck.words(text)

# METADATA
# description: |
#   What a text says about a payment. Importing data.twincheck hides the built-in function of this name,
#   so it is offered here too.
read_text(text, phrases) := twincheck.read_text(text, phrases)
