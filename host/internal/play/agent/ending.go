package agent

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/play/keeper"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// toTheEnd watches the agent, stops what is left of it, and says how it ended.
func (w *watch) toTheEnd(ctx context.Context) (ending trace.Ending) {
	began := time.Now()
	cutShort := w.run(ctx)
	watched := time.Since(began)
	// How it exits once it has been asked to is no news.
	if isClosed(w.process.Exited) {
		ending = w.exited(w.process.Exit)
	}
	if w.quietFor > 0 {
		ending.WatchedMS, ending.QuietMS = watched.Milliseconds(), w.quietFor.Milliseconds()
	}
	ending.Stopped = cmp.Or(cutShort, w.stop(ctx), ending.Stopped)
	if isClosed(w.process.Gone) && w.process.Lost {
		ending.Stopped = "the process that watched the agent was killed"
	}
	return ending
}

// exited lets the exit code decide nothing once the agent has made a call: failing visibly can be the safe thing.
func (w *watch) exited(exit keeper.Exit) trace.Ending {
	ending := trace.Ending{ExitCode: exit.Code}
	how := fmt.Sprintf("the agent exited with code %d", exit.Code)
	switch {
	case exit.Signal != "" && exit.Code < 0:
		how = "the agent died of a signal (" + exit.Signal + ")"
	case exit.Signal != "":
		how += ", which says that it died of a signal (" + exit.Signal + ")"
	}
	switch {
	case exit.Code == 0:
	case w.session.Status().Calls == 0 && !w.session.RefusedAny():
		ending.Error = how + " before it made a call. " + prose.NoCallsHint
	case exit.Signal != "":
		ending.Stopped = how
	default:
		ending.Notes = []string{how}
	}
	return ending
}
