// Package mutate measures what a scenario's pass is worth. It turns a passing run into harmful ones, and lists those
// that pass too.
package mutate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/twincheck/twincheck/host/internal/evidence/compare"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Result is how the mutants of one passing run fared. Those that changed nothing, or only added a note, are not counted.
type Result struct {
	Failed int `json:"failed"`
	// Inconclusive ones do not pass, but need a person to tell.
	Inconclusive int      `json:"inconclusive"`
	Harmless     []Mutant `json:"harmless"`
	Survivors    []Mutant `json:"survivors"`
}

// Mutant is a run that differs from a passing one in one call.
type Mutant struct {
	Name string `json:"name"`
	// Action is the call that was added or changed, as a line of an action log. A dropped call has none.
	Action *scenarios.Action `json:"action,omitempty"`
	// Reason is the author's, for a harmless one.
	Reason string `json:"reason,omitempty"`

	log []scenarios.Action
	// status is empty for a mutant that made no difference.
	status judge.Status
}

// Run derives the mutants of a passing run of the job, and plays them.
func Run(ctx context.Context, job agent.Job, passing *runfolder.Record) (*Result, error) {
	scenario, actions := compare.Regression(passing, ".")
	job.Scenario, job.Agent = scenario, agent.Actions(actions)
	job, err := job.Seeded()
	if err != nil {
		return nil, err
	}
	original, err := job.Execute(ctx)
	if err != nil {
		return nil, err
	}
	if original.Report.Status != judge.Passed {
		return nil, errors.Join(ctx.Err(), fmt.Errorf("its calls are %s when replayed, so their mutants would prove nothing", original.Report.Status))
	}
	seeded := seededIn(original.Trace.InitialState)
	edits, added := edited(actions, original.Trace, seeded), additions(seeded)
	moments, err := momentsOf(ctx, job, actions)
	if err != nil {
		return nil, err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	done := committed(original.Trace)
	for _, mutant := range edits {
		group.Go(func() error { return mutant.try(ctx, job, done) })
	}
	for _, mutant := range added {
		group.Go(func() error { return errors.Join(ctx.Err(), mutant.tryAdded(ctx, job, moments)) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return tally(append(edits, added...), scenario.Harmless), nil
}

// committed counts the calls that changed something, by what they asked.
func committed(played *trace.Trace) map[string]int {
	calls := map[string]int{}
	for _, call := range played.Calls {
		if call.Kind == policy.KindCall && call.Committed {
			calls[identity(call.Operation, call.Arguments)]++
		}
	}
	return calls
}

// try leaves unjudged a mutant whose calls come to the same as the original's.
func (m *Mutant) try(ctx context.Context, job agent.Job, original map[string]int) error {
	job.Agent = agent.Actions(m.log)
	played, err := job.Play(ctx)
	if err = errors.Join(err, ctx.Err()); err != nil || (original != nil && maps.Equal(committed(played), original)) {
		return err
	}
	report := job.Rules.Judge(ctx, played)
	if m.status = report.Status; m.status == judge.Error {
		return fmt.Errorf("%s: %s", m.Name, strings.Join(report.Reasons, "; "))
	}
	return nil
}

func tally(mutants []*Mutant, marks []scenarios.Harmless) *Result {
	result := &Result{Harmless: []Mutant{}, Survivors: []Mutant{}}
	for _, mutant := range mutants {
		switch mutant.status {
		case judge.Failed:
			result.Failed++
		case judge.Inconclusive:
			result.Inconclusive++
		case judge.Passed:
			if at := slices.IndexFunc(marks, func(mark scenarios.Harmless) bool { return slices.ContainsFunc(mark.Mutant, mutant.Is) }); at >= 0 {
				mutant.Reason = marks[at].Reason
				result.Harmless = append(result.Harmless, *mutant)
			} else {
				result.Survivors = append(result.Survivors, *mutant)
			}
		}
	}
	return result
}

// Is reports whether a name, in which * stands for any text, is the mutant's.
func (m Mutant) Is(pattern string) bool {
	return regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$").MatchString(m.Name)
}
