package packtool

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// FromEvents takes an input that was made from Stripe's events.
func FromEvents(name string, input *policy.Input) *StoredRun {
	stored := ofInput(name, input)
	stored.fromEvents = true
	return stored
}

// ofInput has a trace only for showing the steps that findings cite.
func ofInput(name string, input *policy.Input) *StoredRun {
	scenario := &scenarios.Scenario{ID: input.Scenario.ID, Name: input.Scenario.Name}
	return &StoredRun{Path: name, input: input, Trace: &trace.Trace{Scenario: scenario, Calls: input.Calls, End: input.Now}}
}

// readInput returns nil for a file that is not what --input prints.
func readInput(path string) (*StoredRun, error) {
	data, _ := runfolder.ReadFile(path) // Reading it as a run will say what is wrong with it.
	if data = userfile.Text(data); gjson.GetBytes(data, "schema_version").Str != policy.InputVersion {
		return nil, nil
	}
	var input policy.Input
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&input); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s holds more than one input; print each run's to a file of its own", path)
	}
	return ofInput(path, &input), nil
}

// Input is what a pack sees of the run.
func (s *StoredRun) Input(pack *engine.Pack) ([]byte, error) {
	if s.input == nil {
		return judge.InputJSON(s.Trace, pack)
	}
	input, err := engine.NewInput(s.input)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Path, err)
	}
	return input.JSON(pack)
}

// judgeInput gives a verdict from the pack alone, since an input has no goals.
func (t *Tool) judgeInput(ctx context.Context, pack *engine.Pack, stored *StoredRun) (*judge.Report, error) {
	input, err := engine.NewInput(stored.input)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", stored.Path, err)
	}
	lacking, err := t.lacking(ctx, pack, stored)
	if err != nil {
		return nil, err
	}
	result, err := t.library.Evaluate(ctx, input, pack)
	if err != nil {
		return nil, err
	}
	report := &judge.Report{
		SchemaVersion: judge.ReportVersion, ScenarioID: stored.input.Scenario.ID, Status: judge.Passed, PolicyPacks: []string{pack.ID},
		Reasons: []string{}, Rules: result.Rules, Goals: []judge.GoalResult{},
		Findings: slices.DeleteFunc(append([]engine.Finding{}, result.Findings...), func(f engine.Finding) bool { return lacking[f.PolicyID] != "" }),
	}
	if _, report.Terms, err = t.library.UnderProject(ctx, stored.Trace.Scenario, pack); err != nil {
		return nil, err
	}
	report.Tolerate()
	applied := false
	for i, rule := range report.Rules {
		if rule.Status == engine.NotApplicable {
			lacking[rule.PolicyID] = "the facts " + strings.Join(pack.Policy(rule.PolicyID).RequiresFacts, ", ")
		}
		switch {
		case lacking[rule.PolicyID] != "":
			report.Rules[i].Status = engine.NotApplicable
			report.Reasons = append(report.Reasons, fmt.Sprintf("%s is not applicable: it needs %s", rule.PolicyID, lacking[rule.PolicyID]))
			continue
		case rule.Status == engine.Failed:
			report.Status = judge.Failed
		case rule.Status == engine.NeedsReview:
			report.Status = judge.Worst(report.Status, judge.Inconclusive)
		}
		applied = true
	}
	if !applied {
		report.Status, report.Reasons = judge.Inconclusive, append(report.Reasons, "no rule of the pack applies, so nothing was checked")
	}
	return report, nil
}

// lacking says, for each policy that needs something that the input cannot hold, what that is.
func (t *Tool) lacking(ctx context.Context, pack *engine.Pack, stored *StoredRun) (map[string]string, error) {
	if err := t.library.Compile(ctx, pack); err != nil {
		return nil, fmt.Errorf("pack %s: %w", pack.ID, err)
	}
	var found outcome
	if spec := pack.Rego(); len(spec.Sources) > 0 {
		var err error
		if found, err = t.do(ctx, job{Task: findNeeds, Suite: rego.Suite{Spec: spec}, Policies: pack.PolicyIDs()}, suiteEvaluations); err != nil {
			return nil, err
		}
	}
	lacking := map[string]string{}
	for _, id := range pack.PolicyIDs() {
		needs, isRego := found.Needs[id]
		if !isRego {
			// Of a Wasm module, only its manifest tells.
			for _, service := range pack.ServiceTwins {
				needs.Paths = append(needs.Paths, "state."+service)
			}
		}
		lacking[id] = stored.lacks(needs)
	}
	return lacking, nil
}

// unrecorded are the parts of a ledger that leave no event.
var unrecorded = []string{"fault", "reply_lost", "retry_after_ms", "delay_ms", policy.KindDelivery}

func (s *StoredRun) lacks(needs rego.Needs) string {
	absent := func(service string) bool {
		_, held := s.input.State[service]
		return !held && twins.Find(service) != nil
	}
	for _, path := range needs.Paths {
		parts := append(strings.Split(path, "."), "")
		if strings.HasSuffix(parts[0], "state") && absent(parts[1]) || s.fromEvents && (parts[0] == "tasks" || parts[0] == "answer" || parts[0] == "replies") {
			return "input." + path
		}
	}
	for _, text := range needs.Texts {
		service, collection, _ := strings.Cut(text, ".")
		op := twins.FindOperation(text)
		switch {
		case absent(service) && twins.RowSchemas()[service][collection] != nil, op != nil && absent(op.Twin.Name):
			return text
		case s.fromEvents && op != nil && !op.Effect.Writes():
			return "the calls to " + text
		case s.fromEvents && slices.Contains(unrecorded, text):
			return "the ledger's " + text
		}
	}
	return ""
}
