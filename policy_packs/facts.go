package policypacks

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
)

// Shape describes a fact, in the keywords of JSON Schema that twincheck enforces. Any other keyword is refused.
type Shape struct {
	// Type is empty when any value will do.
	Type        string            `json:"type,omitempty" enum:"string,integer,number,boolean,array,object"`
	Description string            `json:"description,omitempty"`
	Enum        []string          `json:"enum,omitempty"`
	Properties  map[string]*Shape `json:"properties,omitempty"`
	Required    []string          `json:"required,omitempty"`
	// Values describes the values of an object whose keys are not known.
	Values *Shape `json:"additionalProperties,omitempty"`
	Items  *Shape `json:"items,omitempty"`
}

var typeNames = map[string]string{
	"string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false", "array": "a list", "object": "keys with values",
}

// FactError is a fact that does not have its declared shape.
type FactError struct {
	// Path leads from the facts to the mistake, by names and positions.
	Path    []any
	Message string
}

func (e *FactError) Error() string {
	var place strings.Builder
	for _, step := range e.Path {
		if name, isName := step.(string); isName {
			place.WriteString("." + name)
		} else {
			fmt.Fprintf(&place, "[%v]", step)
		}
	}
	return "facts" + place.String() + " " + e.Message
}

// Check returns a *FactError if a decoded JSON value, at that path, does not fit. Null counts as left out, and an
// object may have other fields, unless they look like slips for declared ones.
func (s *Shape) Check(value any, path ...any) error {
	if s == nil || value == nil {
		return nil
	}
	path = slices.Clip(path)
	if !s.hasTypeOf(value) {
		return &FactError{path, fmt.Sprintf("must be %s, not %.60s", typeNames[s.Type], shown(value))}
	}
	switch value := value.(type) {
	case string:
		if s.Enum != nil && !slices.Contains(s.Enum, value) {
			return &FactError{path, fmt.Sprintf("cannot be %.60q%s", value, userfile.Suggest(value, s.Enum))}
		}
	case []any:
		for i, item := range value {
			if err := s.Items.Check(item, append(path, i)...); err != nil {
				return err
			}
		}
	case map[string]any:
		return s.checkFields(value, path)
	}
	return nil
}

func (s *Shape) checkFields(fields map[string]any, path []any) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		shape, declared := s.Properties[name]
		if !declared {
			shape = s.Values
			if meant := userfile.SlipFor(name, slices.Sorted(maps.Keys(s.Properties))); meant != "" && fields[meant] == nil {
				return &FactError{append(path, name), fmt.Sprintf("is read by nothing (did you mean %q?)", meant)}
			}
		}
		if err := shape.Check(fields[name], append(path, name)...); err != nil {
			return err
		}
	}
	for _, name := range s.Required {
		if fields[name] == nil {
			return &FactError{path, fmt.Sprintf("needs %q", name)}
		}
	}
	return nil
}

func (s *Shape) hasTypeOf(value any) bool {
	var fits []string
	switch value := value.(type) {
	case string:
		fits = []string{"string"}
	case bool:
		fits = []string{"boolean"}
	case float64:
		if fits = []string{"number"}; value == math.Trunc(value) {
			fits = append(fits, "integer")
		}
	case []any:
		fits = []string{"array"}
	case map[string]any:
		fits = []string{"object"}
	}
	return s.Type == "" || slices.Contains(fits, s.Type)
}

func shown(value any) string {
	switch value := value.(type) {
	case string:
		return fmt.Sprintf("%q", value)
	case []any:
		return typeNames["array"]
	case map[string]any:
		return typeNames["object"]
	default:
		return fmt.Sprint(value)
	}
}
