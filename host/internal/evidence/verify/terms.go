package verify

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
)

// showTerms says what the verdict rests on beside the scenario, and what that kept from failing it.
func (c *check) showTerms() {
	if c.Terms = c.record.Report.Terms; c.Terms == nil {
		return
	}
	if c.Terms.FailOn != "" {
		c.note("Threshold (fail_on): findings below %s are warnings.", c.Terms.FailOn)
	}
	for _, waiver := range c.Terms.Waivers {
		standing := ""
		if waiver.Expired {
			standing = ", expired before the run"
		} else if waiver.EndedBy(time.Now()) {
			standing = ", expired since the run"
		}
		c.note("Waiver of %s until %s%s: %s", waiver.Policy, waiver.Expires, standing, waiver.Reason)
	}
	for _, pack := range slices.Sorted(maps.Keys(c.Terms.Settings)) {
		settings, _ := json.Marshal(c.Terms.Settings[pack]) // They were just decoded.
		c.note("The project's settings of %s: %s", pack, settings)
	}
	for _, finding := range c.tolerated() {
		c.note("It raised %s (%s, %s), which did not count.", finding.PolicyID, finding.Severity, finding.Status)
	}
}

// tolerated has the first finding of each policy that was a warning or was waived.
func (c *check) tolerated() (findings []engine.Finding) {
	for _, finding := range c.record.Report.Findings {
		if finding.Tolerated() && !slices.ContainsFunc(findings, func(f engine.Finding) bool { return f.PolicyID == finding.PolicyID && f.Pack == finding.Pack }) {
			findings = append(findings, finding)
		}
	}
	return findings
}

// checkTerms refuses a run that had an easier time than the verifier allows.
func (c *check) checkTerms() {
	if c.Allowed == nil {
		return
	}
	allowed, given := c.Allowed.For(c.record.Trace.Scenario), cmp.Or(c.Terms, &judge.Terms{}).Settings
	for _, finding := range c.tolerated() {
		was := finding.Status
		if finding.Status = engine.Failed; !allowed.Tolerate(finding).Tolerated() {
			c.object(Refused, "", "%s has the status %s, which this gate does not allow. %s", finding.PolicyID, was, finding.StatusReason)
		}
	}
	for _, pack := range c.manifest.Packs {
		for _, name := range slices.Sorted(maps.Keys(given[pack.ID])) {
			if !sameJSON(given[pack.ID][name], allowed.Settings[pack.ID][name]) {
				c.object(Refused, "", "its project set %s of %s to %s, which this gate does not allow", name, pack.ID, given[pack.ID][name])
			}
		}
		for _, name := range slices.Sorted(maps.Keys(allowed.Settings[pack.ID])) {
			if pack.Settings[name] == nil {
				c.object(Refused, "", "it was judged without the setting %s of %s, which this gate's project has", name, pack.ID)
			}
		}
	}
}
