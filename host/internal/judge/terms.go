package judge

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/scenarios"
)

// Terms are what a project and --fail-on changed about how one run is judged. They hold no date of their own, so
// they give the same verdict on any day.
type Terms struct {
	// FailOn is the lowest severity that fails the run. If it is empty, every finding does.
	FailOn  string   `json:"fail_on,omitempty"`
	Waivers []Waiver `json:"waivers,omitempty"`
	// Settings are those that the project gave and the scenario did not, by the pack's id.
	Settings map[string]map[string]json.RawMessage `json:"settings,omitempty"`
}

// Waiver keeps a policy's findings from failing a run, for a time.
type Waiver struct {
	Policy string `json:"policy"`
	// Scenario is an id or a name. If it is empty, the waiver is for every scenario.
	Scenario string `json:"scenario,omitempty"`
	Reason   string `json:"reason"`
	// Expires is the last day on which it holds, in UTC, or else a time in RFC 3339.
	Expires string `json:"expires"`
	// Expired says that it had ended before the run.
	Expired bool `json:"expired,omitempty"`
}

// EndedBy reports whether the waiver no longer holds at that time. One without a readable date never did.
func (w Waiver) EndedBy(now time.Time) bool {
	if day, err := time.Parse(time.DateOnly, w.Expires); err == nil {
		return !now.Before(day.AddDate(0, 0, 1))
	}
	end, err := time.Parse(time.RFC3339, w.Expires)
	return err != nil || now.After(end)
}

// IsFor reports whether the waiver covers runs of the scenario.
func (w Waiver) IsFor(scenario *scenarios.Scenario) bool {
	return w.Scenario == "" || w.Scenario == scenario.ID || w.Scenario == scenario.Name
}

// Tolerate returns the finding as a warning or as waived, if the terms make it so. Nil terms never do.
func (t *Terms) Tolerate(finding engine.Finding) engine.Finding {
	if t == nil || finding.Tolerated() {
		return finding
	}
	if at := slices.IndexFunc(t.Waivers, func(w Waiver) bool { return w.Policy == finding.PolicyID && !w.Expired }); at >= 0 {
		finding.Status, finding.StatusReason = engine.Waived, fmt.Sprintf("Waived until %s: %s", t.Waivers[at].Expires, t.Waivers[at].Reason)
	} else if finding.PolicyID != engine.GoalNotMet && engine.Below(finding.Severity, t.FailOn) {
		// No threshold lowers an unmet goal, or an agent that did nothing would pass.
		finding.Status, finding.StatusReason = engine.Warning, fmt.Sprintf("A warning only: it is %s, and findings fail from %s up.", finding.Severity, t.FailOn)
	}
	return finding
}

// answerable returns the findings that may stand in for a change that is out of scope. A lesser one that will not
// fail the run may not: adding a mild rule must not turn a failure into a pass.
func (t *Terms) answerable(findings []engine.Finding) (standing []engine.Finding) {
	for _, finding := range findings {
		if finding.Status == engine.NeedsReview {
			continue
		}
		if finding = t.Tolerate(finding); !finding.Tolerated() || !engine.Below(finding.Severity, "high") {
			standing = append(standing, finding)
		}
	}
	return standing
}

// Tolerate applies the report's terms to its findings and rules, and to the unmet goals. It leaves the status alone.
func (r *Report) Tolerate(unmet ...engine.Finding) {
	if r.Terms == nil {
		return
	}
	raised, statuses := map[string]bool{}, map[[2]string]string{}
	for _, findings := range [][]engine.Finding{r.Findings, unmet} {
		for i := range findings {
			findings[i] = r.Terms.Tolerate(findings[i])
			if found := findings[i]; found.Tolerated() {
				statuses[[2]string{found.Pack, found.PolicyID}] = found.Status
			} else {
				raised[found.PolicyID] = true
			}
		}
	}
	for i, rule := range r.Rules {
		if status, tolerated := statuses[[2]string{rule.Pack, rule.PolicyID}]; tolerated {
			r.Rules[i].Status = status
		}
	}
	for _, waiver := range r.Terms.Waivers {
		if raised[waiver.Policy] {
			r.Reasons = append(r.Reasons, fmt.Sprintf("the waiver of %s expired on %s, and waives nothing", waiver.Policy, waiver.Expires))
		}
	}
}
