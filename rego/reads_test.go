package rego

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"gopkg.in/yaml.v3"
)

func TestAProgramIsGivenOnlyWhatItReads(t *testing.T) {
	const input = `{
		"calls": [{"step": 1, "kind": "call", "changes": [
			{"collection": "stripe.refunds", "after": {"id": "re_1", "amount": 5}},
			{"collection": "stripe.events", "after": {"id": "evt_1", "amount": 6}}]}],
		"state": {"stripe": {"refunds": [{"id": "re_1", "amount": 5, "created_step": 1}], "events": [{"id": "evt_1"}]}},
		"settings": {"name": "stripe.refunds"}}`
	doubling := "f0(x) := [x]\n"
	for i := range 40 {
		doubling += fmt.Sprintf("f%d(x) := 1 if { f%d([x]); f%[2]d({\"a\": x}) }\n", i+1, i)
	}
	for rules, want := range map[string]string{
		`findings contains r.amount if some r in input.state.stripe.refunds`: `{"state":{"stripe":{"refunds":[{"amount":5}]}}}`,
		`findings contains r if some r in input.state.stripe.refunds`:        `{"state":{"stripe":{"refunds":[{"amount":5,"created_step":1,"id":"re_1"}]}}}`,
		`findings contains count(input.state.stripe.refunds)`:                `{"state":{"stripe":{"refunds":[{}]}}}`,
		`findings contains tc.field(r, "id") if some r in tc.made("stripe.refunds")`: `{"calls":[{"kind":"call"}],` +
			`"state":{"stripe":{"refunds":[{"created_step":1,"id":"re_1"}]}}}`,
		`findings contains count(tc.made(input.settings.name))`: `{"calls":[{"kind":"call"}],"settings":{"name":"stripe.refunds"},` +
			`"state":{"stripe":{"events":[{"id":"evt_1"}],"refunds":[{"amount":5,"created_step":1,"id":"re_1"}]}}}`,
		`findings contains [call.step, change.after.amount] if some [call, change] in tc.changes_to({"stripe.refunds"})`: `{"calls":[{"changes":[` +
			`{"after":{"amount":5},"collection":"stripe.refunds"},{"collection":"stripe.events"}],"step":1}]}`,
		"name := \"id\"\nread := input.state.stripe.refunds[0][name]\nfindings contains n if n := read with name as \"amount\"": `{"state":{"stripe":` +
			`{"refunds":[{"amount":5,"created_step":1,"id":"re_1"}]}}}`,
		"by_id[r.id] := r if some r in input.state.stripe.refunds\nfindings contains by_id.re_1.amount": `{"state":{"stripe":` +
			`{"refunds":[{"amount":5,"created_step":1,"id":"re_1"}]}}}`,
		doubling + `findings contains f40(input.state.stripe.events)`: `{"state":{"stripe":{"events":[{"id":"evt_1"}]}}}`,
	} {
		program, err := Compile(packOf(rules))
		if err != nil {
			t.Fatalf("%s: %v", rules, err)
		}
		given, _ := ParseJSON([]byte(input), program.Reads)
		if !given.Equal(ast.MustParseTerm(want)) {
			t.Errorf("%s is given %s, want %s", rules, given, want)
		}
	}
}

func TestOPAsOwnWorkSeesWhatItWouldHave(t *testing.T) {
	const input = `{"first": {"id": 1}, "second": {"id": 2}, "limits": {"a": 5, "b": 5}, "calls": [{"service": "a"}, {"service": "b"}]}`
	for _, rules := range []string{
		"rows[key] := input.first if key := \"a\"\nrows.a := input.second\nfindings contains type_name(rows[_])",
		`findings contains type_name(rows[1]) if rows := {1: input[name] | walk(["first", "second"], [[_], name])}`,
		`findings contains count(steps) if {
			some service in ["a"]
			steps := [1 | some call in input.calls; call.service == service; 1 < object.get(input.limits, service, null)]
		}`,
	} {
		program, err := Compile(packOf(rules))
		if err != nil {
			t.Fatalf("%s: %v", rules, err)
		}
		if got, want := bothWays(t, program, []byte(input)); got != want {
			t.Errorf("%s gives %s, want %s", rules, got, want)
		}
	}
}

func TestAFunctionPrintsForEachObject(t *testing.T) {
	spec := packOf("big(row) if print(row.amount)\nfindings contains 1 if { every row in input.rows { big(row) } }")
	spec.Print = true
	program, err := Compile(spec)
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	input, _ := ParseJSON([]byte(`{"rows": [{"id": 1, "amount": 5}, {"id": 2, "amount": 5}]}`), program.Reads)
	if _, err := program.Evaluate(t.Context(), input, &printed); err != nil || printed.String() != "5\n5\n" {
		t.Errorf("printed %q, %v", printed.String(), err)
	}
}

// derivations each make a value z, if they can, of the earlier values x and y.
var derivations = []string{
	`z := x.a`, `z := x.b`, `z := x[0]`, `z := x[_]`, `z := x[y]`, `some z, _ in x`, `some key in ["a", "c"]; z := x[key]`,
	`z := [x, y]`, `z := {"a": x, "b": y}`, `z := {x, y}`, `z := {x: y}`, `z := {k: v | some k, v in x}`, `z := [v | some v in x]`,
	`[z, _] := x`, `[_, [z]] := x`, `{"a": z} := x`, `[z, y] = x`, `x[[z, _]]`, `x[k] = y[k]; z := k`,
	`x == y; z := x`, `x != y; z := y`, `x.a == 1; z := x`, `x != []; z := x`, `not x.b; z := x`, `z := x in y`,
	`every v in x { v.a }; z := x`, `every k, _ in x { k != "c" }; z := x`, `walk(x, [_, z])`, `z := sort([x, y])`,
	`type_name(x) in {"array", "object", "set"}; z := count(x)`, `z := json.marshal(x)`,
	`is_object(x); z := object.get(x, "a", y)`, `is_object(x); z := object.get(x, y, 0)`, `is_object(x); z := object.get(x, [y], 0)`,
	`is_object(x); z := object.get(x, split("a.b", "."), y)`, `is_object(x); z := object.get(x, [], y)`, `is_object(x); z := object.keys(x)`,
	`is_object(x); z := object.filter(x, ["a", "b"])`, `is_object(x); z := object.filter(x, {"b": 0})`, `is_object(x); z := object.remove(x, {"a"})`,
	`is_object(x); is_object(y); z := object.filter(x, y)`, `is_object(x); is_array(y); z := object.remove(x, y)`,
	`is_object(x); is_object(y); z := object.union(x, y)`, `is_array(x); is_array(y); z := array.concat(x, y)`,
	`z := array.flatten([x, [y]])`, `is_array(x); z := array.flatten(x)`, `is_array(x); z := array.reverse(x)`, `is_array(x); z := array.slice(x, 1, 3)`,
	`z := tc.group([[x, y], [y, x]])`, `z := tc.group([[1, x]])[1]`, `some z in tc.latest([[x, 1, y], [y, x, x]], [[x, 2], [y, y]])`,
	`z := tc.earliest([[x, 1, 1]], [[y, 0]])`, `z := tc.earliest([[1, x, 1]], [[1, y]])`,
	`z := {1: v | some v in x}`, `z := {k: [v] | some k, v in x}`, `z := only(x)`, `z := rival(x, y)`, `z := by_type(x)`,
	`z := {1: x[k] | walk(y, [[k], _])}`,
	`set := {y}; set[x]; z := 1`, `z := array.flatten([{"a": x}, [y]])[_].a`, `z := [type_name(x.a), x[_].b]`,
	`some [_, z] in twincheck.changes_to([{"changes": [{"collection": y, "a": x}]}], {"a"})`,
	`z := field(x, "a")`, `z := field(x, y)`, `z := either(x, y)`, `z := first(x)`, `z := keyed[x]`, `z := data.packs.acme.nested[_].b`,
}

const derivingFunctions = `
field(row, name) := row[name]
either(p, q) := p.c if p.a == q.a else := q
first([head, _]) := head
only(p) := member if some member in p
rival(p, _) := p.a
rival(_, q) := q.a
by_type(p) := {type_name(member): member | some member in p}
keyed[key] := member if some key, member in input.a
nested.one := input.b
nested.two[key] := member if some key, member in input.c
`

func randomJSON(random *rand.Rand, depth int) any {
	switch kind := random.IntN(6); {
	case depth == 0 || kind == 0:
		return []any{1, 1, "a", "b", 0, false, nil, []string{"a", "b"}}[random.IntN(8)]
	case kind == 1:
		return []any{randomJSON(random, depth-1), randomJSON(random, depth-1)}
	default:
		object := map[string]any{}
		for _, name := range []string{"abc", "ab", "bc", "a"}[random.IntN(4)] {
			object[string(name)] = randomJSON(random, depth-1)
		}
		return object
	}
}

func TestWhatIsLeftOutNeverChangesAResult(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var inputs [][]byte
	for range 5 {
		input, twin := map[string]any{}, randomJSON(random, 2)
		for _, name := range []string{"a", "b", "c", "xs", "ys"} {
			input[name] = []any{twin, []string{"a", "b"}, randomJSON(random, 1), randomJSON(random, 2), randomJSON(random, 3)}
		}
		encoded, _ := json.Marshal(input)
		inputs = append(inputs, encoded)
	}
	other := func() string { return derivations[random.IntN(len(derivations))] }
	for _, derivation := range derivations {
		for _, look := range []string{`[type_name(z), z == 1]`, `[(v == 1) | some v in z]`, `[(z.a == 1) | true]`, `z`} {
			for _, chain := range [][]string{{derivation}, {other(), derivation}, {derivation, other()}, {other(), derivation, other()}} {
				rules, from := derivingFunctions, "input.xs"
				for i, step := range chain {
					rules += fmt.Sprintf("v%d := array.slice([z | some x in %s; some y in input.ys; %s], 0, 25)\n", i, from, step)
					from = fmt.Sprint("v", i)
				}
				rules += fmt.Sprintf("findings contains [%s | some z in %s]", look, from)
				program, err := Compile(packOf(rules))
				if err != nil && len(chain) > 1 {
					continue // OPA can tell that some of these mix types.
				} else if err != nil && !strings.Contains(err.Error(), "undefined ref") {
					t.Fatalf("%s: %v", rules, err)
				} else if err != nil {
					continue // The look asks for a member of what is plainly a scalar.
				}
				for _, input := range inputs {
					if got, want := bothWays(t, program, input); got != want {
						t.Fatalf("%s\non %s\ngives %s\nwant  %s", rules, input, got, want)
					}
				}
			}
		}
	}
}

// bothWays evaluates a program on what it reads of an input, and on all of it.
func bothWays(t *testing.T, program *Program, input []byte) (selected, whole string) {
	unselective := *program
	unselective.Reads = Everything
	return evaluated(t, program, string(input)), evaluated(t, &unselective, string(input))
}

func TestBuiltInPacksFindTheSameInWhatTheyRead(t *testing.T) {
	folders, _ := fs.ReadDir(files, "packs")
	for _, folder := range folders {
		suite := builtInSuite(t, folder.Name())
		if len(suite.Tests) == 0 {
			continue // Its cases go through the engine, which gives it only what it reads.
		}
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			program, err := Compile(suite.Spec)
			if err != nil {
				t.Fatal(err)
			}
			inputs := inputsOfUnitTests(t, suite)
			if len(inputs) < 10 || program.Reads.Member("calls").Item().Member("unread") != nil {
				t.Fatalf("there are only %d inputs, or the pack is given whole calls", len(inputs))
			}
			for input := range inputs {
				if got, want := bothWays(t, program, []byte(input)); got != want {
					t.Fatalf("%s gives %s, want %s", input, got, want)
				}
			}
		})
	}
}

func builtInSuite(t *testing.T, id string) Suite {
	var manifest struct {
		Settings map[string]any `yaml:"settings"`
	}
	text, err := os.ReadFile("../policy_packs/" + id + ".yaml")
	if err != nil || yaml.Unmarshal(text, &manifest) != nil {
		t.Fatalf("the manifest cannot be read: %v", err)
	}
	suite := Suite{Spec: Spec{Pack: id}}
	suite.Settings, _ = json.Marshal(manifest.Settings)
	names, _ := fs.Glob(files, "packs/"+id+"/*.rego")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		if source := (Source{name, string(text)}); strings.HasSuffix(name, "_test.rego") {
			suite.Tests = append(suite.Tests, source)
		} else {
			suite.Spec.Sources = append(suite.Spec.Sources, source)
		}
	}
	return suite
}

// inputsOfUnitTests runs the tests, and keeps each input that they put to the pack.
func inputsOfUnitTests(t *testing.T, suite Suite) map[string]bool {
	modules, _, err := suite.parse()
	compiler := newCompiler(false)
	if err != nil || link(modules) != nil || compileTests(t.Context(), compiler, modules) != nil {
		t.Fatalf("the tests do not compile: %v %v", err, compiler.Errors)
	}
	inputs := inputRecorder{}
	for _, test := range suite.unitTests(compiler, modules) {
		if _, err := test.program.results(t.Context(), nil, nil, inputs); err != nil {
			t.Fatal(err)
		}
	}
	return inputs
}

type inputRecorder map[string]bool

func (inputRecorder) Enabled() bool               { return true }
func (inputRecorder) Config() topdown.TraceConfig { return topdown.TraceConfig{} }

func (r inputRecorder) TraceEvent(event topdown.Event) {
	if rule, isRule := event.Node.(*ast.Rule); isRule && event.Op == topdown.EnterOp && ruleName(rule) == findingsRule && event.Input() != nil {
		plain, _ := ast.JSON(event.Input().Value)
		input, _ := json.Marshal(plain)
		r[string(input)] = true
	}
}
