package kit

import (
	"encoding/json"
	"maps"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func trees(depth int) *rapid.Generator[any] {
	leaves := rapid.OneOf(
		rapid.String().AsAny(), rapid.Bool().AsAny(), rapid.Int64().AsAny(),
		rapid.SampledFrom([]any{nil, json.Number("-1.50e3"), json.RawMessage(`{"a":[]}`), []any(nil), map[string]any(nil), "<a&b>\u2028"}),
	)
	if depth == 0 {
		return leaves
	}
	inner := trees(depth - 1)
	return rapid.OneOf(leaves, rapid.SliceOfN(inner, 0, 3).AsAny(), rapid.MapOfN(rapid.String(), inner, 0, 3).AsAny())
}

func TestTreesAreWrittenAndReadAsTheStandardLibraryDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := map[string]any{"tree": trees(3).Draw(t, "tree")}
		want, _ := json.Marshal(tree)
		if got := Marshal(tree); string(got) != string(want) {
			t.Fatalf("wrote %s, want %s", got, want)
		}
		if parsed, _ := parseJSON(want); !reflect.DeepEqual(Tree(tree), parsed) {
			t.Fatalf("read %s as %v", want, Tree(tree))
		}
		if got := Marshal(NodeOf(tree)); string(got) != string(want) {
			t.Fatalf("wrote a node as %s, want %s", got, want)
		}
	})
}

type orNull string

func (orNull) NullWhenZero() {}

func (n orNull) MarshalJSON() ([]byte, error) {
	if n == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(n))
}

type Embedded struct {
	Hidden string `json:"name"`
	Shown  int64  `json:"shown,omitempty"`
}

type everyKindOfField struct {
	Embedded
	Name    string              `json:"name"`
	Skipped string              `json:"-"`
	Null    orNull              `json:"null"`
	Pointer *orNull             `json:"pointer,omitempty"`
	Struct  Embedded            `json:"struct,omitempty"`
	Zero    Embedded            `json:"zero,omitzero"`
	List    []bool              `json:"list,omitempty"`
	Kept    []int               `json:"kept,omitzero"`
	Map     map[orNull][]orNull `json:"map"`
	Numbers map[int]uint8       `json:"numbers"`
	Bytes   []byte              `json:"bytes"`
	Odd     []oddFields         `json:"odd"`
	Dated   datedFields         `json:"dated"`
}

type oddFields struct {
	*Embedded
	Untagged int
	Quoted   int `json:"quoted,string"`
}

type datedFields struct {
	Day  day       `json:"day"`
	Days *[]uint16 `json:"days"`
}

type day uint16

func (d day) MarshalText() ([]byte, error) { return time.Unix(int64(d)*86400, 0).UTC().MarshalText() }

func TestAStructBecomesTheNodeThatItsJSONIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := rapid.Make[everyKindOfField]().Draw(t, "row")
		want, _ := json.Marshal(row)
		parsed, _ := parseJSON(want)
		if got, sorted := Marshal(NodeOf(row)), Marshal(parsed); string(got) != string(sorted) {
			t.Fatalf("wrote a node as %s, want %s", got, sorted)
		}
	})
}

func TestANodeIsEditedAsAMapIs(t *testing.T) {
	names := rapid.StringMatching("[a-c]{0,2}")
	rapid.Check(t, func(t *rapid.T) {
		node, want := new(Node), map[string]any{}
		for range 30 {
			switch name, value := names.Draw(t, "name"), rapid.Int().Draw(t, "value"); rapid.IntRange(0, 2).Draw(t, "edit") {
			case 0:
				node.Set(name, value)
				want[name] = value
			case 1:
				node.Delete(name)
				delete(want, name)
			default:
				defaults := rapid.MapOf(names, rapid.Bool().AsAny()).Draw(t, "defaults")
				node.Fill(new(Node).SetAll(defaults))
				maps.Copy(defaults, want)
				want = defaults
			}
			if got := Marshal(node); string(got) != string(Marshal(want)) {
				t.Fatalf("has %s, want %s", got, Marshal(want))
			}
		}
	})
}
