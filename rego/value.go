package rego

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/tidwall/gjson"
)

// Value is an input, or part of one. It is never changed, so evaluations may share it.
type Value = *ast.Term

// Object makes an object from its keys and their values.
func Object(keys []string, values []Value) Value {
	object := ast.NewObjectWithCapacity(len(keys))
	for i, key := range keys {
		object.Insert(ast.InternedTerm(key), values[i])
	}
	return ast.NewTerm(object)
}

// ParseJSON converts JSON, with one term for each distinct key and scalar. With OPA's own reader, judging 10,000
// calls allocates two fifths more, which counts against a pack's limit on memory.
func ParseJSON(data []byte) (Value, error) {
	if !json.Valid(data) {
		return nil, errors.New("the input is not valid JSON")
	}
	return scalars{}.convert(gjson.Parse(strings.ToValidUTF8(string(data), "\uFFFD"))), nil
}

// scalars holds terms by their JSON.
type scalars map[string]Value

func (s scalars) convert(value gjson.Result) Value {
	switch {
	case value.IsObject():
		object := ast.NewObject()
		for key, member := range value.ForEach {
			object.Insert(s.convert(key), s.convert(member))
		}
		return ast.NewTerm(object)
	case value.IsArray():
		var items []Value
		for _, item := range value.ForEach {
			items = append(items, s.convert(item))
		}
		return ast.ArrayTerm(items...)
	case s[value.Raw] != nil:
	case value.Type == gjson.String:
		s[value.Raw] = ast.StringTerm(value.Str)
	case value.Type == gjson.Number:
		s[value.Raw] = ast.NumberTerm(json.Number(value.Raw))
	case value.Type == gjson.Null:
		return ast.InternedNullTerm
	default:
		return ast.InternedTerm(value.Bool())
	}
	return s[value.Raw]
}
