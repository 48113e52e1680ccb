// Package webhook sends a session's events to a service, signed and retried as each vendor would.
package webhook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/twins"
)

// DefaultSettle is the quiet after which the events that a service's own writes cause are sent.
const DefaultSettle = 200 * time.Millisecond

// CheckURL refuses what cannot be POSTed to.
func CheckURL(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || (parsed.Scheme != "http" && parsed.Scheme != "https") || parsed.Hostname() == "" {
		return fmt.Errorf("%q is not a URL such as http://127.0.0.1:3000/webhook", address)
	}
	return nil
}

// Port is the port of a URL that CheckURL has passed.
func Port(address string) string {
	parsed, _ := url.Parse(address)
	return cmp.Or(parsed.Port(), map[string]string{"http": "80", "https": "443"}[parsed.Scheme])
}

// Pusher delivers one session's events.
type Pusher struct {
	Session  *session.Session
	Endpoint twins.Endpoint
	// To is empty for a service that is known only by the socket that it has opened.
	To     Addresses
	Settle time.Duration
	// Patience is the longest that the service pauses in its work, if that is more than Settle. It gets that much quiet
	// before and after a forged event, so that what it does in between is its answer to that one.
	Patience time.Duration
	// Dial makes every connection. Nil dials directly.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// Run waits for the service to listen, delivers each event in turn, and returns once the service is quiet
// and no event is left. It stops early with the context, or when the session closes.
func (p Pusher) Run(ctx context.Context) error {
	if err := p.awaitService(ctx); err != nil {
		return err
	}
	for settled, rested := false, false; ctx.Err() == nil; {
		if !rested && p.Session.ForgeryPending() {
			p.awaitQuiet(ctx, max(p.Settle, p.Patience))
			rested = true
		}
		delivery, err := p.Session.NextDelivery(func(vendor string) bool { return p.To.of(vendor) != "" })
		switch {
		case err != nil || (delivery == nil && settled):
			return err
		case delivery == nil:
			p.awaitQuiet(ctx, p.Settle)
			settled = true
			continue
		}
		if err := p.deliver(ctx, *delivery); err != nil {
			return err
		}
		// A service that answers first and works afterwards gets a moment before the next event.
		p.awaitQuiet(ctx, p.Settle/4)
		if settled, rested = false, delivery.Forgery != ""; rested {
			p.awaitQuiet(ctx, max(p.Settle, p.Patience))
		}
	}
	return ctx.Err()
}

// Follow is Run for a session with no set end: it also delivers the events of later writes.
func (p Pusher) Follow(ctx context.Context) {
	for {
		err := p.Run(ctx)
		if errors.Is(err, session.ErrUnavailable) {
			p.awaitQuiet(ctx, p.Settle)
			continue
		} else if err != nil {
			return
		}
		changed := p.Session.Changed()
		if p.Session.Status().EventWaiting {
			continue
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

func (p Pusher) awaitQuiet(ctx context.Context, quiet time.Duration) {
	for {
		select {
		case <-p.Session.Changed():
		case <-time.After(quiet):
			if !p.Session.Status().Delaying {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}
