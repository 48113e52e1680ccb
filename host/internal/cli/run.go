package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/play/explore"
	"github.com/twincheck/twincheck/host/internal/render/formats"
	"github.com/twincheck/twincheck/scenarios"
)

func init() { register("", runCommand) }

const mostTrials = 100_000

func runCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "run SCENARIO... (--runner NAME | --actions FILE | -- COMMAND...)",
		Short: "Run an agent on scenarios, and judge it",
		Long: "Run an agent on scenarios, and judge it. SCENARIO is a built-in id or name, a YAML file or a folder.\n" +
			"A command finds its twins and its first task in its environment.",
		Example: "  twincheck run SAAS-001 --runner bad_runner\n  twincheck run SAAS-001 -- node agent.mjs\n" +
			"  twincheck run refund.yaml --actions retry.jsonl --format json",
		ValidArgsFunction: completeScenario,
	}
	tested, out := addAgentFlags(command), addOutFlag(command)
	all := command.Flags().Bool("all", false, "run every built-in scenario")
	parallel := runtime.GOMAXPROCS(0)
	command.Flags().Var((*countFlag)(&parallel), "parallel", "how many runs at once")
	trials, shard := 1, explore.Shard{}
	command.Flags().Var((*countFlag)(&trials), "trials", "run each scenario this many times, with a new seed each")
	command.Flags().Var((*shardFlag)(&shard), "shard", "do only part i of n of the runs")
	minPassRate := command.Flags().Float64("min-pass-rate", 1, "the share of a scenario's trials that must pass, above 0 and up to 1")
	signKey := addSignKeyFlag(command)
	return a.withResult(command, func(command *cobra.Command, args []string) (*formats.Result, error) {
		names, err := tested.parse(a, command, args)
		if err != nil {
			return nil, err
		}
		if !(*minPassRate > 0 && *minPassRate <= 1) {
			return nil, fmt.Errorf("--min-pass-rate is a share above 0 and up to 1, such as 0.9, not %v", *minPassRate)
		}
		if trials > mostTrials {
			return nil, fmt.Errorf("--trials is at most %d, since every run is kept for the summary", mostTrials)
		}
		chosen, err := a.findScenarios(names, *all)
		if err != nil {
			return nil, err
		}
		origin, err := a.readProvenance(command.Context(), *signKey, *out)
		if err != nil {
			return nil, err
		}
		packs, err := a.projectLibrary(command.Context(), a.packOptions(), tested.judging(names))
		if err != nil {
			return nil, err
		}
		defer packs.Close()
		jobs, err := a.planJobs(command.Context(), packs, chosen, tested)
		if err = cmp.Or(err, checkWritable(*out)); err != nil {
			return nil, err
		}
		if !tested.webhooks.Shareable() {
			parallel = 1 // Every run's service needs the same port.
		}
		if jobs = repeat(jobs, trials, shard, tested); len(jobs) == 0 {
			return nil, fmt.Errorf("--shard %d/%d has no run to do; use fewer shards", shard.Index, shard.Count)
		}
		var index string
		if len(jobs) > 1 || trials > 1 {
			index = formats.IndexName(*out)
		}
		runs, err := a.runJobs(command.Context(), jobs, parallel, *out, index, origin)
		if trials > 1 && err == nil {
			return formats.OfTrials(runs, *minPassRate), nil
		}
		return formats.Of(runs...), err
	})
}

func (a *app) findScenarios(names []string, all bool) (chosen []*scenarios.Scenario, err error) {
	if len(names) == 0 && !all {
		return nil, errors.New("name a scenario, or pass --all; `twincheck scenario list` shows the built-in ones")
	}
	if all {
		if chosen, err = scenarios.Library(); err != nil {
			return nil, err
		}
	}
	for _, name := range names {
		found, err := scenarios.Find(name, a.limits.Files())
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, found...)
	}
	return chosen, nil
}

// planJobs loads every pack first, so that a broken one is found before any agent runs.
func (a *app) planJobs(ctx context.Context, packs *judge.Library, chosen []*scenarios.Scenario, flags *agentFlags) ([]agent.Job, error) {
	var jobs []agent.Job
	for _, scenario := range chosen {
		tested, err := flags.agentFor(scenario)
		if err != nil {
			return nil, err
		}
		rules, err := packs.RuleSet(ctx, scenario, flags.packRefs())
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, agent.Job{
			Scenario: scenario, Rules: rules, Agent: tested, Seed: flags.seedFor(scenario), Limits: a.limits,
			Reproduce: flags.reproduce(scenario, flags.seedFor(scenario)),
		})
	}
	return jobs, nil
}

// repeat makes each job's trials, and keeps the shard's.
func repeat(jobs []agent.Job, trials int, shard explore.Shard, flags *agentFlags) []agent.Job {
	var repeated []agent.Job
	for i, job := range jobs {
		for trial := range trials {
			if shard.Has(uint64(i*trials + trial)) {
				job.Reproduce = flags.reproduce(job.Scenario, job.Seed)
				repeated = append(repeated, job)
			}
			job.Seed++
		}
	}
	return repeated
}

// runJobs returns a run for every job, in their order. A job that an interrupt kept from starting is inconclusive.
func (a *app) runJobs(ctx context.Context, jobs []agent.Job, parallel int, out, index string, origin provenance) ([]formats.Run, error) {
	runs := make([]formats.Run, len(jobs))
	bar := a.newProgress()
	defer bar.clear()
	var done atomic.Int64
	var group errgroup.Group
	group.SetLimit(parallel)
	for i, job := range jobs {
		group.Go(func() error {
			if ctx.Err() != nil {
				runs[i] = interruptedRun(job, "Interrupted before it started.")
				return nil
			}
			record, err := job.Execute(ctx)
			unjudged := errors.Is(err, agent.ErrInterrupted)
			if err != nil && !unjudged {
				return err
			}
			record.Builtin, record.Commit, record.Sign = job.Scenario.Builtin, origin.commit, origin.sign
			record.Index = index
			path, err := record.Write(out)
			runs[i] = formats.NewRun(record, path)
			runs[i].Interrupted = ctx.Err() != nil && record.Trace.Ending.Stopped != ""
			if unjudged {
				runs[i] = interruptedRun(job, "Interrupted before it was judged. `twincheck pack eval` can judge its folder.")
				runs[i].Path = path
			}
			if len(jobs) > 1 {
				bar.show(int(done.Add(1)), len(jobs), job.Scenario.ID)
			}
			return err
		})
	}
	return runs, group.Wait()
}

func interruptedRun(job agent.Job, reason string) formats.Run {
	return formats.Run{
		ScenarioID: job.Scenario.ID, Status: judge.Inconclusive, Seed: job.Seed, PolicyPacks: []string{},
		Findings: []engine.Finding{}, Reasons: []string{reason}, Interrupted: true,
	}
}
