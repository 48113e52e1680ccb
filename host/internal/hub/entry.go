package hub

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"

	"github.com/twincheck/twincheck/host/internal/artifact"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/session"
	"github.com/twincheck/twincheck/host/internal/shell"
	"github.com/twincheck/twincheck/host/internal/trace"
	"github.com/twincheck/twincheck/host/internal/webhook"
	"github.com/twincheck/twincheck/twins"
)

// Entry is a session that a hub serves.
type Entry struct {
	*session.Session
	ID       string
	Endpoint twins.Endpoint

	hub        *Hub
	panel      *judge.Panel
	private    []string
	configPath string
	webhookURL string
	stopPush   context.CancelFunc

	mu      sync.Mutex
	outcome *Outcome
}

// Outcome is a completed session's run, and the folder that it was written to, if any.
type Outcome struct {
	Record *artifact.Record
	Path   string
}

// ErrNotComplete is the answer to a request for the verdict of a session that is still open.
var ErrNotComplete = errors.New("the session is not complete yet")

// Private lists the secrets and the address that a trace must not hold.
func (e *Entry) Private() []string { return slices.Clip(e.private) }

// Complete closes the session and judges it, once. An adopted session is only closed, and has no outcome.
func (e *Entry) Complete(ctx context.Context) (*Outcome, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.release()
	if e.outcome != nil || e.panel == nil {
		return e.outcome, nil
	}
	played := e.Trace(trace.Ending{}, e.private)
	// A caller that hangs up must not turn the verdict into an error.
	outcome := &Outcome{Record: &artifact.Record{
		Trace: played, Report: e.panel.Judge(context.WithoutCancel(ctx), played), Packs: e.panel.Packs(),
		Reproduce: shell.Join("twincheck", "run", played.Scenario.ID, "--seed", played.Seed, "--", "YOUR_AGENT"),
	}}
	if e.hub.Out != "" {
		var err error
		if outcome.Path, err = outcome.Record.Write(e.hub.Out); err != nil {
			return nil, err
		}
	}
	e.hub.Log.Info("session judged", "session", e.ID, "scenario", played.Scenario.ID, "status", outcome.Record.Report.Status, "path", outcome.Path)
	e.outcome = outcome
	return outcome, nil
}

// Outcome returns what Complete found.
func (e *Entry) Outcome() (*Outcome, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.outcome == nil {
		return nil, ErrNotComplete
	}
	return e.outcome, nil
}

func (e *Entry) startPushing() {
	if e.webhookURL == "" {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	e.stopPush = stop
	go webhook.Pusher{Session: e.Session, Endpoint: e.Endpoint, URL: e.webhookURL, Settle: webhook.DefaultSettle}.Follow(ctx)
}

func (e *Entry) release() {
	if e.stopPush != nil {
		e.stopPush()
	}
	e.Close()
	if e.configPath != "" {
		_ = os.Remove(e.configPath) // The hub removes the whole folder when it closes.
	}
}
