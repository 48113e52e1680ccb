package worker

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// ErrMemory is the end of a worker that asked for more memory than it may have.
var ErrMemory = errors.New(outOfMemory)

type process[Request, Reply any] struct {
	command  *exec.Cmd
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   head
	// keys are those of the requests that the process has served.
	keys map[string]bool
}

func start[Request, Reply any](kind string, memory int64) (*process[Request, Reply], error) {
	if os.Getenv(kindVariable) != "" {
		return nil, errors.New("a worker may not start another")
	}
	program, err := executable()
	if err != nil {
		return nil, err
	}
	p := &process[Request, Reply]{command: exec.Command(program), keys: map[string]bool{}}
	p.command.Args = []string{"twincheck-worker"}
	p.command.Env = []string{kindVariable + "=" + kind, fmt.Sprint(memoryVariable, "=", memory), "GOMAXPROCS=2", "GOTRACEBACK=none", "TZ=UTC"}
	p.command.Stderr = &p.stderr
	stdin, err := p.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.requests, p.replies = gob.NewEncoder(stdin), gob.NewDecoder(stdout)
	return p, p.command.Start()
}

// call ends the process if it returns an error.
func (p *process[Request, Reply]) call(ctx context.Context, request *Request, logs io.Writer) (message[Reply], error) {
	spare := context.AfterFunc(ctx, func() { _ = p.command.Process.Kill() }) // It may have ended already.
	var received message[Reply]
	err := p.requests.Encode(request)
	for err == nil && !received.Done {
		received = message[Reply]{}
		if err = p.replies.Decode(&received); logs != nil && len(received.Logs) > 0 {
			_, _ = logs.Write(received.Logs) // Logs that cannot be shown do not change a verdict.
		}
	}
	if spare() && err == nil {
		return received, nil
	}
	p.stop()
	if ctx.Err() != nil {
		return received, context.Cause(ctx)
	}
	said := string(p.stderr)
	// A new thread needs memory for its stack, so it too may be what meets the cap. The collector does not check every
	// allocation of its own, and faults on one that is refused.
	for _, sign := range []string{outOfMemory, "cannot allocate memory", "failed to allocate", "stack overflow", "pthread_create failed", "SIGSEGV"} {
		if strings.Contains(said, sign) {
			return received, ErrMemory
		}
	}
	line, _, _ := strings.Cut(said, "\n")
	return received, fmt.Errorf("the worker process ended (%s) %s", p.command.ProcessState, line)
}

func (p *process[Request, Reply]) stop() {
	_ = p.command.Process.Kill() // It may have ended already.
	_ = p.command.Wait()         // The error is the kill.
}

// head keeps the start of what is written to it.
type head []byte

func (h *head) Write(data []byte) (int, error) {
	const size = 2048
	*h = append(*h, data[:min(len(data), size-len(*h))]...)
	return len(data), nil
}
