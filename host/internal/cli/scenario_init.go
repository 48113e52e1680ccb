package cli

import (
	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/scaffold"
)

func init() { register("scenario", scenarioInitCommand) }

func scenarioInitCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use: "init NAME", Short: "Start a scenario, with a careless and a careful action log", Args: needs(1, 1),
		Long:    "Writes scenarios/NAME.yaml and two action logs in a folder beside it. It overwrites nothing.",
		Example: "  twincheck scenario init lost_refund",
		RunE:    func(_ *cobra.Command, args []string) error { return a.writeScaffold(scaffold.Scenario(args[0])) },
	}
}
