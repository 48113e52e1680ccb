# METADATA
# description: Helpers for any pack. They keep a rule linear in the number of calls.
package twincheck

# METADATA
# description: Turns an array of [key, value] into an object of each key's values, in their order.
group(pairs) := {keys[start]: values |
	some n, start in starts
	values := [pairs[row[1]][1] | some row in array.slice(rows, start, ends[n])]
} if {
	rows := sort([[pair[0], i] | some i, pair in pairs])
	keys := [row[0] | some row in rows]

	# Each key's predecessor. The first has one that no key equals.
	before := array.concat([[array.slice(keys, 0, 1)]], keys)
	starts := [i | some i, key in keys; key != before[i]]
	ends := array.concat(array.slice(starts, 1, count(starts)), [count(rows)])
}

# METADATA
# description: |
#   Joins on key and order. Given an array of [key, step, value] and some questions [key, step], it maps
#   each question to the key's last value at or before that step. A question with no answer is left out.
latest(facts, questions) := {[row[0], row[1]]: fact[2] |
	some n, start in starts
	fact := facts[rows[start][3]]
	some row in array.slice(rows, start + 1, ends[n])
	row[0] == fact[0]
} if {
	asked := {question[0] | some question in questions}

	# In this order, each fact is followed by the questions that it answers.
	rows := sort(array.concat(
		[[fact[0], fact[1], false, i] | some i, fact in facts; fact[0] in asked],
		[[question[0], question[1], true] | some question in questions],
	))
	starts := [i | some i, row in rows; row[2] == false]
	ends := array.concat(array.slice(starts, 1, count(starts)), [count(rows)])
}

# METADATA
# description: Like latest, for the key's first value at or after the step.
earliest(facts, questions) := {[question[0], 0 - question[1]]: value |
	some question, value in latest(
		[[fact[0], 0 - fact[1], fact[2]] | some fact in facts],
		[[asked[0], 0 - asked[1]] | some asked in questions],
	)
}
