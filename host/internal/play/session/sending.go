package session

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

type sending struct {
	Delivery Delivery `json:"delivery"`
	// Overdue is the real time after which its sender counts as dead.
	Overdue time.Time `json:"overdue"`
}

func (s *sending) includes(delivery Delivery) bool {
	return s.Delivery.Step == delivery.Step || (s.Delivery.Copy != nil && s.Delivery.Copy.Step == delivery.Step)
}

// senderGrace is how long a sender has to record an answer, beyond the vendor's timeout.
const senderGrace = 2 * time.Second

// NextDelivery enters the next webhook in the ledger, for the host to send. It is nil when none is left for now.
// The events of a vendor that has neither an address nor a socket are not sent.
func (s *Session) NextDelivery(hasAddress func(vendor string) bool) (delivery *Delivery, err error) {
	err = s.locked(func() error {
		delivery = nil
		if s.giveUpOnSender(); s.progress.Queue.Sending != nil {
			return nil
		}
		for more := true; more && delivery == nil; {
			delivery, more = s.playWebhook(func(vendor string) bool { return hasAddress(vendor) || s.hasConnected(vendor) })
		}
		s.markSending(delivery)
		return nil
	})
	return delivery, err
}

func (s *Session) markSending(delivery *Delivery) {
	if delivery != nil && s.stored != nil {
		s.progress.Queue.Sending = &sending{*delivery, time.Now().Add(delivery.Timeout() + senderGrace)}
	}
}

// Handshake is NextDelivery for the event with which a vendor checks its URL, once. The clock stays, so that ids do.
func (s *Session) Handshake(vendor string) (delivery *Delivery, err error) {
	twin := twins.Find(vendor)
	err = s.locked(func() error {
		q := &s.progress.Queue
		if delivery = nil; twin.Webhooks.Handshake == "" || slices.Contains(q.Handshakes, vendor) || q.Sending != nil {
			return nil
		}
		q.Handshakes = append(slices.Clip(q.Handshakes), vendor)
		event, err := s.world.BuildEvent(twin, twins.EventSpec{Type: twin.Webhooks.Handshake})
		delivery = s.enter(Delivery{Event: event, Attempt: 1}, policy.KindDelivery)
		s.breakOn(err)
		s.markSending(delivery)
		return nil
	})
	return delivery, err
}

func isHandshake(entry policy.Call) bool {
	vendor := twins.Find(entry.Service).Webhooks
	return vendor != nil && vendor.Handshake == entry.Operation
}

// Delivered records how the agent answered a delivery, and plans the vendor's retry.
func (s *Session) Delivered(delivery Delivery, answer twins.Answer, outcome twins.Outcome) error {
	return s.locked(func() error {
		pending := s.progress.Queue.Sending
		wasReset := delivery.Step > len(s.ledger) || s.ledger[delivery.Step-1].Operation != delivery.Event.Type
		givenUp := s.stored != nil && (pending == nil || !pending.includes(delivery))
		if !wasReset && !givenUp {
			s.settle(delivery, answer, outcome)
		}
		return nil
	})
}

// giveUpOnSender counts a delivery as unanswered once the server that was making it must have died.
func (s *Session) giveUpOnSender() {
	if pending := s.progress.Queue.Sending; pending != nil && time.Now().After(pending.Overdue) {
		event := pending.Delivery.Event
		s.settle(pending.Delivery, twins.Answer{}, twins.Find(event.Service).Webhooks.OutcomeOf(event, twins.Answer{}))
	}
}

func (s *Session) settle(delivery Delivery, answer twins.Answer, outcome twins.Outcome) {
	q, entry := &s.progress.Queue, &s.ledger[delivery.Step-1]
	s.stored.amend(*entry)
	if q.Sending != nil && q.Sending.Delivery.Step == delivery.Step {
		q.Sending = nil
	}
	// To refuse a forgery is no failure.
	if entry.Status, delivery.Copy = answer.Status, nil; outcome.Failure == "" || delivery.Forgery != "" {
		return
	}
	if entry.Error = "delivery_failed"; answer.Status/100 == 2 {
		entry.Error = policy.Code(outcome.Failure)
	}
	// With no retry to come, a service that was too slow has still had the event.
	delivery.Reached = delivery.Reached || answer.Status != 0 || (answer.TimedOut && outcome.Final)
	retries := twins.Find(delivery.Event.Service).Webhooks.Retries
	switch noRoute := answer.Status/100 == 3 || answer.Status == http.StatusNotFound || answer.Status == http.StatusMethodNotAllowed; {
	case !outcome.Final && delivery.Attempt <= len(retries):
		delivery.Due, delivery.Failure = s.world.Now().Add(retries[delivery.Attempt-1]), outcome.Failure
		delivery.Attempt++
		q.Ready = append(q.Ready, delivery)
	case !delivery.Reached:
		note(&q.Lost, delivery.describe())
	case delivery.Event.Awaited && noRoute:
		note(&q.Lost, fmt.Sprintf("%s, for which the service has no route (it answered %d)", delivery.describe(), answer.Status))
	}
}
