package webhook

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

const (
	// reactionTime keeps a person's click from overtaking the reply to the call that posted the button.
	reactionTime  = 200 * time.Millisecond
	longestAnswer = 1 << 20
)

func (p Pusher) dial(ctx context.Context, network, address string) (net.Conn, error) {
	if p.Dial != nil {
		return p.Dial(ctx, network, address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// awaitService waits until the service can be reached at every address, and then makes the handshake of each
// vendor that has a URL of its own.
func (p Pusher) awaitService(ctx context.Context) error {
	for _, address := range p.To {
		for pause := 10 * time.Millisecond; !p.isUp(ctx, address); pause = min(2*pause, 200*time.Millisecond) {
			select {
			case <-time.After(pause):
			case <-ctx.Done():
				return fmt.Errorf("nothing listened at %s: %w", address, ctx.Err())
			}
		}
	}
	for _, address := range p.To {
		if address.Vendor == "" || p.Session.Receiver(address.Vendor) != nil {
			continue
		}
		handshake, err := p.Session.Handshake(address.Vendor)
		if handshake != nil {
			err = p.deliver(ctx, *handshake)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isUp takes an open socket in place of the URL that it replaces.
func (p Pusher) isUp(ctx context.Context, address Address) bool {
	for _, twin := range twins.All() {
		if p.Session.Receiver(twin.Name) != nil && (address.Vendor == twin.Name || (address.Vendor == "" && len(p.To) == 1)) {
			return true
		}
	}
	if address.URL == Socket {
		return false
	}
	parsed, _ := url.Parse(address.URL)
	connection, err := p.dial(ctx, "tcp", net.JoinHostPort(parsed.Hostname(), Port(address.URL)))
	return err == nil && connection.Close() == nil
}

// deliver makes one attempt, and records what came of it.
func (p Pusher) deliver(ctx context.Context, delivery session.Delivery) error {
	if delivery.Event.Awaited {
		select {
		case <-time.After(reactionTime):
		case <-ctx.Done():
		}
	}
	if delivery.Copy == nil {
		return p.record(ctx, delivery, p.attempt(ctx, delivery))
	}
	toCopy := make(chan twins.Answer)
	go func() { toCopy <- p.attempt(ctx, *delivery.Copy) }()
	answer := p.attempt(ctx, delivery)
	return cmp.Or(p.record(ctx, *delivery.Copy, <-toCopy), p.record(ctx, delivery, answer))
}

func (p Pusher) record(ctx context.Context, delivery session.Delivery, answer twins.Answer) error {
	outcome := twins.Find(delivery.Event.Service).Webhooks.OutcomeOf(delivery.Event, answer)
	err := p.Session.Delivered(delivery, answer, outcome)
	if op := twins.FindOperation(outcome.Operation); op != nil && err == nil && delivery.Forgery == "" {
		p.Session.Call(ctx, op, op.Bind(outcome.Arguments, p.Session.Options().Limits.Nesting), p.Endpoint.URL)
	}
	return err
}

func (p Pusher) attempt(ctx context.Context, delivery session.Delivery) twins.Answer {
	ctx, cancel := context.WithTimeout(ctx, delivery.Timeout())
	defer cancel()
	attempt := twins.Attempt{Event: delivery.Event, Endpoint: p.Endpoint, Number: delivery.Attempt, Step: delivery.Step, Failure: delivery.Failure}
	attempt.Endpoint.Secret = cmp.Or(p.Endpoint.Secret, p.Session.Secret())
	vendor, address := delivery.Event.Service, p.To.of(delivery.Event.Service)
	for {
		if receiver := p.Session.Receiver(vendor); receiver != nil {
			return receiver.Receive(ctx, attempt)
		}
		if address != Socket && address != "" {
			return p.post(ctx, address, attempt, delivery.Forgery)
		}
		select { // The service may be reconnecting.
		case <-time.After(20 * time.Millisecond):
		case <-ctx.Done():
			return twins.Answer{}
		}
	}
}

func (p Pusher) post(ctx context.Context, address string, attempt twins.Attempt, forgery string) twins.Answer {
	vendor, sent := twins.Find(attempt.Event.Service).Webhooks, attempt.Event
	var encoding http.Header
	if vendor.Encode != nil {
		sent.Payload, encoding = vendor.Encode(attempt)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(sent.Payload))
	// With no secret, as after a restart, the event's links could not work.
	if err != nil || (sent.Awaited && attempt.Endpoint.Secret == "") {
		return twins.Answer{}
	}
	request.Header.Set("Content-Type", "application/json")
	signer, signedAt := attempt.Endpoint, time.Now()
	switch forgery {
	case scenarios.BadSignature:
		signer.SigningSecret = "guessed"
	case scenarios.StaleSignature:
		signedAt = signedAt.Add(-time.Hour) // Stripe and Slack allow five minutes.
	}
	for name, values := range vendor.Sign(sent, signer, attempt.Number, signedAt) {
		request.Header[http.CanonicalHeaderKey(name)] = values
	}
	maps.Copy(request.Header, encoding)
	client := &http.Client{
		Transport:     &http.Transport{DialContext: p.dial, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return twins.Answer{TimedOut: errors.Is(err, context.DeadlineExceeded)}
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, longestAnswer)) // The status stands, whatever becomes of the body.
	return twins.Answer{Status: response.StatusCode, Header: response.Header, Body: body}
}
