package kit

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/tidwall/gjson"
)

// Fields splits an encoded object into its members. Any other value has none.
func Fields(encoded []byte) map[string]json.RawMessage {
	fields := map[string]json.RawMessage{}
	if object := gjson.ParseBytes(encoded); object.IsObject() && gjson.ValidBytes(encoded) {
		for name, value := range object.ForEach {
			fields[name.Str] = json.RawMessage(value.Raw)
		}
	}
	return fields
}

// Tree is a value's JSON as maps and slices, with numbers kept exact.
func Tree(value any) any {
	tree, _ := parseJSON(Marshal(value)) // Marshal writes JSON.
	return tree
}

// ParseObject reads one JSON object as an argument tree, with numbers kept exact. No bytes is no arguments.
func ParseObject(data []byte) (map[string]any, error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return map[string]any{}, nil
	}
	value, err := parseJSON(data)
	if err != nil {
		return nil, err
	}
	if value == nil {
		return map[string]any{}, nil
	}
	object, ok := value.(map[string]any)
	if !ok {
		return nil, errors.New("expected a JSON object")
	}
	return object, nil
}

func parseJSON(data []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("unexpected text after the JSON value")
	}
	return value, nil
}

func deeperThan(value any, levels int) bool {
	switch v := value.(type) {
	case map[string]any:
		for _, child := range v {
			if deeperThan(child, levels-1) {
				return true
			}
		}
	case []any:
		for _, child := range v {
			if deeperThan(child, levels-1) {
				return true
			}
		}
	default:
		return false
	}
	return levels <= 0
}
