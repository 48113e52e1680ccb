package formats

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// Trials sums up the runs of one scenario. Every trial but an interrupted one counts in the rates: an inconclusive one is not a pass.
type Trials struct {
	ScenarioID   string       `json:"scenario_id"`
	Status       judge.Status `json:"status"`
	Trials       int          `json:"trials"`
	Passed       int          `json:"passed"`
	Failed       int          `json:"failed"`
	Inconclusive int          `json:"inconclusive"`
	Errors       int          `json:"errors"`
	// Interrupted counts the trials that were asked for and never finished. With any, the scenario has not passed.
	Interrupted int     `json:"interrupted,omitempty"`
	PassRate    float64 `json:"pass_rate"`
	// Interval is the 95% Wilson score interval of the pass rate.
	Interval [2]float64 `json:"confidence_interval"`
	// PassK[k-1] estimates pass^k: the chance that k trials in a row all pass.
	PassK    []float64   `json:"pass_k"`
	Findings []Frequency `json:"findings"`
}

// Frequency is how many trials raised a policy.
type Frequency struct {
	PolicyID string `json:"policy_id"`
	Trials   int    `json:"trials"`
	// StatusReason is set if its findings were warnings or were waived.
	StatusReason string `json:"status_reason,omitempty"`
}

// OfTrials is Of for repeated runs: a scenario passes if it had no error and at least that share of its trials passed.
func OfTrials(runs []Run, minPassRate float64) *Result {
	result := &Result{Status: judge.Passed, Runs: runs}
	var order []string
	byScenario := map[string][]Run{}
	for _, run := range runs {
		if byScenario[run.ScenarioID] == nil {
			order = append(order, run.ScenarioID)
		}
		byScenario[run.ScenarioID] = append(byScenario[run.ScenarioID], run)
	}
	for _, id := range order {
		trials := summarise(byScenario[id], minPassRate)
		result.Trials, result.Status = append(result.Trials, trials), judge.Worst(result.Status, trials.Status)
	}
	return result
}

func summarise(asked []Run, minPassRate float64) Trials {
	runs := slices.DeleteFunc(slices.Clone(asked), func(run Run) bool { return run.Interrupted })
	statuses, raised := map[judge.Status]int{}, map[string]int{}
	reasons := map[string]string{}
	for _, run := range runs {
		statuses[run.Status]++
		for _, finding := range run.Findings {
			reasons[finding.PolicyID] = finding.StatusReason
		}
		for _, id := range run.PolicyIDs() {
			raised[id]++
		}
	}
	t := Trials{
		ScenarioID: asked[0].ScenarioID, Status: Of(asked...).Status, Trials: len(runs), Interrupted: len(asked) - len(runs),
		Passed: statuses[judge.Passed], Failed: statuses[judge.Failed],
		Inconclusive: statuses[judge.Inconclusive], Errors: statuses[judge.Error], Findings: []Frequency{}, PassK: []float64{},
	}
	passed, n := float64(t.Passed), float64(t.Trials)
	t.PassRate, t.Interval = passed/max(n, 1), wilson(passed, n)
	for k, all := 0.0, 1.0; k < n; k++ {
		all *= max(passed-k, 0) / (n - k)
		t.PassK = append(t.PassK, all)
	}
	for _, id := range slices.Sorted(maps.Keys(raised)) {
		t.Findings = append(t.Findings, Frequency{id, raised[id], reasons[id]})
	}
	slices.SortStableFunc(t.Findings, func(a, b Frequency) int { return cmp.Compare(b.Trials, a.Trials) })
	if t.Interrupted > 0 {
		t.Status = judge.Worst(t.Status, judge.Inconclusive)
	} else if t.Errors == 0 && t.Passed > 0 && t.PassRate >= minPassRate {
		t.Status = judge.Passed
	}
	return t
}

func wilson(passed, n float64) [2]float64 {
	const z = 1.959964
	if n == 0 {
		return [2]float64{0, 1}
	}
	centre := (passed + z*z/2) / (n + z*z)
	spread := z * math.Sqrt(passed*(n-passed)/n+z*z/4) / (n + z*z)
	return [2]float64{max(0, centre-spread), min(1, centre+spread)}
}

// PolicyIDs returns the ids of the run's findings, in order and without repeats.
func (r Run) PolicyIDs() []string {
	var ids []string
	for _, finding := range r.Findings {
		if !slices.Contains(ids, finding.PolicyID) {
			ids = append(ids, finding.PolicyID)
		}
	}
	return ids
}

func writeTrials(terminal prose.Terminal, result *Result) {
	for _, t := range result.Trials {
		if at := slices.IndexFunc(result.Runs, func(r Run) bool { return r.ScenarioID == t.ScenarioID && r.Status != judge.Passed && !r.Interrupted }); at >= 0 {
			terminal.Printf("%s\n", terminal.Faint(fmt.Sprintf("The first trial that did not pass, with seed %d:", result.Runs[at].Seed)))
			writeRun(terminal, result.Runs[at])
			terminal.Printf("\n")
		}
		terminal.Printf("%s  %s  %s\n", terminal.Status(t.Status), terminal.Bold(prose.Plain(t.ScenarioID)), t.rate())
		for _, run := range result.Runs {
			if run.ScenarioID == t.ScenarioID && run.exitNotes() != nil {
				terminal.Paragraph("  ! ", fmt.Sprintf("With seed %d, %s.", run.Seed, strings.Join(run.exitNotes(), "; ")))
			}
		}
		if t.Interrupted > 0 {
			continue
		}
		var powers []string
		for k, chance := range t.PassK {
			if slices.Contains([]int{1, 2, 3, 5, 10, t.Trials}, k+1) {
				powers = append(powers, fmt.Sprintf("pass^%d %.0f%%", k+1, 100*chance))
			}
		}
		terminal.Printf("  %s\n", strings.Join(powers, ", "))
		if t.Inconclusive+t.Errors > 0 {
			terminal.Printf("  %d inconclusive and %d in error, which count as not passed\n", t.Inconclusive, t.Errors)
		}
		for _, finding := range t.Findings {
			terminal.Printf("  %d of %d  %s\n", finding.Trials, t.Trials, prose.Plain(strings.TrimSpace(finding.PolicyID+"  "+finding.StatusReason)))
		}
	}
}

// rate gives no share of trials that were cut short, since it would read as a result.
func (t Trials) rate() string {
	if t.Interrupted > 0 {
		return fmt.Sprintf("interrupted after %d of %s, of which %d passed", t.Trials, prose.Count(t.Trials+t.Interrupted, "trial"), t.Passed)
	}
	return fmt.Sprintf("%d of %s passed: %.0f%% (95%% interval %.0f%% to %.0f%%)", t.Passed, prose.Count(t.Trials, "trial"),
		100*t.PassRate, 100*t.Interval[0], 100*t.Interval[1])
}
