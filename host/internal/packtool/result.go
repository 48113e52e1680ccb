package packtool

import (
	"slices"

	"github.com/twincheck/twincheck/host/internal/result"
)

// Run gives a pack's tests the shape from which JUnit, SARIF and GitHub's annotations are written.
func (t Tested) Run() result.Run {
	run := result.Run{ScenarioID: t.Pack, Status: t.Status, Reasons: slices.Clone(t.Reasons), Tests: []result.Test{}}
	if len(t.Files) > 0 {
		run.File = t.Files[0]
	}
	for _, test := range t.Tests {
		run.Tests = append(run.Tests, result.Test(test))
	}
	for _, mutant := range t.missed() {
		run.Reasons = append(run.Reasons, describeMutant(mutant))
	}
	return run
}
