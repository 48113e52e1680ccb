package graphql

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Object is a value of one of the schema's object types. A nil one is null.
type Object struct {
	Type string
	// ID is the object's id in the ledger, if it has one.
	ID     string
	Fields Fields
}

// Fields gives each field's value, or a func(Field) any that works it out. A value is an *Object, a slice of
// them, an *Error, or anything else that encodes as JSON.
type Fields map[string]any

// Field is one field of a request, at the time that it is resolved.
type Field struct {
	Args
	Name, Alias string
	definition  *ast.FieldDefinition
	// merged are all the places where the request asks for it.
	merged []*ast.Field
	run    *run
}

// Selects names the fields that are asked of this one's value, if that is of the given type.
func (f Field) Selects(typeName string) (names []string) {
	for _, inner := range f.run.collect(typeName, f.selections()) {
		names = append(names, inner.Name)
	}
	return names
}

// Spend counts rows that were read against the request's limit.
func (f Field) Spend(rows int) { f.run.spend(rows) }

func (f Field) selections() (set ast.SelectionSet) {
	for _, field := range f.merged {
		set = append(set, field.SelectionSet...)
	}
	return set
}

// Result is what came of a request, or of one of its mutations.
type Result struct {
	Data   json.RawMessage `json:"data,omitempty"`
	Errors []*Error        `json:"errors,omitempty"`
	// Seen are the ids of the objects in Data.
	Seen []string `json:"-"`
}

type run struct {
	*Request
	out    bytes.Buffer
	errors []*Error
	seen   []string
	work   int
	// fatal ends the run with no data.
	fatal *Error
}

// Query resolves the whole operation from its root's fields.
func (r *Request) Query(root Fields) Result {
	x := &run{Request: r}
	root["__schema"], root["__type"] = x.describeSchema, x.describeNamedType
	x.object(&Object{Type: r.types.Query.Name, Fields: root}, r.operation.SelectionSet, nil)
	return x.result()
}

// Mutations are the operation's own fields, in the order in which they must run. They share one limit.
func (r *Request) Mutations() ([]Field, *Error) {
	x := &run{Request: r}
	fields := x.collect(r.types.Mutation.Name, r.operation.SelectionSet)
	return fields, x.fatal
}

// Complete selects from the value of one of Mutations.
func (f Field) Complete(value any) Result {
	x := f.run
	x.out, x.errors, x.seen = bytes.Buffer{}, nil, nil
	x.value(f, f.definition.Type, value, []any{f.Alias})
	return x.result()
}

func (x *run) result() Result {
	if x.fatal != nil {
		return Result{Errors: []*Error{x.fatal}}
	}
	result, met := Result{Data: x.out.Bytes(), Errors: x.errors}, map[string]bool{}
	for _, id := range x.seen {
		if !met[id] {
			met[id], result.Seen = true, append(result.Seen, id)
		}
	}
	return result
}

func (x *run) spend(work int) (affordable bool) {
	if x.work += work; x.work > maxWork {
		x.fatal = beyond(maxWork, "fields and rows")
	}
	return x.fatal == nil
}

// collect flattens the fragments that apply to a type, and merges the fields that share a name in the reply.
func (x *run) collect(typeName string, set ast.SelectionSet) (fields []Field) {
	positions, spread := map[string]int{}, map[string]bool{}
	var walk func(ast.SelectionSet)
	walk = func(set ast.SelectionSet) {
		for _, selection := range set {
			if !x.spend(1) || x.skipped[selection] {
				continue
			}
			switch s := selection.(type) {
			case *ast.InlineFragment:
				if x.applies(s.TypeCondition, typeName) {
					walk(s.SelectionSet)
				}
			case *ast.FragmentSpread:
				if !spread[s.Name] && x.applies(s.Definition.TypeCondition, typeName) {
					spread[s.Name] = true
					walk(s.Definition.SelectionSet)
				}
			case *ast.Field:
				at, met := positions[s.Alias]
				if !met {
					at, positions[s.Alias] = len(fields), len(fields)
					fields = append(fields, Field{Args: x.fields[s], Name: s.Name, Alias: s.Alias, definition: x.definitionOf(typeName, s), run: x})
				} else if fields[at].Name != s.Name || !reflect.DeepEqual(fields[at].Args, x.fields[s]) {
					x.fatal = invalid("Field '%s' has a field conflict: give one of them an alias.", s.Alias)
				}
				fields[at].merged = append(fields[at].merged, s)
			}
		}
	}
	walk(set)
	return fields
}

// definitionOf prefers the object's own definition of a field to its interface's.
func (x *run) definitionOf(typeName string, field *ast.Field) *ast.FieldDefinition {
	if field.ObjectDefinition.Name != typeName && field.Name != "__typename" {
		return x.types.Types[typeName].Fields.ForName(field.Name)
	}
	return field.Definition
}

func (x *run) applies(condition, typeName string) bool {
	return condition == "" || slices.ContainsFunc(x.types.PossibleTypes[condition], func(d *ast.Definition) bool { return d.Name == typeName })
}

// object writes an object, or null if one of its fields is null and must not be.
func (x *run) object(o *Object, set ast.SelectionSet, path []any) (written bool) {
	start, seen := x.out.Len(), len(x.seen)
	if o.ID != "" {
		x.seen = append(x.seen, o.ID)
	}
	x.spend(len(o.Fields)) // Making the object cost that much, however little is asked of it.
	x.out.WriteByte('{')
	for i, f := range x.collect(o.Type, set) {
		if i > 0 {
			x.out.WriteByte(',')
		}
		x.out.WriteString(`"` + f.Alias + `":`)
		if !x.spend(len(f.Alias)/bytesPerField) || !x.value(f, f.definition.Type, x.resolve(o, f), append(path, f.Alias)) {
			return x.nullFrom(start, seen)
		}
	}
	x.out.WriteByte('}')
	return true
}

func (x *run) nullFrom(start, seen int) bool {
	x.out.Truncate(start)
	x.out.WriteString("null")
	x.seen = x.seen[:seen]
	return false
}

func (x *run) resolve(o *Object, f Field) any {
	if f.Name == "__typename" {
		return o.Type
	}
	if err := f.checkPaging(); err != nil {
		return err
	}
	if f.definition.Directives.ForName(absent) != nil {
		return emptyValue(f)
	}
	value, found := o.Fields[f.Name]
	if !found {
		panic(fmt.Sprintf("nothing resolves %s.%s", o.Type, f.Name))
	}
	if resolver, lazy := value.(func(Field) any); lazy {
		return resolver(f)
	}
	return value
}

func emptyValue(f Field) any {
	switch t := f.definition.Type; {
	case isConnection(t):
		return Connect(f, Rows{})
	case t.Elem != nil:
		return []*Object{}
	case t.NamedType == "Boolean":
		return false
	case t.NamedType == "Int":
		return 0
	default:
		return nil
	}
}

// value writes a value, and reports whether its type allows what was written.
func (x *run) value(f Field, t *ast.Type, value any, path []any) bool {
	switch v := value.(type) {
	case *Error:
		located := *v
		located.Path = slices.Clone(path)
		x.errors = append(x.errors, &located)
		x.spend(len(kit.Marshal(located)) / bytesPerField)
	case *Object:
		if v != nil {
			return x.object(v, f.selections(), path) || !t.NonNull
		}
	case []*Object:
		return x.list(f, t, len(v), func(i int) any { return v[i] }, path) || !t.NonNull
	case []any:
		return x.list(f, t, len(v), func(i int) any { return v[i] }, path) || !t.NonNull
	default:
		written, _ := x.out.Write(kit.Marshal(value))
		return x.spend(written / bytesPerField)
	}
	x.out.WriteString("null")
	return !t.NonNull
}

func (x *run) list(f Field, t *ast.Type, length int, item func(int) any, path []any) (written bool) {
	start, seen := x.out.Len(), len(x.seen)
	x.out.WriteByte('[')
	for i := range length {
		if i > 0 {
			x.out.WriteByte(',')
		}
		if !x.spend(1) || !x.value(f, t.Elem, item(i), append(path, i)) {
			return x.nullFrom(start, seen)
		}
	}
	x.out.WriteByte(']')
	return true
}
