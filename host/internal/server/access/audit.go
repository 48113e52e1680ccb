package access

import (
	"fmt"
	"log/slog"
	"sync"

	"golang.org/x/time/rate"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

// Denials are recorded at this pace for each workspace, and for callers of none, so that a flood of bad requests
// cannot fill the disk. The next line that is recorded counts those left out.
const (
	denialsPerSecond = 5
	denialsAtOnce    = 500
)

// Auditor writes the audit log. Without a store it keeps none, and denials go to the server's log.
type Auditor struct {
	Store *store.Store
	Log   *slog.Logger

	mu     sync.Mutex
	floods map[string]*flood
}

type flood struct {
	bucket  *rate.Limiter
	leftOut int
}

// Access records a request before it is served. If that fails, it must not be served.
func (a *Auditor) Access(caller Caller, action, target string) error {
	if a.Store == nil {
		return nil
	}
	return a.Store.Log(caller.Event(store.Access, action, Printable(target)))
}

// Deny records a refusal.
func (a *Auditor) Deny(caller Caller, action, target string, refusal *httpio.Refusal) {
	leftOut, recorded := a.pace(caller.Workspace)
	if !recorded {
		return
	}
	event := caller.Event(store.Denial, action, Printable(target))
	if event.Detail = refusal.Code; leftOut > 0 {
		event.Detail += fmt.Sprintf(" (after %d denials that were not recorded)", leftOut)
	}
	if a.Store == nil || a.Store.Log(event) != nil {
		a.Log.Warn("request denied", "actor", event.Actor, "address", event.Address, "action", action, "target", event.Target, "reason", event.Detail)
	}
}

func (a *Auditor) pace(workspace string) (leftOut int, recorded bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.floods == nil {
		a.floods = map[string]*flood{}
	}
	f := a.floods[workspace]
	if f == nil {
		f = &flood{bucket: rate.NewLimiter(denialsPerSecond, denialsAtOnce)}
		a.floods[workspace] = f
	}
	if !f.bucket.Allow() {
		f.leftOut++
		return 0, false
	}
	leftOut, f.leftOut = f.leftOut, 0
	return leftOut, true
}

// Printable makes a caller's text fit to be kept: short, and with secrets masked.
func Printable(text string) string {
	masked, _ := secret.Mask(text)
	return fmt.Sprintf("%.200s", masked)
}
