package rego

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// bothForms sets each built-in beside the form that OPA's own tools are given.
const bothForms = `
import data.portable
import data.twincheck
some_set := {fact | some fact in input.facts}
findings contains ["latest", twincheck.latest(facts, input.questions) == portable.latest(facts, input.questions)] if some facts in [input.facts, some_set]
findings contains ["earliest", twincheck.earliest(facts, asked) == portable.earliest(facts, asked)] if {
	some facts in [input.facts, some_set]
	asked := {question | some question in input.questions}
}
findings contains ["group", twincheck.group(facts) == portable.group(facts)] if some facts in [input.facts, some_set]
findings contains ["changes_to", twincheck.changes_to(names) == portable.changes_to(names)] if some names in [{"a"}, ["b", "a", "b"], set()]
findings contains ["words", twincheck.words(text) == portable.words(text)] if some text in input.texts`

func TestPortableHelpersAgreeWithTheFastOnes(t *testing.T) {
	helpers, err := PortableHelpers()
	if err != nil {
		t.Fatal(err)
	}
	spec := packOf(bothForms)
	portable := strings.Replace(string(helpers["twincheck/builtins.rego"]), "package twincheck", "package portable", 1)
	spec.Sources = append(spec.Sources, Source{"portable.rego", portable})
	program, err := Compile(spec)
	if err != nil {
		t.Fatal(err)
	}
	key := rapid.SampledFrom([]any{"a", "b", "", "1", 1, nil, false, []any{"a"}, []any{"a", nil}, map[string]any{"a": 1}})
	rows := func(fields int) *rapid.Generator[[][]any] {
		return rapid.SliceOfN(rapid.Custom(func(r *rapid.T) []any {
			return []any{key.Draw(r, "key"), rapid.IntRange(0, 4).Draw(r, "step"), rapid.IntRange(0, 99).Draw(r, "value")}[:fields]
		}), 0, 30)
	}
	texts := rapid.SliceOfN(rapid.StringMatching(`([ab1Z_@.%+, \n\x{a0}\x{85}éİ²漢-]|a@b\.c){0,30}`), 1, 4)
	change := rapid.MapOf(rapid.SampledFrom([]string{"collection", "id"}), key)
	calls := rapid.SliceOfN(rapid.MapOf(rapid.SampledFrom([]string{"changes", "other"}), rapid.SliceOfN(change, 0, 4)), 0, 4)
	rapid.Check(t, func(r *rapid.T) {
		input, _ := json.Marshal(map[string]any{
			"facts": rows(3).Draw(r, "facts"), "questions": rows(2).Draw(r, "questions"), "texts": texts.Draw(r, "texts"), "calls": calls.Draw(r, "calls"),
		})
		if got := evaluated(t, program, string(input)); got != `{"findings":[["changes_to",true],["earliest",true],["group",true],["latest",true],["words",true]]}` {
			r.Fatal(got)
		}
	})
}

func TestAMalformedJoinIsAnError(t *testing.T) {
	for call, want := range map[string]string{
		`group(input.rows)`:                `want each item to be [key, value], not ["a"]`,
		`group(input)`:                     "want an array of [key, value], not object",
		`latest(input.rows, [])`:           "want each item to be [key, step, value]",
		`earliest([], [input.rows[0][0]])`: `want each item to be [key, step], not "a"`,
	} {
		program, err := Compile(packOf(fmt.Sprintf("import data.twincheck\nfindings contains twincheck.%s", call)))
		if err != nil {
			t.Fatal(err)
		}
		input, _ := ParseJSON([]byte(`{"rows": [["a"]]}`), Everything)
		if _, err := program.Evaluate(t.Context(), input, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", call, err, want)
		}
	}
}
