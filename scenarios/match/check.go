package match

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/twins"
)

// Check returns a *FieldError for a condition that no object of that schema could meet as it was meant.
func (m Match) Check(schema *twins.Schema) error {
	for _, condition := range m {
		field, err := FieldSchema(schema, condition.Path)
		if err == nil {
			err = condition.Fits(condition.Path, field)
		}
		if err != nil {
			return &FieldError{condition.Path, err}
		}
	}
	return nil
}

// FieldSchema follows a path through a schema, as Values does through an object.
func FieldSchema(schema *twins.Schema, path string) (*twins.Schema, error) {
	for name := range strings.SplitSeq(path, ".") {
		if schema.Items != nil && isPosition(name) {
			schema = schema.Items
			continue
		}
		switch schema = itemsOf(schema); {
		case name == "":
			return nil, errors.New("a field's name is missing")
		case schema.Properties[name] != nil:
			schema = schema.Properties[name]
		case schema.AdditionalProperties != nil:
			schema = schema.AdditionalProperties
		case schema.Type == "":
			return &twins.Schema{}, nil
		default:
			return nil, fmt.Errorf("there is no field %q%s", name, userfile.Suggest(name, slices.Sorted(maps.Keys(schema.Properties))))
		}
	}
	return itemsOf(schema), nil
}

func itemsOf(schema *twins.Schema) *twins.Schema {
	for schema.Items != nil {
		schema = schema.Items
	}
	return schema
}

// Fits refuses a test that compares the field at a path with what it can never hold.
func (t *Test) Fits(path string, field *twins.Schema) error {
	var choices []string
	for _, choice := range field.Enum {
		if text, isText := choice.(string); isText {
			choices = append(choices, text)
		}
	}
	isNumber := field.Type == "integer" || field.Type == "number"
	for _, bound := range t.bounds {
		switch {
		case field.Type == "boolean" || field.Type == "object" || choices != nil:
			return errors.New("it holds no number or time, so it has no least or most")
		case (isNumber || field.Type == "string" && !strings.Contains(path, "metadata")) && !isNumeral(bound) && !namesTime(path):
			return fmt.Errorf("it holds no time, so %s is no bound for it", Show(bound))
		}
	}
	for _, p := range t.patterns {
		switch {
		case meansBoundary(p.written.Str):
			return errors.New(`in double quotes \b is a backspace; for the edge of a word, write matches: '\bword\b' in single quotes`)
		case field.Type == "boolean" || isNumber && p.plain && !isNumeral(p.written):
			return fmt.Errorf("it is no text, so it never has %s in it", Show(p.written))
		case choices != nil && !slices.ContainsFunc(choices, p.MatchString):
			return fmt.Errorf("none of its values has %s in it%s", Show(p.written), userfile.Suggest(p.written.String(), choices))
		}
	}
	for _, literal := range t.Literals {
		switch {
		case isNumber && !isNumeral(literal):
			return fmt.Errorf("it is a number, never %s", Show(literal))
		case field.Type == "string" && strings.HasSuffix(path, "_at") && !strings.Contains(path, "metadata") && isDay(literal.Str):
			return fmt.Errorf("it is a time, never the whole day %s; use at_least and at_most", Show(literal))
		case field.Type == "integer" && strings.Contains(literal.String(), "."):
			return fmt.Errorf("it is a whole number, never %s", Show(literal))
		case field.Type == "boolean" && literal.String() != "true" && literal.String() != "false":
			return fmt.Errorf("it is true or false, never %s", Show(literal))
		case field.Type == "object":
			return fmt.Errorf("it has fields of its own, so it is never %s; name one after a dot%s",
				Show(literal), userfile.Suggest("id", slices.Sorted(maps.Keys(field.Properties))))
		case choices != nil && !slices.Contains(choices, literal.String()):
			return fmt.Errorf("it is never %s%s", Show(literal), userfile.Suggest(literal.String(), choices))
		}
	}
	return nil
}

var characterClass = regexp.MustCompile(`\[[^\]]*\]`)

// meansBoundary reports whether an expression has a backspace that is neither all of it nor one of a class of characters.
func meansBoundary(expression string) bool {
	return expression != "\b" && strings.Contains(characterClass.ReplaceAllString(expression, ""), "\b")
}

func isDay(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// timeWords end the names of the vendors' fields that hold times.
var timeWords = strings.Fields("at created updated date time timestamp ts start end since by anchor attempt expires expiration set on until oldest latest before after")

func namesTime(path string) bool {
	return slices.ContainsFunc(strings.Split(path, "."), func(name string) bool {
		return slices.Contains(timeWords, name[strings.LastIndexByte(name, '_')+1:])
	})
}
