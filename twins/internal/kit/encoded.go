package kit

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// Twins often take apart JSON that they have just encoded. Checking it again would cost more than reading it, so
// these functions are for valid JSON alone, never for a request.

// Fields splits an object into its members. Any other value has none.
func Fields(encoded []byte) map[string]json.RawMessage {
	fields := map[string]json.RawMessage{}
	if object := gjson.ParseBytes(encoded); object.IsObject() {
		for name, value := range object.ForEach {
			fields[name.Str] = json.RawMessage(value.Raw)
		}
	}
	return fields
}

// Tree is a value's JSON as maps and slices, with numbers kept exact.
func Tree(value any) any { return treeOf(gjson.ParseBytes(Marshal(value))) }

func treeOf(value gjson.Result) any {
	switch {
	case value.IsObject():
		object := map[string]any{}
		for name, member := range value.ForEach {
			object[name.Str] = treeOf(member)
		}
		return object
	case value.IsArray():
		items := []any{}
		for _, item := range value.ForEach {
			items = append(items, treeOf(item))
		}
		return items
	case value.Type == gjson.Number:
		return json.Number(value.Raw)
	default:
		return value.Value()
	}
}

// Quote is Marshal for text, and quicker when none of it needs escaping.
func Quote(text string) json.RawMessage {
	if strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' || r > '~' || r == '"' || r == '\\' || r == '<' || r == '>' || r == '&'
	}) {
		return Marshal(text)
	}
	return append(append(append(make([]byte, 0, len(text)+2), '"'), text...), '"')
}
