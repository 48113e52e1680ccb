package reads

import (
	"maps"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A scope has the variables that are bound so far. The compiler has put expressions in the order of evaluation.
type scope map[ast.Var]value

// nested follows a body whose variables are its own.
func (f *follower) nested(body ast.Body, outer scope) scope {
	inner := maps.Clone(outer)
	f.body(body, inner)
	return inner
}

func (f *follower) body(body ast.Body, vars scope) {
	for _, expr := range body {
		// A with can change any constant or function.
		if f.followed++; f.lost || f.followed > mostFollowed || len(expr.With) > 0 {
			f.giveUp()
			return
		}
		if expr.Negated {
			f.expression(expr, maps.Clone(vars))
		} else {
			f.expression(expr, vars)
		}
	}
}

func (f *follower) expression(expr *ast.Expr, vars scope) {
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
		inner, domain := maps.Clone(vars), f.term(terms.Domain, vars)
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

func (f *follower) unify(a, b *ast.Term, vars scope) {
	if vars.isPattern(b) {
		a, b = b, a
	}
	f.match(a, f.term(b, vars), vars)
}

// isPattern reports whether a term has variables that only a match can bind.
func (s scope) isPattern(term *ast.Term) bool {
	switch term := term.Value.(type) {
	case ast.Var:
		_, isBound := s[term]
		return !isBound
	case *ast.Array:
		return term.Until(s.isPattern)
	case ast.Object:
		return term.Until(func(_, member *ast.Term) bool { return s.isPattern(member) })
	default:
		return false
	}
}

func (f *follower) match(pattern *ast.Term, v value, vars scope) {
	if !vars.isPattern(pattern) {
		compare(f.term(pattern, vars), v)
		return
	}
	switch pattern := pattern.Value.(type) {
	case ast.Var:
		vars[pattern] = v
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

func (f *follower) term(term *ast.Term, vars scope) value {
	var entries []entry
	switch term := term.Value.(type) {
	case ast.Null, ast.Boolean, ast.Number, ast.String:
		return value{term}
	case ast.Var:
		if bound, isBound := vars[term]; isBound {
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
		return arrayOf(f.term(term.Term, f.nested(term.Body, vars)))
	case *ast.SetComprehension:
		return setOf(f.term(term.Term, f.nested(term.Body, vars)))
	case *ast.ObjectComprehension:
		inner := f.nested(term.Body, vars)
		return keyed(entry{f.term(term.Key, inner), f.term(term.Value, inner)})
	}
	return f.giveUp()
}

func setOf(members value) value { return keyed(entry{members, members}) }

func (f *follower) reference(ref ast.Ref, vars scope) value {
	found, keys := value{f.input}, ref[1:]
	if ref.HasPrefix(ast.DefaultRootRef) {
		found, keys = f.data(ref)
	} else if !ref.HasPrefix(ast.InputRootRef) {
		found = f.term(ref[0], vars)
	}
	for _, key := range keys {
		if vars.isPattern(key) {
			f.match(key, found.keys(), vars)
			found = found.members()
		} else {
			found = found.at(f.term(key, vars))
		}
	}
	return found
}
