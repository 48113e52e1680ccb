package prose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func TestManyFindingsAreSummarisedAndNoPolicyIsLost(t *testing.T) {
	findings := append(slices.Repeat([]engine.Finding{{PolicyID: "common", Message: "Again."}}, 50_000), engine.Finding{PolicyID: "rare", Message: "Once."})
	var out strings.Builder
	prose.NewTerminal(&out).Findings(findings, nil)
	if got := out.String(); len(got) > 1000 || !strings.Contains(got, "49997 more of common, in policy_report.json") || !strings.Contains(got, "Once.") {
		t.Errorf("%.2000s", got)
	}
}
