package session

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Close ends the session. Time that the scenario lets pass after its last delivery still passes.
func (s *Session) Close() { _ = s.End("") } // Only a stored session can fail to close.

// End is Close for a session that may be stored. A reason says that the agent was cut short. Ending twice is
// no mistake.
func (s *Session) End(reason string) error {
	err := s.locked(func() error {
		s.giveUpOnSender()
		if reason == "" && len(s.undeliveredEvents()) == 0 {
			s.playClockEvents()
		}
		if reason == "" {
			s.wait(time.Duration(s.scenario.Afterwards))
		}
		s.closed, s.progress.Stopped = true, cmp.Or(s.progress.Stopped, reason)
		return nil
	})
	if errors.Is(err, ErrClosed) {
		return nil
	}
	return err
}

// Trace exports the session so far. ending holds what the host knows of how the agent ended, and private the
// secrets and addresses that must not be written.
func (s *Session) Trace(ending trace.Ending, private []string) *trace.Trace {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := masker{private: private, secrets: s.secrets}
	ending.Error = m.text(cmp.Or(s.progress.Broken, ending.Error))
	ending.Stopped = m.text(cmp.Or(s.progress.Stopped, ending.Stopped, s.unheard.lateWrite, s.unheard.tooLarge))
	ending.Refused, ending.Anonymous = m.texts(s.refusals()), m.texts(s.unheard.anonymous)
	ending.Output = m.text(ending.Output)
	ending.Unmodelled, ending.Stubbed = m.texts(s.progress.Unmodelled), s.progress.Stubbed
	ending.UnfiredFaults, ending.UndeliveredEvents = s.unfiredFaults(), s.undeliveredEvents()
	t := &trace.Trace{
		SchemaVersion: trace.Version, Scenario: s.scenario, Seed: s.options.Seed, Start: s.start, End: s.world.Now(),
		InitialState: s.world.State(0), Tasks: append([]policy.Task{}, s.tasks...), Calls: s.export(0, &m), Ending: ending,
	}
	for i := range t.Tasks {
		t.Tasks[i].Data = m.json(t.Tasks[i].Data)
	}
	t.Replies, t.Also = s.exportReplies(t, m), maps.Clone(s.also)
	t.MaskedSecrets = max(m.masked, s.progress.Masked)
	return t
}

// Since exports the steps after the given one, as Trace does.
func (s *Session) Since(step int, private []string) []policy.Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.export(min(step, len(s.ledger)), &masker{private: private, secrets: s.secrets})
}

func (s *Session) export(after int, m *masker) []policy.Call {
	calls := make([]policy.Call, 0, len(s.ledger)-after)
	for _, call := range s.ledger[after:] {
		call.Operation, call.Arguments, call.Returned = m.text(call.Operation), m.json(orEmptyObject(call.Arguments)), m.texts(call.Returned)
		changes := s.world.Changes(call.Step)
		call.Changes = make([]policy.Change, 0, len(changes))
		for _, c := range changes {
			call.Changes = append(call.Changes, policy.Change{
				Kind: c.Kind, Collection: c.Collection, ID: m.text(c.ID), Before: m.json(c.Before), After: m.json(c.After),
			})
		}
		call.Committed = len(call.Changes) > 0
		calls = append(calls, call)
	}
	return calls
}

// masker hides what an agent may have copied into its calls: the session's own secrets, and live-looking keys.
// Packs judge the masked trace, so that judging a stored run again gives the same verdict.
type masker struct {
	private []string
	secrets secret.Masker
	masked  int
}

func (m *masker) text(text string) string {
	for _, private := range m.private {
		text = strings.ReplaceAll(text, private, secret.Masked)
	}
	text, count := secret.Mask(m.secrets.Mask(text))
	m.masked += count
	return text
}

func (m *masker) texts(texts []string) []string {
	masked := make([]string, len(texts))
	for i, text := range texts {
		masked[i] = m.text(text)
	}
	return masked
}

func (m *masker) json(value json.RawMessage) json.RawMessage {
	if masked := m.text(string(value)); masked != string(value) {
		return json.RawMessage(masked)
	}
	return value
}
