package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/server/httpapi"
	"github.com/twincheck/twincheck/host/internal/server/mcpapi"
)

func init() { register("", mcpCommand) }

func mcpCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "mcp",
		Short: "Speak MCP over stdio",
		Long: "Speak MCP over stdio. By itself it lets a coding assistant start sessions, call the twins and read verdicts.\n" +
			"With --url it offers one existing session's tools to the agent under test.",
		Example: "  twincheck mcp\n  twincheck mcp --tools 'stripe_*_refund*,slack_post_message'\n  twincheck mcp --url \"$TWINCHECK_MCP_URL\"",
		Args:    needs(0, 0),
	}
	flags := addHubFlags(command)
	url := command.Flags().String("url", "", "a session's TWINCHECK_MCP_URL")
	tools := addToolsFlag(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := tools.Check(); err != nil {
			return err
		}
		if command.Flags().Changed("url") {
			return mcpapi.Relay(command.Context(), *url, *tools, a.stdin, a.stdout)
		}
		sessions, closeHub, err := a.openHub(flags, true)
		if err != nil {
			return err
		}
		defer closeHub()
		// The code that the assistant is working on reaches its sessions over HTTP.
		listener, baseURL, err := httpio.ListenLocally()
		if err != nil {
			return err
		}
		defer httpapi.Serve(listener, httpapi.New(sessions, "")).Close()
		return mcpapi.ServeAssistant(command.Context(), sessions, baseURL, a.commandLine(*flags.out), *tools, a.stdin, a.stdout)
	}
	return command
}

func addToolsFlag(command *cobra.Command) *mcpapi.Offer {
	return (*mcpapi.Offer)(command.Flags().StringSlice("tools", nil, "offer only the sandbox_ tools and those with these `names` or globs"))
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
