package sessions

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

// Entry is a session that a hub serves.
type Entry struct {
	agentapi.Connection
	Workspace string

	hub *Hub
	// rule set is nil for a session that was read back from a store, which has its pin.
	rules    *judge.RuleSet
	pin      string
	private  []string
	webhooks webhook.Addresses
	// pickedPort is known only to the server that opened the session.
	pickedPort string
	// expires is zero for never.
	created, expires time.Time
	// used is when a request last found the session, in Unix nanoseconds.
	used  atomic.Int64
	ended atomic.Pointer[time.Time]

	pushMu   sync.Mutex
	stopPush context.CancelFunc

	// judging is held while the verdict is made or read from the store.
	judging sync.Mutex
	outcome atomic.Pointer[Outcome]
	fetched atomic.Bool
	// reduced is nil while the session is whole.
	reduced *verdictOnly
}

// Started is the answer to a request for a session.
type Started struct {
	SessionID string            `json:"session_id"`
	Env       map[string]string `json:"env" doc:"The environment for the agent under test."`
}

// Started describes a new session to its operator.
func (e *Entry) Started() Started { return Started{e.ID, e.Env()} }

// Private lists the addresses that a trace must not hold. Secrets are masked by their shape.
func (e *Entry) Private() []string { return slices.Clip(e.private) }

func (e *Entry) expired(now time.Time) bool { return !e.expires.IsZero() && now.After(e.expires) }

// use notes that a request has found the session, which it first ends if its lifetime is over.
func (e *Entry) use() error {
	now := time.Now()
	e.used.Store(now.UnixNano())
	return e.endIfExpired(now)
}

func (e *Entry) endIfExpired(now time.Time) error {
	if e.ended.Load() != nil || !e.expired(now) {
		return nil
	}
	return e.end(fmt.Sprintf("the session outlived its lifetime of %s (--session-lifetime)", e.expires.Sub(e.created).Round(time.Millisecond)))
}

// Abort cuts the agent short. The session can still be completed, and cannot pass.
func (e *Entry) Abort() error { return e.end("the session was aborted") }

func (e *Entry) end(reason string) error {
	if e.reduced != nil {
		return nil
	}
	if err := e.End(reason); err != nil {
		return err
	}
	e.ended.CompareAndSwap(nil, new(time.Now()))
	e.stopPushing()
	e.hub.removeConfig(e.ID)
	return nil
}

// Describe says where the session stands.
func (e *Entry) Describe() (store.Session, error) {
	if e.hub.Store == nil {
		return e.describe(), nil
	}
	row, err := e.hub.Store.Session(e.Workspace, e.ID)
	return row, orRefuse(err, httpio.ErrNoSession)
}

func (e *Entry) describe() store.Session {
	if e.reduced != nil {
		return e.reduced.row
	}
	row := store.Session{
		ID: e.ID, Workspace: e.Workspace, ScenarioID: e.Scenario().ID, Seed: e.Options().Seed, Status: store.Open,
		CreatedAt: e.created.UTC(), EndsAt: e.expires.UTC(), Pin: e.pin, BaseURL: e.Endpoint.URL, WebhookURL: encodeAddresses(e.webhooks),
	}
	if ended := e.ended.Load(); ended != nil {
		row.Status, row.EndsAt = store.Closed, ended.UTC()
	}
	if outcome := e.outcome.Load(); outcome != nil {
		row.Status = string(outcome.Record.Report.Status)
	}
	return row
}

func (e *Entry) startPushing() {
	e.pushMu.Lock()
	defer e.pushMu.Unlock()
	if len(e.webhooks) == 0 || e.stopPush != nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	e.stopPush = stop
	go webhook.Pusher{Session: e.Session, Endpoint: e.Endpoint, To: e.webhooks, Settle: webhook.DefaultSettle, Dial: e.hub.Webhooks.Dial}.Follow(ctx)
}

func (e *Entry) stopPushing() {
	e.pushMu.Lock()
	defer e.pushMu.Unlock()
	if e.stopPush != nil {
		e.stopPush()
		e.stopPush = nil
	}
}
