package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/httpapi"
	"github.com/twincheck/twincheck/host/internal/mcpapi"
	"github.com/twincheck/twincheck/host/internal/shell"
)

func init() {
	register("", mcpCommand)
	register("mcp", mcpConfigCommand)
}

func mcpCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "mcp",
		Short: "Speak MCP over stdio",
		Long: "Speak MCP over stdio. By itself it lets a coding assistant start sessions, call the twins and read verdicts.\n" +
			"With --url it offers one existing session's tools to the agent under test.",
		Example: "  twincheck mcp\n  twincheck mcp --url \"$TWINCHECK_MCP_URL\"",
		Args:    needs(0, 0),
	}
	flags := addHubFlags(command)
	url := command.Flags().String("url", "", "a session's TWINCHECK_MCP_URL")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if command.Flags().Changed("url") {
			return mcpapi.Relay(command.Context(), *url, a.stdin, a.stdout)
		}
		sessions, closeHub, err := a.openHub(flags, true)
		if err != nil {
			return err
		}
		defer closeHub()
		// The code that the assistant is working on reaches its sessions over HTTP.
		listener, baseURL, err := httpapi.ListenLocally()
		if err != nil {
			return err
		}
		defer httpapi.Serve(listener, httpapi.New(sessions, "")).Close()
		return mcpapi.ServeAssistant(command.Context(), sessions, baseURL, a.commandLine(*flags.out), a.stdin, a.stdout)
	}
	return command
}

// commandLine runs commands for an assistant, within this one's limits. A verdict is an answer, and not an error.
func (a *app) commandLine(out string) mcpapi.CommandLine {
	return func(ctx context.Context, command, args []string) (string, error) {
		var printed strings.Builder
		root := (&app{stdin: strings.NewReader(""), stdout: &printed, stderr: a.stderr, limits: a.limits}).rootCommand()
		options := []string{"--format=json"}
		if command[0] == "run" || command[0] == "explore" {
			options = append(options, "--out="+out)
		}
		root.SetArgs(slices.Concat(command, options, args))
		err := root.ExecuteContext(ctx)
		if _, verdict := errors.AsType[exitCode](err); verdict {
			err = nil
		}
		return printed.String(), err
	}
}

func mcpConfigCommand(a *app) *cobra.Command {
	clients := []string{"claude", "codex", "cursor"}
	return &cobra.Command{
		Use: "config [claude|codex|cursor]", Short: "Print the entry that adds twincheck to a coding assistant",
		Example: "  twincheck mcp config\n  twincheck mcp config cursor > .cursor/mcp.json", Args: needs(0, 1), ValidArgs: clients,
		RunE: func(_ *cobra.Command, args []string) error {
			program, _ := os.Executable() // Without it, the name on the PATH will do.
			program = cmp.Or(program, "twincheck")
			quoted, err := json.Marshal(program)
			servers := fmt.Sprintf(`{"mcpServers": {"twincheck": {"command": %s, "args": ["mcp"]}}}`+"\n", quoted)
			toml := fmt.Sprintf("[mcp_servers.twincheck]\ncommand = %s\nargs = [\"mcp\"]\n", quoted)
			switch {
			case len(args) == 0:
				fmt.Fprintf(a.stdout, "Claude Code: run `%s`, or put this in .mcp.json\n%s\nCodex: add to ~/.codex/config.toml\n%s\nCursor: put this in .cursor/mcp.json\n%s",
					shell.Join("claude", "mcp", "add", "twincheck", "--", program, "mcp"), servers, toml, servers)
			case args[0] == "codex":
				fmt.Fprint(a.stdout, toml)
			case args[0] == "claude" || args[0] == "cursor":
				fmt.Fprint(a.stdout, servers)
			default:
				return unknown("client", args[0], clients)
			}
			return err
		},
	}
}
