package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// remote is a running server, as a command's --url and --token name it.
type remote struct {
	command    *cobra.Command
	url, token string
}

func addRemoteFlags(command *cobra.Command) *remote {
	r := &remote{command: command}
	command.Flags().StringVar(&r.url, "url", "", "the server's `URL` (default $TWINCHECK_URL, or http://"+defaultAddress+")")
	command.Flags().StringVar(&r.token, "token", "", "your bearer token (default $TWINCHECK_API_TOKEN)")
	return r
}

// open returns the body of a successful reply.
func (r *remote) open(ctx context.Context, method, path string, body []byte) (io.ReadCloser, error) {
	token := strings.TrimSpace(cmp.Or(r.token, os.Getenv("TWINCHECK_API_TOKEN")))
	if token == "" {
		return nil, errors.New("give your token with --token, or in TWINCHECK_API_TOKEN")
	}
	base := strings.TrimSuffix(cmp.Or(r.url, os.Getenv("TWINCHECK_URL"), "http://"+defaultAddress), "/")
	request, err := http.NewRequestWithContext(ctx, method, base+path, bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("--url: %w", err)
	}
	request.Header.Set("Authorization", "Bearer "+token)
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("reach the server (--url): %w", err)
	}
	if response.StatusCode/100 == 2 {
		return response.Body, nil
	}
	defer response.Body.Close()
	refused := struct{ Error httpio.Refusal }{httpio.Refusal{Message: "the server answered " + response.Status}}
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&refused) // A proxy's page keeps the plain status.
	return nil, &refused.Error
}

// ask sends body, as it is if it is bytes and otherwise as JSON, and decodes the reply.
func ask[T any](r *remote, method, path string, body any) (reply T, err error) {
	data, isBytes := body.([]byte)
	if !isBytes && body != nil {
		if data, err = json.Marshal(body); err != nil {
			return reply, err
		}
	}
	ctx, cancel := context.WithTimeout(r.command.Context(), 2*time.Minute)
	defer cancel()
	content, err := r.open(ctx, method, path, data)
	if err != nil {
		return reply, err
	}
	defer content.Close()
	if err := json.NewDecoder(content).Decode(&reply); err != nil && !errors.Is(err, io.EOF) {
		return reply, fmt.Errorf("the reply is not a twincheck server's: %w", err)
	}
	return reply, nil
}

// workspacePath is the route of a named workspace, or of the caller's own.
func workspacePath(name string) string {
	if name == "" {
		return "/workspace"
	}
	return "/workspaces/" + url.PathEscape(name)
}

// printRows aligns what a server said, which must not drive the terminal.
func printRows[T any](a *app, header string, rows []T, cells func(T) []string) error {
	table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.ReplaceAll(header, " ", "\t"))
	for _, row := range rows {
		texts := cells(row)
		for i, text := range texts {
			texts[i] = cmp.Or(prose.Plain(strings.Join(strings.Fields(text), " ")), "-")
		}
		fmt.Fprintln(table, strings.Join(texts, "\t"))
	}
	return table.Flush()
}

func (a *app) sayf(format string, args ...any) error {
	_, err := fmt.Fprintln(a.stdout, prose.Plain(fmt.Sprintf(format, args...)))
	return err
}

func timeOrBlank(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339)
}
