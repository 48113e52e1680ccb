package worker_test

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/internal/worker"
)

type reply struct {
	Process  int
	Secret   string
	Prepared int
}

var prepared int

func init() {
	worker.Enter("test", func(_ context.Context, request *string, _ io.Writer) reply {
		switch *request {
		case "prepare":
			prepared++
		case "spin":
			for start := time.Now(); time.Since(start) < time.Hour; {
				continue
			}
		case "sleep":
			time.Sleep(time.Hour)
		case "panic":
			panic("the engine has a bug")
		}
		return reply{os.Getpid(), os.Getenv("PARENTS_SECRET"), prepared}
	})
}

func TestWorkersAreReusedAndReplaced(t *testing.T) {
	t.Setenv("PARENTS_SECRET", "example")
	pool := worker.NewPool[string, reply]("test", 256<<20)
	defer pool.Close()
	ask := func(request string, limit time.Duration) (reply, error) {
		return pool.Do(t.Context(), worker.Call[string]{Key: "k", Prepare: new("prepare"), PrepareTime: time.Minute, Request: &request, Time: limit})
	}
	served := func() int {
		t.Helper()
		got, err := ask("serve", time.Minute)
		if err != nil || got.Prepared != 1 || got.Secret != "" {
			t.Fatalf("got %+v, %v; want a worker that was prepared once and has no environment", got, err)
		}
		return got.Process
	}
	first := served()
	if served() != first {
		t.Error("the worker was not reused")
	}
	idle, err := os.FindProcess(first)
	if err := errors.Join(err, idle.Kill()); err != nil {
		t.Fatal(err)
	}
	if served() == first {
		t.Error("a dead worker answered")
	}
	if _, err := ask("spin", time.Millisecond); !errors.Is(err, worker.ErrTime) {
		t.Errorf("a loop gives %v", err)
	}
	if _, err := ask("panic", time.Minute); err == nil || !strings.Contains(err.Error(), "the engine has a bug") {
		t.Errorf("a panic gives %v", err)
	}
	served()
}

func TestCancellingEndsAWorkerAtOnce(t *testing.T) {
	pool := worker.NewPool[string, reply]("test", 256<<20)
	defer pool.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := pool.Do(ctx, worker.Call[string]{Request: new("sleep"), Time: time.Hour}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a cancelled call gives %v", err)
	}
	time.AfterFunc(50*time.Millisecond, pool.Close)
	if _, err := pool.Do(t.Context(), worker.Call[string]{Request: new("spin"), Time: time.Hour}); !errors.Is(err, context.Canceled) {
		t.Errorf("a call to a pool that closes gives %v", err)
	}
}
