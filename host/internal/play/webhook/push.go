// Package webhook POSTs a session's events to a service, signed and retried as each vendor would.
package webhook

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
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
	URL      string
	Settle   time.Duration
	// Dial makes every connection. Nil dials directly.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// Run waits for the service to listen, delivers each event in turn, and returns once the service is quiet
// and no event is left. It stops early with the context, or when the session closes.
func (p Pusher) Run(ctx context.Context) error {
	if p.Dial == nil {
		p.Dial = new(net.Dialer).DialContext
	}
	if err := p.awaitListener(ctx); err != nil {
		return err
	}
	client := &http.Client{
		Transport:     &http.Transport{DialContext: p.Dial, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	for settled := false; ctx.Err() == nil; {
		delivery, err := p.Session.NextDelivery()
		switch {
		case err != nil || (delivery == nil && settled):
			return err
		case delivery == nil:
			p.awaitQuiet(ctx, p.Settle)
			settled = true
			continue
		}
		if err := p.Session.Delivered(*delivery, p.post(ctx, client, *delivery)); err != nil {
			return err
		}
		// A service that answers first and works afterwards gets a moment before the next event.
		p.awaitQuiet(ctx, p.Settle/4)
		settled = false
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

func (p Pusher) awaitListener(ctx context.Context) error {
	parsed, err := url.Parse(p.URL)
	if err != nil {
		return err
	}
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, 200*time.Millisecond) {
		connection, err := p.Dial(ctx, "tcp", net.JoinHostPort(parsed.Hostname(), Port(p.URL)))
		if err == nil {
			return connection.Close()
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return fmt.Errorf("nothing listened at %s: %w", p.URL, ctx.Err())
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

// post returns the service's status, or 0 if it gave none in the vendor's time.
func (p Pusher) post(ctx context.Context, client *http.Client, delivery session.Delivery) int {
	vendor := twins.Find(delivery.Event.Service).Webhooks
	ctx, cancel := context.WithTimeout(ctx, delivery.Timeout())
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.URL, bytes.NewReader(delivery.Event.Payload))
	if err != nil {
		return 0
	}
	request.Header.Set("Content-Type", "application/json")
	for name, values := range vendor.Sign(delivery.Event, p.Endpoint, delivery.Attempt, time.Now()) {
		request.Header[http.CanonicalHeaderKey(name)] = values
	}
	response, err := client.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 1<<20) // Only the status matters.
	return response.StatusCode
}
