package kit

import (
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"
)

// Event is a webhook's content, the same however often it is delivered.
type Event struct {
	Service string          `json:"service"`
	ID      string          `json:"id"`
	Type    string          `json:"type"`
	Payload json.RawMessage `json:"payload"`
	// Awaited marks what a person did to the agent's own app, such as a click. A run must not pass without it.
	Awaited bool `json:"awaited,omitempty"`
}

// EventSpec is a webhook as a scenario writes it: a type with the id of an object, or a verbatim payload.
type EventSpec struct {
	Type    string
	Object  string
	Payload json.RawMessage
}

// Webhooks is how a vendor tells an agent about events.
type Webhooks struct {
	// Types are the event types that Build can make from an object.
	Types []string
	// Recognizes reports whether a verbatim payload is this vendor's.
	Recognizes func(EventSpec) bool
	// Build makes a scenario's event. It does not Emit it.
	Build func(*Tx, EventSpec) (Event, error)
	// Sign returns the headers of one attempt, counted from 1. The time is real, since SDKs check it.
	Sign func(event Event, endpoint Endpoint, attempt int, realNow time.Time) http.Header
	// Retries are the waits before each further attempt at a failed delivery.
	Retries []time.Duration
	// Timeout is how long the vendor waits for an answer.
	Timeout time.Duration

	// The rest are optional.

	// Encode makes an attempt's body, where that is not the payload, and headers to add to Sign's.
	Encode func(Attempt) ([]byte, http.Header)
	// ReadAnswer is for a vendor that reads more of an answer than its status.
	ReadAnswer func(Event, Answer) Outcome
	// Handshake is the type of the event with which the vendor checks a new URL. Build makes it from nothing.
	Handshake string
	Socket    *Socket
	// Link puts the session's address and secret into the links in a reply, since state may hold neither.
	Link func(body []byte, endpoint Endpoint) []byte
}

type outboxEntry struct {
	Position int64 `json:"position"`
	Event    Event `json:"event"`
}

var outbox = NewHiddenTable("kit", "outbox", func(e *outboxEntry) string { return strconv.FormatInt(e.Position, 10) })

// Emit queues an event that a write caused. Seeding emits nothing, and build runs only if the host pushes webhooks.
func (tx *Tx) Emit(build func() Event) {
	if tx.world.config.Outbox && tx.step > 0 {
		outbox.Put(tx, outboxEntry{tx.Next("outbox"), build()})
	}
}

// KeepEvents turns the outbox on, from now.
func (w *World) KeepEvents() { w.config.Outbox = true }

// Emitted returns the n-th emitted event, counting from 1.
func (w *World) Emitted(n int) (Event, bool) {
	entry, found := outbox.Get(&Tx{world: w, view: w.Step()}, strconv.Itoa(n))
	return entry.Event, found
}

// BuildEvent takes one step, in which the twin makes a scenario's event.
func (w *World) BuildEvent(twin *Twin, spec EventSpec) (event Event, err error) {
	err = w.transact(func(tx *Tx) (err error) {
		if twin.Webhooks == nil {
			return errors.New(twin.Name + " sends no webhooks")
		}
		tx.request.Actor = twin.Name
		event, err = twin.Webhooks.Build(tx, spec)
		event.Service = twin.Name
		return err
	})
	return event, err
}
