package mcpapi

import (
	"context"
	"strconv"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/twins"
)

// CommandLine runs one of twincheck's commands, and returns the JSON that it printed.
type CommandLine func(ctx context.Context, command []string, args []string) (string, error)

type agentArguments struct {
	Scenario string   `json:"scenario" arg:"required" doc:"A built-in id, or a YAML file's path."`
	Command  []string `json:"command" doc:"The agent's command and its arguments."`
	Actions  string   `json:"actions" doc:"In place of command, an action log's path."`
	Runner   string   `json:"runner" enum:"bad_runner,good_runner" doc:"In place of command, a reference agent."`
	Packs    []string `json:"packs" doc:"Further policy packs."`
	Timeout  string   `json:"timeout" doc:"For each run, such as 90s."`
	Webhook  string   `json:"webhook_url" doc:"Where to POST events, if the agent is a service."`
	Webhooks []string `json:"webhook_urls" doc:"The same for one vendor each, as in stripe=URL."`
}

// words ends with the command, so options go in front.
func (a agentArguments) words(options ...string) []string {
	words := flags(append(options, "actions", a.Actions, "runner", a.Runner, "timeout", a.Timeout, "webhook-url", a.Webhook)...)
	for _, address := range a.Webhooks {
		words = append(words, "--webhook-url="+address)
	}
	for _, pack := range a.Packs {
		words = append(words, "--pack="+pack)
	}
	return append(append(words, operand(a.Scenario), "--"), a.Command...)
}

// flags takes names and values in turn, and leaves out those with no value.
func flags(pairs ...string) (words []string) {
	for i := 0; i < len(pairs); i += 2 {
		if value := pairs[i+1]; value != "" && value != "0" {
			words = append(words, "--"+pairs[i]+"="+value)
		}
	}
	return words
}

// operand keeps a path from being taken for a flag.
func operand(path string) string {
	if len(path) > 0 && path[0] == '-' {
		return "./" + path
	}
	return path
}

type runArguments struct {
	agentArguments
	Trials int `json:"trials" doc:"How many times to run it, each with a new seed."`
}

type exploreArguments struct {
	agentArguments
	Depth        int    `json:"depth" doc:"The most faults at once. The default is 1."`
	Budget       string `json:"budget" doc:"A number of runs, or a duration such as 2m."`
	RequireGoals bool   `json:"require_goals" doc:"Also fail an agent that gives up."`
}

type compareArguments struct {
	Runs []string `json:"runs" arg:"required" doc:"The paths of two or more runs, oldest first."`
}

type saveArguments struct {
	Run   string `json:"run" arg:"required" doc:"A failed run's path."`
	Name  string `json:"name" doc:"The new scenario's name."`
	Out   string `json:"out" doc:"The folder to write to. The default is scenarios."`
	Force bool   `json:"force" doc:"Replace files that exist."`
}

// addCommands offers the repair loop. Its tools run programs and read files, so they are for a local assistant only.
func addCommands(s *server.MCPServer, line CommandLine) {
	addCommand(s, line, "sandbox_run_agent", "Run an agent on a scenario, and judge it. Returns each run's findings and path.", twins.Act,
		[]string{"run"}, func(a runArguments) []string { return a.words("trials", strconv.Itoa(a.Trials)) })
	addCommand(s, line, "sandbox_explore", "Search for the faults that make an agent do harm. Returns each counterexample, with a scenario_path that reproduces it.", twins.Act,
		[]string{"explore"}, func(a exploreArguments) []string {
			return a.words("depth", strconv.Itoa(a.Depth), "budget", a.Budget, "require-goals", strconv.FormatBool(a.RequireGoals))
		})
	addCommand(s, line, "sandbox_compare_runs", "Say which findings are fixed, new or unchanged between runs, and whether repairs go in circles.", twins.Read,
		[]string{"compare"}, func(a compareArguments) []string { return append([]string{"--"}, a.Runs...) })
	addCommand(s, line, "sandbox_save_scenario", "Keep a failed run as a regression: a scenario, and an action log that repeats it.", twins.Act,
		[]string{"scenario", "save"}, func(a saveArguments) []string {
			return append(flags("name", a.Name, "out", a.Out, "force", strconv.FormatBool(a.Force)), "--", a.Run)
		})
}

func addCommand[A any](s *server.MCPServer, line CommandLine, name, description string, effect twins.Effect, command []string, words func(A) []string) {
	s.AddTool(agentmcp.NewTool(name, description, twins.SchemaFor[A](), effect), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var arguments A
		var printed string
		err := agentmcp.Decode(request, &arguments)
		if err == nil {
			printed, err = line(ctx, command, words(arguments))
		}
		if err != nil {
			return mcp.NewToolResultError(err.Error()), nil
		}
		return mcp.NewToolResultText(printed), nil
	})
}
