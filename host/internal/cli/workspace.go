package cli

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/server/httpapi"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

func init() {
	register("", func(*app) *cobra.Command {
		return group("workspace", "Manage a shared server's workspaces", "  twincheck workspace create acme\n  twincheck workspace upload refund_timeout.yaml")
	})
	for _, command := range []func(*app) *cobra.Command{
		workspaceCreateCommand, workspaceListCommand, workspaceDeleteCommand, workspaceExportCommand, workspaceAuditCommand, workspaceUploadCommand,
		workspaceSwitch("suspend", "Stop every token and session of a workspace"), workspaceSwitch("resume", "End a workspace's suspension"),
	} {
		register("workspace", command)
	}
}

func workspaceCreateCommand(a *app) *cobra.Command {
	command := &cobra.Command{Use: "create NAME", Short: "Add a workspace, and show its owner's token once", Example: "  twincheck workspace create acme", Args: needs(1, 1)}
	server := addRemoteFlags(command)
	return withListing(a, command, func(args []string) (httpapi.NewWorkspace, error) {
		return ask[httpapi.NewWorkspace](server, http.MethodPost, "/workspaces", httpapi.WorkspaceRequest{Name: args[0]})
	}, func(made httpapi.NewWorkspace) error { return a.printToken(made.Owner) })
}

func (a *app) printWorkspaces(workspaces ...store.Workspace) error {
	return printRows(a, "NAME ID CREATED STATE", workspaces, func(w store.Workspace) []string {
		return []string{w.Name, w.ID, timeOrBlank(w.CreatedAt), map[bool]string{false: "active", true: "suspended"}[w.Suspended]}
	})
}

func workspaceListCommand(a *app) *cobra.Command {
	command := &cobra.Command{Use: "list", Short: "List the workspaces", Example: "  twincheck workspace list", Args: needs(0, 0)}
	server := addRemoteFlags(command)
	return withListing(a, command, func([]string) (map[string][]store.Workspace, error) {
		return ask[map[string][]store.Workspace](server, http.MethodGet, "/workspaces", nil)
	}, func(listed map[string][]store.Workspace) error { return a.printWorkspaces(listed["workspaces"]...) })
}

func workspaceSwitch(verb, short string) func(*app) *cobra.Command {
	return func(a *app) *cobra.Command {
		command := &cobra.Command{Use: verb + " NAME", Short: short, Example: "  twincheck workspace " + verb + " acme", Args: needs(1, 1)}
		server := addRemoteFlags(command)
		return withListing(a, command, func(args []string) (store.Workspace, error) {
			return ask[store.Workspace](server, http.MethodPost, workspacePath(args[0])+"/"+verb, nil)
		}, func(workspace store.Workspace) error { return a.printWorkspaces(workspace) })
	}
}

func workspaceDeleteCommand(a *app) *cobra.Command {
	command := &cobra.Command{Use: "delete NAME", Short: "Delete a workspace and all its data, and print the receipt", Example: "  twincheck workspace delete acme --yes", Args: needs(1, 1)}
	server := addRemoteFlags(command)
	sure := command.Flags().Bool("yes", false, "confirm the deletion, which cannot be undone")
	return withListing(a, command, func(args []string) (store.Receipt, error) {
		if !*sure || args[0] == "" {
			return store.Receipt{}, fmt.Errorf("this deletes the sessions, artifacts, uploads and tokens of %q for good; add --yes to go on", args[0])
		}
		own, err := ask[store.Workspace](server, http.MethodGet, workspacePath(""), nil)
		if err != nil {
			return store.Receipt{}, err
		}
		if own.Name == args[0] {
			return ask[store.Receipt](server, http.MethodDelete, workspacePath(""), nil)
		}
		return ask[store.Receipt](server, http.MethodDelete, workspacePath(args[0]), nil)
	}, func(r store.Receipt) error {
		return a.sayf("Receipt %s: at %s, deleted %s with %d sessions, %d records, %d artifacts, %d pins, %d uploads and %d tokens.",
			r.ID, timeOrBlank(r.At), r.Workspace, r.Sessions, r.Records, r.Artifacts, r.Pins, r.Uploads, r.Tokens)
	})
}

func workspaceExportCommand(a *app) *cobra.Command {
	command := &cobra.Command{Use: "export FILE", Short: "Save all that your workspace holds as a zip file", Example: "  twincheck workspace export acme.zip", Args: needs(1, 1)}
	server := addRemoteFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		content, err := server.open(command.Context(), http.MethodGet, "/workspace/export", nil)
		if err != nil {
			return err
		}
		defer content.Close()
		draft, err := os.CreateTemp(filepath.Dir(args[0]), ".twincheck-export-")
		if err != nil {
			return err
		}
		defer os.Remove(draft.Name())
		_, err = io.Copy(draft, content)
		if err = errors.Join(err, draft.Close()); err != nil {
			return fmt.Errorf("the export was cut short, and %s was left as it was: %w", args[0], err)
		}
		if err := os.Rename(draft.Name(), args[0]); err != nil {
			return err
		}
		return a.sayf("%s", args[0])
	}
	return command
}

func workspaceAuditCommand(a *app) *cobra.Command {
	command := &cobra.Command{Use: "audit", Short: "Print your workspace's audit log; for the operator, the whole server's", Example: "  twincheck workspace audit --after 1200", Args: needs(0, 0)}
	server := addRemoteFlags(command)
	after := command.Flags().Int64("after", 0, "start after the line with this `id`")
	return withListing(a, command, func([]string) (map[string][]store.Event, error) {
		events := []store.Event{}
		for {
			page, err := ask[map[string][]store.Event](server, http.MethodGet, fmt.Sprint("/workspace/audit?after=", *after), nil)
			if events = append(events, page["events"]...); err != nil || len(page["events"]) < httpapi.PageSize {
				return map[string][]store.Event{"events": events}, err
			}
			*after = events[len(events)-1].ID
		}
	}, func(log map[string][]store.Event) error {
		return printRows(a, "ID AT WORKSPACE KIND ACTOR ACTION TARGET DETAIL", log["events"], func(e store.Event) []string {
			return []string{strconv.FormatInt(e.ID, 10), timeOrBlank(e.At), e.Workspace, e.Kind, e.Actor, e.Action, e.Target, e.Detail}
		})
	})
}
