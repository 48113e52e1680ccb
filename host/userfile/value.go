// Package userfile reads the files that people write, with errors that name the file, line, cause and nearest
// valid name. It serves twincheck's own loaders, and is not meant for other programs.
package userfile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
)

// Kind is a value's JSON type.
type Kind int

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Object
)

// Value is part of a document, with aliases resolved. Values are shared, and never changed once parsed.
type Value struct {
	File string
	Line int
	Kind Kind
	// Text is a scalar as it was written.
	Text    string
	Items   []*Value
	Members []Member

	size, depth int
}

// Member is one key of an object.
type Member struct {
	Key   string
	Line  int
	Value *Value
}

// Error is a mistake at a place in a file.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// Errorf reports a mistake at the value.
func (v *Value) Errorf(format string, args ...any) error {
	return &Error{v.File, v.Line, fmt.Sprintf(format, args...)}
}

// Get returns an object's member, or nil.
func (v *Value) Get(key string) *Value {
	for _, member := range v.Members {
		if member.Key == key {
			return member.Value
		}
	}
	return nil
}

// At follows keys and list positions as far as they exist, to find the line for an error.
func (v *Value) At(path ...any) *Value {
	for _, part := range path {
		name := fmt.Sprint(part)
		next := v.Get(name)
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(v.Items) {
			next = v.Items[i]
		}
		if next == nil {
			break
		}
		v = next
	}
	return v
}

// With returns a copy of an object with one member replaced or added; a nil value removes it.
func (v *Value) With(key string, value *Value) *Value {
	changed := *v
	changed.Members = slices.Clone(v.Members)
	at := slices.IndexFunc(v.Members, func(m Member) bool { return m.Key == key })
	switch {
	case value == nil:
		changed.Members = slices.DeleteFunc(changed.Members, func(m Member) bool { return m.Key == key })
	case at < 0:
		changed.Members = append(changed.Members, Member{key, value.Line, value})
	default:
		changed.Members[at] = Member{key, value.Line, value}
	}
	return &changed
}

// JSON encodes the value, with keys in the order written.
func (v *Value) JSON() json.RawMessage { return v.appendJSON(nil) }

func (v *Value) appendJSON(out []byte) []byte {
	switch v.Kind {
	case Null:
		return append(out, "null"...)
	case Bool, Number:
		return append(out, v.Text...)
	case String:
		return appendString(out, v.Text)
	case List:
		out = append(out, '[')
		for i, item := range v.Items {
			if i > 0 {
				out = append(out, ',')
			}
			out = item.appendJSON(out)
		}
		return append(out, ']')
	default:
		out = append(out, '{')
		for i, member := range v.Members {
			if i > 0 {
				out = append(out, ',')
			}
			out = member.Value.appendJSON(append(appendString(out, member.Key), ':'))
		}
		return append(out, '}')
	}
}

func appendString(out []byte, text string) []byte {
	encoded, _ := json.Marshal(text) // A string always encodes.
	return append(out, encoded...)
}
