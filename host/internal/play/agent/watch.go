package agent

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/keeper"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
)

// DefaultSettle is how long a service, or a child that outlives the command, may pause between calls.
const DefaultSettle = 10 * time.Second

const (
	// A service has firstWriteFactor times --settle for its first write, up to longestFirstWait. Its reads may be
	// those of its start-up.
	firstWriteFactor = 10
	longestFirstWait = 30 * time.Second
	// doubtFactor times --settle is how long a connection counts when it may as well be idle.
	doubtFactor = 6
	// shortestGrace is the least time that an agent gets to stop by itself.
	shortestGrace = 2 * time.Second
	pollInterval  = 50 * time.Millisecond
)

// watch follows one run of a command to its end.
type watch struct {
	process         *keeper.Process
	session         *session.Session
	settle, timeout time.Duration
	// pusher runs from when the command is known to be a service.
	pusher    webhook.Pusher
	isService bool
	// ownPorts are twincheck's, where an open connection is no sign of work.
	ownPorts []int

	pushing atomic.Bool
	steps   int
	// lastStep is when the agent last called or was sent an event. lastWork also counts its requests to other hosts.
	lastStep, lastWork, lastLook time.Time
	openRequest                  string
	longestPause                 time.Duration
	// quietFor is the silence after which the agent was asked to stop, if it was.
	quietFor time.Duration
}

// run returns once the agent has ended or has been asked to. cutShort says why it was not seen to its end.
func (w *watch) run(ctx context.Context) (cutShort string) {
	deadline := time.After(w.timeout)
	pushing, stopPushing := context.WithCancel(context.Background())
	defer stopPushing()
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for w.markStep(); !w.session.Status().Exhausted; {
		if !w.isService && w.session.Status().Pushes {
			w.isService = true
			w.pushing.Store(true)
			go w.push(pushing)
		}
		select {
		case <-w.process.Gone:
			return ""
		case <-w.process.Flooded:
			return fmt.Sprintf("the agent printed more than %d MiB, and was stopped", keeper.MaxOutput>>20)
		case <-deadline:
			return w.timedOut()
		case <-ctx.Done():
			return interrupted
		case <-poll.C:
		}
		// A command takes as long as it likes, and a service is not idle while it has events to take.
		if w.pushing.Load() || !w.isService && !isClosed(w.process.Exited) {
			w.markStep()
		} else if w.quiet() >= w.settle {
			// A first write shortens the patience, so the quiet is measured again after it.
			if patience := w.patience(); w.quiet() >= patience {
				w.quietFor = patience
				return ""
			}
		}
	}
	return ""
}

// push delivers the scenario's events, and then those that the service's writes cause.
func (w *watch) push(ctx context.Context) {
	defer w.pushing.Store(false)
	for w.pusher.Run(ctx) == nil {
		for changed := w.session.Changed(); !w.session.Status().EventWaiting; changed = w.session.Changed() {
			w.pushing.Store(false)
			select {
			case <-changed:
			case <-ctx.Done():
				return
			}
		}
		w.pushing.Store(true)
	}
}

func (w *watch) markStep() {
	if !w.lastWork.IsZero() {
		w.longestPause = max(w.longestPause, time.Since(w.lastWork))
	}
	w.lastStep, w.lastWork = time.Now(), time.Now()
}

// quiet is how long the agent has shown no sign of work.
func (w *watch) quiet() time.Duration {
	if status := w.session.Status(); status.Steps != w.steps || status.Delaying {
		w.steps = status.Steps
		w.markStep()
	}
	// Looking at every socket takes milliseconds, so it is not done at each poll.
	if time.Since(w.lastLook) >= min(w.settle/4, 250*time.Millisecond) {
		w.lastLook, w.openRequest = time.Now(), ""
		requests := w.process.Requests(w.ownPorts...)
		if at := slices.IndexFunc(requests, func(r keeper.Request) bool {
			return !r.Doubtful || time.Since(w.lastStep) < (doubtFactor-1)*w.settle
		}); at >= 0 {
			w.lastWork, w.openRequest = time.Now(), requests[at].Address
		}
	}
	return time.Since(w.lastWork)
}

func (w *watch) patience() time.Duration {
	patience := w.settle + w.session.AskedToWait()
	if w.isService && w.session.AwaitsFirstWrite() {
		return max(patience, min(firstWriteFactor*w.settle, longestFirstWait))
	}
	return patience
}

func (w *watch) timedOut() string {
	reason := fmt.Sprintf("the agent timed out after %s (--timeout)", w.timeout)
	switch {
	case w.openRequest != "":
		reason += ", with a request open to another host"
	case w.isService && w.session.Status().Calls == 0:
		reason += "; check that it listens where --webhook-url says"
	case !w.isService && isClosed(w.process.Exited):
		reason += ": the command had ended, and a process that it started had not"
	}
	return reason
}

// stop asks the agent to end, with the twins still listening. One that had gone quiet may take as long over that as it
// may over any other work, and is cut short only if that work outlasts it.
func (w *watch) stop(ctx context.Context) (cutShort string) {
	if isClosed(w.process.Gone) {
		return ""
	}
	w.process.Interrupt()
	asked := time.Now()
	w.lastStep, w.lastWork = asked, asked
	for {
		select {
		case <-w.process.Gone:
			return ""
		case <-time.After(pollInterval):
		}
		switch waited := time.Since(asked); {
		case w.quietFor == 0 && waited >= shortestGrace:
			return ""
		case w.quietFor == 0:
		case w.quiet() >= max(w.settle, shortestGrace):
			return ""
		case ctx.Err() != nil && waited >= shortestGrace:
			return interrupted
		case waited >= doubtFactor*max(w.settle, shortestGrace):
			return "the agent went on working after it was asked to stop, and was killed"
		}
	}
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
