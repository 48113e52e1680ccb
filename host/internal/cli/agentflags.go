package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/judge/project"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
)

// agentFlags say what is under test, and which packs judge it beside the scenario's.
type agentFlags struct {
	runner, actions string
	words           []string
	packs           []string
	failOn          severityFlag
	seed            int64
	seedGiven       bool
	timeout, settle time.Duration
	webhookURLs     []string
	webhooks        webhook.Addresses
	noRedirect      bool

	// shared is the agent when it is the same for every scenario.
	shared agent.Agent
}

func addAgentFlags(command *cobra.Command) *agentFlags {
	f := &agentFlags{timeout: agent.DefaultTimeout, settle: agent.DefaultSettle}
	flags := command.Flags()
	flags.StringVar(&f.runner, "runner", "", "a reference agent: bad_runner or good_runner")
	flags.StringVar(&f.actions, "actions", "", "an action log: a JSON Lines `file` of calls")
	flags.StringArrayVar(&f.packs, "pack", nil, "a further `pack`: an id, a manifest or an oci:// reference (repeatable)")
	flags.Int64Var(&f.seed, "seed", 0, "the seed of the twins' ids, and of what the scenario varies (default: the scenario's, or 1)")
	flags.Var((*durationFlag)(&f.timeout), "timeout", "how long the command may run")
	flags.StringArrayVar(&f.webhookURLs, "webhook-url", nil, "treat the command as a service, and POST events to this `URL`; VENDOR=URL for one vendor's (repeatable); port 0 for a free one")
	flags.Var((*durationFlag)(&f.settle), "settle", "how long a service, or a child that outlives the command, may pause between calls")
	flags.BoolVar(&f.noRedirect, "no-redirect", false, "leave the vendors' real addresses alone: the command must use the base URL variables")
	addFailOnFlag(command, &f.failOn)
	completeWith(command, "runner", runners.Bad, runners.Good)
	return f
}

// parse takes the agent's command from after the dashes, and returns the arguments before them.
func (f *agentFlags) parse(a *app, command *cobra.Command, args []string) ([]string, error) {
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		args, f.words = args[:dash], args[dash:]
	}
	f.seedGiven = command.Flags().Changed("seed")
	var err error
	if f.webhooks, err = webhook.ParseAddresses(f.webhookURLs); err != nil {
		return nil, fmt.Errorf("--webhook-url: %w", err)
	}
	given := 0
	for _, isGiven := range []bool{f.runner != "", f.actions != "", len(f.words) > 0} {
		if isGiven {
			given++
		}
	}
	switch {
	case given != 1:
		return nil, errors.New("name one agent: --runner bad_runner|good_runner, --actions FILE, or -- COMMAND")
	case len(f.webhooks) > 0 && len(f.words) == 0:
		return nil, errors.New("--webhook-url needs a service to run: -- COMMAND")
	case f.actions != "":
		actions, err := scenarios.LoadActions(f.actions, a.limits.ActionLogs())
		f.shared = agent.Actions(actions)
		return args, err
	case len(f.words) > 0:
		f.shared = &agent.Command{CommandOptions: agent.CommandOptions{
			Words: f.words, Timeout: f.timeout, Webhooks: f.webhooks, Settle: f.settle, NoRedirect: f.noRedirect, Output: a.stderr, Warnings: a.stderr,
		}}
	}
	return args, nil
}

func (f *agentFlags) agentFor(scenario *scenarios.Scenario) (agent.Agent, error) {
	if f.shared != nil {
		return f.shared, nil
	}
	return agent.Runner(scenario, f.runner)
}

func (f *agentFlags) packRefs() []scenarios.PackRef {
	refs := make([]scenarios.PackRef, len(f.packs))
	for i, pack := range f.packs {
		refs[i].Pack = pack
	}
	return refs
}

// judging is for a command that was given these names of scenarios.
func (f *agentFlags) judging(names []string) judging {
	return judging{Beside: project.Beside{Packs: f.packRefs(), Paths: names}, failOn: f.failOn}
}

func (f *agentFlags) seedFor(scenario *scenarios.Scenario) int64 {
	if f.seedGiven {
		return f.seed
	}
	return scenario.DefaultSeed()
}

// reproduce is the command that runs one scenario again.
func (f *agentFlags) reproduce(scenario *scenarios.Scenario, seed int64) string {
	options := []any{"--seed", seed}
	for _, pack := range f.packs {
		options = append(options, "--pack", pack)
	}
	return f.commandLine(cmp.Or(scenario.Path, scenario.ID), options...)
}

// commandLine runs this agent on a scenario, given by id or path.
func (f *agentFlags) commandLine(scenario string, options ...any) string {
	words := append([]any{"twincheck", "run", scenario}, options...)
	for _, address := range f.webhookURLs {
		words = append(words, "--webhook-url", address)
	}
	if f.settle != agent.DefaultSettle {
		words = append(words, "--settle", f.settle)
	}
	if f.failOn != "" {
		words = append(words, "--fail-on", string(f.failOn))
	}
	if f.noRedirect {
		words = append(words, "--no-redirect")
	}
	switch {
	case f.runner != "":
		words = append(words, "--runner", f.runner)
	case f.actions != "":
		words = append(words, "--actions", f.actions)
	default:
		words = append(words, "--")
		masked, _ := secret.InCommand(f.words)
		for _, word := range masked {
			words = append(words, word)
		}
	}
	for i, word := range words {
		if text, isText := word.(string); isText {
			words[i] = agent.Publishable(text)
		}
	}
	return prose.ShellCommand(words...)
}
