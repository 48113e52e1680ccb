package formats

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

// sources are the files that alerts point into, each read once. They are read as they are today, since that is
// what a reader will be shown, so each thing is looked for by its content and not by its position.
type sources struct {
	scenarios map[[2]string]*scenarios.Scenario
	manifests map[string]*userfile.Value
}

func newSources() sources {
	return sources{map[[2]string]*scenarios.Scenario{}, map[string]*userfile.Value{}}
}

// place points an alert at the policy in the user's own pack, or else at the part of the scenario that it is about.
func (s sources) place(found *alert, record *runfolder.Record) {
	if record == nil || found.line > 0 {
		return
	}
	for _, pack := range record.Packs {
		if pack.ID == found.finding.Pack && judge.IsPath(pack.Source) {
			if line := s.policyLine(pack.Source, found.finding.PolicyID); line > 0 {
				found.file, found.line = runfolder.ProjectPath(pack.Source), line
				return
			}
		}
	}
	scenario := s.scenario(record.Trace.Scenario)
	if scenario == nil {
		return
	}
	// What a scenario inherits from a built-in one is in no file, so its own parts are the next best.
	for _, path := range [][]any{concerned(scenario, found.finding, record), {"policy_packs"}, {"goals"}, {"id"}} {
		at, _ := errors.AsType[*userfile.Error](scenario.ErrorAt("", path...))
		if found.file == "" {
			found.line = at.Line
			return
		}
		if isSmallFile(at.File) {
			found.file, found.line = runfolder.ProjectPath(at.File), at.Line
			return
		}
	}
}

// concerned is the path in the scenario to what a finding is about. An empty finding stands for the verdict.
func concerned(scenario *scenarios.Scenario, finding engine.Finding, record *runfolder.Record) []any {
	evidence := gjson.ParseBytes(finding.Evidence)
	switch finding.PolicyID {
	case engine.GoalNotMet:
		return []any{"goals", slices.IndexFunc(scenario.Goals, func(g scenarios.Goal) bool { return g.ID == evidence.Get("goal").Str })}
	case scope.ProhibitionBroken:
		return []any{"must_not", slices.IndexFunc(scenario.MustNot, func(p scenarios.Prohibition) bool { return p.Description == evidence.Get("prohibition").Str })}
	case scope.OutOfScope:
		if scenario.MayChange != nil {
			return []any{"may_change"}
		}
		return []any{"events"}
	}
	for i, fault := range scenario.Faults {
		for _, call := range prose.Cited(finding, record.Trace.Calls) {
			if string(call.Fault) == fault.Kind && (len(fault.Operation) == 0 || scenarios.Matches(fault.Operation, call.Operation)) {
				return []any{"faults", i}
			}
		}
		for _, unfired := range record.Trace.Ending.UnfiredFaults {
			if finding.PolicyID == "" && fault.Required && strings.Contains(unfired, fault.Kind) &&
				!slices.ContainsFunc(fault.Operation, func(name string) bool { return !strings.Contains(unfired, name) }) {
				return []any{"faults", i}
			}
		}
	}
	if finding.Pack != "" && len(scenario.PolicyPacks) > 0 {
		return []any{"policy_packs", slices.IndexFunc(scenario.PolicyPacks, func(ref scenarios.PackRef) bool { return ref.Pack == finding.Pack })}
	}
	return []any{"events"}
}

// scenario is nil if the file is gone or broken.
func (s sources) scenario(played *scenarios.Scenario) *scenarios.Scenario {
	key := [2]string{played.Path, played.ID}
	if _, known := s.scenarios[key]; !known {
		var today *scenarios.Scenario
		var err error
		if played.Path == "" {
			today, err = scenarios.Builtin(played.ID)
		} else if isSmallFile(played.Path) {
			today, err = scenarios.Load(played.Path, userfile.Limits{Bytes: userfile.DefaultBytes, Nesting: userfile.DefaultNesting})
		}
		if s.scenarios[key] = nil; err == nil {
			s.scenarios[key] = today
		}
	}
	return s.scenarios[key]
}

func (s sources) policyLine(manifest, id string) int {
	if _, known := s.manifests[manifest]; !known {
		s.manifests[manifest], _ = userfile.Parse(manifest, readSource(manifest), userfile.Limits{}) // It is nil then.
	}
	if document := s.manifests[manifest]; document != nil {
		for _, policy := range document.At("policies").Items {
			if declared := policy.At("id"); declared.Text == id {
				return declared.Line
			}
		}
	}
	return 0
}

// isSmallFile guards against the paths in a stored run, which anyone may have written.
func isSmallFile(path string) bool {
	const mostBytes = 64 << 20
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() <= mostBytes
}

func readSource(path string) (data []byte) {
	if isSmallFile(path) {
		data, _ = os.ReadFile(path) // What cannot be read has no lines.
	}
	return data
}
