package kit

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"
)

func FuzzQuickReadersAgreeWithTheStandardOne(f *testing.F) {
	for _, seed := range []string{
		`{}`, `null`, `[[], {}, [null, true]]`, `{"a": {"b": [1.50, -2e3, 9007199254740993]}, "a": "last", "": ""}`,
		`{"\u00e9\n": "\ud83d\ude00 \"\\ <&>", "lone": "\ud800 x"}`, ` {"a" : [ 1 , "]" ] } `, `"text"`, "plain", "a<b", "\xff",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, want := Quote(string(data)), Marshal(string(data)); !bytes.Equal(got, want) {
			t.Errorf("Quote gives %s, want %s", got, want)
		}
		value, err := parseJSON(data)
		if err != nil {
			return
		}
		if got := Tree(value); !reflect.DeepEqual(got, value) {
			t.Errorf("Tree gives %#v, want %#v", got, value)
		}
		encoded, want := Marshal(value), map[string]json.RawMessage{}
		if _, isObject := value.(map[string]any); isObject {
			_ = json.Unmarshal(encoded, &want)
		}
		if got := Fields(encoded); !reflect.DeepEqual(got, want) {
			t.Errorf("Fields gives %s, want %s", got, want)
		}
	})
}
