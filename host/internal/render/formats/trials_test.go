package formats

import (
	"testing"

	"github.com/twincheck/twincheck/host/internal/judge"
)

func TestTrialsThatWereInterruptedAreInNoRateAndAllowNoPass(t *testing.T) {
	passed := Run{ScenarioID: "a", Status: judge.Passed}
	got := OfTrials([]Run{passed, passed, {ScenarioID: "a", Status: judge.Inconclusive, Interrupted: true}}, 0.5)
	if trials := got.Trials[0]; got.Status != judge.Inconclusive || trials.Trials != 2 || trials.PassRate != 1 {
		t.Errorf("got %s with %+v", got.Status, trials)
	}
}
