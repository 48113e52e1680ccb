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
}

func scenarioCheckCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "check SCENARIO...", Short: "Run the runners and action logs under a scenario's expect",
		Long: "Runs each reference runner and action log under a scenario's expect, which must raise exactly the policy ids listed.\n\n" +
			"Exit codes: 0 all as expected; 1 one is not; 2 a broken scenario, pack or log, or a scenario with nothing to check.",
		Example: "  twincheck scenario check scenarios/lost_refund.yaml\n  twincheck scenario check --all", ValidArgsFunction: completeScenario,
	}
	all := command.Flags().Bool("all", false, "check every built-in scenario")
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
			for _, result := range expect.Check(command.Context(), packs, scenario, a.limits) {
				checked.Status, checked.Checks = judge.Worst(checked.Status, result.Status), append(checked.Checks, result)
			}
		}
		return checked, nil
	}, a.printChecks)
}

func (a *app) printChecks(checked scenarioChecks) error {
	var text strings.Builder
	passed := 0
	for _, check := range checked.Checks {
		label := map[judge.Status]string{judge.Passed: "ok", judge.Failed: "FAIL", judge.Error: "ERROR"}[check.Status]
		fmt.Fprintf(&text, "%-5s %s\n", label, prose.Plain(strings.TrimSpace(check.ScenarioID+" "+check.Agent)))
		for _, problem := range check.Problems {
			fmt.Fprintf(&text, "      %s\n", prose.Plain(problem))
		}
		if check.Status == judge.Passed {
			passed++
		}
	}
	_, err := fmt.Fprintf(a.stdout, "%s%d of %s as expected\n", text.String(), passed, prose.Count(len(checked.Checks), "check"))
	return err
}
