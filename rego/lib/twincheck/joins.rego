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
# description: For each of some numbers, the sum up to and including it.
running_totals(values) := [total |
	some i, _ in values
	block := floor(i / 32)
	section := floor(block / 32)
	total := sum([
		sum(array.slice(sections, 0, section)),
		sum(array.slice(blocks, 32 * section, block)),
		sum(array.slice(values, 32 * block, i + 1)),
	])
] if {
	blocks := [sum(array.slice(values, i, i + 32)) | some i in numbers.range_step(0, count(values), 32)]
	sections := [sum(array.slice(blocks, i, i + 32)) | some i in numbers.range_step(0, count(blocks), 32)]
}
