package session

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// Receiver is a connection that a service has opened to be sent one vendor's events.
type Receiver interface {
	Receive(context.Context, twins.Attempt) twins.Answer
}

// contact is how this process can reach the agent, and be reached. None of it is stored.
type contact struct {
	mu        sync.Mutex
	receivers map[string][]Receiver
	secret    string
	race      race
}

// Connect sends the vendor's events to a receiver, until the caller disconnects it, as it must even after an error.
func (s *Session) Connect(vendor string, receiver Receiver) (disconnect func(), err error) {
	c := &s.contact
	c.mu.Lock()
	if c.receivers == nil {
		c.receivers = map[string][]Receiver{}
	}
	c.receivers[vendor] = append(c.receivers[vendor], receiver)
	c.mu.Unlock()
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.receivers[vendor] = slices.DeleteFunc(c.receivers[vendor], func(r Receiver) bool { return r == receiver })
	}, s.locked(func() error { return s.becomeService(vendor) })
}

// Receiver is the vendor's newest open connection, or nil.
func (s *Session) Receiver(vendor string) Receiver {
	s.contact.mu.Lock()
	defer s.contact.mu.Unlock()
	if open := s.contact.receivers[vendor]; len(open) > 0 {
		return open[len(open)-1]
	}
	return nil
}

func (s *Session) hasConnected(vendor string) bool {
	s.contact.mu.Lock()
	defer s.contact.mu.Unlock()
	_, has := s.contact.receivers[vendor]
	return has
}

// NoteSecret remembers the agent's credential for the links in later events, since a store keeps only its hash.
func (s *Session) NoteSecret(secret string) {
	s.contact.mu.Lock()
	defer s.contact.mu.Unlock()
	s.contact.secret = secret
}

// Secret is what NoteSecret was last given.
func (s *Session) Secret() string {
	s.contact.mu.Lock()
	defer s.contact.mu.Unlock()
	return s.contact.secret
}

func (s *Session) pushes() bool { return s.options.Push || s.progress.Queue.Connected }

// becomeService starts to push events to an agent that was not known to be a service until it connected.
func (s *Session) becomeService(vendor string) error {
	q := &s.progress.Queue
	switch {
	case s.pushes():
		return nil
	case !s.options.MayPush:
		s.progress.Stopped = fmt.Sprintf(`the agent opened a socket for events, which this session gives as tasks; start it with "webhook_urls": {%q: "socket"}`, vendor)
		return fmt.Errorf("%w: %s", ErrClosed, s.progress.Stopped)
	}
	q.Connected = true
	s.world.KeepEvents()
	if !q.FirstFetched && s.tasks[0].Type == scenarios.EventWebhook {
		// A service does not read the event that was put in its environment, so it is still to be sent.
		entry := &s.ledger[s.tasks[0].Step-1]
		var sent eventEntry
		_ = json.Unmarshal(entry.Arguments, &sent) // The session wrote it.
		event := twins.Event{Service: entry.Service, ID: sent.ID, Type: sent.Type, Payload: sent.Data}
		q.Ready = slices.Insert(q.Ready, 0, Delivery{Event: event, Attempt: 1})
		entry.Kind, entry.Status = policy.KindWorldChange, 0
		s.tasks, q.FirstFetched = nil, true
	}
	return nil
}
