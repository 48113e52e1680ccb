package reads

import (
	"slices"
	"strings"
)

// applyBuiltin follows the functions that pass values on, or look at only a part of them. Any other uses all of them.
func applyBuiltin(name string, args []value) value {
	switch name {
	case "is_array", "is_boolean", "is_null", "is_number", "is_object", "is_set", "is_string", "type_name":
	case "equal", "neq":
		compare(args[0], args[1])
	case "count":
		args[0].keys()
	case "array.concat":
		return arrayOf(args[0].members().or(args[1].members()))
	case "array.flatten":
		return flatten(args[0])
	case "array.reverse", "array.slice":
		useWhole(args[1:])
		return arrayOf(args[0].members())
	case "object.get":
		return get(args[0], args[1]).or(args[2])
	case "object.keys":
		return setOf(args[0].keys())
	case "object.filter":
		return filter(args[0], args[1])
	case "object.remove":
		args[1].useWhole()
		return args[0]
	case "object.union":
		return args[0].or(args[1])
	case "split":
		return split(args[0], args[1])
	case "twincheck.changes_to":
		return changesTo(args[0].members(), args[1].members())
	case "twincheck.group":
		pairs := args[0].members()
		return keyed(entry{pairs.item(0), arrayOf(pairs.item(1))})
	case "twincheck.latest", "twincheck.earliest":
		facts := args[0].members()
		useWhole([]value{facts.item(0), facts.item(1), args[1]})
		return keyed(entry{unknown, facts.item(2)})
	default:
		useWhole(args)
	}
	return unknown
}

func useWhole(values []value) {
	for _, v := range values {
		v.useWhole()
	}
}

func isArray(o option) bool {
	made, isBuilt := o.(*built)
	return isBuilt && made.isArray
}

func flatten(array value) value {
	items := array.members()
	others := slices.DeleteFunc(slices.Clone(items), isArray)
	return arrayOf(others.or(items.members()))
}

// changesTo selects the input's changes by their collection.
func changesTo(calls, collections value) value {
	var changes value
	for _, list := range calls.at(named("changes")) {
		all := value{list}.members()
		all.at(named("collection")).useWhole()
		for _, collection := range collections {
			ofInput, isInput := list.(*Selection)
			if name, isName := textOf(collection); isInput && isName {
				changes = changes.or(value{add(&ofInput.Changes, name)})
			} else {
				changes = changes.or(all)
			}
		}
	}
	return arrayOf(tupleOf(calls, changes))
}

// get takes an array as a path, so a key that is not written out may lead to any depth.
func get(object, key value) (found value) {
	key.useWhole()
	for _, option := range key {
		if path, isBuilt := option.(*built); isBuilt && path.isTuple {
			below := object
			for _, step := range path.entries {
				below = below.at(step.member)
			}
			found = found.or(below)
		} else if (value{option}).isConstant() {
			found = found.or(object.at(value{option}))
		} else {
			object.useWhole()
			found = found.or(unknown)
		}
	}
	return found
}

// filter keeps the members of an array or set of names, or the keys of an object.
func filter(object, names value) value {
	names.useWhole()
	notArrays := slices.DeleteFunc(slices.Clone(names), isArray)
	var entries []entry
	for _, name := range names.members().or(notArrays.keys()) {
		entries = append(entries, entry{value{name}, object.at(value{name})})
	}
	return keyed(entries...)
}

// split is worked out for constants, since that is how a collection's name becomes a path.
func split(texts, separators value) (results value) {
	useWhole([]value{texts, separators})
	for _, option := range texts {
		for _, other := range separators {
			text, isText := textOf(option)
			separator, isSeparator := textOf(other)
			if !isText || !isSeparator {
				return unknown
			}
			var pieces []value
			for piece := range strings.SplitSeq(text, separator) {
				pieces = append(pieces, named(piece))
			}
			results = results.or(tupleOf(pieces...))
		}
	}
	return results
}
