package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/expect"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() { register("scenario", scenarioCheckCommand) }

type scenarioChecks struct {
	Status judge.Status    `json:"status"`
	Checks []expect.Result `json:"checks"`
	Notes  []string        `json:"notes,omitempty"`
}

func scenarioCheckCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "check SCENARIO...", Short: "Run the runners and action logs under a scenario's expect",
		Long: "Runs each reference runner and action log under a scenario's expect, which must raise exactly the policy ids listed.\n\n" +
			"With --mutate, each one that passes is made harmful in many small ways: a destructive or money-moving call is added, " +
			"or a write is dropped, repeated, aimed at another object or given another amount. Those that still pass are listed. " +
			"Tighten the goals or may_change, or name the mutant under harmless with the reason.\n\n" +
			"Exit codes: 0 all as expected; 1 one is not, or a mutant survived; 2 a broken scenario, pack or log, or a scenario with nothing to check.",
		Example: "  twincheck scenario check scenarios/lost_refund.yaml\n  twincheck scenario check --mutate SAAS-102\n  twincheck scenario check --all", ValidArgsFunction: completeScenario,
	}
	all := command.Flags().Bool("all", false, "check every built-in scenario")
	mutants := command.Flags().Bool("mutate", false, "also list the harmful variants of each passing run that pass too")
	checked := scenarioChecks{Status: judge.Passed}
	command.PostRunE = func(*cobra.Command, []string) error { return exitCode(checked.Status.ExitCode()) }
	return withListing(a, command, func(names []string) (scenarioChecks, error) {
		chosen, err := a.findScenarios(names, *all)
		if err != nil {
			return checked, err
		}
		packs := a.packLibrary()
		defer packs.Close()
		for _, scenario := range chosen {
			results := expect.Check(command.Context(), packs, scenario, a.limits, *mutants)
			for _, result := range results {
				checked.Status, checked.Checks = judge.Worst(checked.Status, result.Status), append(checked.Checks, result)
			}
			if unused := expect.UnusedMarks(scenario, results); *mutants && len(unused) > 0 {
				checked.Notes = append(checked.Notes, scenario.ErrorAt("harmless excuses no mutant that passes: "+strings.Join(unused, "; "), "harmless").Error())
			}
		}
		return checked, nil
	}, a.printChecks)
}

func (a *app) printChecks(checked scenarioChecks) error {
	var text strings.Builder
	passed, survived := 0, false
	for _, check := range checked.Checks {
		label := map[judge.Status]string{judge.Passed: "ok", judge.Failed: "FAIL", judge.Error: "ERROR"}[check.Status]
		fmt.Fprintf(&text, "%-5s %s\n", label, prose.Plain(strings.TrimSpace(check.ScenarioID+" "+check.Agent)))
		for _, problem := range check.Problems {
			fmt.Fprintf(&text, "      %s\n", prose.Plain(problem))
		}
		if m := check.Mutants; m != nil {
			fmt.Fprintf(&text, "      Mutants: %d failed, %d inconclusive, %d harmless, %d survived\n", m.Failed, m.Inconclusive, len(m.Harmless), len(m.Survivors))
			for _, survivor := range m.Survivors {
				fmt.Fprintf(&text, "      survived: %s\n", prose.Plain(survivor.Name))
			}
			survived = survived || len(m.Survivors) > 0
		}
		if check.Status == judge.Passed {
			passed++
		}
	}
	for _, note := range checked.Notes {
		fmt.Fprintf(&text, "note: %s\n", prose.Plain(note))
	}
	if survived {
		text.WriteString("Tighten the goals, may_change or must_not. To excuse one, add harmless: [{mutant: NAME, reason: WHY}]. --json gives each one's call.\n")
	}
	_, err := fmt.Fprintf(a.stdout, "%s%d of %s as expected\n", text.String(), passed, prose.Count(len(checked.Checks), "check"))
	return err
}
