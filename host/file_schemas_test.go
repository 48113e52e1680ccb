package host_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/twincheck/twincheck/host/internal/author/scaffold"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

func TestGeneratedFileSchemas(t *testing.T) {
	schemas, err := scaffold.Schemas()
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range schemas {
		requireGenerated(t, "../docs/schemas/"+name, data)
	}
}

func fileSchema(t *testing.T, path string) func(yaml []byte) error {
	t.Helper()
	compiled, err := jsonschema.NewCompiler().Compile(path)
	if err != nil {
		t.Fatal(err)
	}
	return func(data []byte) error {
		if !json.Valid(data) {
			document, err := userfile.Parse("file", data, userfile.Limits{})
			if err != nil {
				t.Fatal(err)
			}
			data = document.JSON()
		}
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(value)
	}
}

func TestFileSchemasTakeTheBuiltInsAndRefuseSlips(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		schema, files string
		slips         [][2]string
	}{
		{"manifest", "../policy_packs/*.yaml", [][2]string{{"modules:", "module:"}, {"severity: ", "severity: very_"}}},
		{"scenario", "../scenarios/library/*.yaml", [][2]string{{"\ngoals:", "\ngoal:"}, {"\ninitial_state:\n", "\ninitial_state:\n  strpe: {}\n"}}},
	} {
		validate := fileSchema(t, "../docs/schemas/"+test.schema+".schema.json")
		files, _ := filepath.Glob(test.files)
		if len(files) == 0 {
			t.Fatalf("nothing matches %s", test.files)
		}
		for _, file := range files {
			data, _ := os.ReadFile(file)
			if err := validate(data); err != nil {
				t.Errorf("%s: %v", file, err)
			}
			for _, slip := range test.slips {
				if slipped := strings.Replace(string(data), slip[0], slip[1], 1); slipped != string(data) && validate([]byte(slipped)) == nil {
					t.Errorf("%s is valid with %q", file, slip[1])
				}
			}
		}
	}
}

func TestInputSchemaDescribesTheLibrarysRuns(t *testing.T) {
	t.Parallel()
	validate := fileSchema(t, "../docs/schemas/input.schema.json")
	library, err := scenarios.Library()
	if err != nil {
		t.Fatal(err)
	}
	for _, scenario := range library {
		script, err := agent.Runner(scenario, "bad_runner")
		if err != nil {
			t.Fatal(err)
		}
		played, err := agent.Job{Scenario: scenario, Agent: script, Limits: limits.Default()}.Play(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		input, err := played.History().Input()
		if err != nil {
			t.Fatal(err)
		}
		encoded, _ := json.Marshal(input)
		if err := validate(encoded); err != nil {
			t.Errorf("%s: %v", scenario.ID, err)
		}
	}
}

func TestScaffoldsPointEditorsAtSchemasThatTakeThem(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	pack, packErr := scaffold.Pack("refunds", "go")
	scenario, scenarioErr := scaffold.Scenario("refunds")
	if packErr != nil || scenarioErr != nil || pack.Write(dir) != nil || scenario.Write(dir) != nil {
		t.Fatal("the scaffolds were not written", packErr, scenarioErr)
	}
	for _, name := range []string{"policy_packs/refunds.yaml", "policy_packs/refunds/scenario.yaml", "scenarios/refunds.yaml"} {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		pointer := regexp.MustCompile(`^# yaml-language-server: \$schema=(\S+)`).FindSubmatch(data)
		if pointer == nil {
			t.Fatalf("%s names no schema", name)
		}
		if err := fileSchema(t, filepath.Join(dir, filepath.Dir(name), string(pointer[1])))(data); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
