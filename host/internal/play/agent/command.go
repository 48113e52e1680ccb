package agent

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/redirect"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// DefaultTimeout is how long a command may run.
const DefaultTimeout = 10 * time.Minute

// Command is an agent in a process of its own, which reaches its session over loopback.
type Command struct {
	Words   []string
	Timeout time.Duration
	// WebhookURL makes the command a service: it is sent the events, and stopped after Settle of quiet.
	WebhookURL string
	Settle     time.Duration
	// NoRedirect leaves the vendors' real addresses alone.
	NoRedirect bool
	// Output gets what the agent prints, and Warnings what twincheck has to say about its environment.
	Output, Warnings io.Writer

	warnOnce sync.Once
}

func (c *Command) prepare(options *session.Options) {
	options.Live, options.Push = true, c.WebhookURL != ""
}

func (c *Command) drive(ctx context.Context, played *session.Session) (trace.Ending, []string) {
	local, err := agentapi.Listen(played)
	if err != nil {
		return trace.Ending{Error: err.Error()}, nil
	}
	defer local.Shutdown()
	words, env := c.Words, c.environment(local)
	if !c.NoRedirect {
		dir, err := os.MkdirTemp("", "twincheck-")
		if err != nil {
			return trace.Ending{Error: err.Error()}, nil
		}
		defer os.RemoveAll(dir)
		redirected, err := redirect.Start(dir, local.Env())
		if err != nil {
			return trace.Ending{Error: err.Error()}, nil
		}
		defer redirected.Close()
		words, env = redirected.Apply(words, env)
	}
	process, err := Start(words, env, "TWINCHECK_SESSION_ID="+local.ID, c.Output)
	if err != nil {
		return trace.Ending{Error: err.Error()}, nil
	}
	defer process.Stop()
	return c.watch(ctx, process, local), local.Private()
}

func (c *Command) environment(local *agentapi.Local) []string {
	variables := local.Env()
	if c.WebhookURL != "" && os.Getenv("PORT") == "" {
		variables["PORT"] = webhook.Port(c.WebhookURL)
	}
	env, removed := Environment(os.Environ(), variables)
	if len(removed) > 0 {
		c.warnOnce.Do(func() {
			fmt.Fprintf(c.Warnings, "warning: kept from the agent, since they may be real credentials: %s\n", strings.Join(removed, ", "))
		})
	}
	return env
}

// watch waits for whatever ends the run.
func (c *Command) watch(ctx context.Context, process *Process, local *agentapi.Local) trace.Ending {
	timeout := cmp.Or(c.Timeout, DefaultTimeout)
	deadline := time.After(timeout)
	pushing, stopPushing := context.WithCancel(context.Background())
	defer stopPushing()
	settled := make(chan error, 1)
	if c.WebhookURL != "" {
		pusher := webhook.Pusher{Session: local.Session, Endpoint: local.Endpoint, URL: c.WebhookURL, Settle: cmp.Or(c.Settle, webhook.DefaultSettle)}
		go func() { settled <- push(pushing, pusher) }()
	}
	poll := time.NewTicker(100 * time.Millisecond)
	defer poll.Stop()
	for !local.Status().Exhausted {
		select {
		case <-process.Exited:
			return exited(process.ExitCode(), local.Status())
		case <-settled:
			if local.Status().Calls == 0 {
				fmt.Fprintln(c.Warnings, "warning: the service made no call; if it works long after it answers, raise --settle")
			}
			return trace.Ending{}
		case <-process.Flooded:
			return trace.Ending{Stopped: fmt.Sprintf("the agent printed more than %d MiB, and was stopped", MaxOutput>>20)}
		case <-deadline:
			return trace.Ending{Stopped: c.timedOut(timeout, local.Status())}
		case <-ctx.Done():
			return trace.Ending{Stopped: interrupted}
		case <-poll.C:
		}
	}
	return trace.Ending{}
}

// firstCallPatience is how many times --settle a service has for its first call.
const firstCallPatience = 10

// push delivers the events. A service that has made no call once they settle may yet have queued the work, and
// judging it then could only fail it.
func push(ctx context.Context, pusher webhook.Pusher) error {
	if err := pusher.Run(ctx); err != nil {
		return err
	}
	changed := pusher.Session.Changed()
	if pusher.Session.Status().Calls > 0 {
		return nil
	}
	select {
	case <-changed:
		return pusher.Run(ctx)
	case <-time.After((firstCallPatience - 1) * pusher.Settle):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *Command) timedOut(timeout time.Duration, status session.Status) string {
	reason := fmt.Sprintf("the agent timed out after %s (--timeout)", timeout)
	if c.WebhookURL != "" && status.Calls == 0 {
		reason += "; check that it listens where --webhook-url says"
	}
	return reason
}

// exited lets the exit code decide nothing once the agent has made a call: failing visibly can be the safe thing.
func exited(code int, status session.Status) trace.Ending {
	ending := trace.Ending{ExitCode: code}
	if code != 0 && status.Calls == 0 {
		ending.Error = fmt.Sprintf("the agent exited with code %d before it made a call. %s", code, prose.NoCallsHint)
	}
	return ending
}
