package kit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// Marshal encodes a twin's own value. Failure is a bug in the twin, so it panics.
//
// It writes what json.Marshal would, but for raw JSON in a tree, which it copies. It takes a third of the time, and
// playing a long run takes a third less with it.
func Marshal(value any) json.RawMessage {
	return encode(func(out []byte) []byte {
		switch value.(type) {
		case nil, *Node, map[string]any:
			return appendTree(out, value)
		default:
			return appendValue(out, reflect.ValueOf(value), layoutOf(reflect.TypeOf(value)))
		}
	})
}

func encode(write func([]byte) []byte) json.RawMessage {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = write((*buffer)[:0])
	return bytes.Clone(*buffer)
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func appendTree(out []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(out, "null"...)
	case bool:
		return strconv.AppendBool(out, v)
	case string:
		return appendString(out, v)
	case json.Number:
		if v != "" {
			return append(out, v...)
		}
	case json.RawMessage:
		if v != nil {
			return append(out, v...)
		}
	case []any:
		if v != nil {
			out = append(out, '[')
			for _, item := range v {
				out = append(appendTree(out, item), ',')
			}
			return closeWith(out, ']')
		}
	case *Node:
		if v == nil {
			return append(out, "null"...)
		}
		out = append(out, '{')
		for _, m := range v.members {
			out = append(appendTree(append(appendString(out, m.name), ':'), m.value), ',')
		}
		return closeWith(out, '}')
	case map[string]any:
		if v != nil {
			names := slices.AppendSeq(make([]string, 0, len(v)), maps.Keys(v))
			slices.Sort(names)
			out = append(out, '{')
			for _, name := range names {
				out = append(appendTree(append(appendString(out, name), ':'), v[name]), ',')
			}
			return closeWith(out, '}')
		}
	}
	return appendValue(out, reflect.ValueOf(value), layoutOf(reflect.TypeOf(value)))
}

func appendValue(out []byte, value reflect.Value, l *layout) []byte {
	switch kind := value.Kind(); {
	case l.special:
		return append(out, marshalSpecial(value)...)
	case isNull(value, l):
		return append(out, "null"...)
	case kind == reflect.String:
		return appendString(out, value.String())
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case kind == reflect.Pointer || kind == reflect.Interface:
		return appendValue(out, value.Elem(), layoutOf(value.Elem().Type()))
	case kind == reflect.Slice:
		out = append(out, '[')
		for i := range value.Len() {
			out = append(appendValue(out, value.Index(i), layoutOf(value.Type().Elem())), ',')
		}
		return closeWith(out, ']')
	case kind == reflect.Map:
		out = append(out, '{')
		for _, name := range sortedKeys(value) {
			out = append(appendString(out, name.String()), ':')
			out = append(appendValue(out, value.MapIndex(name), layoutOf(value.Type().Elem())), ',')
		}
		return closeWith(out, '}')
	case kind == reflect.Struct:
		out = append(out, '{')
		for _, field := range l.fields {
			if member, present := field.in(value); present {
				out = append(append(append(out, '"'), field.name...), '"', ':')
				out = append(appendValue(out, member, field.layout()), ',')
			}
		}
		return closeWith(out, '}')
	default:
		return strconv.AppendInt(out, value.Int(), 10)
	}
}

func sortedKeys(object reflect.Value) []reflect.Value {
	names := object.MapKeys()
	slices.SortFunc(names, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	return names
}

func isNull(value reflect.Value, l *layout) bool {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map:
		return value.IsNil()
	default:
		return l.nullWhenZero && value.IsZero()
	}
}

func marshalSpecial(value reflect.Value) []byte {
	if value.CanAddr() {
		value = value.Addr()
	}
	encoded, err := json.Marshal(value.Interface())
	if err != nil {
		panic(fmt.Sprintf("encode %s: %v", value.Type(), err))
	}
	return encoded
}

// closeWith ends a list or an object, in place of its last comma.
func closeWith(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}

// needsEscape is true of all but printable ASCII, and of what encoding/json escapes of that.
var needsEscape = func() (bytes [256]bool) {
	for c := range bytes {
		bytes[c] = c < ' ' || c > '~' || strings.ContainsRune(`"\<>&`, rune(c))
	}
	return bytes
}()

func appendString(out []byte, text string) []byte {
	for i := range len(text) {
		if needsEscape[text[i]] {
			return gjson.AppendJSONString(out, text)
		}
	}
	return append(append(append(out, '"'), text...), '"')
}
