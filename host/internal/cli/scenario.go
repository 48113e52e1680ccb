package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/scenarios"
)

func init() {
	register("", func(*app) *cobra.Command {
		return group("scenario", "List, write and check scenarios", "  twincheck scenario list\n  twincheck scenario show SAAS-001")
	})
	register("scenario", scenarioListCommand)
	register("scenario", scenarioShowCommand)
}

type scenarioList struct {
	Scenarios []sessions.Listing `json:"scenarios"`
}

func scenarioListCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "list", Short: "List the built-in scenarios", Args: needs(0, 0),
		Example: "  twincheck scenario list\n  twincheck scenario list --twin github --risk critical",
	}
	filters := []struct {
		name  string
		value *string
		of    func(sessions.Listing) []string
	}{
		{"twin", command.Flags().String("twin", "", "only those that seed this twin"), func(l sessions.Listing) []string { return l.Twins }},
		{"risk", command.Flags().String("risk", "", "only those of this risk level"), func(l sessions.Listing) []string { return []string{l.RiskLevel} }},
		{"pack", command.Flags().String("pack", "", "only those that run this pack"), func(l sessions.Listing) []string { return l.PolicyPacks }},
	}
	return withListing(a, command, func([]string) (scenarioList, error) {
		all, err := new(sessions.Catalog).List()
		chosen := slices.Clone(all)
		for _, filter := range filters {
			var valid []string
			if filter.name == "risk" {
				valid = []string{"low", "medium", "high", "critical"}
			}
			for _, listing := range all {
				valid = append(valid, filter.of(listing)...)
			}
			if *filter.value == "" {
				continue
			}
			if slices.Sort(valid); !slices.Contains(valid, *filter.value) {
				return scenarioList{}, unknown(filter.name, *filter.value, slices.Compact(valid))
			}
			chosen = slices.DeleteFunc(chosen, func(l sessions.Listing) bool { return !slices.Contains(filter.of(l), *filter.value) })
		}
		return scenarioList{chosen}, err
	}, func(list scenarioList) error {
		table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "ID\tNAME\tRISK\tPACKS")
		for _, l := range list.Scenarios {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", l.ID, l.Name, l.RiskLevel, strings.Join(l.PolicyPacks, ", "))
		}
		return table.Flush()
	})
}

func scenarioShowCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "show SCENARIO", Short: "Print a scenario's YAML, or with --format json the resolved scenario", Args: needs(1, 1),
		Example: "  twincheck scenario show SAAS-001 > my_scenario.yaml", ValidArgsFunction: completeScenario,
	}
	return withListing(a, command, func(args []string) (*scenarios.Scenario, error) {
		found, err := scenarios.Find(args[0], a.limits.Files())
		if err != nil {
			return nil, err
		}
		if len(found) > 1 {
			return nil, fmt.Errorf("%s holds %s; name one", args[0], prose.Count(len(found), "scenario"))
		}
		return found[0], nil
	}, func(scenario *scenarios.Scenario) (err error) {
		source, _ := scenarios.BuiltinSource(scenario.ID)
		if !scenario.Builtin {
			if source, err = os.ReadFile(scenario.Path); err != nil {
				return err
			}
		}
		_, err = a.stdout.Write(source)
		return err
	})
}
