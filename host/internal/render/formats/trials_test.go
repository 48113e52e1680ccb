package formats

import (
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/judge"
)

func TestInterruptedTrialsAreGreenInNoFormat(t *testing.T) {
	passed, cut := Run{ScenarioID: "a", Status: judge.Passed}, Run{ScenarioID: "a", Status: judge.Inconclusive, Interrupted: true}
	unstarted := Run{ScenarioID: "b", Status: judge.Inconclusive, Interrupted: true}
	got := OfTrials([]Run{passed, passed, cut, unstarted}, 0.5)
	if a, b := got.Trials[0], got.Trials[1]; got.Status != judge.Inconclusive || a.Status != judge.Inconclusive || a.Trials != 2 || a.Interrupted != 1 || b.Status != judge.Inconclusive {
		t.Errorf("got %s with %+v", got.Status, got.Trials)
	}
	t.Setenv("GITHUB_STEP_SUMMARY", "")
	pages := map[string]string{"index": string(got.indexPage())}
	for name, format := range formats {
		var out strings.Builder
		if err := format(&out, got); err != nil {
			t.Fatal(err)
		}
		pages[name] = out.String()
	}
	for name, text := range pages {
		for _, green := range []string{"PASSED", "100% (", "min-pass-rate", "<skipped", "**passed**"} {
			if strings.Contains(text, green) || !strings.Contains(strings.ToLower(text), "inconclusive") {
				t.Errorf("%s has %q, or does not say inconclusive:\n%s", name, green, text)
			}
		}
	}
}
