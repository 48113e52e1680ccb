package graphql

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Args are a field's arguments or an input object, checked against the schema. What is null is left out.
type Args map[string]any

// Has reports whether an argument was given.
func (a Args) Has(name string) bool { return a[name] != nil }

// String reads text, an id or an enum's value. Like the other readers, it gives zero for what was left out.
func (a Args) String(name string) string { return read[string](a, name) }

// Int reads a whole number.
func (a Args) Int(name string) int64 { return read[int64](a, name) }

// Bool reads true or false.
func (a Args) Bool(name string) bool { return read[bool](a, name) }

// Object reads an input object.
func (a Args) Object(name string) Args { return read[Args](a, name) }

// Strings reads a list of what String reads.
func (a Args) Strings(name string) []string { return readList[string](a, name) }

// Objects reads a list of input objects.
func (a Args) Objects(name string) []Args { return readList[Args](a, name) }

func read[T any](a Args, name string) T {
	value, _ := a[name].(T)
	return value
}

func readList[T any](a Args, name string) (items []T) {
	for _, item := range read[[]any](a, name) {
		if typed, ok := item.(T); ok {
			items = append(items, typed)
		}
	}
	return items
}

func (r *Request) arguments(owner string, declared ast.ArgumentDefinitionList, given ast.ArgumentList) (Args, *Error) {
	args := Args{}
	for _, d := range declared {
		var value any
		if argument := given.ForName(d.Name); argument != nil {
			var err error
			if value, err = argument.Value.Value(r.variables); err != nil {
				return nil, invalid("Argument '%s' on %s has an invalid value.", d.Name, owner)
			}
		}
		if err := r.set(args, owner, &ast.FieldDefinition{Name: d.Name, Type: d.Type, DefaultValue: d.DefaultValue, Directives: d.Directives}, value); err != nil {
			return nil, err
		}
	}
	return args, nil
}

func (r *Request) set(args Args, owner string, declared *ast.FieldDefinition, value any) *Error {
	where := declared.Name + " of " + owner
	if declared.Directives.ForName(absent) != nil {
		if items, isList := value.([]any); (isList && len(items) == 0) || value == nil || value == "" || value == false {
			return nil
		}
		return Unmodelled("GraphQL: the argument " + where)
	}
	if value == nil {
		value, _ = declared.DefaultValue.Value(nil) // The schema's own defaults are valid.
	}
	typed, err := r.coerce(where, declared.Type, value)
	if typed != nil {
		args[declared.Name] = typed
	}
	return err
}

// coerce checks literals and variables alike. The library's own check lets enums in the wrong case through,
// and cannot tell an unknown input field from a wrong one.
func (r *Request) coerce(where string, t *ast.Type, value any) (any, *Error) {
	if r.values++; r.values > maxWork {
		return nil, beyond(maxWork, "values")
	}
	definition := r.types.Types[t.Name()]
	text, isText := value.(string)
	object, isObject := value.(map[string]any)
	switch {
	case value == nil && t.NonNull:
		return nil, invalid("The argument %s is required, and cannot be null.", where)
	case value == nil:
		return nil, nil
	case t.Elem != nil:
		return r.coerceList(where, t.Elem, value)
	case definition.Kind == ast.InputObject && isObject:
		return r.coerceObject(definition, object)
	case definition.Kind == ast.Enum && isText && definition.EnumValues.ForName(text) == nil:
		return nil, Unmodelled(fmt.Sprintf("GraphQL: the value %.100s of %s", text, definition.Name))
	case definition.Kind != ast.InputObject:
		if typed, ok := scalar(definition.Name, value); ok {
			return typed, nil
		}
	}
	return nil, invalid("The argument %s has an invalid value. Expected type '%s'.", where, t)
}

func (r *Request) coerceList(where string, t *ast.Type, value any) (any, *Error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	typed := make([]any, len(items))
	for i, item := range items {
		var err *Error
		if typed[i], err = r.coerce(where, t, item); err != nil {
			return nil, err
		}
	}
	return typed, nil
}

func (r *Request) coerceObject(definition *ast.Definition, object map[string]any) (any, *Error) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if definition.Fields.ForName(name) == nil {
			return nil, Unmodelled(fmt.Sprintf("GraphQL: the argument %.100s of %s", name, definition.Name))
		}
	}
	args := Args{}
	for _, field := range definition.Fields {
		if err := r.set(args, definition.Name, field, object[field.Name]); err != nil {
			return nil, err
		}
	}
	return args, nil
}

func scalar(name string, value any) (any, bool) {
	switch v := value.(type) {
	case bool:
		return v, name == "Boolean"
	case json.Number, int64:
		digits := fmt.Sprint(v)
		if name == "ID" {
			return digits, true
		}
		whole, err := strconv.ParseInt(digits, 10, 32)
		return whole, name == "Int" && err == nil
	case string:
		if name == "DateTime" {
			_, err := kit.ParseTime(v)
			return v, err == nil
		}
		return v, name != "Int" && name != "Boolean"
	default:
		return nil, false
	}
}
