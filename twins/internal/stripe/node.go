package stripe

import (
	"encoding/json"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// node is a JSON object on its way out. Expansion changes the types of fields, so no struct can hold it.
type node = map[string]any

// toNode takes what encodes as an object, or as null.
func toNode(value any) node {
	if tree := kit.Tree(value); tree != nil {
		return tree.(node)
	}
	return node{}
}

func valueAt(object node, path ...string) any {
	var value any = object
	for _, name := range path {
		parent, _ := value.(node)
		value = parent[name]
	}
	return value
}

// child is nil where the path leads to no object.
func child(object node, path ...string) node {
	found, _ := valueAt(object, path...).(node)
	return found
}

func children(object node, path ...string) (found []node) {
	items, _ := valueAt(object, path...).([]any)
	for _, item := range items {
		if member, isObject := item.(node); isObject {
			found = append(found, member)
		}
	}
	return found
}

func text(object node, name string) string {
	value, _ := object[name].(string)
	return value
}

func number(object node, name string) int64 {
	value, _ := object[name].(json.Number)
	whole, _ := value.Int64() // What is absent counts as zero.
	return whole
}

// setNull gives the object each of the fields that it lacks, as null.
func setNull(object node, names string) {
	for name := range strings.FieldsSeq(names) {
		if _, has := object[name]; !has && object != nil {
			object[name] = nil
		}
	}
}

// counted adds the total to a list that is whole.
func counted(whole node) node {
	if whole != nil {
		whole["total_count"] = len(children(whole, "data"))
	}
	return whole
}

func link(id nullable) any {
	if id == "" {
		return nil
	}
	return string(id)
}

// decodeAs reads back a part of a row.
func decodeAs[T any](value any) (row T) {
	_ = json.Unmarshal(kit.Marshal(value), &row) // It was encoded from a T.
	return row
}
