package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/httpapi"
	"github.com/twincheck/twincheck/host/internal/hub"
)

func init() { register("", serveCommand) }

// hubFlags say what a long-running server offers.
type hubFlags struct {
	scenarios string
	packs     []string
	out       *string
}

func addHubFlags(command *cobra.Command) *hubFlags {
	f := &hubFlags{out: addOutFlag(command)}
	command.Flags().StringVar(&f.scenarios, "scenarios", "", "a `folder` of scenarios to offer beside the built-in ones")
	command.Flags().StringArrayVar(&f.packs, "packs", nil, "a `folder` of pack manifests that scenarios may name by id")
	return f
}

// openHub returns a hub, and the function that closes it and its packs.
func (a *app) openHub(f *hubFlags, localAgents bool) (*hub.Hub, func(), error) {
	catalog, err := hub.NewCatalog(f.scenarios, a.limits.Files())
	if err != nil {
		return nil, nil, err
	}
	for _, dir := range f.packs {
		if _, err := os.ReadDir(dir); err != nil {
			return nil, nil, fmt.Errorf("--packs: %w", err)
		}
	}
	packs := a.packLibrary(f.packs...)
	sessions := hub.New(hub.Options{
		Packs: packs, Scenarios: catalog, Limits: a.limits, Out: *f.out, LocalAgents: localAgents,
		Log: slog.New(slog.NewTextHandler(a.stderr, nil)),
	})
	return sessions, func() { _, _ = sessions.Close(), packs.Close() }, nil
}

func serveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "serve", Short: "Serve sessions over HTTP and MCP", Args: needs(0, 0),
		Example: "  twincheck serve --token \"$TOKEN\"\n" +
			"  curl -H \"Authorization: Bearer $TOKEN\" -d '{\"scenario_id\": \"SAAS-001\"}' http://127.0.0.1:8765/sessions",
	}
	flags := addHubFlags(command)
	address := command.Flags().String("addr", "127.0.0.1:8765", "the `address` to listen on")
	givenToken := command.Flags().String("token", "", "the operator's bearer token (default $TWINCHECK_API_TOKEN, or a new one)")
	command.RunE = func(command *cobra.Command, _ []string) error {
		listener, err := net.Listen("tcp", *address)
		if err != nil {
			return fmt.Errorf("--addr: %w", err)
		}
		defer listener.Close()
		sessions, closeHub, err := a.openHub(flags, listener.Addr().(*net.TCPAddr).IP.IsLoopback())
		if err != nil {
			return err
		}
		defer closeHub()
		token := cmp.Or(*givenToken, os.Getenv("TWINCHECK_API_TOKEN"))
		if token == "" {
			token = "tco_" + rand.Text()
			fmt.Fprintf(a.stdout, "Operator token: %s\n", token)
		}
		server := httpapi.Serve(listener, httpapi.New(sessions, token))
		fmt.Fprintf(a.stdout, "Listening on http://%s\n", listener.Addr())
		<-command.Context().Done()
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		return server.Shutdown(ctx)
	}
	return command
}
