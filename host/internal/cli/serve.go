package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/judge/project"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/httpapi"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/host/internal/server/store/connect"
)

func init() { register("", serveCommand) }

// drainTime is how long open requests get to finish, once the server is told to stop.
const drainTime = 10 * time.Second

// hubFlags say what a long-running server offers.
type hubFlags struct {
	scenarios string
	packs     []string
	out       *string
	failOn    severityFlag
}

func addHubFlags(command *cobra.Command) *hubFlags {
	f := &hubFlags{out: addOutFlag(command)}
	command.Flags().StringVar(&f.scenarios, "scenarios", "", "a `folder` of scenarios to offer beside the built-in ones")
	command.Flags().StringArrayVar(&f.packs, "packs", nil, "a `folder` of pack manifests that scenarios may name by id")
	addFailOnFlag(command, &f.failOn)
	return f
}

// openHub returns a hub for one user on this machine, and the function that closes it and its packs.
func (a *app) openHub(f *hubFlags, localAgents bool) (*sessions.Hub, func(), error) {
	return a.openHubWith(f, sessions.Options{LocalAgents: localAgents, Log: slog.New(slog.NewTextHandler(a.stderr, nil))})
}

func (a *app) openHubWith(f *hubFlags, options sessions.Options) (_ *sessions.Hub, _ func(), err error) {
	if options.Scenarios, err = sessions.NewCatalog(f.scenarios, a.limits.Files()); err != nil {
		return nil, nil, err
	}
	for _, dir := range f.packs {
		if _, err := os.ReadDir(dir); err != nil {
			return nil, nil, fmt.Errorf("--packs: %w", err)
		}
	}
	packs := a.packOptions(f.packs...)
	packs.CompileLate = true
	packs.Warn = func(message string) { options.Log.Warn(message) }
	with := judging{Beside: project.Beside{Paths: []string{f.scenarios}}, failOn: f.failOn}
	if options.Packs, err = a.projectLibrary(context.Background(), packs, with); err != nil {
		return nil, nil, err
	}
	options.Limits, options.Out = a.limits, *f.out
	hub := sessions.New(options)
	if len(f.packs) > 0 {
		// Reading the folders now gives each pack a good version to fall back on, and logs those that have none.
		go func() { _, _ = hub.ListPacks("") }()
	}
	return hub, func() { _, _ = hub.Close(), options.Packs.Close() }, nil
}

func serveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "serve", Short: "Serve sessions over HTTP and MCP", Args: needs(0, 0),
		Example: "  twincheck serve --token \"$TOKEN\"\n" +
			"  curl -H \"Authorization: Bearer $TOKEN\" -d '{\"scenario_id\": \"SAAS-001\"}' http://127.0.0.1:8765/sessions\n" +
			"  twincheck serve --addr :8765 --store sqlite:twincheck.db --tls-cert cert.pem --tls-key key.pem",
	}
	offered, flags := addHubFlags(command), addServeFlags(command.Flags())
	command.RunE = func(command *cobra.Command, _ []string) error { return a.serve(command.Context(), offered, flags) }
	return command
}

func (a *app) serve(ctx context.Context, offered *hubFlags, flags *serveFlags) error {
	config, err := flags.config()
	if err != nil {
		return err
	}
	listener, scheme, err := flags.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	loopback := listener.Addr().(*net.TCPAddr).IP.IsLoopback()
	options, err := flags.hubOptions(loopback && config.PublicURL == "", a.stderr)
	if err != nil {
		return err
	}
	if address := cmp.Or(flags.store, os.Getenv("TWINCHECK_STORE")); address != "" {
		if options.Store, err = connect.Open(ctx, address); err != nil {
			return fmt.Errorf("--store: %w", err)
		}
		defer options.Store.Close()
	}
	hub, closeHub, err := a.openHubWith(offered, options)
	if err != nil {
		return err
	}
	defer closeHub()
	if !loopback && scheme == "http" {
		options.Log.Warn("tokens will cross the network in clear; use --tls-cert and --tls-key, or a proxy that has TLS")
	}
	if config.Token == "" {
		config.Token = "tco_" + secret.New()
		fmt.Fprintf(a.stdout, "Operator token: %s\n", config.Token)
	}
	server := httpapi.Serve(listener, httpapi.NewWith(hub, config))
	fmt.Fprintf(a.stdout, "Listening on %s://%s\n", scheme, listener.Addr())
	<-ctx.Done()
	return drain(server, options.Log)
}

func drain(server *http.Server, log *slog.Logger) error {
	ctx, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	if server.Shutdown(ctx) == nil {
		return nil
	}
	log.Warn("some requests did not finish in time, and were cut off", "waited", drainTime)
	return server.Close()
}
