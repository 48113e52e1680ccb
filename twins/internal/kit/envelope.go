package kit

import "fmt"

// Envelope is what a request adds to its call when it comes in another form than the operation's own, such as
// GraphQL. The ledger shows the operation and its arguments as always.
type Envelope struct {
	// Also are further operations whose work the request does. A fault on one of them hits it too.
	Also []*Operation
	// Answer, if set, makes the result inside the step. perform runs the operation's handler.
	Answer func(tx *Tx, perform func() (Result, error)) (Result, error)
}

// Look runs read on the present world. It takes no step, and undoes any write. An error means a bug in the twin.
func (w *World) Look(read func(*Tx)) (err error) {
	tx := &Tx{world: w, step: len(w.journal), view: len(w.journal), now: w.now}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a twin panicked: %v", cause)
		}
		tx.rollBack()
	}()
	read(tx)
	return nil
}
