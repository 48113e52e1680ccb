// Package match is the language in which a scenario picks out objects: fields, each with a value or a test.
package match

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// Fields is a match as it is written. A key is a path with dots, and all must hold.
type Fields map[string]json.RawMessage

// Match is Fields, compiled.
type Match []Condition

// Condition is one field's test.
type Condition struct {
	Path string
	*Test
}

// FieldError is a mistake in one of the Fields.
type FieldError struct {
	Path string
	Err  error
}

func (e *FieldError) Error() string { return e.Path + ": " + e.Err.Error() }

// Compile returns a *FieldError for a test that it cannot read.
func (f Fields) Compile() (Match, error) {
	var match Match
	for _, path := range slices.Sorted(maps.Keys(f)) {
		test, err := parseTest(gjson.ParseBytes(f[path]))
		if err != nil {
			return nil, &FieldError{path, err}
		}
		match = append(match, Condition{path, test})
	}
	return match, nil
}

// Object is what a match looks into: a gjson.Result, or an object that gives its fields without being parsed whole.
type Object interface {
	Get(path string) gjson.Result
}

// Holds reports whether the object meets every condition.
func (m Match) Holds(object Object) bool { return len(m.Misses(object)) == 0 }

// Misses returns the conditions that the object does not meet.
func (m Match) Misses(object Object) (missed Match) {
	for _, condition := range m {
		if !condition.Passes(condition.valuesOf(object, condition.Path)...) {
			missed = append(missed, condition)
		}
	}
	return missed
}

// String says what the match asks for: "amount is 3000 and status is not failed".
func (m Match) String() string {
	return m.join(func(c Condition) string { return c.Path + " is " + c.String() })
}

// Found says what the object has in the fields that the match asks about.
func (m Match) Found(object Object) string {
	return m.join(func(c Condition) string { return c.Path + " is " + Show(Values(object, c.Path)...) })
}

// Contrast is Found, with what was asked for beside each field.
func (m Match) Contrast(object Object) string {
	return m.join(func(c Condition) string {
		return fmt.Sprintf("%s is %s (expected %s)", c.Path, Show(Values(object, c.Path)...), c.Test)
	})
}

func (m Match) join(words func(Condition) string) string {
	parts := make([]string, len(m))
	for i, condition := range m {
		parts[i] = words(condition)
	}
	return strings.Join(parts, " and ")
}

// Values follows a path. It goes into every item of a list, unless the next name is a position. Nulls are left out.
func Values(object Object, path string) []gjson.Result {
	if value, parsed := object.(gjson.Result); parsed {
		return valuesIn(value, path)
	}
	name, rest, _ := strings.Cut(path, ".")
	return valuesIn(object.Get(gjson.Escape(name)), rest)
}

func valuesIn(value gjson.Result, path string) (values []gjson.Result) {
	name, rest, _ := strings.Cut(path, ".")
	switch {
	case value.IsArray() && !isPosition(name):
		for _, item := range value.Array() {
			values = append(values, valuesIn(item, path)...)
		}
		return values
	case value.Type == gjson.Null:
		return nil
	case path == "":
		return []gjson.Result{value}
	default:
		return valuesIn(value.Get(gjson.Escape(name)), rest)
	}
}

func isPosition(name string) bool {
	_, err := strconv.ParseUint(name, 10, 16)
	return err == nil
}

// Show writes values for a message, with long ones cut short.
func Show(values ...gjson.Result) string {
	const longest = 120
	var shown []string
	for _, value := range values {
		text := value.String()
		if value.Type == gjson.JSON {
			text = value.Get("@ugly").Raw
		}
		if runes := []rune(text[:min(len(text), (longest+1)*utf8.UTFMax)]); len(runes) > longest {
			text = string(runes[:longest]) + "…"
		}
		if value.Type == gjson.String && strings.ContainsAny(text, " \n\t,") {
			text = strconv.Quote(text)
		}
		if text != "" {
			shown = append(shown, text)
		}
	}
	if len(shown) == 0 {
		return "empty"
	}
	return strings.Join(shown, ", ")
}

// Some joins the first few of many phrases, and counts the rest.
func Some(phrases []string, most int, separator string) string {
	if len(phrases) <= most {
		return strings.Join(phrases, separator)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(phrases[:most], separator), separator, len(phrases)-most)
}
