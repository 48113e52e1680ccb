package cli

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/httpapi"
	"github.com/twincheck/twincheck/host/internal/server/store"
	"github.com/twincheck/twincheck/scenarios"
)

func init() {
	register("", func(*app) *cobra.Command {
		return group("token", "Manage a workspace's tokens on a shared server", "  twincheck token create --role operator --name ci --expires 90d")
	})
	register("token", tokenCreateCommand)
	register("token", tokenListCommand)
	register("token", tokenRevokeCommand)
}

// addTokenFlags returns the server, and the route of the tokens that the flags name.
func addTokenFlags(command *cobra.Command) (*remote, func() string) {
	workspace := command.Flags().String("workspace", "", "for the server's operator: the workspace's `name` (default your own)")
	return addRemoteFlags(command), func() string { return workspacePath(*workspace) + "/tokens" }
}

func tokenCreateCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "create", Short: "Make a token, and show it once", Args: needs(0, 0),
		Example: "  twincheck token create --role operator --name ci --expires 90d\n  twincheck token create --workspace acme --role owner",
	}
	server, route := addTokenFlags(command)
	var asked httpapi.TokenRequest
	var life time.Duration
	command.Flags().StringVar(&asked.Role, "role", access.Operator, "what it may do: "+strings.Join(access.Roles, ", "))
	command.Flags().StringVar(&asked.Name, "name", "", "what it is for")
	command.Flags().StringVar(&asked.SessionID, "session", "", "the `id` of the one session that an agent's token reaches")
	command.Flags().Var((*durationFlag)(&life), "expires", "how long it lasts, if not for ever")
	return withListing(a, command, func([]string) (httpapi.NewToken, error) {
		asked.ExpiresIn = scenarios.Duration(life)
		return ask[httpapi.NewToken](server, http.MethodPost, route(), asked)
	}, a.printToken)
}

// printToken leaves the token alone on stdout, for a script to capture.
func (a *app) printToken(made httpapi.NewToken) error {
	fmt.Fprintln(a.stderr, prose.Plain(fmt.Sprintf("The %s token %s of %s is shown this once:", made.Role, made.ID, made.Workspace)))
	return a.sayf("%s", made.Bearer)
}

func tokenListCommand(a *app) *cobra.Command {
	command := &cobra.Command{Use: "list", Short: "List the tokens, without their secrets", Example: "  twincheck token list", Args: needs(0, 0)}
	server, route := addTokenFlags(command)
	return withListing(a, command, func([]string) (map[string][]store.Token, error) {
		return ask[map[string][]store.Token](server, http.MethodGet, route(), nil)
	}, func(listed map[string][]store.Token) error {
		return printRows(a, "ID ROLE NAME CREATED EXPIRES REVOKED", listed["tokens"], func(t store.Token) []string {
			return []string{t.ID, t.Role, t.Name, timeOrBlank(t.CreatedAt), timeOrBlank(t.ExpiresAt), timeOrBlank(t.RevokedAt)}
		})
	})
}

func tokenRevokeCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "revoke ID", Short: "End a token at once, on every replica", Args: needs(1, 1),
		Long:    "End a token at once, on every replica. A session's id names the credential that its agent was given.",
		Example: "  twincheck token revoke tok_4qj6x2m7c3v5n2za",
	}
	server, route := addTokenFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if _, err := ask[struct{}](server, http.MethodDelete, route()+"/"+url.PathEscape(args[0]), nil); err != nil {
			return err
		}
		return a.sayf("Revoked %s", args[0])
	}
	return command
}
