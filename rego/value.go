package rego

import (
	"bytes"
	"encoding/json"
	"errors"
	"sync"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"
)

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

const (
	// Scalars up to this length are shared: keys, ids, amounts and the like.
	longestInterned = 48
	mostInterned    = 1 << 16
	// mostRowBytes bounds the JSON of the rows that a reader remembers.
	mostRowBytes = 1 << 20
	// deepest matches encoding/json.
	deepest = 10_000
)

var (
	errNotJSON = errors.New("the input is not valid JSON")
	readers    = sync.Pool{New: func() any { return &reader{interned: map[string]Value{}, rows: map[string]Value{}} }}
)

// ParseJSON converts JSON in one pass, sharing repeated keys and short scalars.
func ParseJSON(data []byte) (Value, error) {
	r := readers.Get().(*reader)
	return r.finish(r.document(data))
}

// ParseRows converts JSON values into an array. It remembers recent rows, since the runs of one search, and the
// first and last state of one run, have most of theirs in common.
func ParseRows(rows []json.RawMessage) (Value, error) {
	r := readers.Get().(*reader)
	items := make([]Value, len(rows))
	for i, row := range rows {
		if items[i] = r.row(row); items[i] == nil {
			return r.finish(nil)
		}
	}
	return r.finish(ast.ArrayTerm(items...))
}

// A reader's methods return nil for what is not JSON.
type reader struct {
	data     []byte
	at       int
	interned map[string]Value
	rows     map[string]Value
	rowBytes int
	// stack holds the members of the arrays and objects that are still open.
	stack []Value
}

// finish gives the reader back, unless it stopped halfway.
func (r *reader) finish(value Value) (Value, error) {
	if value == nil {
		return nil, errNotJSON
	}
	r.data = nil
	clear(r.stack[:cap(r.stack)])
	readers.Put(r)
	return value, nil
}

func (r *reader) document(data []byte) Value {
	r.data, r.at = data, 0
	value := r.value(0)
	if r.peek(); r.at < len(data) {
		return nil
	}
	return value
}

func (r *reader) row(data []byte) Value {
	value := r.rows[string(data)]
	if value == nil {
		if r.rowBytes += len(data); r.rowBytes > mostRowBytes {
			clear(r.rows)
			r.rowBytes = len(data)
		}
		value = r.document(data)
		r.rows[string(data)] = value
	}
	return value
}

func (r *reader) peek() byte {
	for ; r.at < len(r.data); r.at++ {
		if c := r.data[r.at]; c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

func (r *reader) take(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.at++
	return true
}

func (r *reader) value(depth int) Value {
	switch {
	case depth > deepest:
		return nil
	case r.take('{'):
		return r.object(depth + 1)
	case r.take('['):
		return r.array(depth + 1)
	default:
		return r.scalar()
	}
}

func (r *reader) object(depth int) Value {
	if r.take('}') {
		return ast.InternedEmptyObject
	}
	base := len(r.stack)
	for more := true; more; more = r.take(',') {
		if r.peek() != '"' {
			return nil
		}
		key := r.scalar()
		if key == nil || !r.take(':') {
			return nil
		}
		value := r.value(depth)
		if value == nil {
			return nil
		}
		r.stack = append(r.stack, key, value)
	}
	if !r.take('}') {
		return nil
	}
	object := ast.NewObjectWithCapacity((len(r.stack) - base) / 2)
	for i := base; i < len(r.stack); i += 2 {
		object.Insert(r.stack[i], r.stack[i+1])
	}
	r.stack = r.stack[:base]
	return ast.NewTerm(object)
}

func (r *reader) array(depth int) Value {
	if r.take(']') {
		return ast.InternedEmptyArray
	}
	base := len(r.stack)
	for more := true; more; more = r.take(',') {
		item := r.value(depth)
		if item == nil {
			return nil
		}
		r.stack = append(r.stack, item)
	}
	if !r.take(']') {
		return nil
	}
	items := append([]Value(nil), r.stack[base:]...)
	r.stack = r.stack[:base]
	return ast.ArrayTerm(items...)
}

func (r *reader) scalar() Value {
	text := r.token()
	if len(text) > longestInterned {
		return scalarOf(text)
	}
	value := r.interned[string(text)]
	if value == nil {
		if len(r.interned) >= mostInterned {
			clear(r.interned)
		}
		value = scalarOf(text)
		r.interned[string(text)] = value
	}
	return value
}

// token takes a quoted string, or else whatever comes before the next separator.
func (r *reader) token() []byte {
	quoted := r.peek() == '"'
	start := r.at
	if !quoted {
		for r.at < len(r.data) && r.data[r.at] > ' ' && r.data[r.at] != ',' && r.data[r.at] != '}' && r.data[r.at] != ']' {
			r.at++
		}
		return r.data[start:r.at]
	}
	for r.at++; r.at < len(r.data); r.at++ {
		switch r.data[r.at] {
		case '\\':
			r.at++
		case '"':
			r.at++
			return r.data[start:r.at]
		}
	}
	return nil
}

func scalarOf(text []byte) Value {
	switch {
	case len(text) == 0:
		return nil
	case text[0] == '"' && bytes.IndexByte(text, '\\') < 0 && utf8.Valid(text):
		return ast.StringTerm(string(text[1 : len(text)-1]))
	case text[0] == '"':
		var unescaped string
		if json.Unmarshal(text, &unescaped) != nil {
			return nil
		}
		return ast.StringTerm(unescaped)
	case !json.Valid(text):
		return nil
	case text[0] == 'n':
		return ast.InternedNullTerm
	case text[0] == 't' || text[0] == 'f':
		return ast.InternedTerm(text[0] == 't')
	default:
		return ast.NumberTerm(json.Number(text))
	}
}
