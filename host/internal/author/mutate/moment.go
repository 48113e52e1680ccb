package mutate

import (
	"context"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// moment is a place in the passing run where a call can be added. Most such calls are refused, or are plainly out
// of scope, which a fork of the session shows for far less than a whole run costs.
type moment struct {
	done, rest []scenarios.Action
	session    *session.Session
	run        history.Run
	// ahead holds the operation and id of each change that the run makes later.
	ahead map[[2]string]bool
}

// momentsOf gives the end of the work and then its start, for a call that the finished work would make the vendor refuse.
func momentsOf(ctx context.Context, job agent.Job, actions []scenarios.Action) (moments []moment, err error) {
	start := max(0, slices.IndexFunc(actions, func(a scenarios.Action) bool { return a.Action != scenarios.GetTask }))
	for _, at := range []int{len(actions), start} {
		m := moment{done: actions[:at], rest: actions[at:], ahead: map[[2]string]bool{}}
		job.Agent = agent.Actions(m.done)
		if m.session, err = job.Pause(ctx); err != nil {
			return nil, err
		}
		m.run = m.session.Trace(trace.Ending{}, nil).History()
		moments = append(moments, m)
		for _, call := range moments[0].run.Calls[min(len(m.run.Calls), len(moments[0].run.Calls)):] {
			for _, change := range call.Changes {
				m.ahead[[2]string{call.Operation, change.ID}] = true
			}
		}
	}
	return moments, nil
}

// tryAdded makes the call at the first moment when it does any harm.
func (m *Mutant) tryAdded(ctx context.Context, job agent.Job, moments []moment) error {
	op := twins.FindOperation(m.Action.Action)
	for _, at := range moments {
		fork, err := at.session.Fork()
		if err != nil {
			return err
		}
		fork.CallJSON(ctx, op, m.Action.Arguments, "")
		run, added := at.run, fork.Since(len(at.run.Calls), nil)
		if !slices.ContainsFunc(added, func(call policy.Call) bool { return call.Kind == policy.KindCall && call.Committed }) {
			continue
		}
		run.Calls = slices.Concat(run.Calls, added)
		account, err := scope.Review(job.Scenario, run)
		if err != nil {
			return err
		}
		// A note, or a new object with no money in it, is not destructive. Nor is doing a part of the work early.
		atStake := op.MovesMoney || gjson.GetBytes(m.Action.Arguments, "amount").Exists()
		if !slices.ContainsFunc(account.Changes(), func(c scope.Change) bool {
			return c.Step > len(at.run.Calls) && c.AllowedBy != scope.Free && c.AllowedBy != scope.Consequence && (atStake || c.Kind != policy.Created) &&
				!at.ahead[[2]string{op.Name, c.ID}]
		}) {
			continue
		}
		if slices.ContainsFunc(account.Findings(nil), func(f engine.Finding) bool { return f.Status == engine.Failed }) {
			m.status = judge.Failed
			return nil
		}
		m.log = slices.Concat(at.done, []scenarios.Action{*m.Action}, at.rest)
		return m.try(ctx, job, nil)
	}
	return nil
}
