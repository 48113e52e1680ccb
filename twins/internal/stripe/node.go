package stripe

import (
	"encoding/json"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// node is a JSON object on its way out. Expansion changes the types of fields, so no struct can hold it.
type node = *kit.Node

// fields is an object that is written out by hand.
type fields = map[string]any

func newNode(members fields) node { return new(kit.Node).SetAll(members) }

// child is nil where the path leads to no object.
func child(object node, path ...string) node {
	found, _ := object.Get(path...).(node)
	return found
}

func children(object node, path ...string) (found []node) {
	items, _ := object.Get(path...).([]any)
	for _, item := range items {
		if member, isObject := item.(node); isObject {
			found = append(found, member)
		}
	}
	return found
}

func text(object node, name string) string {
	value, _ := object.Get(name).(string)
	return value
}

func number(object node, name string) int64 {
	value, _ := object.Get(name).(json.Number)
	whole, _ := value.Int64() // What is absent counts as zero.
	return whole
}

// setNull gives the object each of the fields that it lacks, as null.
func setNull(object node, names string) {
	for name := range strings.FieldsSeq(names) {
		if object != nil && !object.Has(name) {
			object.Set(name, nil)
		}
	}
}

// counted adds the total to a list that is whole.
func counted(whole node) node {
	if whole != nil {
		whole.Set("total_count", len(children(whole, "data")))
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
