package keeper

import (
	"encoding/gob"
	"os"
	"os/exec"
	"time"

	"github.com/twincheck/twincheck/host/internal/secret"
)

// dirVariable makes a process a keeper, and names the folder that it removes.
const dirVariable = "TWINCHECK_KEEPER"

// An order goes to the keeper: first the command, then any interrupts.
type order struct {
	Path       string
	Words, Env []string
	Interrupt  bool
	Tied       int
}

// news comes from the keeper three times: the command has started, it has exited, and all are gone.
type news struct {
	PID   int
	Error string
	Exit  Exit
}

// The keeper starts from init, since the program may be someone's test binary, whose main would run their tests again.
func init() {
	if dir := os.Getenv(dirVariable); dir != "" && os.Args[0] == "twincheck-keeper" {
		keep()
		_ = os.RemoveAll(dir) // There may be nobody left to tell.
		os.Exit(0)
	}
}

// keep returns once twincheck has closed its input, by choice or by dying, and the agent is gone.
func keep() {
	secret.GuardProcess()
	passOnSignals()
	orders, replies := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	tell := func(n news) { _ = replies.Encode(n) } // If twincheck has gone, its orders end too.

	var first order
	for first.Path == "" {
		tied := first.Tied
		if first = (order{}); orders.Decode(&first) != nil {
			if process, err := os.FindProcess(tied); tied != 0 && err == nil {
				_ = process.Kill() // It may have ended already.
			}
			return
		}
	}
	command := &exec.Cmd{Path: first.Path, Args: first.Words, Env: first.Env, Stdout: os.Stderr, Stderr: os.Stderr}
	if err := start(command); err != nil {
		tell(news{Error: err.Error()})
		return
	}
	tell(news{PID: command.Process.Pid})
	gone := make(chan struct{})
	go func() {
		await(command, func(exit Exit) { tell(news{Exit: exit}) })
		tell(news{})
		close(gone)
	}()
	for orders.Decode(new(order)) == nil {
		interruptAll(command.Process.Pid)
	}
	// A process may start another as it is killed. One that cannot be killed is given up on.
	for range 100 {
		select {
		case <-gone:
			return
		default:
			killAll(command.Process.Pid)
		}
		select {
		case <-gone:
		case <-time.After(20 * time.Millisecond):
		}
	}
}
