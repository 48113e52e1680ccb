package typecheck

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// narrow learns from x.field being one of some values what else x has: a call's operation tells its arguments.
func (s *scope) narrow(term *ast.Term, among value) {
	ref, _ := s.sourceOf(term).Value.(ast.Ref)
	if len(ref) < 2 {
		return
	}
	owner := ref[:len(ref)-1]
	field, isField := ref[len(ref)-1].Value.(ast.String)
	passes := func(whole *shape) bool {
		known, has := whole.fields[string(field)]
		return !has || overlap(known, among)
	}
	switch name, _ := owner[0].Value.(ast.Var); {
	case !isField:
	case len(owner) == 1:
		s.restrict(owner[0], s.vars[name].value.filter(passes))
	case !owner.IsGround() && !slices.ContainsFunc(owner, s.isPattern):
		if left := s.reference(owner).filter(passes); len(left) > 0 {
			s.places = append(slices.Clip(s.places), place{owner, left})
		}
	}
}

// A place is what tests have told of a reference such as input.calls[i].
type place struct {
	ref   ast.Ref
	value value
}

// restrict keeps only some of a variable's shapes, unless that leaves none.
func (s *scope) restrict(variable *ast.Term, to value) {
	name, _ := variable.Value.(ast.Var)
	if left := s.vars[name].value.filter(func(one *shape) bool { return slices.Contains(to, one) }); len(left) > 0 {
		s.vars[name] = binding{left, s.vars[name].source}
	}
}

// lookAhead narrows by the tests of the form x.field == "text" that the rest of a body must pass.
func (s *scope) lookAhead(rest ast.Body) {
	for _, expr := range rest {
		if !expr.IsEquality() || expr.Negated || len(expr.With) > 0 {
			continue
		}
		if _, isText := expr.Operand(1).Value.(ast.String); isText {
			s.narrow(expr.Operand(0), s.eval(expr.Operand(1)))
		}
	}
}
