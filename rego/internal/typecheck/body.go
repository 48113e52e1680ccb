package typecheck

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A scope follows one body. The compiler has put its expressions in an order in which each variable is bound before
// it is read, and has given every nested call a variable of its own.
type scope struct {
	*checker
	vars   map[ast.Var]binding
	places []place
	// current is the expression being followed, and at is its place.
	current *ast.Expr
	at      *ast.Location
	// guarded leaves mistakes of type to the run, in a rule that tests types itself.
	guarded    bool
	inFunction bool
}

type binding struct {
	value value
	// source is the term or the call that the variable was read from, if any.
	source *ast.Term
}

func (s *scope) nested() *scope {
	inner := *s
	inner.vars = maps.Clone(s.vars)
	return &inner
}

// goesOn reports whether to carry on after a mistake, to find more. In a function or a helper, what fails for these
// arguments may only be a branch for others.
func (s *scope) goesOn() bool { return !s.inFunction && s.at != nil && s.own[s.at.File] }

// body reports whether the body can hold.
func (s *scope) body(body ast.Body) bool {
	for i, expr := range body {
		s.lookAhead(body[i+1:])
		if s.current = expr; expr.Location != nil {
			s.at = expr.Location
		}
		switch {
		case len(expr.With) > 0:
			s.replacing(expr)
		case expr.Negated:
			s.negate()
			s.nested().expr(expr)
			s.negate()
			s.checkNegation(expr)
		case !s.expr(expr):
			return false
		}
	}
	return true
}

func (s *scope) expr(expr *ast.Expr) bool {
	switch terms := expr.Terms.(type) {
	case *ast.Term:
		v := s.eval(terms)
		s.uses.weighs("neq", v, ast.Boolean(false), 1)
		s.checkCondition(terms)
		return len(v) > 0
	case *ast.Every:
		domain, inner := s.eval(terms.Domain), s.nested()
		s.checkMembers(domain)
		if (terms.Key == nil || inner.bind(terms.Key, domain.indexes())) && inner.bind(terms.Value, domain.members()) {
			inner.body(terms.Body)
		}
	case *ast.Not:
		s.negate()
		s.branches(terms.Body)
		if s.negate(); len(terms.Body) == 1 {
			s.checkNegation(terms.Body[0])
		}
	case *ast.LogicalAnd:
		s.branches(slices.Concat(terms.Lhs, terms.Rhs))
	case *ast.LogicalOr:
		s.branches(terms.Lhs, terms.Rhs)
	case []*ast.Term:
		if expr.IsEquality() {
			return s.unify(terms[1], terms[2])
		}
		return s.call(expr.Operator(), terms[1:])
	default:
		s.bindUnknown(expr)
	}
	return true
}

// branches follows bodies that need not hold, and that bind nothing outside themselves.
func (s *scope) branches(bodies ...ast.Body) {
	for _, body := range bodies {
		inner := s.nested()
		inner.inFunction = true
		inner.body(body)
	}
}

func (s *scope) bindUnknown(node any) {
	ast.WalkVars(node, func(name ast.Var) bool {
		if s.isUnbound(name) {
			s.vars[name] = binding{value: anything}
		}
		return false
	})
}

func (s *scope) isUnbound(name ast.Var) bool {
	_, bound := s.vars[name]
	return !bound && name != "input" && name != "data"
}

// isPattern reports whether a term has variables for a unification to bind.
func (s *scope) isPattern(term *ast.Term) bool {
	switch term := term.Value.(type) {
	case ast.Var:
		return s.isUnbound(term)
	case *ast.Array:
		return term.Until(s.isPattern)
	case ast.Object:
		return term.Until(func(_, member *ast.Term) bool { return s.isPattern(member) })
	default:
		return false
	}
}

func (s *scope) unify(a, b *ast.Term) bool {
	if !s.isPattern(a) {
		a, b = b, a
	}
	switch {
	case s.isPattern(b):
		s.bindUnknown(ast.ArrayTerm(a, b))
		return true
	case !s.isPattern(a):
		first, second := s.eval(b), s.eval(a)
		s.uses.weighs("equal", first, a.Value, 1)
		s.uses.weighs("equal", second, b.Value, 1)
		s.narrow(b, second)
		s.narrow(a, first)
		holds := s.equal(first, second)
		s.checkStillPossible(first, second)
		s.checkStillPossible(second, first)
		return holds
	}
	return s.bindFrom(b, a, s.eval(b))
}

// bindFrom is bind that notes the source of a new variable.
func (s *scope) bindFrom(source, pattern *ast.Term, v value) bool {
	if name, isVar := pattern.Value.(ast.Var); isVar && s.isUnbound(name) {
		s.vars[name] = binding{v, source}
		return len(v) > 0
	}
	return s.bind(pattern, v)
}

// bind matches a pattern with a value, and reports whether they can match.
func (s *scope) bind(pattern *ast.Term, v value) bool {
	if !s.isPattern(pattern) {
		return s.equal(v, s.eval(pattern))
	}
	holds := len(v) > 0
	switch pattern := pattern.Value.(type) {
	case ast.Var:
		s.vars[pattern] = binding{value: v}
	case *ast.Array:
		for i := range pattern.Len() {
			holds = holds && s.bind(pattern.Elem(i), v.at(i))
		}
	case ast.Object:
		pattern.Foreach(func(key, member *ast.Term) { holds = holds && s.bind(member, s.lookup(v, s.eval(key))) })
	}
	return holds
}
