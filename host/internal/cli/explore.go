package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/play/explore"
	"github.com/twincheck/twincheck/host/internal/render/formats"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() { register("", exploreCommand) }

func exploreCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "explore SCENARIO (--runner NAME | --actions FILE | -- COMMAND...)",
		Short: "Search for the faults that make an agent do harm",
		Long: "Run an agent once, then again under each fault that could change one of its calls, the likeliest harm first.\n" +
			"Each counterexample is shrunk, confirmed and written as a scenario file that plain `run` reproduces.",
		Example:           "  twincheck explore SAAS-001 -- node agent.mjs\n  twincheck explore refund.yaml --depth 2 --budget 5m --shard 1/4 -- python agent.py",
		ValidArgsFunction: completeScenario,
	}
	tested, out := addAgentFlags(command), addOutFlag(command)
	options := explore.Options{Depth: 1, Parallel: runtime.GOMAXPROCS(0)}
	flags := command.Flags()
	flags.Var((*countFlag)(&options.Depth), "depth", "the most faults at once; 2 tries pairs")
	flags.Var(budgetFlag{&options}, "budget", "stop after this many runs (200) or this long (5m)")
	flags.Var((*countFlag)(&options.Parallel), "parallel", "how many runs at once")
	flags.Var((*shardFlag)(&options.Shard), "shard", "try only part i of n of the schedules")
	flags.BoolVar(&options.RequireGoals, "require-goals", false, "fail an agent that gives up, too")
	templates := flags.StringArray("instructions", nil, "a YAML `file` of more instructions to plant as injected_text; may be repeated")
	return a.withResult(command, func(command *cobra.Command, args []string) (*formats.Result, error) {
		names, err := tested.parse(a, command, args)
		if err != nil {
			return nil, err
		}
		chosen, err := a.findScenarios(names, false)
		if err != nil {
			return nil, err
		}
		if len(chosen) != 1 {
			return nil, fmt.Errorf("explore takes one scenario, not %d", len(chosen))
		}
		if options.Templates, err = a.readTemplates(*templates); err != nil {
			return nil, err
		}
		packs, err := a.projectLibrary(command.Context(), a.packOptions(), tested.judging(names))
		if err != nil {
			return nil, err
		}
		defer packs.Close()
		tested.packs = append(tested.packs, explore.RetryPack, explore.HarmsPack)
		jobs, err := a.planJobs(command.Context(), packs, chosen, tested)
		if err = cmp.Or(err, checkWritable(*out)); err != nil {
			return nil, err
		}
		if !tested.webhooks.Shareable() {
			options.Parallel = 1 // Every run's service needs the same port.
		}
		if len(tested.words) > 0 {
			options.AgentFor = func(firstRun time.Duration) agent.Agent {
				return tested.underFaults(firstRun, flags.Changed("timeout"), flags.Changed("settle"))
			}
		}
		bar := a.newProgress()
		defer bar.clear()
		options.Job, options.Out = jobs[0], *out
		// A counterexample's file has the seed and the packs.
		options.Reproduce = func(path string) string { return tested.commandLine(path) }
		options.Progress = func(done, planned, found int) { bar.show(done, planned, prose.Count(found, "counterexample")) }
		options.Found = func(news string) {
			bar.clear()
			fmt.Fprintln(a.stderr, prose.Plain(news))
		}
		options.Announce = options.Found
		return explore.Run(command.Context(), options)
	})
}

func (a *app) readTemplates(paths []string) (all []explore.Template, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("--instructions: %w", err)
		}
		templates, err := explore.ParseTemplates(path, data, a.limits.Files())
		if err != nil {
			return nil, err
		}
		all = append(all, templates...)
	}
	return all, nil
}

// underFaults is the command for a search: silent, and unless flags say otherwise, not waited on for long, since an
// SDK may retry a lasting fault for half an hour.
func (f *agentFlags) underFaults(firstRun time.Duration, timeoutGiven, settleGiven bool) agent.Agent {
	first := f.shared.(*agent.Command)
	options := first.CommandOptions
	options.Output, options.Warnings = io.Discard, io.Discard
	if !timeoutGiven {
		options.Timeout = min(f.timeout, (30*time.Second + 5*firstRun).Round(time.Second))
	}
	if !settleGiven {
		options.Settle = first.FittedSettle()
	}
	return &agent.Command{CommandOptions: options}
}

// budgetFlag is a number of runs, or a duration.
type budgetFlag struct{ options *explore.Options }

func (budgetFlag) Type() string   { return "runs|duration" }
func (budgetFlag) String() string { return "" }
func (f budgetFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return (*countFlag)(&f.options.MaxRuns).Set(text)
	}
	return (*durationFlag)(&f.options.MaxTime).Set(text)
}

// shardFlag is written i/n.
type shardFlag explore.Shard

func (*shardFlag) Type() string   { return "i/n" }
func (*shardFlag) String() string { return "" }
func (f *shardFlag) Set(text string) error {
	index, count, _ := strings.Cut(text, "/")
	if cmp.Or((*countFlag)(&f.Index).Set(index), (*countFlag)(&f.Count).Set(count)) != nil || f.Index > f.Count {
		return errors.New("want i/n with i from 1 to n, such as 2/4")
	}
	return nil
}
