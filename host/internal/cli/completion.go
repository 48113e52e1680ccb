package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
)

// completionExamples load each shell's script for the current session. Its own help says how to do so for good.
var completionExamples = map[string]string{
	"bash":       "  source <(twincheck completion bash)",
	"zsh":        "  source <(twincheck completion zsh)",
	"fish":       "  twincheck completion fish | source",
	"powershell": "  twincheck completion powershell | Out-String | Invoke-Expression",
}

// addBuiltInCommands gives cobra's own commands an example, and an error for a name that they do not know.
func addBuiltInCommands(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "completion":
			command.Short, command.Example = "Print a shell's completion script", completionExamples["bash"]+"\n"+completionExamples["fish"]
			command.Args, command.RunE = cobra.ArbitraryArgs, runGroup
			for _, shell := range command.Commands() {
				shell.Example = completionExamples[shell.Name()]
			}
		case "help":
			command.Example, command.Run, command.RunE = "  twincheck help pack test", nil, runHelp
		}
	}
}

func runHelp(help *cobra.Command, args []string) error {
	topic, rest, _ := help.Root().Find(args) // What it does not know is left over.
	if len(rest) > 0 && topic.HasSubCommands() {
		return runGroup(topic, rest)
	}
	topic.InitDefaultHelpFlag()
	topic.InitDefaultVersionFlag()
	return topic.Help()
}

// completeWith offers fixed values for a flag.
func completeWith(command *cobra.Command, flag string, values ...string) {
	completeFlag(command, flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

func completeFlag(command *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(fmt.Sprintf("%s: %v", command.Name(), err))
	}
}

// matching leaves the shell to offer files when no name fits.
func matching(typed string, names []cobra.Completion) (fitting []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, name := range names {
		if strings.HasPrefix(name, typed) {
			fitting = append(fitting, name)
		}
	}
	return fitting, cobra.ShellCompDirectiveDefault
}

func completeScenario(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	listings, _ := new(sessions.Catalog).List() // With none, the shell offers files.
	var names []cobra.Completion
	for _, listing := range listings {
		names = append(names, cobra.CompletionWithDesc(listing.ID, listing.Name))
	}
	return matching(typed, names)
}

func (a *app) completePack(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	library := a.packLibrary()
	defer library.Close()
	packs, _ := library.List() // With none, the shell offers files.
	var names []cobra.Completion
	for _, pack := range packs {
		names = append(names, cobra.CompletionWithDesc(pack.ID, prose.Plain(pack.Summary)))
	}
	return matching(typed, names)
}

// completePacks offers packs wherever a command takes one: as --pack, or as what its usage calls PACK.
func (a *app) completePacks(command *cobra.Command) {
	if command.Flags().Lookup("pack") != nil {
		completeFlag(command, "pack", a.completePack)
	}
	if usage := strings.Fields(command.Use); len(usage) > 1 && strings.Trim(usage[1], "[].") == "PACK" {
		command.ValidArgsFunction = func(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 && !strings.Contains(usage[1], "...") {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return a.completePack(command, args, typed)
		}
	}
}
