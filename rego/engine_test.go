package rego

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"
)

func TestAllowedBuiltinsExistAndAreDeterministic(t *testing.T) {
	for name := range strings.FieldsSeq(allowed) {
		if builtin := ast.BuiltinMap[name]; builtin == nil || builtin.Nondeterministic {
			t.Errorf("%s is unknown or not deterministic", name)
		}
	}
}

func packOf(rules string) Spec {
	return Spec{Pack: "acme", Sources: []Source{{"acme.rego", "package packs.acme\nimport data.twincheck as tc\n" + rules}}}
}

func evaluated(t *testing.T, program *Program, input string) string {
	t.Helper()
	value, err := ParseJSON([]byte(input), program.Reads)
	if err != nil {
		t.Fatal(err)
	}
	output, err := program.Evaluate(t.Context(), value, nil)
	if err != nil {
		return err.Error()
	}
	return string(output)
}

func TestHelpersAreLinkedWhereverTheyAreMentioned(t *testing.T) {
	for _, rules := range []string{
		"findings contains count(tc.agent_calls)",
		"findings contains 1 if { some _ in tc.agent_calls }",
		"findings contains 1 if { every step in [1] { tc.by_agent(step) } }",
		`findings contains to_number($"{count(tc.agent_calls)}")`,
		"findings := [] if false else := [count(data.twincheck.agent_calls)]",
		"n[count(tc.agent_calls)] := 0\nfindings contains key if { some key, _ in n }",
		"findings contains [0, 1][count(tc.agent_calls)]",
	} {
		program, err := Compile(packOf(rules))
		if err != nil {
			t.Fatalf("%s: %v", rules, err)
		}
		if got := evaluated(t, program, `{"calls": [{"kind": "call"}]}`); got != `{"findings":[1]}` || len(program.Reads.Named) != 1 {
			t.Errorf("%s gives %s and reads %v", rules, got, program.Reads)
		}
	}
}

func FuzzParseJSON(f *testing.F) {
	f.Add([]byte(` {"a": [1, -2.5e3, true, null, "é\n\"\ud83d\ude00", {}, []], "a": {"": "\\"}} `))
	f.Add([]byte(`["` + strings.Repeat("long ", 20) + "\"]"))
	f.Add([]byte(`[1,]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := ParseJSON(data, Everything)
		if !json.Valid(data) || !utf8.Valid(data) {
			return
		}
		var parsed any
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if decoder.Decode(&parsed) != nil || err != nil || got.String() != ast.MustInterfaceToValue(parsed).String() {
			t.Errorf("%s gives %v, %v", data, got, err)
		}
	})
}
