package policy

import (
	"bytes"
	"fmt"
	"iter"
	"strconv"
)

// This file finds where JSON values start and end without decoding them. The host writes the input, so it is
// valid; anything else is refused or misread, and never read past its end.

// badInput unwinds a rule to Judge, so that rules need no error plumbing.
type badInput struct{ error }

func refuse(format string, args ...any) { panic(badInput{fmt.Errorf(format, args...)}) }

// entries yields an object's quoted keys with their values, or a list's items without keys. Null has none.
func entries(data []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		at := skipSeparators(data, 0)
		opening := data[at]
		if opening == 'n' {
			return
		} else if opening != '{' && opening != '[' {
			refuse("expected an object or a list, got %.40q", data)
		}
		for at = skipSeparators(data, at+1); data[at] != '}' && data[at] != ']'; {
			var key []byte
			if opening == '{' {
				end := stringEnd(data, at)
				key, at = data[at:end], skipSeparators(data, end)
			}
			end := valueEnd(data, at)
			if !yield(key, data[at:end:end]) {
				return
			}
			at = skipSeparators(data, end)
		}
	}
}

func skipSeparators(data []byte, at int) int {
	for ; at < len(data); at++ {
		if c := data[at]; c > ' ' && c != ',' && c != ':' {
			return at
		}
	}
	return endsEarly()
}

func valueEnd(data []byte, at int) int {
	if c := data[at]; c == '"' {
		return stringEnd(data, at)
	} else if c != '{' && c != '[' {
		for at++; at < len(data) && data[at] > ' ' && data[at] != ',' && data[at] != '}' && data[at] != ']'; {
			at++
		}
		return at
	}
	// One loop with no call in it: Go's Wasm pays dearly for each.
	for depth, quoted := 0, false; at < len(data); at++ {
		switch c := data[at]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			at++
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return endsEarly()
}

func stringEnd(data []byte, at int) int {
	for at++; at < len(data); at++ {
		switch data[at] {
		case '"':
			return at + 1
		case '\\':
			at++
		}
	}
	return endsEarly()
}

func endsEarly() int {
	refuse("the input ends in the middle of a value")
	return 0
}

func index(object []byte) map[string][]byte {
	members := map[string][]byte{}
	for name, value := range entries(object) {
		members[text(name)] = value
	}
	return members
}

func each[T any](list []byte, read func([]byte) T) []T {
	items := []T{}
	for _, item := range entries(list) {
		items = append(items, read(item))
	}
	return items
}

func text(value []byte) string {
	if len(value) >= 2 && value[0] == '"' && bytes.IndexByte(value, '\\') < 0 {
		return string(value[1 : len(value)-1])
	}
	if string(value) == "null" {
		return ""
	}
	return Decode[string](value)
}

func whole(value []byte) int64 {
	number, err := strconv.ParseInt(string(value), 10, 64)
	if err != nil {
		refuse("expected a whole number, got %.40q", value)
	}
	return number
}
