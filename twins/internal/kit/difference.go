package kit

import (
	"bytes"
	"encoding/json"
	"reflect"
)

// Member is one member of a row's JSON, in two versions of the row. It is nil in one that lacks it.
type Member struct {
	Name    string
	Was, Is json.RawMessage
}

// Difference returns the members that differ between two versions of a row, in order of name. It encodes only the
// fields that the versions do not share, so a small change to a large row is cheap.
func Difference(before, after any) (differing []Member) {
	old, current := reflect.Indirect(reflect.ValueOf(before)), reflect.Indirect(reflect.ValueOf(after))
	for _, field := range layoutOf(old.Type()).byName {
		if shared(old.FieldByIndex(field.index), current.FieldByIndex(field.index)) {
			continue
		}
		if was, is := field.encodedIn(old), field.encodedIn(current); !bytes.Equal(was, is) {
			differing = append(differing, Member{field.name, was, is})
		}
	}
	return differing
}

func (f *jsonField) encodedIn(row reflect.Value) json.RawMessage {
	if member, present := f.in(row); present {
		return encode(func(out []byte) []byte { return appendValue(out, member, f.layout()) })
	}
	return nil
}

// ObjectOf encodes the members, each with the value that pick gives. It leaves out those for which that is nil.
func ObjectOf(members []Member, pick func(Member) json.RawMessage) json.RawMessage {
	return encode(func(out []byte) []byte {
		out = append(out, '{')
		for _, m := range members {
			if value := pick(m); value != nil {
				out = append(append(append(appendString(out, m.Name), ':'), value...), ',')
			}
		}
		return closeWith(out, '}')
	})
}
