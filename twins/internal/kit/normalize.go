package kit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Text is a value from a form, query or path. It is read as whatever type its argument has.
type Text string

// Reading is how strictly a vendor reads arguments.
type Reading struct {
	RejectUnknown bool
	// Coerce reads every JSON scalar as Text, for a vendor whose own format has no types.
	Coerce bool
	// EmbeddedJSON reads text as JSON where a list or object is expected.
	EmbeddedJSON bool
	// Unmodelled names the arguments that any operation may be sent, and that none models.
	Unmodelled []string
}

// normalizer gives an argument tree the types of a schema, in place.
type normalizer struct {
	Reading
	undeclared []member
	unmodelled string
}

type member struct {
	object map[string]any
	name   string
}

func (n *normalizer) dropUndeclared() (dropped bool) {
	for _, m := range n.undeclared {
		delete(m.object, m.name)
	}
	return len(n.undeclared) > 0
}

func (n *normalizer) value(value any, schema *Schema, path []string) (any, *Problem) {
	rules := RulesOf(schema)
	if text, ok := n.text(value); value == nil || (ok && text == "" && rules.Nullable) {
		return nil, nil
	}
	typed, problem := n.typed(value, schema, path)
	if problem != nil {
		return value, problem
	}
	if text, isString := typed.(string); isString && schema.Enum != nil && !slices.Contains(schema.Enum, typed) {
		problem = invalid(path, schema, fmt.Sprintf("%q is not one of %s", text, strings.Join(enumWords(schema), ", ")))
		problem.Nearest = Nearest(text, problem.Allowed)
	} else if rules.Check != nil {
		if err := rules.Check(typed); err != nil {
			problem = invalid(path, schema, err.Error())
		}
	}
	return typed, problem
}

func (n *normalizer) typed(value any, schema *Schema, path []string) (any, *Problem) {
	if text, ok := n.text(value); ok && n.EmbeddedJSON && (schema.Type == "array" || schema.Type == "object") {
		if parsed, err := parseJSON([]byte(text)); err == nil && !deeperThan(parsed, maxEmbeddedNesting) {
			value = parsed
		}
	}
	switch schema.Type {
	case "":
		return n.alternative(value, schema, path)
	case "object":
		if object, ok := value.(map[string]any); ok {
			return object, n.object(object, schema, path)
		}
	case "array":
		if items, ok := asList(value); ok {
			return items, n.list(items, schema, path)
		}
	default:
		if scalar, ok := n.scalar(value, schema.Type); ok {
			return scalar, nil
		}
	}
	return nil, invalid(path, schema, fmt.Sprintf("expected %s, got %.60s", typeNames[schema.Type], Marshal(value)))
}

const maxEmbeddedNesting = 64

var typeNames = map[string]string{
	"string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false",
	"array": "a list", "object": "an object",
}

func (n *normalizer) alternative(value any, schema *Schema, path []string) (any, *Problem) {
	var problem *Problem
	for _, option := range schema.AnyOf {
		typed, refused := n.value(value, option, path)
		if refused == nil {
			return typed, nil
		}
		// The option that got furthest is the one that was meant.
		if problem == nil || len(refused.Path) > len(problem.Path) {
			problem = refused
		}
	}
	if text, ok := value.(Text); ok {
		value = string(text)
	}
	return value, problem
}

func (n *normalizer) object(object map[string]any, schema *Schema, path []string) (first *Problem) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		property := cmp.Or(schema.Properties[name], schema.AdditionalProperties)
		if property == nil {
			first = cmp.Or(first, n.unknown(object, name, schema, path))
			continue
		}
		value, problem := n.value(object[name], property, append(path, name))
		first = cmp.Or(first, problem)
		if object[name] = value; value == nil && !RulesOf(property).Nullable && schema.AdditionalProperties == nil {
			delete(object, name)
		}
	}
	for _, name := range schema.Required {
		if first == nil && object[name] == nil {
			first = &Problem{Kind: MissingArgument, Path: slices.Concat(path, []string{name}), Message: "is required"}
		}
	}
	return first
}

func (n *normalizer) unknown(object map[string]any, name string, schema *Schema, path []string) *Problem {
	n.undeclared = append(n.undeclared, member{object, name})
	switch {
	case slices.Contains(RulesOf(schema).Unmodelled, name), len(path) == 0 && slices.Contains(n.Unmodelled, name):
		n.unmodelled = "the parameter " + strings.Join(append(path, name), ".")
	case n.RejectUnknown && !slices.Contains(RulesOf(schema).Ignored, name):
		valid := slices.Sorted(maps.Keys(schema.Properties))
		problem := &Problem{Kind: UnknownArgument, Path: slices.Concat(path, []string{name}), Message: "unknown name", Nearest: Nearest(name, valid)}
		if problem.Nearest == "" && len(valid) > 0 {
			problem.Message += " (valid: " + strings.Join(valid, ", ") + ")"
		}
		return problem
	}
	return nil
}

func (n *normalizer) list(items []any, schema *Schema, path []string) (first *Problem) {
	for i, item := range items {
		var problem *Problem
		items[i], problem = n.value(item, schema.Items, append(path, strconv.Itoa(i)))
		if items[i] == nil && problem == nil {
			problem = invalid(append(path, strconv.Itoa(i)), schema.Items, "is empty")
		}
		first = cmp.Or(first, problem)
	}
	return first
}

// asList also takes an object with numbers for names, which is how a form writes a list.
func asList(value any) ([]any, bool) {
	object, isObject := value.(map[string]any)
	if !isObject {
		items, isList := value.([]any)
		return items, isList
	}
	byIndex := map[int]any{}
	for name, item := range object {
		index, err := strconv.Atoi(name)
		if err != nil || strconv.Itoa(index) != name {
			return nil, false
		}
		byIndex[index] = item
	}
	items := make([]any, 0, len(byIndex))
	for _, index := range slices.Sorted(maps.Keys(byIndex)) {
		items = append(items, byIndex[index])
	}
	return items, true
}

// text returns a value that may be read as any type.
func (n *normalizer) text(value any) (string, bool) {
	switch v := value.(type) {
	case Text:
		return string(v), true
	case string:
		return v, n.Coerce
	}
	return "", false
}

func (n *normalizer) scalar(value any, want string) (any, bool) {
	text, fits := n.text(value)
	switch v := value.(type) {
	case string:
		fits = fits || want == "string"
	case bool:
		text, fits = strconv.FormatBool(v), n.Coerce || want == "boolean"
	case json.Number, int, int64, float64:
		text, fits = string(Marshal(v)), n.Coerce || want == "integer" || want == "number"
	}
	if !fits {
		return nil, false
	}
	switch want {
	case "boolean":
		truth, err := strconv.ParseBool(text)
		return truth, err == nil
	case "integer":
		whole, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 64)
		return whole, err == nil
	case "number":
		number, err := strconv.ParseFloat(text, 64)
		return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
	default:
		return text, true
	}
}

func invalid(path []string, schema *Schema, message string) *Problem {
	return &Problem{Kind: InvalidArgument, Path: slices.Clone(path), Message: message, Expected: schema.Type, Allowed: enumWords(schema)}
}
