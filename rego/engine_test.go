package rego

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

func TestAllowedBuiltinsExistAndAreDeterministic(t *testing.T) {
	for name := range strings.FieldsSeq(allowed) {
		if builtin := ast.BuiltinMap[name]; builtin == nil || builtin.Nondeterministic {
			t.Errorf("%s is unknown or not deterministic", name)
		}
	}
}

func TestHelpersAreCutWhole(t *testing.T) {
	sources, err := librarySources()
	if err != nil {
		t.Fatal(err)
	}
	awkward := Source{"awkward.rego", "package twincheck\n\na := `\nb := 1\n# text`\n\ndefault c := \"`\" # `\n\nc := 1 if {\n\tfalse\n}\n\nelse := 2\n"}
	for _, source := range append(slices.Clone(sources), awkward) {
		whole, err := parse(source)
		if err != nil {
			t.Fatal(err)
		}
		var pieces []*ast.Rule
		for _, helper := range cutIntoHelpers(source.Name, source.Text) {
			module, err := helper.parse()
			if err != nil {
				t.Fatal(err)
			}
			pieces = append(pieces, module.Rules...)
		}
		slices.SortFunc(pieces, func(a, b *ast.Rule) int { return a.Location.Row - b.Location.Row })
		if !slices.EqualFunc(pieces, whole.Rules, func(a, b *ast.Rule) bool { return a.String() == b.String() && a.Location.Row == b.Location.Row }) {
			t.Errorf("%s is not the sum of its helpers; format it with opa fmt", source.Name)
		}
	}
}

func packOf(rules string) Spec {
	return Spec{Pack: "acme", Sources: []Source{{"acme.rego", "package packs.acme\nimport data.twincheck as tc\n" + rules}}}
}

func evaluated(t *testing.T, program *Program, input string) string {
	t.Helper()
	value, err := ParseJSON([]byte(input))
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
		if got := evaluated(t, program, `{"calls": [{"kind": "call"}]}`); got != `{"findings":[1]}` || len(program.Reads) != 1 || program.Reads[0][0] != "calls" {
			t.Errorf("%s gives %s and reads %v", rules, got, program.Reads)
		}
	}
}

// everyConstruct uses each kind of node that can be saved.
const everyConstruct = `
default limit := 1.50
limit := input.limit
size(n) := "big" if n > limit else := "small" if n > 0 else := null
owed[row.id].by[row.who] := row.n if some row in input.rows
findings contains {"id": id, "mine": mine, "size": size(row.n), "text": $"{id}!", "all": [{r.n | some r in input.rows}, {k: true | owed[k]}]} if {
	some row in input.rows
	id := row.id
	mine := [r.n | some r in input.rows; r.id == id]
	not row.who in {"nobody", false}
	every i, r in input.rows { i >= 0; 1 / r.n }
	tc.quote(id)
}`

func TestCachedProgramEvaluatesTheSame(t *testing.T) {
	dir, spec := t.TempDir(), packOf(everyConstruct)
	fresh, err := CompileCached(spec, dir)
	if err != nil {
		t.Fatal(err)
	}
	cached, err := CompileCached(spec, dir)
	if err != nil || cached.compiler.Graph != nil {
		t.Fatalf("the second program was not read from the cache: %v", err)
	}
	for input, part := range map[string]string{
		`{"rows": [{"id": "a", "who": "x", "n": 2}, {"id": "a", "who": "y", "n": 1}, {"id": "b", "who": "nobody", "n": -1}]}`: `"size":"big"`,
		`{"rows": [{"id": "a", "who": "x", "n": -2}], "limit": 9}`:                                                            `"size":null`,
		`{"rows": [{"id": "a", "who": "x", "n": 0}]}`:                                                                         "acme.rego:13: div: divide by zero",
	} {
		if want, got := evaluated(t, fresh, input), evaluated(t, cached, input); got != want || !strings.Contains(got, part) {
			t.Errorf("cached: %s\nfresh: %s\nwant in both: %s", got, want, part)
		}
	}
	if !slices.ContainsFunc(cached.compiler.Modules["acme.rego"].Rules, func(r *ast.Rule) bool { return hasIndexedComprehension(cached.compiler, r) }) {
		t.Error("the cached program has lost the index of its join")
	}
}

func TestCacheNeverServesOtherRules(t *testing.T) {
	dir := t.TempDir()
	for _, word := range []string{`"one"`, `"two"`, `"one"`} {
		program, err := CompileCached(packOf("findings contains "+word), dir)
		if err != nil || !strings.Contains(evaluated(t, program, "{}"), word) {
			t.Fatalf("%s: %v", word, err)
		}
		saved, _ := filepath.Glob(filepath.Join(dir, "*"))
		for _, file := range saved {
			data, _ := os.ReadFile(file)
			if err := os.WriteFile(file, bytes.ReplaceAll(data, []byte("one"), []byte("bad")), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestBuiltinRulesCanBeCached(t *testing.T) {
	folders, _ := fs.ReadDir(files, "packs")
	for _, folder := range folders {
		spec := Spec{Pack: folder.Name()}
		names, _ := fs.Glob(files, "packs/"+folder.Name()+"/*.rego")
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.rego") }) {
			text, _ := files.ReadFile(name)
			spec.Sources = append(spec.Sources, Source{name, string(text)})
		}
		// A pack whose manifest adds another pack's folder does not compile alone, and the judge's tests cover it.
		if program, err := compile(spec); err == nil && program.save() == nil {
			t.Errorf(`%s cannot be cached, so every run would compile it; does it use "with"?`, spec.Pack)
		}
	}
}

func FuzzParseJSON(f *testing.F) {
	f.Add([]byte(` {"a": [1, -2.5e3, true, null, "é\n\"\ud83d\ude00", {}, []], "a": {"": "\\"}} `))
	f.Add([]byte(`["` + strings.Repeat("long ", 20) + "\xff\"]"))
	f.Add([]byte(`[1,]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := ParseJSON(data)
		if !json.Valid(data) {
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
