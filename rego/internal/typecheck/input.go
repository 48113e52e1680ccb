package typecheck

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/docs/schemas"
)

// A catalog is what the published schema says of every input.
type catalog struct {
	// fields are those of the input itself.
	fields map[string]value
	// rows are by collection, as in "stripe.refunds". So are changedRows, for those that a step made or changed.
	rows, changedRows                      map[string]value
	twins, collections, operations, events []string
	// prefixes are the first words of the operations' names.
	prefixes map[string]bool
	// terms are all the words of the operations' and events' names.
	terms []string
	// fieldNames are those of any row or arguments, and words are what any of those fields can hold.
	fieldNames, words map[string]bool
}

var published = sync.OnceValue(func() *catalog {
	schema := gjson.ParseBytes(schemas.Input)
	c := &catalog{fields: fromSchema(schema, "input")[0].fields, rows: map[string]value{}, changedRows: map[string]value{}, prefixes: map[string]bool{}, fieldNames: map[string]bool{}, words: map[string]bool{}}
	for twin, state := range c.fields["state"][0].fields {
		c.twins = append(c.twins, twin)
		for name, rows := range state[0].fields {
			c.rows[twin+"."+name] = rows.members()
			for _, kind := range rows.members()[0].fields["object"] {
				if kind.kind == text && kind.allowed == nil {
					kind.allowed = orUnlike(strings.TrimSuffix(name, "s"))
				}
			}
			if twin == "slack" {
				describeSlack(name, rows.members()[0])
			}
			c.learn(rows)
			changed := rows.members()[0].with(nil)
			changed.changed = true
			c.changedRows[twin+"."+name] = value{changed}
		}
	}
	slices.Sort(c.twins)
	c.collections = sortedKeys(c.rows)
	operations := schema.Get("$defs").Map()
	c.operations = sortedKeys(operations)
	for _, name := range c.operations {
		prefix, _, _ := strings.Cut(name, "_")
		c.prefixes[prefix] = true
		c.learn(fromSchema(operations[name].Get("properties.arguments"), ""))
	}
	for _, event := range schema.Get("properties.calls.items.properties.operation.examples").Array() {
		c.events = append(c.events, event.Str)
	}
	c.terms = slices.Compact(slices.Sorted(slices.Values(termsOf(strings.Join(slices.Concat(c.operations, c.events), " ")))))
	c.fields["calls"] = value{{kind: array, name: "input.calls", items: c.calls(operations)}}
	return c
})

// describeSlack adds what the schema does not say: that a channel or a user is stored by its id.
func describeSlack(collection string, row *shape) {
	const byID = "it is an id; find the one with that name, less its first sign, in input.state.slack."
	advice := map[string]string{"channel": byID + "channels", "user": byID + "users"}
	if collection == "channels" || collection == "users" {
		advice["id"], advice["name"] = "it is an id; compare its name, less the first sign", "leave the first sign out"
	}
	for field, words := range advice {
		for _, one := range row.fields[field] {
			one.allowed = unmarked(words)
		}
	}
}

func (c *catalog) learn(v value) {
	for _, s := range v {
		for name, field := range s.fields {
			c.fieldNames[name] = true
			c.learn(field)
		}
		if s.allowed != nil {
			for _, word := range s.allowed.words {
				c.words[word] = true
			}
		}
		c.learn(s.items)
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// calls has a shape for each operation, so that a test of a call's operation tells what its arguments are.
func (c *catalog) calls(operations map[string]gjson.Result) (calls value) {
	call := c.fields["calls"].members()[0]
	call = call.with(map[string]value{"changes": {{kind: array, name: call.name + ".changes", items: c.changes(call.fields["changes"].members()[0])}}})
	names := &vocabulary{words: c.operations, others: c.mayBeUnmodelled, parts: c.mayBePart}
	kinds := func(first, second string) value {
		return union(call.fields["kind"].fixedTo(first), call.fields["kind"].fixedTo(second))
	}
	byAnyone := kinds("call", "world_change")
	for _, name := range c.operations {
		about := operations[name].Get("properties")
		calls = append(calls, call.with(map[string]value{
			"operation": {{kind: text, name: call.name + ".operation", constant: &name, allowed: names}},
			"kind":      byAnyone,
			"service":   call.fields["service"].fixedTo(about.Get("service.const").Str),
			"effect":    call.fields["effect"].fixedTo(about.Get("effect.const").Str),
			"arguments": fromSchema(about.Get("arguments"), name+".arguments"),
		}))
	}
	// What is left is routes that no twin models, deliveries and moves of the clock.
	unmodelled := call.with(map[string]value{
		"kind":      call.fields["kind"].fixedTo("call"),
		"operation": {{kind: text, name: call.name + ".operation", allowed: &vocabulary{others: names.others, parts: names.parts}}},
		"arguments": {{kind: object, name: "an unmodelled call's arguments"}},
	})
	events := &vocabulary{words: c.events, others: c.mayBeEvent, parts: c.mayBePart}
	return append(calls, unmodelled, call.with(map[string]value{
		"kind":      kinds("delivery", "world_change"),
		"operation": {{kind: text, name: call.name + ".operation", allowed: events}},
		"arguments": {{kind: object, name: "a delivery's arguments", fields: map[string]value{
			"id": anything, "type": {{kind: text, name: "a delivery's type", allowed: events}}, "prompt": anything, "data": anything,
		}}},
	}))
}

// changes has a shape for each collection.
func (c *catalog) changes(change *shape) (changes value) {
	names := &vocabulary{words: c.collections}
	for _, name := range c.collections {
		row := union(c.changedRows[name], plain[null])
		changes = append(changes, change.with(map[string]value{
			"collection": {{kind: text, name: change.name + ".collection", constant: &name, allowed: names}}, "before": row, "after": row,
		}))
	}
	return changes
}

func (s *shape) with(fields map[string]value) *shape {
	changed := *s
	changed.fields = maps.Clone(s.fields)
	maps.Copy(changed.fields, fields)
	return &changed
}

func (v value) fixedTo(word string) value {
	changed := *v[0]
	changed.constant = &word
	return value{&changed}
}

var kindsOfJSON = map[string]kind{
	"null": null, "boolean": boolean, "integer": number, "number": number, "string": text, "array": array, "object": object,
}

// fromSchema takes an object that lists properties, and says nothing of others, to have no others.
func fromSchema(schema gjson.Result, name string) (shapes value) {
	keywords := schema.Map()
	for _, option := range keywords["anyOf"].Array() {
		shapes = append(shapes, fromSchema(option, name)...)
	}
	if shapes != nil {
		return shapes
	}
	for _, typeName := range keywords["type"].Array() {
		s := &shape{kind: kindsOfJSON[typeName.Str], name: name}
		switch s.kind {
		case text:
			s.allowed = vocabularyOf(keywords)
		case array:
			s.items = fromSchema(keywords["items"], name+"[_]")
		case object:
			s.fields = map[string]value{}
			for key, property := range keywords["properties"].Map() {
				s.fields[key] = fromSchema(property, name+"."+key)
			}
			for _, key := range keywords["required"].Array() {
				s.required = append(s.required, key.Str)
			}
			if others := keywords["additionalProperties"]; others.Type != gjson.False && (others.Exists() || len(s.fields) == 0) {
				s.keys, s.items = plain[text], fromSchema(others, name+"[_]")
			}
		default:
		}
		shapes = append(shapes, s)
	}
	if shapes == nil {
		return anything
	}
	return shapes
}

// fromExample gives the shape of JSON that another value of its type may replace.
func fromExample(example gjson.Result, name string, written *ast.Location) value {
	s := &shape{name: name, example: true}
	switch {
	case example.IsObject():
		s.kind, s.fields, s.keys, s.items = object, map[string]value{}, slices.Clip(plain[text]), anything
		for key, member := range example.Map() {
			s.keys = append(s.keys, &shape{kind: text, constant: &key, written: written, example: true})
			s.fields[key] = fromExample(member, name+"."+key, written)
		}
	case example.IsArray():
		var items []value
		for _, item := range example.Array() {
			items = append(items, fromExample(item, name+"[_]", written))
		}
		if s.kind, s.items = array, union(items...); len(items) == 0 {
			s.items = anything
		}
	case example.Type == gjson.String:
		s.kind, s.constant, s.written = text, &example.Str, written
	case example.Type == gjson.Number:
		s.kind = number
	case example.IsBool():
		s.kind = boolean
	default:
		return anything
	}
	return value{s}
}

// inputOf narrows the published input to what is declared. It returns the facts' shape too.
func inputOf(declared Declared) (input value, facts *shape) {
	c := published()
	fields := maps.Clone(c.fields)
	for _, name := range []string{"state", "initial_state"} {
		state := c.fields[name][0].with(nil)
		maps.DeleteFunc(state.fields, func(twin string, _ value) bool { return !declared.sees(twin) })
		fields[name] = value{state}
	}
	settings := &shape{kind: object, name: "input.settings", fields: map[string]value{}}
	for name, setting := range declared.Settings {
		settings.fields[name] = fromExample(gjson.ParseBytes(setting.Default), "input.settings."+name, setting.location())
	}
	switch facts = fields["facts"][0]; {
	case declared.FactsSchema != nil:
		facts = fromSchema(gjson.ParseBytes(declared.FactsSchema), "input.facts")[0]
	case declared.Facts != nil:
		example, _ := json.Marshal(declared.Facts) // They have been read as JSON.
		facts = fromExample(gjson.ParseBytes(example), "input.facts", nil)[0]
	}
	fields["settings"], fields["facts"] = value{settings}, value{facts}
	return value{{kind: object, name: "input", fields: fields}}, facts
}
