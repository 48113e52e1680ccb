package twincheck

# METADATA
# description: |
#   An object as it was after a step; undefined if it did not exist then. The id is text. A call costs as
#   much as the object has changes.
object_at(collection, id, step) := {name: values[count(values) - 1] | some name, values in versions} if {
	changes := [entry[1] | some entry in _history[[collection, id]]; entry[0] <= step]
	changes[count(changes) - 1].kind != "deleted"
	versions := group([[name, value] |
		some change in changes
		some name, value in _written(change)
		not name in {"created_step", "updated_step"}
	])
}

# A field that a change removed reads as null.
_written(change) := object.union({name: null | some name, _ in change.before}, {name: value |
	some name, value in change.after
})

_history := group(array.concat(
	[[[concat(".", [service, name]), sprintf("%v", [row.id])], [0, {"kind": "created", "after": row}]] |
		some service, collections in input.initial_state
		some name, rows in collections
		some row in rows
	],
	[[[change.collection, change.id], [call.step, change]] |
		some call in input.calls
		some change in call.changes
	],
))
