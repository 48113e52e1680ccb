package rego

import (
	"fmt"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/topdown"
	"pgregory.net/rapid"
)

const comprehensions = `
partners(id) := {r.n | some r in input.right; r.key == id} if id != "c" else := {r.n: 1 | some r in input.right; r.key == id}
findings contains [i, mine, partners(id), nested, count(again)] if {
	some i, row in input.left
	id := row.key
	mine := [r.n | some r in input.right; r.key == id]
	again := {n | input.right[n].key == id}
	nested := [[[j | input.right[j]], [j | input.right[j].key == id]] | true]
}`

func TestShortenedMissesChangeNoResult(t *testing.T) {
	plain, err := compile(packOf(comprehensions))
	if err != nil {
		t.Fatal(err)
	}
	shortened, err := Compile(packOf(comprehensions))
	if err != nil {
		t.Fatal(err)
	}
	key := rapid.SampledFrom([]string{`"a"`, `"b"`, `"c"`, `""`, `"1"`, "1", "1.0", "null", "false", `["a"]`})
	rows := rapid.SliceOfN(rapid.Custom(func(r *rapid.T) string {
		return fmt.Sprintf(`{"key": %s, "n": %d}`, key.Draw(r, "key"), rapid.IntRange(0, 3).Draw(r, "n"))
	}), 0, 5)
	rapid.Check(t, func(r *rapid.T) {
		input := fmt.Sprintf(`{"left": [%s], "right": [%s]}`, strings.Join(rows.Draw(r, "left"), ","), strings.Join(rows.Draw(r, "right"), ","))
		if want, got := evaluated(t, plain, input), evaluated(t, shortened, input); got != want || got[0] != '{' {
			r.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestJoinWithoutPartnersIsLinear(t *testing.T) {
	program, err := Compile(packOf("findings contains mine if { some id in input.left; mine := [r | some r in input.right; r.key == id] }"))
	if err != nil {
		t.Fatal(err)
	}
	steps := func(rows int) int {
		input, _ := ParseJSON(fmt.Appendf(nil, `{"left": [%s"a"], "right": [%s{}]}`, strings.Repeat(`"a",`, rows), strings.Repeat(`{"key": "b"},`, rows)), Everything)
		tracer := topdown.NewBufferTracer()
		if _, err := program.evaluate(t.Context(), input, nil, tracer); err != nil {
			t.Fatal(err)
		}
		return len(*tracer)
	}
	if few, many := steps(10), steps(100); many > 10*few {
		t.Errorf("ten times the rows takes %d steps, against %d", many, few)
	}
}
