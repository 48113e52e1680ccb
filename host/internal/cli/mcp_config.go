package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() { register("mcp", mcpConfigCommand) }

func mcpConfigCommand(a *app) *cobra.Command {
	clients := []string{"claude", "codex", "cursor"}
	command := &cobra.Command{
		Use: "config [claude|codex|cursor]", Short: "Print the entry that adds twincheck to a coding assistant",
		Example: "  twincheck mcp config\n  twincheck mcp config cursor --tools 'sandbox_*'", Args: needs(0, 1), ValidArgs: clients,
	}
	tools := addToolsFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := tools.Check(); err != nil {
			return err
		}
		entry := serverEntry{Type: "stdio", Command: ownProgram(), Args: []string{"mcp"}}
		if len(*tools) > 0 {
			entry.Args = append(entry.Args, "--tools="+strings.Join(*tools, ","))
		}
		switch {
		case len(args) == 0:
			fmt.Fprintf(a.stdout, "Claude Code: run `%s`, or add to .mcp.json\n%s\nCodex: add to ~/.codex/config.toml\n%s\nCursor: add to .cursor/mcp.json\n%[2]s",
				entry.claudeCommand(), entry.json(), entry.toml())
		case args[0] == "codex":
			fmt.Fprint(a.stdout, entry.toml())
		case args[0] == "claude" || args[0] == "cursor":
			fmt.Fprint(a.stdout, entry.json())
		default:
			return unknown("client", args[0], clients)
		}
		return nil
	}
	return command
}

// ownProgram is a full path, since an editor may have another PATH. A program that `go run` built will not last.
func ownProgram() string {
	program, err := os.Executable()
	if err != nil || strings.Contains(program, "go-build") {
		return "twincheck"
	}
	return program
}

// serverEntry says how a client starts an MCP server.
type serverEntry struct {
	Type    string   `json:"type"`
	Command string   `json:"command"`
	Args    []string `json:"args"`
}

func (e serverEntry) json() string {
	encoded, _ := json.Marshal(e) // It is only strings.
	return fmt.Sprintf(`{"mcpServers":{"twincheck":%s}}`+"\n", encoded)
}

// toml gives a tool as long as an agent gets, since Codex otherwise waits a minute. JSON's strings are TOML's too.
func (e serverEntry) toml() string {
	command, _ := json.Marshal(e.Command) // It is only strings.
	args, _ := json.Marshal(e.Args)
	return fmt.Sprintf("[mcp_servers.twincheck]\ncommand = %s\nargs = %s\ntool_timeout_sec = %.0f\n", command, args, agent.DefaultTimeout.Seconds())
}

func (e serverEntry) claudeCommand() string {
	words := []any{"claude", "mcp", "add", "twincheck", "--", e.Command}
	for _, arg := range e.Args {
		words = append(words, arg)
	}
	return prose.ShellCommand(words...)
}
