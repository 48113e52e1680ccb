package graphql

import (
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
)

func describeAll[T any](items []T, describe func(T) *Object) func(Field) any {
	return func(Field) any {
		objects := make([]*Object, len(items))
		for i, item := range items {
			objects[i] = describe(item)
		}
		return objects
	}
}

// described starts what fields, arguments and enum values share. Nothing that is modelled is deprecated.
func described(typeName, name string, more Fields) *Object {
	fields := Fields{"name": name, "description": nil, "isDeprecated": false, "deprecationReason": nil}
	maps.Copy(fields, more)
	return &Object{Type: typeName, Fields: fields}
}

func (x *run) describeSchema(Field) any {
	return &Object{Type: "__Schema", Fields: Fields{
		"description": nil, "subscriptionType": nil,
		"queryType": x.describeName(x.types.Query.Name), "mutationType": x.describeName(x.types.Mutation.Name),
		"types": describeAll(slices.Sorted(maps.Keys(x.types.Types)), x.describeName),
		"directives": describeAll(slices.Sorted(maps.Keys(x.types.Directives)), func(name string) *Object {
			d := x.types.Directives[name]
			return described("__Directive", name, Fields{"isRepeatable": d.IsRepeatable, "locations": d.Locations, "args": describeAll(d.Arguments, x.describeArgument)})
		}),
	}}
}

func (x *run) describeNamedType(f Field) any { return x.describeName(f.String("name")) }

func blankType(kind string) *Object {
	return &Object{Type: "__Type", Fields: Fields{
		"kind": kind, "name": nil, "description": nil, "specifiedByURL": nil, "isOneOf": nil, "ofType": nil,
		"fields": nil, "interfaces": nil, "possibleTypes": nil, "enumValues": nil, "inputFields": nil,
	}}
}

func (x *run) describeName(name string) *Object {
	d := x.types.Types[name]
	if d == nil {
		return nil
	}
	t := blankType(string(d.Kind))
	t.Fields["name"] = name
	if d.Kind == ast.Object || d.Kind == ast.Interface {
		own := slices.DeleteFunc(slices.Clone(d.Fields), func(f *ast.FieldDefinition) bool { return strings.HasPrefix(f.Name, "__") })
		t.Fields["fields"], t.Fields["interfaces"] = describeAll(own, x.describeField), describeAll(d.Interfaces, x.describeName)
	}
	switch d.Kind {
	case ast.Interface, ast.Union:
		t.Fields["possibleTypes"] = describeAll(x.types.PossibleTypes[name], func(d *ast.Definition) *Object { return x.describeName(d.Name) })
	case ast.Enum:
		t.Fields["enumValues"] = describeAll(d.EnumValues, func(v *ast.EnumValueDefinition) *Object { return described("__EnumValue", v.Name, nil) })
	case ast.InputObject:
		t.Fields["isOneOf"] = false
		t.Fields["inputFields"] = describeAll(d.Fields, func(f *ast.FieldDefinition) *Object {
			return x.describeArgument(&ast.ArgumentDefinition{Name: f.Name, Type: f.Type, DefaultValue: f.DefaultValue})
		})
	}
	return t
}

func (x *run) describeType(t *ast.Type) func(Field) any {
	return func(Field) any {
		wrapper, inner := blankType("LIST"), t.Elem
		if t.NonNull {
			wrapper, inner = blankType("NON_NULL"), &ast.Type{NamedType: t.NamedType, Elem: t.Elem}
		}
		if inner == nil {
			return x.describeName(t.NamedType)
		}
		wrapper.Fields["ofType"] = x.describeType(inner)
		return wrapper
	}
}

func (x *run) describeField(f *ast.FieldDefinition) *Object {
	return described("__Field", f.Name, Fields{"type": x.describeType(f.Type), "args": describeAll(f.Arguments, x.describeArgument)})
}

func (x *run) describeArgument(a *ast.ArgumentDefinition) *Object {
	fields := Fields{"type": x.describeType(a.Type), "defaultValue": nil}
	if a.DefaultValue != nil {
		fields["defaultValue"] = a.DefaultValue.String()
	}
	return described("__InputValue", a.Name, fields)
}
