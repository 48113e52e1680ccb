package rego

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/rego/internal/reads"
)

// Selection names parts of an input.
type Selection = reads.Selection

// Everything selects all of an input.
var Everything = reads.Everything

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

// ParseJSON converts what is selected of some JSON, with one term for each distinct short value. With OPA's own
// reader, judging 10,000 calls allocates two fifths more, which counts against a pack's limit on memory.
func ParseJSON(data []byte, selected *Selection) (Value, error) {
	if !gjson.ValidBytes(data) {
		return nil, errors.New("the input is not valid JSON")
	}
	return newConverter().convert(gjson.ParseBytes(data), selected), nil
}

// ArrayOf converts what is selected of an array, whose items are known to be valid JSON.
func ArrayOf(items iter.Seq[json.RawMessage], selected *Selection) Value {
	return newConverter().array(func(yield func(_, item gjson.Result) bool) {
		for item := range items {
			if !yield(gjson.Result{}, gjson.ParseBytes(item)) {
				return
			}
		}
	}, selected)
}

type converter struct {
	// A long run repeats ids, statuses and small objects. short holds the terms of whole values by their JSON, and
	// small those of objects by their keys and values.
	short map[string]Value
	small map[smallObject]Value
	// open holds the keys and values of the objects that are being read, so that each is made at its final size.
	open []Value
}

type smallObject [8]Value

const longestShared = 256

func newConverter() *converter {
	return &converter{short: map[string]Value{}, small: map[smallObject]Value{}}
}

func (c *converter) convert(value gjson.Result, selected *Selection) Value {
	if len(value.Raw) > longestShared || value.Type == gjson.JSON && !selected.Whole {
		return c.newTerm(value, selected)
	}
	term := c.short[value.Raw]
	if term == nil {
		term = c.newTerm(value, selected)
		c.short[strings.Clone(value.Raw)] = term
	}
	return term
}

// newTerm copies text, so that no term keeps the whole of the JSON alive.
func (c *converter) newTerm(value gjson.Result, selected *Selection) Value {
	switch {
	case value.IsObject():
		return c.object(value, selected)
	case value.IsArray():
		return c.array(value.ForEach, selected)
	case value.Type == gjson.String:
		return ast.StringTerm(strings.ToValidUTF8(strings.Clone(value.Str), "\uFFFD"))
	case value.Type == gjson.Number:
		return ast.NumberTerm(json.Number(strings.Clone(value.Raw)))
	case value.Type == gjson.Null:
		return ast.InternedNullTerm
	default:
		return ast.InternedTerm(value.Bool())
	}
}

func (c *converter) object(value gjson.Result, selected *Selection) Value {
	start := len(c.open)
	for key, member := range value.ForEach {
		if below := selected.Member(key.Str); below != nil {
			name, converted := c.convert(key, Everything), c.convert(member, below)
			c.open = append(c.open, name, converted)
		}
	}
	members := c.open[start:]
	c.open = c.open[:start]
	var key smallObject
	if copy(key[:], members) < len(members) {
		return objectOf(members)
	}
	if c.small[key] == nil {
		c.small[key] = objectOf(members)
	}
	return c.small[key]
}

// objectOf takes keys and values in turn.
func objectOf(members []Value) Value {
	object := ast.NewObjectWithCapacity(len(members) / 2)
	for i := 0; i < len(members); i += 2 {
		object.Insert(members[i], members[i+1])
	}
	return ast.NewTerm(object)
}

func (c *converter) array(items iter.Seq2[gjson.Result, gjson.Result], selected *Selection) Value {
	var terms []Value
	if selected.Item() != nil {
		for _, item := range items {
			below := selected.Item()
			if len(selected.Changes) > 0 {
				below = selected.Change(item.Get("collection").Str)
			}
			terms = append(terms, c.convert(item, below))
		}
	}
	return ast.ArrayTerm(terms...)
}
