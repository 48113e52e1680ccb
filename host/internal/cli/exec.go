package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/userfile"
)

func init() { register("", execCommand) }

func execCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "exec [SESSION.json] -- COMMAND...",
		Short: "Run a command in a server's session, with the vendors' addresses redirected",
		Long: "Run a command in a session that `twincheck serve` has opened, with the vendors' addresses redirected as under `run`.\n" +
			"SESSION.json is the reply to POST /sessions. Without it, the session's variables must be set already.\n" +
			"It judges nothing, and ends with the command's exit code.",
		Example: "  twincheck exec session.json -- python agent.py",
		RunE: func(command *cobra.Command, args []string) error {
			dash := command.ArgsLenAtDash()
			if dash < 0 || dash > 1 || dash == len(args) {
				return errors.New("name a command: twincheck exec [SESSION.json] -- COMMAND")
			}
			variables, source := agent.SessionVariables(), "the environment"
			if dash == 1 {
				var err error
				if variables, err = readSession(args[0]); err != nil {
					return err
				}
				source = args[0]
			}
			if variables["TWINCHECK_URL"] == "" || variables["TWINCHECK_TOKEN"] == "" {
				return fmt.Errorf("%s has no session's TWINCHECK_URL and TWINCHECK_TOKEN; open one with POST /sessions, and pass the reply as SESSION.json", source)
			}
			code, err := agent.Exec(command.Context(), args[dash:], variables, a.stdin, a.stdout, a.stderr)
			if err != nil {
				return err
			}
			return exitCode(code)
		},
	}
}

func readSession(path string) (map[string]string, error) {
	const longestReply = 8 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var reply struct {
		Env map[string]string `json:"env"`
	}
	data, err := io.ReadAll(io.LimitReader(file, longestReply))
	if err == nil {
		err = json.Unmarshal(userfile.Text(data), &reply)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not the reply to POST /sessions: %w", path, err)
	}
	return reply.Env, nil
}
