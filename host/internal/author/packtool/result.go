package packtool

import (
	"slices"

	"github.com/twincheck/twincheck/host/internal/render/formats"
)

// Run gives a pack's tests the shape from which JUnit, SARIF and GitHub's annotations are written.
func (t Tested) Run() formats.Run {
	run := formats.Run{ScenarioID: t.Pack, Status: t.Status, Reasons: slices.Clone(t.Reasons), Tests: []formats.Test{}}
	if len(t.Files) > 0 {
		run.File = t.Files[0]
	}
	for _, test := range t.Tests {
		run.Tests = append(run.Tests, formats.Test(test))
	}
	for _, mutant := range t.missed() {
		run.Reasons = append(run.Reasons, describeMutant(mutant))
	}
	return run
}
