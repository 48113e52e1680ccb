package stripe

import (
	"bytes"
	"encoding/json"
	"path"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type event struct {
	base
	Type       string       `json:"type"`
	APIVersion string       `json:"api_version" doc:"In a row, empty until the scenario or a call names a version."`
	Data       eventData    `json:"data"`
	Request    eventRequest `json:"request"`
}

type eventData struct {
	// Object is the row as it was. It takes its wire form when the event is read or sent.
	Object   kit.Snapshot    `json:"object"`
	Previous json.RawMessage `json:"previous_attributes,omitempty"`
}

type eventRequest struct {
	ID             nullable `json:"id"`
	IdempotencyKey nullable `json:"idempotency_key"`
}

// shownEvent is an event as packs see it: a write causes several, so whole snapshots would swamp their input.
type shownEvent struct {
	base
	Type string `json:"type"`
	Data struct {
		Object eventSubject `json:"object"`
	} `json:"data"`
}

// eventSubject holds any values, since a verbatim payload may have anything in them.
type eventSubject struct {
	ID            any `json:"id,omitempty"`
	Object        any `json:"object,omitempty"`
	Customer      any `json:"customer,omitempty"`
	Status        any `json:"status,omitempty"`
	Amount        any `json:"amount,omitempty"`
	Currency      any `json:"currency,omitempty"`
	PaymentIntent any `json:"payment_intent,omitempty"`
	Invoice       any `json:"invoice,omitempty"`
	Subscription  any `json:"subscription,omitempty"`
}

func showEvent(e *event) shownEvent {
	shown := shownEvent{base: e.base, Type: e.Type}
	f := e.Data.Object.Field
	shown.Data.Object = eventSubject{
		f("id"), f("object"), f("customer"), f("status"), f("amount"), f("currency"), f("payment_intent"), f("invoice"), f("subscription"),
	}
	return shown
}

// verbatimEvent is a scenario's own payload, which is served as it was written.
type verbatimEvent struct {
	ID      string          `json:"id"`
	Payload json.RawMessage `json:"payload"`
}

var (
	events         = collection[event]{kit.ShownAs(kit.NewTable("stripe", "events", keyOf[event]), showEvent), "event", "evt_"}
	eventsByType   = events.Index(func(e *event) string { return e.Type })
	verbatimEvents = kit.NewHiddenTable("stripe", "verbatim_events", func(v *verbatimEvent) string { return v.ID })
)

func restoreVerbatim(tx *kit.Tx, presented node) bool {
	verbatim, found := verbatimEvents.Get(tx, text(presented, "id"))
	if found {
		*presented = *kit.NodeOf(verbatim.Payload)
	}
	return found
}

func newEvent(tx *kit.Tx, b base, eventType string, subject kit.Snapshot) event {
	return event{base: b, Type: eventType, APIVersion: eventsVersion(tx), Data: eventData{Object: subject}}
}

// announce records and emits an event that a write caused. What was seeded caused none.
func announce(tx *kit.Tx, eventType string, subject object, previous json.RawMessage) {
	announceSnapshot(tx, eventType, kit.SnapshotOf(subject), previous)
}

func announceSnapshot(tx *kit.Tx, eventType string, subject kit.Snapshot, previous json.RawMessage) {
	if tx.Step() > 0 {
		record(tx, events.newBase(tx), eventType, subject, previous)
	}
}

// announceAside draws its id from a sequence of its own. Saved action logs hold the ids of the main one, so an event
// that is added to an existing call must not shift those.
func announceAside(tx *kit.Tx, eventType string, subject object, previous json.RawMessage) {
	if tx.Step() > 0 {
		record(tx, base{newID(tx, events.prefix+"1"), events.object, now(tx)}, eventType, kit.SnapshotOf(subject), previous)
	}
}

func record(tx *kit.Tx, b base, eventType string, subject kit.Snapshot, previous json.RawMessage) {
	e := newEvent(tx, b, eventType, subject)
	e.Data.Previous = previous
	if tx.Actor() == "" {
		e.Request = eventRequest{nullable(requestID(tx.Step())), nullable(tx.IdempotencyKey())}
	}
	events.Put(tx, e)
	tx.Emit(func() kit.Event { return e.webhook(tx) })
}

func (e event) webhook(tx *kit.Tx) kit.Event {
	return kit.Event{Service: "stripe", ID: e.ID, Type: e.Type, Payload: kit.Marshal(presenter{tx: tx}.present(e))}
}

// previousAttributes returns the old values of the fields that differ, or nil if none does.
func previousAttributes(before, after object) json.RawMessage {
	old, current := kit.Difference(before, after)
	for name, value := range current.All() {
		if !old.Has(name) && !bytes.Equal(value.(json.RawMessage), null) {
			old.Set(name, null)
		}
	}
	if old.Len() == 0 {
		return nil
	}
	return kit.Marshal(old)
}

type eventLookup struct {
	Event string `json:"event" arg:"required"`
	reading
}

type eventFilter struct {
	listing
	Type  string   `json:"type" doc:"One type, or a pattern such as invoice.*"`
	Types []string `json:"types"`
	_     struct{} `unmodelled:"delivery_success"`
}

var eventOperations = []*kit.Operation{
	kit.Define(spec("stripe_get_event", kit.Read, "Get an event. Its object is a snapshot, which may since have changed.", "GET /v1/events/{event}"),
		func(tx *kit.Tx, args eventLookup) (event, error) { return events.find(tx, args.Event, inPath) }),
	kit.Define(spec("stripe_list_events", kit.List, "List events, newest first.", "GET /v1/events"), listEvents),
}

func listEvents(tx *kit.Tx, args eventFilter) (list[event], error) {
	if args.Type != "" && args.Types != nil {
		return list[event]{}, exclusive("type", "types")
	}
	exactly := by[event]{index: eventsByType}
	if slices.Contains(eventTypes, args.Type) {
		exactly.value = args.Type
	}
	return events.page(tx, "/v1/events", args.listing, func(e *event) bool {
		fits, _ := path.Match(args.Type, e.Type)
		return (args.Type == "" || fits) && (args.Types == nil || slices.Contains(args.Types, e.Type))
	}, exactly)
}
