package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/evidence/compare"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/render/formats"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
)

func init() { register("scenario", scenarioSaveCommand) }

type savedRegression struct {
	ScenarioPath string   `json:"scenario_path"`
	ActionsPath  string   `json:"actions_path"`
	Expect       []string `json:"expect"`
	// NotReproduced are the run's policies that its calls do not raise when replayed.
	NotReproduced []string `json:"not_reproduced,omitempty"`
}

func scenarioSaveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "save RUN", Short: "Keep a failed run as a scenario, with an action log that repeats it", Args: needs(1, 1),
		Example: "  twincheck scenario save runs/SAAS-001-* --name declined_upgrade",
	}
	out := command.Flags().String("out", "scenarios", "the `folder` to write to")
	name := command.Flags().String("name", "", "the new scenario's id, and its files' name (default: the old name, with _regression)")
	force := command.Flags().Bool("force", false, "replace files that exist")
	return withListing(a, command, func(args []string) (*savedRegression, error) {
		record, err := compare.Load(args[0])
		if err != nil {
			return nil, err
		}
		return a.saveRegression(command.Context(), record, *out, cmp.Or(*name, record.Trace.Scenario.Name+"_regression"), *force)
	}, func(saved *savedRegression) error {
		terminal := prose.NewTerminal(a.stdout)
		terminal.Printf("Wrote %s and %s\n", prose.Plain(saved.ScenarioPath), prose.Plain(saved.ActionsPath))
		terminal.Paragraph("The log raises: ", strings.Join(saved.Expect, ", "))
		if len(saved.NotReproduced) > 0 {
			terminal.Paragraph("It does not raise, as the run did: ", strings.Join(saved.NotReproduced, ", "))
		}
		terminal.Printf("Test your agent:  %s\n", prose.Plain(prose.ShellCommand("twincheck", "run", saved.ScenarioPath, "--", "YOUR_COMMAND")))
		return nil
	})
}

// saveRegression replays the log before it writes anything, so that `expect` is what was seen.
func (a *app) saveRegression(ctx context.Context, record *runfolder.Record, dir, name string, force bool) (*savedRegression, error) {
	if record.Report.Status != judge.Failed {
		return nil, fmt.Errorf("this run is %s; only a failed one makes a regression", record.Report.Status)
	}
	stem := filepath.Join(dir, runfolder.SafeName(name))
	saved := &savedRegression{ScenarioPath: stem + ".yaml", ActionsPath: stem + ".jsonl"}
	scenario, actions := compare.Regression(record, dir)
	scenario.Runners = cmp.Or(scenario.Runners, scenario.ID)
	scenario.ID, scenario.Name, scenario.Harmless = name, name, nil
	comment := "Saved from a failed run of " + prose.Plain(record.Trace.Scenario.ID) + "."
	if scenario.MayChange == nil {
		account, err := scope.Review(scenario, record.Trace.History())
		if err != nil {
			return nil, err
		}
		scenario.MayChange = account.Draft()
		comment += "\nIts may_change is drafted from that run and the goals: add what else a correct agent needs."
	}

	replayed, err := a.replay(ctx, scenario, actions, dir)
	if err != nil {
		return nil, err
	}
	saved.Expect = formats.NewRun(replayed, "").PolicyIDs()
	raised := formats.NewRun(record, "").PolicyIDs()
	saved.NotReproduced = slices.DeleteFunc(slices.Clone(raised), func(id string) bool { return slices.Contains(saved.Expect, id) })
	if len(saved.NotReproduced) == len(raised) {
		return nil, fmt.Errorf("replaying the run's calls raises none of its findings, so nothing was saved. %s", strings.Join(replayed.Report.Reasons, " "))
	}
	scenario.Expect = map[string][]string{filepath.Base(saved.ActionsPath): saved.Expect}

	text, err := scenario.YAML(comment)
	log, logErr := scenarios.ActionLog(actions)
	if err = cmp.Or(err, logErr); err != nil {
		return nil, err
	}
	if err := compare.CreateFile(saved.ScenarioPath, text, force); err != nil {
		return nil, err
	}
	if err = compare.CreateFile(saved.ActionsPath, log, force); err != nil && !force {
		_ = os.Remove(saved.ScenarioPath) // It is no use without its log.
	}
	return saved, err
}

func (a *app) replay(ctx context.Context, scenario *scenarios.Scenario, actions []scenarios.Action, dir string) (*runfolder.Record, error) {
	for i := range scenario.PolicyPacks {
		scenario.PolicyPacks[i].Dir = dir
	}
	packs := a.packLibrary()
	defer packs.Close()
	rules, err := packs.RuleSet(ctx, scenario, nil)
	if err != nil {
		return nil, err
	}
	return agent.Job{Scenario: scenario, Rules: rules, Agent: agent.Actions(actions), Seed: scenario.DefaultSeed(), Limits: a.limits}.Execute(ctx)
}
