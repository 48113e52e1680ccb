package policypacks_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	policypacks "github.com/twincheck/twincheck/policy_packs"
)

const manifest = `id: acme
version: 1.10
modules: [rules]
policies:
  - id: over_cap
    severity: high
    description: Trop élevé.
`

const rule = "package packs.acme\n# é\n"

func loader(files map[string]string) policypacks.Loader {
	memory := fstest.MapFS{}
	for name, text := range files {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return policypacks.Loader{FS: memory, Confined: true}
}

func names(files []policypacks.File) (list []string) {
	for _, file := range files {
		list = append(list, file.Name)
	}
	return list
}

func TestFilesReadTheSameHoweverSaved(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"BOM":      func(text string) string { return "\uFEFF" + text },
		"CRLF":     func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16LE": utf16(unicode.LittleEndian),
		"UTF-16BE": utf16(unicode.BigEndian),
	} {
		pack, err := loader(map[string]string{"pack.yml": save(manifest), "rules/a.rego": save(rule)}).Load("pack.yml")
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if pack.Version != "1.10" || pack.Policies[0].Description != "Trop élevé." || string(pack.Contents.Modules[0].Data) != rule {
			t.Errorf("%s: got %+v with %q", name, pack.Manifest, pack.Contents.Modules[0].Data)
		}
	}
}

func TestModulesAndTestsAreToldApart(t *testing.T) {
	files := loader(map[string]string{
		"pack.yaml": manifest + "tests: [more/b.yaml, {trace: t.json}]", "more/b.yaml": "", "rules/a.rego": rule, "rules/deep/b.rego": rule,
		"rules/a_test.rego": "", "rules/x.case.yaml": "", "rules/scenario.yaml": "", "rules/.old/c.rego": "",
	})
	pack, err := files.Load("pack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	tests, err := files.Tests(pack)
	if got := names(pack.Contents.Modules); !slices.Equal(got, []string{"rules/a.rego", "rules/deep/b.rego"}) {
		t.Errorf("the modules are %v", got)
	}
	if got := names(tests); err != nil || !slices.Equal(got, []string{"rules/a_test.rego", "rules/x.case.yaml", "more/b.yaml"}) {
		t.Errorf("the tests are %v: %v", got, err)
	}
}

func TestDigestFollowsContentNotPlace(t *testing.T) {
	digest := func(dir, text string) string {
		pack, err := loader(map[string]string{dir + "/pack.yaml": manifest, dir + "/rules/a.rego": text}).Load(dir + "/pack.yaml")
		if err != nil {
			t.Fatal(err)
		}
		return pack.Digest
	}
	if digest("a", rule) != digest("b/c", rule) || digest("a", rule) == digest("a", rule+"x := 1") {
		t.Error("the digest should change with a module, and not with the folder")
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for want, edit := range map[string][2]string{
		`pack.yaml:3: unknown key "module" (did you mean "modules"?)`: {"modules", "module"},
		`pack.yaml:6: unknown severity "hihg" (did you mean "high"?)`: {"high", "hihg"},
		`pack.yaml:3: "modules" is required`:                          {"[rules]", "[]"},
		`pack.yaml:3: rulez does not exist (did you mean "rules"?)`:   {"[rules]", "[rulez]"},
		`pack.yaml:3: rules/a_test.rego holds no module`:              {"[rules]", "[rules/a_test.rego]"},
		`pack.yaml:3: a.wasm does not exist; build the module first`:  {"[rules]", "[a.wasm]"},
		`pack.yaml:1: the id "a/b" must be`:                           {"acme", "a/b"},
		`pack.yaml:6: the policy "over_cap" is declared twice`:        {"policies:", "policies:\n  - {id: over_cap, severity: low, description: d}"},
	} {
		_, err := loader(map[string]string{"pack.yaml": strings.Replace(manifest, edit[0], edit[1], 1), "rules/a.rego": rule, "rules/a_test.rego": ""}).Load("pack.yaml")
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBuiltinManifestsAreNamedForTheirPacks(t *testing.T) {
	files, _ := fs.Glob(policypacks.FS(), "*.yaml")
	for _, name := range files {
		if manifest, err := (policypacks.Loader{FS: policypacks.FS()}).Manifest(name); err != nil || manifest.ID+".yaml" != name {
			t.Errorf("%s: %+v, %v", name, manifest, err)
		}
	}
}

func FuzzParseManifest(f *testing.F) {
	f.Add([]byte(manifest + "settings: {cap: 1}\ntests: [a, {b: c}]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if manifest, err := loader(map[string]string{"pack.yaml": string(data)}).Manifest("pack.yaml"); err == nil {
			if _, err := manifest.SettingsWith(manifest.Settings); err != nil || len(manifest.Modules) == 0 || len(manifest.Policies) == 0 {
				t.Errorf("accepted %+v: %v", manifest, err)
			}
		}
	})
}
