package match

import (
	"slices"

	"github.com/tidwall/gjson"
)

// Spelt is an Object whose texts may name one thing in several ways, as a call's arguments do.
type Spelt interface {
	Object
	// Spellings lists the ways to write what a text at the path names, always in the same order. It may give none.
	Spellings(path, text string) []string
}

// Meanings is Values, with one spelling for all that name the same thing.
func Meanings(object Object, path string) []gjson.Result { return (&Test{}).valuesOf(object, path) }

// valuesOf spells each value as the test does. Adding every spelling in its place would change what "only" means.
func (t *Test) valuesOf(object Object, path string) []gjson.Result {
	values := Values(object, path)
	if spelt, varies := object.(Spelt); varies {
		for i, value := range values {
			if value.Type == gjson.String {
				values[i] = gjson.Result{Type: gjson.String, Str: t.spell(spelt, path, value.Str)}
			}
		}
	}
	return values
}

func (t *Test) spell(object Spelt, path, text string) string {
	spellings := object.Spellings(path, text)
	if len(spellings) == 0 {
		return text
	}
	for _, literal := range t.Literals {
		if slices.Equal(object.Spellings(path, literal.String()), spellings) {
			return literal.String()
		}
	}
	for _, spelling := range append([]string{text}, spellings...) {
		if slices.ContainsFunc(t.patterns, func(p pattern) bool { return p.MatchString(spelling) }) {
			return spelling
		}
	}
	return spellings[0]
}
