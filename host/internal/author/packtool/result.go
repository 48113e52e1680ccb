package packtool

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/host/internal/judge"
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

// Run gives a check the same shape, with a test for each problem. A warning is a note.
func (c Checked) Run() formats.Run {
	run := formats.Run{ScenarioID: c.Pack, Status: c.Status, File: c.manifest, Tests: []formats.Test{}}
	for _, problem := range c.Problems {
		if problem.Warning {
			run.Reasons = append(run.Reasons, problem.String())
			continue
		}
		file := cmp.Or(problem.File, c.manifest)
		run.Tests = append(run.Tests, formats.Test{
			Name: fmt.Sprintf("%s:%d", file, problem.Line), File: file, Line: problem.Line, Status: judge.Error, Detail: problem.Message,
		})
	}
	if len(run.Tests) == 0 {
		run.Tests = append(run.Tests, formats.Test{Name: "pack check", File: c.manifest, Status: c.Status})
	}
	return run
}
