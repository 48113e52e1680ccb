package worker

import (
	"context"
	"errors"
	"runtime"
	"time"
)

var (
	// ErrTime is the end of work that used more CPU time than it may.
	ErrTime = errors.New("out of time")
	// ErrStalled is the end of work that neither finished nor used its CPU time.
	ErrStalled = errors.New("stalled")
)

const pollEvery = 10 * time.Millisecond

// patience is how long work may wait for a processor, or for anything else.
func patience(limit time.Duration) time.Duration { return 10*time.Second + 30*min(limit, 24*time.Hour) }

// A clock reads the CPU time of a process or a thread.
type clock func() time.Duration

// LimitThread gives the calling goroutine a context that ends with ErrTime once it has used so much CPU time.
// The same goroutine must call stop.
func LimitThread(ctx context.Context, limit time.Duration) (_ context.Context, stop func()) {
	runtime.LockOSThread()
	ctx, cancel := withCPULimit(ctx, threadClock(), limit, patience(limit))
	return ctx, func() {
		cancel()
		runtime.UnlockOSThread()
	}
}

func withCPULimit(ctx context.Context, used clock, limit, patience time.Duration) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	start := used()
	go func() {
		ticker := time.NewTicker(pollEvery)
		defer ticker.Stop()
		// Counting ticks leaves out the time for which this process was suspended.
		for range patience / pollEvery {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			if used()-start > limit {
				cancel(ErrTime)
			}
		}
		cancel(ErrStalled)
	}()
	return ctx, func() { cancel(nil) }
}
