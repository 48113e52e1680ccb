package typecheck

import (
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// equal checks a test of equality, and reports whether it can hold.
func (s *scope) equal(a, b value) bool {
	if len(a) == 0 || len(b) == 0 {
		return false
	}
	s.uses.compares(a, b)
	if len(a) == 1 && len(b) == 1 && len(a[0].tuple) == len(b[0].tuple) {
		for i, item := range a[0].tuple {
			s.checkWords(item, b[0].tuple[i])
			s.checkWords(b[0].tuple[i], item)
		}
	}
	s.checkWords(a, b)
	s.checkWords(b, a)
	if slices.ContainsFunc(slices.Concat(a, b), func(side *shape) bool { return side.name != "" }) {
		s.checkKinds(a, b, "is never equal to")
	}
	return overlap(a, b) || s.goesOn()
}

// checkKinds finds two sides that can never have the same type. Null is left out: any field may be unset.
func (s *scope) checkKinds(a, b value, relation string) {
	a, b = a.withoutNull(), b.withoutNull()
	switch {
	case len(a) == 0 || len(b) == 0 || s.guarded:
	case a.mayBe(unknown) || slices.ContainsFunc(a, func(one *shape) bool { return b.mayBe(one.kind) }):
		s.works(s.at, relation)
	default:
		s.fails(s.at, relation, "%s %s %s", typed(a), relation, typed(b))
	}
}

// typed says what a value is, as in `input.settings.cap (text "5,000")`.
func typed(v value) string {
	what := string(v[0].kind)
	if len(v) == 1 && v[0].constant != nil {
		what += fmt.Sprintf(" %.40q", *v[0].constant)
	}
	if v.name() == "" {
		return what
	}
	return fmt.Sprintf("%s (%s)", v.name(), what)
}

// checkStillPossible finds a test for a word that the rule's other tests have ruled out, as the effect "update" is
// for a call that is known to be a refund.
func (s *scope) checkStillPossible(field, other value) {
	if len(other) != 1 || len(field) == 0 || s.inFunction || s.current.Negated || overlap(field, other) {
		return
	}
	wanted, isWord := other[0].fixed()
	if !isWord || !s.isHere(other[0]) {
		return
	}
	// A word that the field never has is reported as that.
	if slices.ContainsFunc(field, func(f *shape) bool { return f.allowed != nil && f.allowed.has(wanted) }) {
		s.fails(other[0].written, "ruled out", "the rule's other tests rule out that %s is %q", s.describe(field), wanted)
	}
}

// checkNegation finds `not row.field` for a field that is always there and never false. Null and "" are true in Rego.
func (s *scope) checkNegation(expr *ast.Expr) {
	term, _ := expr.Terms.(*ast.Term)
	if term == nil || s.inFunction {
		return
	}
	ref, _ := term.Value.(ast.Ref)
	if len(ref) < 2 || ref.HasPrefix(ast.DefaultRootRef) {
		return
	}
	v := s.requiredField(ref)
	if len(v) == 0 || v.mayBe(boolean) {
		return
	}
	unset := map[kind]string{text: `""`, number: "0", array: "[]", object: "{}"}[v[0].kind]
	if v.mayBe(null) {
		unset = "null"
	}
	s.fails(s.at, "not", "%s is always there and never false, so `not` never holds; compare it with %s", s.describe(v), unset)
}

// checkMembers finds a text or a number that is taken for a list.
func (s *scope) checkMembers(v value) {
	if v = v.withoutNull(); len(v) == 0 || s.guarded {
		return
	}
	if v.mayBe(array) || v.mayBe(set) || v.mayBe(object) {
		s.works(s.at, "members")
	} else if v.name() != "" || v[0].constant != nil {
		s.fails(s.at, "members", "%s has no members", typed(v))
	}
}
