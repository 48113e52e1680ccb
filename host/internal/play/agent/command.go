package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/keeper"
	"github.com/twincheck/twincheck/host/internal/play/redirect"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/host/internal/secret"
)

// DefaultTimeout is how long a command may run.
const DefaultTimeout = 10 * time.Minute

// CommandOptions say how a command is run.
type CommandOptions struct {
	Words   []string
	Timeout time.Duration
	// Webhooks make the command a service, which is sent the events. So does opening a socket for them.
	Webhooks webhook.Addresses
	// Settle is the quiet after which a service, or a child that outlives the command, is stopped.
	Settle time.Duration
	// NoRedirect leaves the vendors' real addresses alone.
	NoRedirect bool
	// Output gets what the agent prints, and Warnings what twincheck has to say about its environment.
	Output, Warnings io.Writer
}

// Command is an agent in a process of its own, which reaches its session over loopback.
type Command struct {
	CommandOptions

	warnOnce     sync.Once
	longestPause atomic.Int64
}

// FittedSettle is a wait that fits the pauses of the last run, with room for the retries that faults bring.
func (c *Command) FittedSettle() time.Duration {
	return min(c.Settle, (3*time.Second + 2*time.Duration(c.longestPause.Load())).Round(time.Second))
}

func (c *Command) prepare(options *session.Options) {
	options.Live, options.MayPush, options.Push = true, true, len(c.Webhooks) > 0
}

func (c *Command) drive(ctx context.Context, played *session.Session) (trace.Ending, []string) {
	secrets := c.secrets(played)
	played.Hide(secrets)
	var output tail
	process, err := keeper.Prepare(io.MultiWriter(&output, c.Output))
	if err != nil {
		return trace.Ending{Error: err.Error()}, nil
	}
	local, err := agentapi.Listen(played, process.Dir)
	if err != nil {
		process.Close()
		return trace.Ending{Error: err.Error()}, nil
	}
	defer local.Shutdown()
	ending, err := c.play(ctx, process, local)
	process.Close()
	if err != nil {
		return trace.Ending{Error: err.Error()}, nil
	}
	if ending.ExitCode != 0 {
		ending.Output = output.lastLines(func(text string) string {
			masked, _ := secret.Mask(secrets.Mask(text))
			return masked
		})
	}
	return ending, append(local.Private(), process.Dir)
}

// secrets are the user's own, wherever the agent may have them from.
func (c *Command) secrets(played *session.Session) secret.Masker {
	_, inCommand := secret.InCommand(c.Words)
	scenario, _ := json.Marshal(played.Scenario()) // The trace will encode it too, and report any error.
	return secret.NewMasker(slices.Concat(inCommand, secret.InEnvironment(os.Environ())), string(scenario))
}

func (c *Command) play(ctx context.Context, process *keeper.Process, local *agentapi.Local) (trace.Ending, error) {
	w := &watch{
		process: process, session: local.Session, ownPorts: []int{local.Port},
		settle: cmp.Or(c.Settle, DefaultSettle), timeout: cmp.Or(c.Timeout, DefaultTimeout),
	}
	variables := local.Env()
	addresses, port, err := c.Webhooks.PickPort()
	if err != nil {
		return trace.Ending{}, err
	}
	if os.Getenv("PORT") == "" {
		port = cmp.Or(port, addresses.Port())
	}
	if port != "" {
		variables["PORT"] = port
	}
	w.pusher = webhook.Pusher{Session: local.Session, Endpoint: local.Endpoint, To: addresses, Settle: min(w.settle, webhook.DefaultSettle), Patience: w.settle}
	words, env := c.Words, c.environment(variables)
	if !c.NoRedirect {
		redirected, err := redirect.Start(process.Dir, variables)
		if err != nil {
			return trace.Ending{}, err
		}
		defer redirected.Close()
		words, env = redirected.Apply(words, env)
		w.ownPorts = append(w.ownPorts, redirected.Port())
	}
	if err := process.Start(words, env); err != nil {
		return trace.Ending{}, err
	}
	ending := w.toTheEnd(ctx)
	c.longestPause.Store(int64(w.longestPause))
	return ending, nil
}

func (c *Command) environment(variables map[string]string) []string {
	env, removed := Environment(os.Environ(), variables)
	if len(removed) > 0 {
		c.warnOnce.Do(func() {
			fmt.Fprintf(c.Warnings, "warning: kept from the agent, since they may be real credentials: %s\n", strings.Join(removed, ", "))
		})
	}
	return env
}
