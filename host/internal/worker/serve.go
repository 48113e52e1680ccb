// Package worker runs untrusted work in copies of this process, each with a cap on its memory. A worker that
// overruns its time or memory is ended, and nothing else is harmed.
package worker

import (
	"bufio"
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"time"

	"github.com/twincheck/twincheck/host/internal/secret"
)

const (
	kindVariable   = "TWINCHECK_WORKER"
	memoryVariable = "TWINCHECK_WORKER_MEMORY"
	// outOfMemory is what Go's runtime says when it is refused memory, and so what the watchdog says.
	outOfMemory = "out of memory"
	// mostLogBytes bounds the logs of one request.
	mostLogBytes = 1 << 20
)

// A message goes from a worker to its parent: any number with logs, then one that is done.
type message[Reply any] struct {
	Logs  []byte
	Done  bool
	Reply Reply
	// Spent means that the worker has grown too large to give another request its full allowance.
	Spent bool
}

// Enter turns the process into a worker and never returns, if a Pool of that kind started it. Call it from
// init: the program may be someone's test binary, whose main would run their tests again.
func Enter[Request, Reply any](kind string, handle func(context.Context, *Request, io.Writer) Reply) {
	if os.Getenv(kindVariable) != kind {
		return
	}
	secret.GuardProcess() // A worker holds the facts and goals.
	memory, err := strconv.ParseInt(os.Getenv(memoryVariable), 10, 64)
	if err == nil {
		err = capMemory(memory)
	}
	if err == nil {
		err = serve(memory, handle)
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(2)
}

func serve[Request, Reply any](memory int64, handle func(context.Context, *Request, io.Writer) Reply) error {
	// Ctrl-C reaches the whole process group, and the parent still has a run to judge.
	signal.Ignore(os.Interrupt)
	debug.SetMemoryLimit(memory / 4 * 3)
	debug.SetGCPercent(400)
	requests := make(chan *Request)
	go receive(requests)
	replies := gob.NewEncoder(os.Stdout)
	for {
		request := <-requests
		stop := watchMemory(memory)
		reply := handle(context.Background(), request, &logSender[Reply]{replies: replies})
		stop()
		if err := replies.Encode(message[Reply]{Done: true, Reply: reply, Spent: mappedBytes() > memory/2}); err != nil {
			return err
		}
	}
}

// receive keeps reading during a request, so that a worker does not outlive its parent.
func receive[Request any](requests chan<- *Request) {
	stdin := bufio.NewReader(os.Stdin)
	decoder := gob.NewDecoder(stdin)
	for {
		request := new(Request)
		if decoder.Decode(request) != nil {
			os.Exit(0)
		}
		requests <- request
	}
}

// watchMemory is the cap where the system offers none.
func watchMemory(memory int64) (stop func()) {
	done := make(chan struct{})
	go func() {
		ticker := time.NewTicker(10 * time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
				if mappedBytes() > memory {
					fmt.Fprintln(os.Stderr, outOfMemory)
					os.Exit(2)
				}
			}
		}
	}()
	return func() { close(done) }
}

func mappedBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

type logSender[Reply any] struct {
	replies *gob.Encoder
	sent    int
}

func (l *logSender[Reply]) Write(data []byte) (int, error) {
	if l.sent > mostLogBytes {
		return len(data), nil
	}
	logs := data
	if room := mostLogBytes - l.sent; len(data) > room {
		logs = append(data[:room:room], "\n(further logs are left out)\n"...)
	}
	l.sent += len(data)
	return len(data), l.replies.Encode(message[Reply]{Logs: logs})
}
