package session

import (
	"context"
	"sync"
	"time"

	"github.com/twincheck/twincheck/twins"
)

const (
	// longestHold is how long a write waits for its rival, unless the vendor's own timeout calls for less.
	longestHold = 2 * time.Second
	// heldWrite stands among the keys in flight, so that a held agent does not count as quiet.
	heldWrite = "\x00held"
)

// race interleaves the handlers of a concurrent_delivery. Calls do not say which copy they answer, so each write is
// held until another arrives: by then both handlers have looked. If none does, there is one writer and the race is over.
type race struct {
	mu sync.Mutex
	// hold is 0 when there is no race.
	hold    time.Duration
	waiting chan struct{}
}

func (r *race) start(delivery Delivery) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hold = min(longestHold, delivery.Timeout()/3)
}

// arrive frees the write that is waiting, or else returns what this one must wait for.
func (r *race) arrive() (rival chan struct{}, hold time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.waiting != nil {
		close(r.waiting)
		r.waiting = nil
	} else if r.hold > 0 {
		r.waiting = make(chan struct{})
	}
	return r.waiting, r.hold
}

func (r *race) end(rival chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.waiting == rival {
		r.hold, r.waiting = 0, nil
	}
}

func (s *Session) awaitRival(ctx context.Context, op *twins.Operation) {
	if !op.Effect.Writes() || op.InAnswer || op.Twin.Name == "sandbox" {
		return
	}
	rival, hold := s.contact.race.arrive()
	if rival == nil {
		return
	}
	s.mu.Lock()
	s.markInFlight(heldWrite, 1)
	s.mu.Unlock()
	defer s.release(heldWrite)
	select {
	case <-rival:
	case <-time.After(hold):
	case <-ctx.Done():
	}
	s.contact.race.end(rival)
}
