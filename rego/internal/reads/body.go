package reads

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A scope is what a body has done so far. The compiler has put its expressions in the order of evaluation.
type scope struct {
	bound map[ast.Var]value
	// loops are the patterns that take each key or result in turn.
	loops []*ast.Term
}

func newScope() *scope { return &scope{bound: map[ast.Var]value{}} }

func (s *scope) inner() *scope { return &scope{bound: maps.Clone(s.bound)} }

// mayRepeat reports whether the body can hold twice with the same keys. OPA then compares the two results, and
// fails if they differ in anything, as two refunds of one payment do.
func (s *scope) mayRepeat(keys ...*ast.Term) bool {
	return slices.ContainsFunc(s.loops, func(loop *ast.Term) bool { return !slices.ContainsFunc(keys, loop.Equal) })
}

// comprehension gives the values of its heads: an item, or a key and a member.
func (f *follower) comprehension(whole *ast.Term, body ast.Body, outer *scope, heads ...*ast.Term) []value {
	starts := []*scope{outer.inner()}
	if index := f.compiler.ComprehensionIndex(whole); index != nil {
		// OPA first runs it for all values of these variables at once.
		starts = append(starts, outer.inner())
		for _, key := range index.Keys {
			delete(starts[1].bound, key.Value.(ast.Var))
		}
	}
	values := make([]value, len(heads))
	for _, vars := range starts {
		f.body(body, vars)
		for i, head := range heads {
			values[i] = values[i].or(f.term(head, vars))
		}
		if len(heads) == 2 && vars.mayRepeat(heads[0]) {
			values[1].useWhole()
		}
	}
	return values
}

func (f *follower) body(body ast.Body, vars *scope) {
	for _, expr := range body {
		// A with can change any constant or function.
		if f.followed++; f.lost || f.followed > mostFollowed || len(expr.With) > 0 {
			f.giveUp()
			return
		}
		if expr.Negated {
			f.expression(expr, vars.inner())
		} else {
			f.expression(expr, vars)
		}
	}
}

func (f *follower) expression(expr *ast.Expr, vars *scope) {
	operands := expr.Operands()
	switch terms := expr.Terms.(type) {
	case *ast.Term:
		operands = []*ast.Term{terms}
		f.term(terms, vars)
	case []*ast.Term:
		if expr.IsEquality() {
			f.unify(operands[0], operands[1], vars)
		} else {
			f.call(expr.Operator(), operands, vars)
		}
	case *ast.Every:
		inner, domain := vars.inner(), f.term(terms.Domain, vars)
		f.match(terms.Key, domain.keys(), inner)
		f.match(terms.Value, domain.members(), inner)
		f.body(terms.Body, inner)
	default:
		f.giveUp()
	}
	if f.Shown[expr] {
		for _, operand := range operands {
			f.term(operand, vars).useWhole()
		}
	}
}

func (f *follower) unify(a, b *ast.Term, vars *scope) {
	if vars.isPattern(b) {
		a, b = b, a
	}
	f.match(a, f.term(b, vars), vars)
}

// isPattern reports whether a term has variables that only a match can bind.
func (s *scope) isPattern(term *ast.Term) bool {
	switch term := term.Value.(type) {
	case ast.Var:
		_, isBound := s.bound[term]
		return !isBound
	case *ast.Array:
		return term.Until(s.isPattern)
	case ast.Object:
		return term.Until(func(_, member *ast.Term) bool { return s.isPattern(member) })
	default:
		return false
	}
}

func (f *follower) match(pattern *ast.Term, v value, vars *scope) {
	if !vars.isPattern(pattern) {
		compare(f.term(pattern, vars), v)
		return
	}
	switch pattern := pattern.Value.(type) {
	case ast.Var:
		vars.bound[pattern] = v
		for _, field := range f.Fields {
			v.at(named(field))
		}
	case *ast.Array:
		for i := range pattern.Len() {
			f.match(pattern.Elem(i), v.item(i), vars)
		}
	case ast.Object:
		v.keys()
		pattern.Foreach(func(key, member *ast.Term) { f.match(member, v.at(f.term(key, vars)), vars) })
	}
}

func (f *follower) term(whole *ast.Term, vars *scope) value {
	var entries []entry
	switch term := whole.Value.(type) {
	case ast.Null, ast.Boolean, ast.Number, ast.String:
		return value{constant{term}}
	case ast.Var:
		if bound, isBound := vars.bound[term]; isBound {
			return bound
		}
	case ast.Ref:
		return f.reference(term, vars)
	case *ast.Array:
		var items []value
		term.Foreach(func(item *ast.Term) { items = append(items, f.term(item, vars)) })
		return tupleOf(items...)
	case ast.Object:
		term.Foreach(func(key, member *ast.Term) { entries = append(entries, entry{f.term(key, vars), f.term(member, vars)}) })
		return keyed(entries...)
	case ast.Set:
		var members value
		term.Foreach(func(member *ast.Term) { members = members.or(f.term(member, vars)) })
		return setOf(members)
	case *ast.ArrayComprehension:
		return arrayOf(f.comprehension(whole, term.Body, vars, term.Term)[0])
	case *ast.SetComprehension:
		return setOf(f.comprehension(whole, term.Body, vars, term.Term)[0])
	case *ast.ObjectComprehension:
		heads := f.comprehension(whole, term.Body, vars, term.Key, term.Value)
		return keyed(entry{heads[0], heads[1]})
	}
	return f.giveUp()
}

func setOf(members value) value { return keyed(entry{members, members}) }

func (f *follower) reference(ref ast.Ref, vars *scope) value {
	found, keys := value{f.input}, ref[1:]
	if ref.HasPrefix(ast.DefaultRootRef) {
		found, keys = f.data(ref)
	} else if !ref.HasPrefix(ast.InputRootRef) {
		found = f.term(ref[0], vars)
	}
	for _, key := range keys {
		if vars.isPattern(key) {
			vars.loops = append(vars.loops, key)
			f.match(key, found.keys(), vars)
			found = found.members()
		} else {
			found = found.at(f.term(key, vars))
		}
	}
	return found
}
