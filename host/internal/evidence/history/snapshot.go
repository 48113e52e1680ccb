package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
)

// Snapshot is an object as one change left it, or nil for none. It shares its unchanged fields with the one before, so
// an update costs what it changed, however large the object is. It is not safe for concurrent use.
type Snapshot struct {
	// whole is the object as it was seeded or created, and nil after an update.
	whole json.RawMessage
	// fields are in the order of their names. They are nil until an update needs them.
	fields []*field
}

type field struct{ name, quoted, value string }

// SnapshotOf is a seeded object.
func SnapshotOf(row json.RawMessage) *Snapshot { return &Snapshot{whole: row} }

// After is the object once the change has been made.
func (s *Snapshot) After(change policy.Change) (*Snapshot, error) {
	switch exists := s != nil; {
	case change.Kind == policy.Created && !exists && bytes.HasPrefix(change.After, []byte("{")):
		return SnapshotOf(change.After), nil
	case change.Kind == policy.Updated && exists:
		return s.updated(gjson.ParseBytes(change.Before), gjson.ParseBytes(change.After))
	case change.Kind == policy.Deleted && exists:
		return nil, nil
	default:
		return nil, fmt.Errorf("cannot be %q here", change.Kind)
	}
}

// updated replaces the fields in before by those in after, so a field that only before has is removed.
func (s *Snapshot) updated(before, after gjson.Result) (*Snapshot, error) {
	if !before.IsObject() || !after.IsObject() {
		return nil, errors.New("an update's before and after must be objects")
	}
	if s.fields == nil {
		s.fields = fieldsOf(gjson.ParseBytes(s.whole))
	}
	removed, set := fieldsOf(before), fieldsOf(after)
	fields := make([]*field, 0, len(s.fields)+len(set))
	for _, f := range s.fields {
		if named(removed, f.name) == nil && named(set, f.name) == nil {
			fields = append(fields, f)
		}
	}
	fields = append(fields, set...)
	slices.SortStableFunc(fields, byName)
	return &Snapshot{fields: fields}, nil
}

func fieldsOf(object gjson.Result) (fields []*field) {
	for name, value := range object.ForEach {
		fields = append(fields, &field{name.Str, name.Raw, value.Raw})
	}
	slices.SortStableFunc(fields, byName)
	return fields
}

func byName(a, b *field) int { return strings.Compare(a.name, b.name) }

func named(fields []*field, name string) *field {
	if at, found := slices.BinarySearchFunc(fields, name, func(f *field, name string) int { return strings.Compare(f.name, name) }); found {
		return fields[at]
	}
	return nil
}

// Get follows a gjson path.
func (s *Snapshot) Get(path string) gjson.Result {
	if s == nil || s.fields == nil || gjson.Escape(path) != path {
		return gjson.GetBytes(s.JSON(), path)
	}
	if f := named(s.fields, path); f != nil {
		return gjson.Parse(f.value)
	}
	return gjson.Result{}
}

// JSON is the whole object, or nil.
func (s *Snapshot) JSON() json.RawMessage {
	if s == nil {
		return nil
	}
	if s.whole != nil {
		return s.whole
	}
	size := len("{}")
	for _, f := range s.fields {
		size += len(f.quoted) + len(f.value) + len(":,")
	}
	object := append(make([]byte, 0, size), '{')
	for i, f := range s.fields {
		if i > 0 {
			object = append(object, ',')
		}
		object = append(append(append(object, f.quoted...), ':'), f.value...)
	}
	return append(object, '}')
}
