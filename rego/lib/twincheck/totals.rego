package twincheck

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
