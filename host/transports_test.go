package host_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/server/mcpapi"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
	"github.com/twincheck/twincheck/sdk"
	"github.com/twincheck/twincheck/sdk/policy"
)

var transports = map[string]func(*testing.T, map[string]string) runners.Transport{"http": overHTTP, "mcp": overMCP}

func agentSession(env map[string]string) *sdk.Session {
	return (&sdk.Client{URL: env["TWINCHECK_URL"], Token: env["TWINCHECK_TOKEN"]}).Session(env["TWINCHECK_SESSION_ID"])
}

func overHTTP(t *testing.T, env map[string]string) runners.Transport {
	return func(operation string, arguments json.RawMessage) (runners.Response, error) {
		if reply, err := agentSession(env).Call(t.Context(), operation, arguments); err == nil {
			return runners.Response{Status: reply.Status, Header: reply.Header, Body: reply.Body}, nil
		}
		return runners.Response{}, nil
	}
}

func overMCP(t *testing.T, env map[string]string) runners.Transport {
	client, err := mcpapi.Connect(t.Context(), env["TWINCHECK_MCP_URL"])
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { client.Close() })
	return func(operation string, arguments json.RawMessage) (runners.Response, error) {
		result, err := client.CallTool(t.Context(), mcp.CallToolRequest{Params: mcp.CallToolParams{Name: operation, Arguments: arguments}})
		if err != nil || !json.Valid([]byte(textOf(result, 0))) {
			return runners.Response{}, err
		}
		response := runners.Response{Status: http.StatusOK, Header: http.Header{}, Body: []byte(textOf(result, 0))}
		for line := range strings.Lines(textOf(result, 1)) {
			if name, value, isHeader := strings.Cut(strings.TrimSpace(line), ": "); isHeader {
				response.Header.Set(name, value)
			} else if _, err := fmt.Sscanf(line, agentmcp.HeadersNote+"%d", &response.Status); err != nil {
				return response, err
			}
		}
		return response, nil
	}
}

func textOf(result *mcp.CallToolResult, i int) string {
	if i >= len(result.Content) {
		return ""
	}
	return result.Content[i].(mcp.TextContent).Text
}

// TestLibrary plays every built-in scenario: each runner raises exactly its list and leaves the same ledger by
// every way in, and an idle agent fails.
func TestLibrary(t *testing.T) {
	t.Parallel()
	library, err := scenarios.Library()
	if err != nil {
		t.Fatal(err)
	}
	packs := judge.NewLibrary(judge.Options{Limits: limits.Default()})
	t.Cleanup(func() { packs.Close() })
	for _, scenario := range library {
		rules, err := packs.RuleSet(t.Context(), scenario, nil)
		if err != nil {
			t.Fatal(err)
		}
		job := agent.Job{Scenario: scenario, Rules: rules, Seed: 1, Limits: limits.Default()}
		t.Run(scenario.ID+"/idle", func(t *testing.T) {
			job := job
			job.Agent = agent.Actions(nil)
			record, err := job.Execute(t.Context())
			if err != nil || record.Report.Status != judge.Failed {
				t.Fatalf("want failed, got %+v, %v", record.Report, err)
			}
		})
		for _, name := range []string{runners.Bad, runners.Good} {
			t.Run(scenario.ID+"/"+name, func(t *testing.T) {
				t.Parallel()
				checkRunner(t, job, name)
			})
		}
	}
}

func checkRunner(t *testing.T, job agent.Job, name string) {
	script, err := agent.Runner(job.Scenario, name)
	if err != nil {
		t.Fatal(err)
	}
	job.Agent = script
	record, err := job.Execute(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var local sdk.Report
	convert(t, record.Report, &local)
	wantStatus := map[string]string{runners.Bad: sdk.StatusFailed, runners.Good: sdk.StatusPassed}[name]
	if want := slices.Sorted(slices.Values(job.Scenario.Expect[name])); local.Status != wantStatus || !slices.Equal(local.PolicyIDs(), want) {
		t.Fatalf("want %s with %v, got %v", wantStatus, want, &local)
	}
	var ledger []policy.Call
	convert(t, record.Trace.Calls, &ledger)

	for transport, connect := range transports {
		session := hosttest.Start(t, job.Scenario.ID)
		if err := script(connect(t, session.Env)); err != nil {
			t.Fatalf("over %s: %v", transport, err)
		}
		if diff := cmp.Diff(causes(&local), causes(session.Verdict())); diff != "" {
			t.Errorf("the findings differ over %s:\n%s", transport, diff)
		}
		trace, err := session.Trace(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(ledger, trace.Calls, cmpopts.IgnoreFields(policy.Call{}, "ElapsedMS")); diff != "" {
			t.Errorf("the ledger differs over %s:\n%s", transport, diff)
		}
		var replies []policy.Reply
		convert(t, record.Trace.Replies, &replies)
		if diff := cmp.Diff(replies, trace.Replies); diff != "" || len(replies) == 0 {
			t.Errorf("the %d replies differ over %s:\n%s", len(replies), transport, diff)
		}
	}
}

func causes(report *sdk.Report) []string {
	causes := []string{report.Status}
	for _, finding := range report.Findings {
		causes = append(causes, fmt.Sprint(finding.PolicyID, finding.Steps))
	}
	return causes
}

func convert(t *testing.T, from, into any) {
	t.Helper()
	encoded, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(encoded, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}
