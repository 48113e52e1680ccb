package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/scaffold"
)

func init() { register("pack", packInitCommand) }

func packInitCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "init NAME", Short: "Start a pack with a working rule, a scenario and tests", Args: needs(1, 1),
		Long:    "Writes policy_packs/NAME.yaml and a folder beside it, with a working rule, a scenario and tests. It overwrites nothing.",
		Example: "  twincheck pack init refund_rules\n  twincheck pack init refund_rules --lang rust",
	}
	language := command.Flags().String("lang", "rego", "the rules' `language`: "+strings.Join(scaffold.Languages(), ", "))
	completeWith(command, "lang", scaffold.Languages()...)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if !slices.Contains(scaffold.Languages(), *language) {
			return unknown("language", *language, scaffold.Languages())
		}
		start, err := scaffold.Pack(args[0], *language)
		return a.writeScaffold(start, err)
	}
	return command
}

func (a *app) writeScaffold(start *scaffold.Scaffold, err error) error {
	if err == nil {
		err = start.Write(".")
	}
	if err == nil {
		_, err = fmt.Fprintf(a.stdout, "Wrote:\n  %s\n\nNext:\n  %s\n", strings.Join(start.Shown, "\n  "), strings.Join(start.Next, "\n  "))
	}
	return err
}
