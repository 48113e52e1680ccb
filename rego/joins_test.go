package rego

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// joinsByDefinition sets each built-in join beside what it means, written the slow and plain way.
const joinsByDefinition = `
import data.twincheck
closest(direction) := {[key, step]: input.facts[best[1]][2] |
	some [key, step] in input.questions
	best := max([[direction * fact[1], i] | some i, fact in input.facts; fact[0] == key; direction * fact[1] <= direction * step])
}
grouped := {key: [fact[1] | some fact in input.facts; fact[0] == key] | some [key, _, _] in input.facts}
findings contains ["latest", twincheck.latest(input.facts, input.questions) == closest(1)]
findings contains ["earliest", twincheck.earliest(input.facts, {q | some q in input.questions}) == closest(-1)]
findings contains ["group", twincheck.group(input.facts) == grouped]`

func TestJoinsAgreeWithTheirDefinitions(t *testing.T) {
	program, err := Compile(packOf(joinsByDefinition))
	if err != nil {
		t.Fatal(err)
	}
	key := rapid.SampledFrom([]any{"a", "b", "", "1", 1, nil, false, []any{"a"}, []any{"a", nil}, map[string]any{"a": 1}})
	rows := func(fields int) *rapid.Generator[[][]any] {
		return rapid.SliceOfN(rapid.Custom(func(r *rapid.T) []any {
			return []any{key.Draw(r, "key"), rapid.IntRange(0, 4).Draw(r, "step"), rapid.IntRange(0, 99).Draw(r, "value")}[:fields]
		}), 0, 30)
	}
	rapid.Check(t, func(r *rapid.T) {
		input, _ := json.Marshal(map[string]any{"facts": rows(3).Draw(r, "facts"), "questions": rows(2).Draw(r, "questions")})
		if got := evaluated(t, program, string(input)); got != `{"findings":[["earliest",true],["group",true],["latest",true]]}` {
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
		input, _ := ParseJSON([]byte(`{"rows": [["a"]]}`))
		if _, err := program.Evaluate(t.Context(), input, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", call, err, want)
		}
	}
}
