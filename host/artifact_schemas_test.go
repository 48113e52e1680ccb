package host_test

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	infer "github.com/google/jsonschema-go/jsonschema"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/secure-systems-lab/go-securesystemslib/dsse"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/evidence/verify"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// statementFile stands for the payload of the signature file.
const statementFile = "statement.json"

var artifactTypes = map[string]struct {
	value   any
	version string
}{
	runfolder.TraceFile:      {trace.Trace{}, trace.Version},
	runfolder.ReportFile:     {judge.Report{}, judge.ReportVersion},
	runfolder.StateDiffFile:  {runfolder.StateDiff{}, runfolder.StateDiffVersion},
	runfolder.PatchHintsFile: {runfolder.PatchHints{}, runfolder.PatchHintsVersion},
	runfolder.ManifestFile:   {runfolder.Manifest{}, runfolder.ManifestVersion},
	runfolder.CheckFile:      {runfolder.Check{}, runfolder.CheckVersion},
	runfolder.SignatureFile:  {dsse.Envelope{}, ""},
	statementFile:            {verify.Statement{}, ""},
}

func artifactSchemaPath(file string) string {
	stem, _, _ := strings.Cut(file, ".")
	return "../docs/schemas/" + stem + ".schema.json"
}

func TestGeneratedArtifactSchemas(t *testing.T) {
	options := &infer.ForOptions{TypeSchemas: map[reflect.Type]*infer.Schema{
		reflect.TypeFor[json.RawMessage](): {},
		reflect.TypeFor[time.Time]():       {Type: "string", Format: "date-time"},
		reflect.TypeFor[policy.Code]():     {Types: []string{"string", "null"}},
		reflect.TypeFor[judge.Status]():    {Type: "string", Examples: []any{judge.Passed, judge.Failed, judge.Inconclusive, judge.Error}},
		reflect.TypeFor[scenarios.Scenario](): {
			Description: "The resolved scenario. scenario.schema.json has its fields.", Type: "object", Required: []string{"id", "policy_packs", "goals"},
		},
	}}
	for file, kind := range artifactTypes {
		schema, err := infer.ForType(reflect.TypeOf(kind.value), options)
		failOn(t, err)
		letGrow(schema)
		schema.Schema, schema.Title = "https://json-schema.org/draft/2020-12/schema", "twincheck "+file
		if version := any(kind.version); version != "" {
			schema.Properties["schema_version"].Const = &version
		}
		data, err := runfolder.Encode(schema)
		failOn(t, err)
		requireGenerated(t, artifactSchemaPath(file), data)
	}
}

// letGrow allows the members that later versions add, and takes back the null that every Go slice is given.
func letGrow(schema *infer.Schema) {
	if schema == nil {
		return
	}
	if schema.Properties != nil {
		schema.AdditionalProperties = nil
	}
	if schema.Items != nil {
		schema.Type, schema.Types = "array", nil
	}
	for _, property := range schema.Properties {
		letGrow(property)
	}
	letGrow(schema.Items)
	letGrow(schema.AdditionalProperties)
}

func TestRealArtifactsFitTheirSchemas(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	twincheckIn(t, dir, "keygen").exits(t, 0)
	for _, args := range [][]string{
		{"SAAS-001", "SAAS-003", "SAAS-108", "SAAS-109", "--runner", "bad_runner"},
		{"SAAS-002", "--runner", "good_runner"},
		{"SAAS-001", "--", "no-such-agent"},
	} {
		twincheckIn(t, dir, append([]string{"run", "--sign-key", "twincheck.key"}, args...)...)
	}
	manifests, _ := filepath.Glob(filepath.Join(dir, "runs/*/run_manifest.json"))
	stored, _ := filepath.Glob("testdata/runs/v1/run_manifest.json")
	if len(manifests) != 6 {
		t.Fatalf("got the runs %v", manifests)
	}
	for _, manifest := range append(manifests, stored...) {
		run := runFolder{t, filepath.Dir(manifest)}
		files := run.contents()
		var envelope dsse.Envelope
		failOn(t, json.Unmarshal([]byte(files[runfolder.SignatureFile]), &envelope))
		statement, err := envelope.DecodeB64Payload()
		failOn(t, err)
		files[statementFile] = string(statement)
		for name, text := range files {
			if filepath.Ext(name) == ".json" {
				requireFitsSchema(t, name, text)
			}
		}
		key := filepath.Join(dir, "twincheck.key.pub")
		if slices.Contains(stored, manifest) {
			key = "testdata/runs/signer.pub"
		}
		twincheckIn(t, ".", "verify", run.path, "--key", key).exits(t, 0)
	}
}

func requireFitsSchema(t *testing.T, name, text string) {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(artifactSchemaPath(name))
	failOn(t, err)
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	failOn(t, err)
	if err := schema.Validate(document); err != nil {
		t.Errorf("%s: %v", name, err)
	}
	if schema.Validate(map[string]any{}) == nil {
		t.Errorf("the schema of %s requires nothing", name)
	}
}
