package reads

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A value lists all that a term may be. It is empty for a term that is never defined.
type value []option

// An option is a *Selection, for that part of the input, or a constant, a *built or computed.
type option interface{ isOption() }

func (*Selection) isOption() {}
func (constant) isOption()   {}
func (*built) isOption()     {}
func (computed) isOption()   {}

// A constant is a scalar.
type constant struct{ ast.Value }

// computed is a value that holds nothing of the input but what is selected whole.
type computed struct{}

var unknown = value{computed{}}

// built is an array, object or set that the Rego makes. A set's members are their own keys.
type built struct {
	entries []entry
	// A tuple is an array that is written out, so that its entries are its items.
	isArray, isTuple bool
	// usedWhole spares going through it again.
	usedWhole bool
}

type entry struct{ key, member value }

func named(name string) value { return value{constant{ast.String(name)}} }

func numbered(i int) value { return value{constant{ast.InternedTerm(i).Value}} }

func textOf(o option) (string, bool) {
	scalar, _ := o.(constant)
	text, isText := scalar.Value.(ast.String)
	return string(text), isText
}

func arrayOf(items value) value {
	return value{&built{entries: []entry{{unknown, items}}, isArray: true}}
}

func tupleOf(items ...value) value {
	tuple := &built{isArray: true, isTuple: true}
	for i, item := range items {
		tuple.entries = append(tuple.entries, entry{numbered(i), item})
	}
	return value{tuple}
}

// keyed makes an object or set. Keys are sorted and told apart by all that they hold.
func keyed(entries ...entry) value {
	for _, e := range entries {
		e.key.useWhole()
	}
	return value{&built{entries: entries}}
}

// mostOptions keeps a long list of constants from taking time that grows with its square.
const mostOptions = 256

func (v value) or(other value) value {
	v = slices.Clip(v)
	for _, option := range other {
		if !slices.Contains(v, option) {
			v = append(v, option)
		}
	}
	if len(v) > mostOptions {
		v.useWhole()
		return unknown
	}
	return v
}

func (v value) isConstant() bool {
	return !slices.ContainsFunc(v, func(o option) bool { _, is := o.(constant); return !is })
}

func (v value) mayEqual(other value) bool {
	return !v.isConstant() || !other.isConstant() || slices.ContainsFunc(v, func(a option) bool {
		return slices.ContainsFunc(other, func(b option) bool { return a.(constant).Compare(b.(constant).Value) == 0 })
	})
}

// useWhole notes that any part of the value may matter.
func (v value) useWhole() {
	for _, option := range v {
		switch option := option.(type) {
		case *Selection:
			option.Whole = true
		case *built:
			if !option.usedWhole {
				option.usedWhole = true
				for _, e := range option.entries {
					e.member.useWhole()
				}
			}
		}
	}
}

// compare notes a test for equality. No object or array equals a scalar, whatever it holds.
func compare(a, b value) {
	if !a.isConstant() && !b.isConstant() {
		a.useWhole()
		b.useWhole()
	}
}

// at looks up a member.
func (v value) at(key value) (found value) {
	key.useWhole()
	for _, option := range v {
		switch option := option.(type) {
		case computed:
			found = found.or(unknown)
		case *Selection:
			for _, k := range key {
				if name, isName := textOf(k); isName {
					found = found.or(value{add(&option.Named, name)})
				} else {
					found = found.or(value{option.addEach()})
				}
			}
		case *built:
			for _, e := range option.entries {
				if e.key.mayEqual(key) {
					found = found.or(e.member)
				}
			}
		}
	}
	return found
}

func (v value) item(i int) value { return v.at(numbered(i)) }

func (v value) members() value { return v.at(unknown) }

// keys notes that it matters which members there are.
func (v value) keys() (keys value) {
	v.members()
	for _, option := range v {
		if made, isBuilt := option.(*built); isBuilt {
			for _, e := range made.entries {
				keys = keys.or(e.key)
			}
		} else {
			keys = keys.or(unknown)
		}
	}
	return keys
}
