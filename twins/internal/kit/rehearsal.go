package kit

import "encoding/json"

// Sent is all that the call sent, its ignored parameters too. It is nil for the seed and the clock.
func (tx *Tx) Sent() json.RawMessage { return tx.request.Arguments.JSON }

// Stale reports whether this is a stale read, which must not write.
func (tx *Tx) Stale() bool { return tx.view != tx.step }

// Rehearse runs a change on the present state, and then undoes all of the step's writes.
func (tx *Tx) Rehearse(change func()) {
	view := tx.view
	tx.view = tx.step
	change()
	tx.rollBack()
	tx.view = view
}
