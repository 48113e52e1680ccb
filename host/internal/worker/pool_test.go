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
		case "hang":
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
	if _, err := ask("hang", time.Millisecond); !errors.Is(err, worker.ErrTime) {
		t.Errorf("a hang gives %v", err)
	}
	if _, err := ask("panic", time.Minute); err == nil || !strings.Contains(err.Error(), "the engine has a bug") {
		t.Errorf("a panic gives %v", err)
	}
	served()
}
