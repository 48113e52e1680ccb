package typecheck

import (
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/host/userfile"
)

// equal checks a test of equality, and reports whether it can hold.
func (s *scope) equal(a, b value) bool {
	if len(a) == 0 || len(b) == 0 {
		return false
	}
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

// checkWords finds the written texts among the candidates that the field they are compared with cannot hold.
func (s *scope) checkWords(candidates, field value) {
	all := len(candidates)
	candidates = candidates.filter(func(c *shape) bool { return c.constant != nil && c.written != nil && s.own[c.written.File] })
	if len(candidates) == 0 {
		return
	}
	closed := field.filter(func(f *shape) bool { return f.allowed != nil })
	var words []string
	for i, f := range closed {
		if i == 0 || f.allowed != closed[i-1].allowed {
			words = append(words, f.allowed.words...)
		}
	}
	refused := candidates.filter(func(candidate *shape) bool {
		word := *candidate.constant
		possible := slices.ContainsFunc(field, func(f *shape) bool { return f.mayHold(word) })
		if possible {
			s.works(candidate.written, word)
		}
		return !possible && len(closed) > 0
	})
	for _, candidate := range refused {
		// A text that has come by a variable may be a default, or be meant for another field.
		word, hopeless := *candidate.constant, len(refused) == all
		if userfile.SlipFor(word, words) != "" || !candidate.example && (s.isHere(candidate) || hopeless) {
			s.fails(candidate.written, word, "%s is never %q%s", s.describe(closed), word, userfile.Suggest(word, words))
		}
	}
}

// mayHold goes by a field's whole vocabulary, whatever earlier tests have ruled out.
func (s *shape) mayHold(word string) bool {
	if s.allowed != nil {
		return s.allowed.has(word)
	}
	if fixed, isFixed := s.fixed(); isFixed {
		return fixed == word
	}
	return s.kind == text || s.kind == unknown
}
