package kit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// Marshal encodes a twin's own value. Failure is a bug in the twin, so it panics.
func Marshal(value any) json.RawMessage {
	switch value.(type) {
	case *Node, map[string]any:
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)
		*buffer = appendTree((*buffer)[:0], value)
		return bytes.Clone(*buffer)
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("encode %T: %v", value, err))
	}
	return encoded
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// appendTree writes what json.Marshal would, but copies raw JSON as it is. Every Stripe reply is a tree, and
// with encoding/json a long run of payments takes about a third longer to play.
func appendTree(out []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(out, "null"...)
	case bool:
		return strconv.AppendBool(out, v)
	case string:
		return appendString(out, v)
	case json.Number:
		return append(out, cmp.Or(v, "0")...)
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
		if v != nil {
			out = append(out, '{')
			for _, m := range v.members {
				out = appendMember(out, m.name, m.value)
			}
			return closeWith(out, '}')
		}
	case map[string]any:
		if v != nil {
			out = append(out, '{')
			for _, name := range slices.Sorted(maps.Keys(v)) {
				out = appendMember(out, name, v[name])
			}
			return closeWith(out, '}')
		}
	default:
		return append(out, Marshal(value)...)
	}
	return append(out, "null"...)
}

func appendMember(out []byte, name string, value any) []byte {
	return append(appendTree(append(appendString(out, name), ':'), value), ',')
}

// closeWith ends a list or an object, in place of its last comma.
func closeWith(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}

var needsEscape = func() (bytes [256]bool) {
	for c := range bytes {
		bytes[c] = c < ' ' || c > '~' || strings.ContainsRune(`"\<>&`, rune(c))
	}
	return bytes
}()

// appendString copies plain text whole. A run that keeps updating a very large object ends over a fifth sooner for it.
func appendString(out []byte, text string) []byte {
	for i := range len(text) {
		if needsEscape[text[i]] {
			return gjson.AppendJSONString(out, text)
		}
	}
	return append(append(append(out, '"'), text...), '"')
}
