package judge_test

import (
	"testing"

	"github.com/twincheck/twincheck/host/internal/judge"
)

// BenchmarkFirstRuleSet is what a short run pays before its agent starts.
func BenchmarkFirstRuleSet(b *testing.B) {
	scenario := scenarioWith("saas_billing_v0")
	scenario.Builtin = true
	for b.Loop() {
		_, err := judge.NewLibrary(judge.Options{}).RuleSet(b.Context(), scenario, nil)
		must(b, err)
	}
}

// BenchmarkSmallRun is what explore pays for each run.
func BenchmarkSmallRun(b *testing.B) {
	for name, pack := range map[string]string{"built-in": "saas_billing_v0", "worker": writePack(b, nil)} {
		b.Run(name, func(b *testing.B) {
			scenario := scenarioWith(pack)
			scenario.Builtin = true
			rules, err := newLibrary(b, judge.Options{}).RuleSet(b.Context(), scenario, nil)
			must(b, err)
			run := refunding(scenario, 1, 2, 3, 4, 5)
			for b.Loop() {
				if report := rules.Judge(b.Context(), run); report.Status != judge.Passed {
					b.Fatal(report)
				}
			}
		})
	}
}
