package formats

import (
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
)

func TestTheGravestAnnotationsComeFirst(t *testing.T) {
	failed := func(rule, severity string) Run {
		return Run{ScenarioID: "S", Status: judge.Failed, Findings: []engine.Finding{{PolicyID: rule, Severity: severity, Status: engine.Failed}}}
	}
	var got []string
	for _, found := range gravestFirst(Of(failed("a", "low"), failed("b", "high"), failed("b", "high"), failed("c", "high"), failed("d", "critical")).alerts()) {
		got = append(got, found.level()+" "+found.rule)
	}
	if want := "error d, error twincheck_failed, error b, error c, error b, note a"; strings.Join(got, ", ") != want {
		t.Errorf("got %v", got)
	}
}

func TestALinesHashFollowsItsText(t *testing.T) {
	// This is GitHub's value for a line at the very end of a file.
	if got := lineHashes(""); !slices.Equal(got, []string{"c129715d7a2bc9a3:1"}) {
		t.Errorf("got %v", got)
	}
	plain, moved := lineHashes("goals:\n- id: a\n"), lineHashes("# Added.\r\n goals:\r\n\t-  id: a\r\n")
	if !slices.Equal(plain, moved[1:]) || plain[0] == plain[1] {
		t.Errorf("got %v and %v", plain, moved)
	}
	if repeats := lineHashes(strings.Repeat("same line\n", 30)); strings.TrimSuffix(repeats[0], "1")+"2" != repeats[1] {
		t.Errorf("got %v", repeats)
	}
}
