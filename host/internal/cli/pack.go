package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() {
	register("", func(*app) *cobra.Command {
		return group("pack", "Write, test and share policy packs", "  twincheck pack list\n  twincheck pack init refund_rules --lang rego")
	})
	register("pack", packListCommand)
}

type packList struct {
	Packs []judge.PackInfo `json:"packs"`
}

func packListCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "list", Short: "List the built-in packs, and those under ./policy_packs", Example: "  twincheck pack list", Args: needs(0, 0),
	}
	return withListing(a, command, func([]string) (packList, error) {
		library := a.packLibrary()
		defer library.Close()
		packs, err := library.List()
		return packList{packs}, err
	}, func(list packList) error {
		table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "ID\tVERSION\tENGINE\tRULES\tSUMMARY")
		for _, p := range list.Packs {
			fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%s\n", prose.Plain(p.ID), prose.Plain(p.Version), p.Engine, len(p.Policies), prose.Plain(p.Summary))
		}
		return table.Flush()
	})
}
