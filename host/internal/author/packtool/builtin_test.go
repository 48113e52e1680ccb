package packtool_test

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/author/packtool"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBuiltinPacksPassTheirCheck(t *testing.T) {
	library := judge.NewLibrary(judge.Options{})
	defer library.Close()
	tool := packtool.New(library, limits.Default())
	defer tool.Close()
	for _, pack := range must(library.Builtins()) {
		if checked := tool.Check(t.Context(), pack.ID); checked.Status != judge.Passed {
			t.Errorf("%s: %v", pack.ID, checked.Problems)
		}
	}
}

func TestRealInputsFitTheSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("input.json", must(jsonschema.UnmarshalJSON(bytes.NewReader(must(packtool.InputSchema()))))); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("input.json")
	seesAll := &engine.Pack{Pack: &policypacks.Pack{Manifest: &policypacks.Manifest{}}}
	for _, scenario := range must(scenarios.Library()) {
		job := agent.Job{Scenario: scenario, Agent: must(agent.Runner(scenario, "bad_runner")), Limits: limits.Default()}
		input := must(judge.InputJSON(must(job.Play(t.Context())), seesAll))
		if err := schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(input)))); err != nil {
			t.Errorf("%s: %v", scenario.ID, err)
		}
	}
}

// A run skips the check for what is built in, but verify and extends do not.
func TestTheLibrarysGoalsAndFactsPassTheCheck(t *testing.T) {
	library := judge.NewLibrary(judge.Options{})
	defer library.Close()
	for _, scenario := range must(scenarios.Library()) {
		copied := *scenario
		copied.Builtin = false
		if _, err := library.RuleSet(t.Context(), &copied, nil); err != nil {
			t.Error(err)
		}
	}
}
