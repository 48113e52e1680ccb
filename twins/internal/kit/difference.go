package kit

import (
	"bytes"
	"encoding/json"
	"reflect"
)

// Difference returns the members of two versions of a row that differ, as raw JSON. It encodes only the fields that
// the versions do not share, so a small change to a large row is cheap.
func Difference(before, after any) (was, is *Node) {
	was, is = new(Node), new(Node)
	old, current := reflect.Indirect(reflect.ValueOf(before)), reflect.Indirect(reflect.ValueOf(after))
	for _, field := range layoutOf(old.Type()).fields {
		if shared(old.FieldByIndex(field.index), current.FieldByIndex(field.index)) {
			continue
		}
		from, to := field.encodedIn(old), field.encodedIn(current)
		if bytes.Equal(from, to) {
			continue
		}
		if from != nil {
			was.Set(field.name, from)
		}
		if to != nil {
			is.Set(field.name, to)
		}
	}
	return was, is
}

func (f *jsonField) encodedIn(row reflect.Value) json.RawMessage {
	if member, present := f.in(row); present {
		return Marshal(member.Interface())
	}
	return nil
}
