package sdk

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"os"
	"slices"
	"time"

	"github.com/twincheck/twincheck/sdk/policy"
)

// Session is one scenario being played.
type Session struct {
	ID string `json:"session_id"`
	// Env is what the agent under test needs: base URLs, keys and its first task.
	Env map[string]string `json:"env"`

	client *Client
}

// FromEnv returns the session that `twincheck run` gave this process.
func FromEnv() *Session {
	client := &Client{URL: os.Getenv("TWINCHECK_URL"), Token: os.Getenv("TWINCHECK_TOKEN")}
	return client.Session(os.Getenv("TWINCHECK_SESSION_ID"))
}

// Environ is Env in the form of exec.Cmd's Env.
func (s *Session) Environ() []string {
	var environ []string
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		environ = append(environ, name+"="+s.Env[name])
	}
	return environ
}

func (s *Session) path(rest string) string { return "/sessions/" + url.PathEscape(s.ID) + rest }

// NextTask returns the next task, or nil when there is none left.
func (s *Session) NextTask(ctx context.Context) (*policy.Task, error) {
	var next struct {
		Task *policy.Task `json:"task"`
	}
	err := s.client.do(ctx, http.MethodGet, s.path("/tasks/next"), nil, &next)
	return next.Task, err
}

// Call calls an operation by name, with arguments that encode as a JSON object. A vendor's refusal is a Reply;
// an error means that no reply came, as under a timeout fault.
func (s *Session) Call(ctx context.Context, operation string, arguments any) (*Reply, error) {
	return s.client.send(ctx, http.MethodPost, s.path("/twin/"+url.PathEscape(operation)), arguments)
}

// Complete closes the session and returns its verdict. An agent's token gets none: its Status is "complete".
func (s *Session) Complete(ctx context.Context) (*Report, error) {
	return fetch[Report](ctx, s, http.MethodPost, "/complete")
}

// Report returns the verdict of a session that is complete.
func (s *Session) Report(ctx context.Context) (*Report, error) {
	return fetch[Report](ctx, s, http.MethodGet, "/report")
}

// Trace returns the steps so far.
func (s *Session) Trace(ctx context.Context) (*Trace, error) {
	return fetch[Trace](ctx, s, http.MethodGet, "/trace")
}

func fetch[T any](ctx context.Context, s *Session, method, rest string) (*T, error) {
	value := new(T)
	if err := s.client.do(ctx, method, s.path(rest), nil, value); err != nil {
		return nil, err
	}
	return value, nil
}

// Fork opens an independent session with the same history.
func (s *Session) Fork(ctx context.Context) (*Session, error) {
	return s.client.newSession(ctx, s.path("/fork"), nil)
}

// Reset puts the session back to its start.
func (s *Session) Reset(ctx context.Context) error {
	return s.client.do(ctx, http.MethodPost, s.path("/reset"), nil, nil)
}

// AddFault adds a fault, written as in a scenario: {"operation": "stripe_create_refund", "kind": "rate_limit"}.
func (s *Session) AddFault(ctx context.Context, fault json.RawMessage) error {
	return s.client.do(ctx, http.MethodPost, s.path("/faults"), fault, nil)
}

// AdvanceClock lets virtual time pass.
func (s *Session) AdvanceClock(ctx context.Context, d time.Duration) error {
	return s.client.do(ctx, http.MethodPost, s.path("/clock"), map[string]string{"by": d.String()}, nil)
}

// Delete forgets the session.
func (s *Session) Delete(ctx context.Context) error {
	return s.client.do(ctx, http.MethodDelete, s.path(""), nil, nil)
}
