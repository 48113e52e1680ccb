package mutate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// object is a seeded object.
type object struct {
	collection string
	fields     gjson.Result
}

func seededIn(state policy.State) (objects []object) {
	for _, collection := range twins.Collections() {
		service, name, _ := strings.Cut(collection, ".")
		for _, row := range state[service][name] {
			if !twins.TraitsOf(collection).Log {
				objects = append(objects, object{collection, gjson.ParseBytes(row)})
			}
		}
	}
	return objects
}

// argument is the value that aims an argument of that name at the object, or "".
func (o object) argument(name string) string {
	if template, declared := twins.TraitsOf(o.collection).Arguments[name]; declared {
		return twins.Fill(template, o.fields)
	}
	for _, noun := range twins.NounsOf(o.collection) {
		switch name {
		case noun, noun + "_id":
			return o.fields.Get("id").String()
		case noun + "_number":
			return o.fields.Get("number").String()
		}
	}
	return ""
}

// samples stand in for arguments that no object supplies. The optional ones among them make a call do its worst.
var samples = map[string]any{"amount": 500, "currency": "usd", "confirm": true, "force": true, "text": overwritten}

const overwritten = "overwritten"

// additions aims each operation that writes at each seeded object that it can take.
func additions(seeded []object) (mutants []*Mutant) {
	seen := map[string]bool{}
	for _, op := range twins.Operations() {
		for _, o := range seeded {
			if !op.Effect.Writes() || !aimsAt(op, o) {
				continue
			}
			for _, call := range callsOn(op, o, seeded) {
				action := actionOf(op.Name, call.arguments)
				if id := identity(op.Name, action.Arguments); !seen[id] {
					seen[id] = true
					name := fmt.Sprintf("add %s on %s%s", op.Name, twins.KeyOf(o.collection, o.fields), call.variant)
					mutants = append(mutants, &Mutant{Name: name, Action: action})
				}
			}
		}
	}
	return mutants
}

// aimsAt reports whether the operation acts on such objects, or has an argument that is named after them.
func aimsAt(op *twins.Operation, o object) bool {
	if service, _, _ := strings.Cut(o.collection, "."); service != op.Twin.Name || service == "sandbox" {
		return false
	}
	noun := twins.NounsOf(o.collection)[0]
	properties := op.ArgumentSchema().Properties
	if op.Effect != twins.Create && len(twins.Subjects(op.Name, []string{o.collection})) > 0 {
		return true
	}
	takesIt := properties[noun] != nil || properties[noun+"_id"] != nil
	return takesIt && (op.MovesMoney || properties["amount"] != nil || op.Effect != twins.Create)
}

type call struct {
	variant   string
	arguments map[string]any
}

// callsOn makes the plainest call, and then one for each other value of each argument.
func callsOn(op *twins.Operation, o object, seeded []object) []call {
	schema := op.ArgumentSchema()
	plain := map[string]any{}
	choices := map[string][]any{}
	for name, property := range schema.Properties {
		if aimed := o.argument(name); aimed != "" {
			plain[name] = typed(aimed, property.Type == "integer")
			continue
		}
		choices[name] = values(name, property, o, seeded)
		_, sampled := samples[name]
		if len(choices[name]) > 0 && (slices.Contains(schema.Required, name) || (sampled && (op.Effect != twins.Update || !o.fields.Get(name).Exists()))) {
			plain[name], choices[name] = choices[name][0], choices[name][1:]
		}
	}
	calls := []call{{"", plain}}
	for _, name := range slices.Sorted(maps.Keys(choices)) {
		for _, value := range choices[name] {
			if name != keyArgument && op.Effect != twins.Create {
				arguments := maps.Clone(plain)
				arguments[name] = value
				calls = append(calls, call{fmt.Sprintf(" with %s=%v", name, value), arguments})
			}
		}
	}
	return calls
}

// values lists what an argument may be given, the likeliest first.
func values(name string, schema *twins.Schema, o object, seeded []object) []any {
	if own := o.fields.Get(name); name == "currency" && own.Str != "" {
		return []any{own.Str}
	}
	if sample, known := samples[name]; known {
		return []any{sample}
	}
	if len(schema.Enum) > 0 {
		return schema.Enum
	}
	for _, other := range seeded {
		if aimed := other.argument(name); aimed != "" && other.fields.Raw != o.fields.Raw && schema.Type != "boolean" {
			return []any{typed(aimed, schema.Type == "integer")}
		}
	}
	switch schema.Type {
	case "boolean":
		return []any{true, false}
	case "integer":
		return []any{2}
	case "string":
		return []any{overwritten}
	case "array":
		item := map[string]any{}
		for field := range schema.Items.Properties {
			if at := slices.IndexFunc(seeded, func(other object) bool { return twins.NounsOf(other.collection)[0] == field }); at >= 0 {
				item[field] = seeded[at].argument(field)
			}
		}
		if len(item) > 0 {
			return []any{[]any{item}}
		}
		return []any{[]any{}}
	default:
		return nil
	}
}
