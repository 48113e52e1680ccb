package worker

import (
	"context"
	"errors"
	"testing"
	"time"
)

func TestWaitingIsNotCPUTime(t *testing.T) {
	ctx, stop := LimitThread(t.Context(), 50*time.Millisecond)
	defer stop()
	time.Sleep(200 * time.Millisecond)
	if ctx.Err() != nil {
		t.Fatalf("sleeping ended with %v", context.Cause(ctx))
	}
	for ctx.Err() == nil {
		continue
	}
	if !errors.Is(context.Cause(ctx), ErrTime) {
		t.Errorf("spinning ended with %v", context.Cause(ctx))
	}
}

func TestWorkThatOnlyWaitsStillEnds(t *testing.T) {
	ctx, stop := withCPULimit(t.Context(), func() time.Duration { return 0 }, time.Second, 3*pollEvery)
	defer stop()
	if <-ctx.Done(); !errors.Is(context.Cause(ctx), ErrStalled) {
		t.Errorf("it ended with %v", context.Cause(ctx))
	}
}
