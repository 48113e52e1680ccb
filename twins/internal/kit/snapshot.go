package kit

import (
	"bytes"
	"encoding/json"
	"reflect"

	"github.com/tidwall/gjson"
)

// Snapshot is a row as it once was, inside another row. Rows never change, so it shares the row and copies nothing.
// One that has been read from storage holds the row's JSON.
type Snapshot struct{ row any }

// SnapshotOf takes a struct that the caller will not change in place.
func SnapshotOf(row any) Snapshot { return Snapshot{row} }

// MarshalJSON implements json.Marshaler.
func (s Snapshot) MarshalJSON() ([]byte, error) { return json.Marshal(s.row) }

// UnmarshalJSON implements json.Unmarshaler.
func (s *Snapshot) UnmarshalJSON(data []byte) error {
	s.row = json.RawMessage(bytes.Clone(data))
	return nil
}

// Field returns what encodes as the member of that name, or nil if the row's JSON has none.
func (s Snapshot) Field(name string) any {
	switch row := s.row.(type) {
	case nil:
	case json.RawMessage:
		if member := gjson.GetBytes(row, name); member.Exists() {
			return json.RawMessage(member.Raw)
		}
	default:
		value := reflect.Indirect(reflect.ValueOf(row))
		for _, field := range layoutOf(value.Type()).fields {
			if field.name != name {
				continue
			}
			if member, present := field.in(value); present {
				return member.Interface()
			}
		}
	}
	return nil
}
