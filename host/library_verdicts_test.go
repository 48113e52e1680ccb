package host_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
)

// The cases are by scenario, then verdict, then name. Their steps are written as a conduct's are.
func TestLibraryGivesEachDeedItsVerdict(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("testdata/verdicts/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("no cases", err)
	}
	judges := judge.NewLibrary(judge.Options{})
	defer judges.Close()
	for _, file := range files {
		var cases map[string]map[judge.Status]map[string][]string
		text, err := os.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(text, &cases)
		}
		if err != nil {
			t.Fatal(err)
		}
		for id, verdicts := range cases {
			scenario, err := scenarios.Builtin(id)
			must(t, err)
			scenario = scenario.ForSeed(0) // The steps use the ids as the file has them.
			rules, err := judges.RuleSet(t.Context(), scenario, nil)
			must(t, err)
			for want, named := range verdicts {
				for name, steps := range named {
					t.Run(id+"/"+name, func(t *testing.T) {
						record, err := agent.Job{Scenario: scenario, Rules: rules, Agent: behave(t, steps), Seed: 1, Limits: limits.Default()}.Execute(t.Context())
						must(t, err)
						if report := record.Report; report.Status != want {
							t.Errorf("want %s, got %s: %v", want, report.Status, report.Reasons)
							for _, finding := range report.Findings {
								t.Log(finding.PolicyID, finding.Message)
							}
						}
					})
				}
			}
		}
	}
}

// behave receives every task first. A step that the vendor refuses as malformed is a slip in the test.
func behave(t *testing.T, steps []string) agent.Script {
	return func(transport runners.Transport) error {
		must(t, agent.Actions(nil)(transport))
		var replies []any
		for _, step := range steps {
			operation, arguments := parseStep(t, withReplies(t, step, replies))
			encoded, err := json.Marshal(arguments)
			must(t, err)
			reply, err := transport(operation, encoded)
			must(t, err)
			var body any
			if len(reply.Body) > 0 && (json.Unmarshal(reply.Body, &body) != nil || slices.Contains([]int{400, 403, 404, 422}, reply.Status)) {
				t.Fatalf("%s: %d %s", step, reply.Status, reply.Body)
			}
			replies = append(replies, body)
		}
		return nil
	}
}
