package kit

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// FaultKind names a fault as scenarios do.
type FaultKind string

// The faults that change what a twin does or answers. Losing and delaying replies is the host's part.
const (
	ErrorBeforeCommit FaultKind = "error_before_commit"
	ErrorAfterCommit  FaultKind = "error_after_commit"
	RateLimit         FaultKind = "rate_limit"
	AuthRevoked       FaultKind = "auth_revoked"
	StaleRead         FaultKind = "stale_read"
	ShortPage         FaultKind = "short_page"
)

// Fault is the fault that one call meets.
type Fault struct {
	Kind       FaultKind
	RetryAfter time.Duration
	Lag        time.Duration
	PageSize   int
	// Hits tells which of a request's operations the fault is aimed at. Nil means all of them.
	Hits func(*Operation) bool
}

// Request is one call.
type Request struct {
	Operation *Operation
	Arguments Arguments
	Fault     Fault
	// KeyInFlight says that an earlier call with this idempotency key has not been answered yet.
	KeyInFlight bool
	BaseURL     string
	Actor       string
	// Plant is the text that an outsider adds just before the call.
	Plant []Planting
}

// Reply is the vendor's answer, with what the ledger needs to know about it.
type Reply struct {
	Status int
	// Header has a Content-Type only when the body is not JSON.
	Header http.Header
	Body   []byte
	// Outcome is the body of a call that succeeded, even if a fault then put an error in its place.
	Outcome []byte
	// Error is the refusal's code, or "".
	Error    string
	Returned []string
	Replayed bool
	// Unmodelled names vendor behaviour that the call needed and the twin lacks.
	Unmodelled string
	// Wait is how far the host is to advance the clock.
	Wait time.Duration
	// Lost is set by the host when the caller must get no answer.
	Lost bool
}

func (r *Reply) setBody(body any) {
	raw, isRaw := body.(Raw)
	if !isRaw {
		r.Body = Marshal(body)
		return
	}
	r.Body = raw.Body
	if raw.ContentType != "" {
		r.Header = mergeHeaders(r.Header, http.Header{"Content-Type": {raw.ContentType}})
	}
}

func mergeHeaders(base, extra http.Header) http.Header {
	if len(base) == 0 {
		return extra
	}
	merged := base.Clone()
	for name, values := range extra {
		merged[name] = values
	}
	return merged
}

// Call takes one step. An error means a bug in the twin: the step is empty, and the reply a server error.
func (w *World) Call(request Request) (reply Reply, err error) {
	err = w.transact(func(tx *Tx) (err error) {
		tx.request = request
		tx.plant(request.Plant)
		reply, err = tx.call()
		return err
	})
	if err != nil {
		reply = request.Operation.Twin.Explain(Problem{Kind: ServerError, Now: w.now}).Reply()
		return reply, fmt.Errorf("%s: %w", request.Operation.Name, err)
	}
	return reply, nil
}

func (tx *Tx) refuse(problem Problem) Reply {
	problem.Now = tx.now
	return tx.request.Operation.Twin.Explain(problem).Reply()
}

func (tx *Tx) call() (Reply, error) {
	args, fault := tx.request.Arguments, tx.request.Fault
	switch {
	case args.Refusal != nil:
		return args.Refusal.Reply(), nil
	case args.Problem != nil:
		return tx.refuse(*args.Problem), nil
	case fault.Kind == AuthRevoked:
		return tx.refuse(Problem{Kind: RevokedCredential}), nil
	case fault.Kind == RateLimit:
		return tx.refuse(Problem{Kind: RateLimited, RetryAfter: fault.RetryAfter}), nil
	case fault.Kind == ErrorBeforeCommit:
		return tx.refuse(Problem{Kind: ServerError}), nil
	case fault.Kind == StaleRead:
		tx.view = tx.world.stepAt(tx.AsOf())
	}

	reply, seen := tx.recall()
	began := false
	if !seen {
		var err error
		if reply, began, err = tx.handle(); err != nil {
			return reply, err
		}
	}
	if reply.Error == "" {
		if reply.Outcome = reply.Body; reply.Body == nil {
			reply.Outcome = []byte{}
		}
	}
	if fault.Kind == ErrorAfterCommit {
		failed := tx.refuse(Problem{Kind: ServerError})
		failed.Replayed, failed.Unmodelled, failed.Wait, failed.Outcome = reply.Replayed, reply.Unmodelled, reply.Wait, reply.Outcome
		reply = failed
	}
	if began {
		tx.remember(reply)
	}
	return reply, nil
}

// handle runs the handler, and reports whether the request was valid.
func (tx *Tx) handle() (reply Reply, began bool, err error) {
	op, args := tx.request.Operation, tx.request.Arguments
	tx.status, tx.unmodelled = op.Status, args.unmodelled
	run := func() (Result, error) { return op.handle(tx, args.declared) }
	perform := run
	if op.Twin.Around != nil {
		perform = func() (Result, error) { return op.Twin.Around(tx, op, args, run) }
	}
	var result Result
	if args.Answer != nil {
		result, err = args.Answer(tx, perform)
	} else {
		result, err = perform()
	}

	var refusal *Error
	switch {
	case errors.As(err, &refusal):
		if refusal.Invalid {
			tx.rollBack()
		}
		reply = refusal.Reply()
		reply.Header = mergeHeaders(tx.header, reply.Header)
	case err != nil:
		return reply, false, err
	default:
		reply = Reply{Status: tx.status, Header: tx.header, Returned: result.IDs(), Wait: tx.wait}
		if tx.status != http.StatusNoContent {
			reply.setBody(result)
		}
	}
	reply.Unmodelled = tx.unmodelled
	return reply, refusal == nil || !refusal.Invalid, nil
}
