package typecheck

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// checkCondition finds a list or a count that stands as a condition. Only false and undefined fail in Rego, so it
// holds even when it is empty or 0.
func (s *scope) checkCondition(term *ast.Term) {
	v := s.alwaysThere(term)
	call, isCall := s.sourceOf(term).Value.(ast.Call)
	switch {
	case len(v) > 0 && isCall && v[0].kind == number:
		s.fails(s.at, "condition", "%s(...) is true even when it is 0, so it tests nothing; compare it, as in %[1]s(...) > 0", call[0])
	case len(v) > 0 && !slices.ContainsFunc(v, func(one *shape) bool { return one.kind != array && one.kind != set && one.keys == nil }):
		s.fails(s.at, "condition", "%s is true even when it is empty, so it tests nothing; write count(...) > 0", v[0].kind)
	default:
		s.works(s.at, "condition")
	}
}

// sourceOf follows variables to the term or the call that they were read from.
func (s *scope) sourceOf(term *ast.Term) *ast.Term {
	for name, isVar := term.Value.(ast.Var); isVar && s.vars[name].source != nil; name, isVar = term.Value.(ast.Var) {
		term = s.vars[name].source
	}
	return term
}

// alwaysThere is the value of a term that is never undefined. It is empty for one that may be there to test just that.
func (s *scope) alwaysThere(term *ast.Term) value {
	switch source := s.sourceOf(term).Value.(type) {
	case *ast.ArrayComprehension:
		return listOf(anything)
	case *ast.SetComprehension:
		return setOf(anything)
	case *ast.ObjectComprehension:
		return mapOf(anything, anything)
	case ast.Call:
		switch source[0].String() {
		case "count", "sum":
			if len(s.alwaysThere(source[1])) > 0 {
				return plain[number]
			}
		case "data.twincheck.made", "data.twincheck.changes_to":
			return listOf(anything)
		}
	case ast.Ref:
		if source.HasPrefix(ast.DefaultRootRef) {
			return s.ruleAlwaysThere(source)
		}
		// A function may be written for objects of other kinds too.
		if !s.inFunction {
			return s.requiredField(source)
		}
	}
	return nil
}

// ruleAlwaysThere knows a rule that gathers a set, and one that names a value under no condition.
func (s *scope) ruleAlwaysThere(name ast.Ref) value {
	if !name.IsGround() {
		return nil
	}
	rules := s.compiler.GetRulesExact(name)
	if len(rules) == 0 || !rules[0].Head.Ref().IsGround() || len(rules[0].Head.Args) > 0 {
		return nil
	}
	if rules[0].Head.RuleKind() == ast.MultiValue {
		return setOf(anything)
	}
	// The compiler has moved the value into the body.
	inner := &scope{checker: s.checker, vars: map[ast.Var]binding{}, at: rules[0].Location}
	tests := slices.ContainsFunc(rules[0].Body, func(expr *ast.Expr) bool {
		return !expr.Generated && !expr.Equal(ast.NewExpr(ast.BooleanTerm(true)))
	})
	if len(rules) > 1 || tests || !inner.body(rules[0].Body) {
		return nil
	}
	return inner.alwaysThere(rules[0].Head.Value)
}

// requiredField is the value of a reference that only goes through fields which are there even when they are unset.
func (s *scope) requiredField(ref ast.Ref) value {
	v := s.eval(ref[0])
	for _, part := range ref[1:] {
		name, _ := part.Value.(ast.String)
		if slices.ContainsFunc(v, func(whole *shape) bool { return !whole.alwaysHas(string(name)) }) {
			return nil
		}
		v = s.field(v, string(name))
	}
	return v
}

// alwaysHas knows too that the input has its lists, and the state each twin that a pack sees.
func (s *shape) alwaysHas(field string) bool {
	switch s.name {
	case "input":
		return slices.Contains([]string{"state", "initial_state", "calls", "tasks"}, field)
	case "input.state", "input.initial_state":
		return s.fields[field] != nil
	default:
		return slices.Contains(s.required, field)
	}
}
