// Package agent plays one scenario with one agent (a reference runner, an action log or a command), and judges it.
package agent

import (
	"context"
	"errors"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Agent is what is under test: a reference runner, an action log or a command.
type Agent interface {
	// prepare says how the agent needs its session.
	prepare(*session.Options)
	// drive returns how the agent ended, and the secrets that it was given.
	drive(context.Context, *session.Session) (ending trace.Ending, private []string)
}

// Job is one run.
type Job struct {
	Scenario *scenarios.Scenario
	Rules    *judge.RuleSet
	Agent    Agent
	Seed     int64
	Limits   limits.Limits
	// Reproduce is the shell command that runs the job again.
	Reproduce string

	seeded *twins.World
}

// Seeded returns the job with its world seeded once, for copies of it that differ only in their faults.
func (j Job) Seeded() (Job, error) {
	var err error
	j.Scenario = j.Scenario.ForSeed(j.Seed)
	if j.Scenario.Now != scenarios.RealTime {
		j.seeded, err = j.Scenario.NewWorld(j.Seed, j.sessionOptions().Push)
	}
	return j, err
}

func (j Job) sessionOptions() session.Options {
	options := session.Options{Seed: j.Seed, Limits: j.Limits}
	j.Agent.prepare(&options)
	return options
}

func (j Job) newSession() (*session.Session, error) {
	if j.seeded != nil {
		return session.NewIn(j.seeded, j.Scenario, j.sessionOptions()), nil
	}
	return session.New(j.Scenario, j.sessionOptions())
}

// Execute plays and judges the job, and writes nothing. Cancelling stops the agent; what it did is still judged.
func (j Job) Execute(ctx context.Context) (*runfolder.Record, error) {
	played, err := j.Play(ctx)
	if err != nil {
		return nil, err
	}
	judging, stop := lingering(ctx)
	defer stop()
	verdict := j.Rules.Judge(judging, played)
	if verdict.Status == judge.Error && played.Ending.Error == "" {
		err = context.Cause(judging)
	}
	return &runfolder.Record{Trace: played, Report: verdict, Packs: j.Rules.Records(), Reproduce: j.Reproduce}, err
}

// ErrInterrupted means that a job was cancelled, and that its packs did not finish soon after. The record comes
// with it, so that the run can be kept and judged later.
var ErrInterrupted = errors.New("interrupted before it was judged")

// lingering is a context that ends a little after ctx: long enough to judge most runs, and too short for Ctrl-C to seem ignored.
func lingering(ctx context.Context) (context.Context, context.CancelFunc) {
	later, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(shortestGrace, func() { cancel(ErrInterrupted) }) })
	return later, func() {
		stop()
		cancel(nil)
	}
}

// Play is Execute without the judging, so it needs no Rules.
func (j Job) Play(ctx context.Context) (*trace.Trace, error) {
	played, err := j.newSession()
	if err != nil {
		return nil, err
	}
	ending, private := j.Agent.drive(ctx, played)
	played.Close()
	return played.Trace(ending, private), nil
}

const interrupted = "the run was interrupted"
