package kit

import "net/http"

// Attempt is one try at delivering an event.
type Attempt struct {
	Event    Event
	Endpoint Endpoint
	// Number counts from 1, and Step is the attempt's in the ledger.
	Number, Step int
	// Failure is the vendor's word for why the last attempt failed.
	Failure string
}

// Answer is what a service said to an attempt. Its Status is 0 if it said nothing.
type Answer struct {
	Status int
	// TimedOut means that the service took the event, and did not answer in the vendor's time.
	TimedOut bool
	Header   http.Header
	Body     []byte
}

// Outcome is what a vendor makes of an answer.
type Outcome struct {
	// Failure is empty if the event counts as delivered.
	Failure string
	// Final means that a failure is not retried.
	Final bool
	// Operation and Arguments are the call that the answer amounts to, if any, as a slash command's is a message.
	Operation string
	Arguments map[string]any
}

// OutcomeOf reads a service's answer as the vendor would.
func (w *Webhooks) OutcomeOf(event Event, answer Answer) Outcome {
	switch {
	case w.ReadAnswer != nil:
		return w.ReadAnswer(event, answer)
	case answer.Status/100 != 2:
		return Outcome{Failure: "failed"}
	}
	return Outcome{}
}

// Socket is a WebSocket that a service opens to be sent a vendor's events, in place of listening for them.
type Socket struct {
	Path string
	// Origin is what the vendor's SDKs may send in that header.
	Origin string
	// Hello is the first frame.
	Hello []byte
	// Wrap makes an attempt's frame, and Unwrap reads the service's. An answer has the id of its attempt.
	Wrap   func(Attempt) (id string, frame []byte)
	Unwrap func(frame []byte) (id string, body []byte)
}

// Send queues an event that a scenario's actor caused on purpose. Unlike Emit's, it reaches an agent that is not
// sent webhooks too, as a task.
func (tx *Tx) Send(event Event) { outbox.Put(tx, outboxEntry{tx.Next("outbox"), event}) }
