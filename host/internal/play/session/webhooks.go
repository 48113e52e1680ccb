package session

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// Delivery is one attempt to hand the agent a webhook.
type Delivery struct {
	Event twins.Event `json:"event"`
	// Attempt counts from 1, and grows only after a failure.
	Attempt int `json:"attempt"`
	// Step is the delivery's step, once it is in the ledger.
	Step  int    `json:"step,omitempty"`
	Fault string `json:"fault,omitempty"`
	// Due is when a retry is made. Reached says that an earlier attempt got some answer.
	Due     time.Time `json:"due,omitzero"`
	Reached bool      `json:"reached,omitempty"`
}

func (d Delivery) describe() string {
	if d.Fault == scenarios.DuplicateDelivery {
		return "the repeat of " + d.Event.Type + " " + d.Event.ID
	}
	return d.Event.Type + " " + d.Event.ID
}

// Timeout is how long the vendor waits for an answer.
func (d Delivery) Timeout() time.Duration {
	return cmp.Or(twins.Find(d.Event.Service).Webhooks.Timeout, 10*time.Second)
}

type sending struct {
	Delivery Delivery `json:"delivery"`
	// Overdue is the real time after which its sender counts as dead.
	Overdue time.Time `json:"overdue"`
}

// senderGrace is how long a sender has to record an answer, beyond the vendor's timeout.
const senderGrace = 2 * time.Second

// NextDelivery enters the next webhook in the ledger, for the host to POST. It is nil when none is left for now.
func (s *Session) NextDelivery() (delivery *Delivery, err error) {
	err = s.locked(func() error {
		delivery = nil
		if s.giveUpOnSender(); s.progress.Queue.Sending != nil {
			return nil
		}
		for more := true; more && delivery == nil; {
			delivery, more = s.playWebhook()
		}
		if delivery != nil && s.stored != nil {
			s.progress.Queue.Sending = &sending{*delivery, time.Now().Add(delivery.Timeout() + senderGrace)}
		}
		return nil
	})
	return delivery, err
}

// Delivered records how the agent answered a delivery, 0 for not at all, and plans the vendor's retry.
func (s *Session) Delivered(delivery Delivery, status int) error {
	return s.locked(func() error {
		pending := s.progress.Queue.Sending
		wasReset := delivery.Step > len(s.ledger) || s.ledger[delivery.Step-1].Operation != delivery.Event.Type
		givenUp := s.stored != nil && (pending == nil || pending.Delivery.Step != delivery.Step)
		if !wasReset && !givenUp {
			s.settle(delivery, status)
		}
		return nil
	})
}

// giveUpOnSender counts a delivery as unanswered once the server that was making it must have died.
func (s *Session) giveUpOnSender() {
	if pending := s.progress.Queue.Sending; pending != nil && time.Now().After(pending.Overdue) {
		s.settle(pending.Delivery, 0)
	}
}

func (s *Session) settle(delivery Delivery, status int) {
	q, entry := &s.progress.Queue, &s.ledger[delivery.Step-1]
	s.stored.amend(*entry)
	q.Sending = nil
	if entry.Status = status; status/100 == 2 {
		return
	}
	entry.Error = "delivery_failed"
	delivery.Reached = delivery.Reached || status != 0
	if retries := twins.Find(delivery.Event.Service).Webhooks.Retries; delivery.Attempt <= len(retries) {
		delivery.Due = s.world.Now().Add(retries[delivery.Attempt-1])
		delivery.Attempt++
		q.Ready = append(q.Ready, delivery)
	} else if !delivery.Reached {
		note(&q.Lost, delivery.describe())
	}
}

// playWebhook takes the queue one move on. That may deliver a webhook; more is false once nothing is left.
func (s *Session) playWebhook() (delivery *Delivery, more bool) {
	q := &s.progress.Queue
	if at := slices.IndexFunc(q.Ready, func(d Delivery) bool { return !d.Due.After(s.world.Now()) }); at >= 0 {
		ready := q.Ready[at]
		q.Ready = slices.Delete(q.Ready, at, at+1)
		s.advance(tick)
		s.world.Mark()
		return s.enter(ready, policy.KindDelivery), true
	}
	if event, emitted := s.world.Emitted(q.Emitted + 1); emitted {
		q.Emitted++
		s.advance(tick)
		s.world.Mark()
		return s.send(event), true
	}
	switch next := s.peek(); {
	case next == nil && len(q.Held) > 0:
		q.Ready, q.Held = append(q.Ready, q.Held...), nil
	case next == nil && len(q.Ready) > 0:
		first := slices.MinFunc(q.Ready, func(a, b Delivery) int { return a.Due.Compare(b.Due) })
		s.wait(first.Due.Sub(s.world.Now()))
	case next == nil:
		return nil, false
	case next.Type == scenarios.EventAdvanceClock:
		s.playClockEvents()
	case next.Type == scenarios.EventTask:
		q.Inbox = append(q.Inbox, q.Played)
		q.Played++
	default:
		q.Played++
		s.advance(tick)
		event, err := s.world.BuildEvent(twins.Find(next.Service), next.Spec())
		if err == nil {
			return s.send(event), true
		}
		// The agent may have deleted the event's object.
		s.record(policy.Call{Kind: policy.KindWorldChange, Service: next.Service, Operation: next.Event, Error: "not_sent"})
		note(&q.Lost, next.Event+": "+err.Error())
	}
	return nil, s.progress.Broken == ""
}

// send puts a new event through the delivery faults. The world has just taken the event's step.
func (s *Session) send(event twins.Event) *Delivery {
	q := &s.progress.Queue
	fault, _ := s.fire(func(f scenarios.Fault) bool {
		return scenarios.Matches(f.Event, event.Type) && (f.Kind != scenarios.ReorderedDelivery || s.webhookFollows())
	})
	delivery := Delivery{Event: event, Attempt: 1, Fault: fault.Kind}
	switch fault.Kind {
	case scenarios.ReorderedDelivery:
		q.Held = slices.Insert(q.Held, 0, delivery)
		fallthrough
	case scenarios.DroppedDelivery:
		s.enter(delivery, policy.KindWorldChange)
		return nil
	case scenarios.DuplicateDelivery:
		q.Ready = append(q.Ready, delivery)
		delivery.Fault = ""
	}
	q.Ready, q.Held = append(q.Ready, q.Held...), nil
	return s.enter(delivery, policy.KindDelivery)
}

func (s *Session) webhookFollows() bool {
	q := s.progress.Queue
	_, emitted := s.world.Emitted(q.Emitted + 1)
	return emitted || slices.ContainsFunc(s.scenario.Events[q.Played:], func(e scenarios.Event) bool { return e.Type == scenarios.EventWebhook })
}

// enter records an event: as a delivery, or as a world_change if it happened but has not reached the agent.
func (s *Session) enter(delivery Delivery, kind string) *Delivery {
	event := delivery.Event
	arguments := mustMarshal(struct {
		ID   string          `json:"id"`
		Type string          `json:"type"`
		Data json.RawMessage `json:"data"`
	}{event.ID, event.Type, event.Payload})
	s.record(policy.Call{Kind: kind, Service: event.Service, Operation: event.Type, Arguments: arguments, Fault: policy.Code(delivery.Fault)})
	delivery.Step = s.world.Step()
	return &delivery
}
