package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/scaffold"
	"github.com/twincheck/twincheck/host/internal/author/stripeimport"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() { register("scenario", scenarioImportCommand) }

func scenarioImportCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "import FILE...", Short: "Make a scenario of Stripe objects and events exported as JSON", Args: needs(1, -1),
		Long: "Makes a scenario of Stripe objects, lists and events exported as JSON; - is standard input. People's details\n" +
			"are replaced and secrets dropped. What is left out or made up is listed on stderr.",
		Example: "  twincheck scenario import customers.json invoices.json events.json --out incident.yaml",
	}
	out := command.Flags().String("out", "", "the new `file` to write (default standard output)")
	id := command.Flags().String("id", "", "the scenario's id (default the name of --out)")
	command.RunE = func(_ *cobra.Command, names []string) (err error) {
		files := make([]stripeimport.File, len(names))
		for i, name := range names {
			if files[i], err = a.readExport(name); err != nil {
				return err
			}
		}
		dir, base := filepath.Split(*out)
		scenario, notes, err := stripeimport.Scenario(cmp.Or(*id, strings.TrimSuffix(base, filepath.Ext(base)), "imported"), files, a.limits.Files())
		for _, note := range notes {
			fmt.Fprintln(a.stderr, "note:", prose.Plain(note))
		}
		if err != nil {
			return err
		}
		if *out != "" {
			return scaffold.Files{base: scenario}.Write(cmp.Or(dir, "."))
		}
		_, err = a.stdout.Write(scenario)
		return err
	}
	return command
}

func (a *app) readExport(name string) (stripeimport.File, error) {
	source := a.stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return stripeimport.File{}, err
		}
		defer file.Close()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, a.limits.FileBytes+1))
	if int64(len(data)) > a.limits.FileBytes {
		err = fmt.Errorf("%s is larger than %d bytes (--max-file-size)", name, a.limits.FileBytes)
	}
	return stripeimport.File{Name: name, Data: data}, err
}
