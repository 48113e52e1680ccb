package servertest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/twincheck/twincheck/host/internal/limits"
	play "github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/server/mcpapi"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
	"github.com/twincheck/twincheck/sdk"
	"github.com/twincheck/twincheck/sdk/policy"
)

var transports = map[string]func(*testing.T, *server, session) runners.Transport{"http": overHTTP, "mcp": overMCP}

func overHTTP(_ *testing.T, s *server, x session) runners.Transport {
	return func(operation string, arguments json.RawMessage) (runners.Response, error) {
		if a := s.send(x.token(), x.route("POST /twin/"+operation), string(arguments)); a.status != 0 {
			return runners.Response{Status: a.status, Header: a.header, Body: []byte(a.body)}, nil
		}
		return runners.Response{}, nil
	}
}

func overMCP(t *testing.T, s *server, x session) runners.Transport {
	client, err := mcpapi.Connect(t.Context(), s.url+"/mcp/"+x.token())
	must(t, err)
	t.Cleanup(func() { client.Close() })
	return func(operation string, arguments json.RawMessage) (runners.Response, error) {
		result, err := client.CallTool(t.Context(), mcp.CallToolRequest{Params: mcp.CallToolParams{Name: operation, Arguments: arguments}})
		if err != nil {
			return runners.Response{}, err
		}
		response := runners.Response{Status: http.StatusOK, Header: http.Header{}, Body: []byte(result.Content[0].(mcp.TextContent).Text)}
		if !json.Valid(response.Body) {
			return runners.Response{}, nil
		}
		for _, note := range result.Content[1:] {
			lines := strings.Split(note.(mcp.TextContent).Text, "\n")
			_, err = fmt.Sscanf(lines[0], agentmcp.HeadersNote+"%d", &response.Status)
			for _, line := range lines[1:] {
				name, value, _ := strings.Cut(line, ": ")
				response.Header.Set(name, value)
			}
		}
		return response, err
	}
}

// requireAsLocal requires the verdict that the scenario expects, and the ledger of a run that met no server.
func requireAsLocal(t *testing.T, s *server, token string, x session, scenario *scenarios.Scenario, runner string) {
	t.Helper()
	report := decode[sdk.Report](s.send(token, x.route("POST /complete"), ""))
	status := map[string]string{runners.Bad: sdk.StatusFailed, runners.Good: sdk.StatusPassed}[runner]
	if want := slices.Sorted(slices.Values(scenario.Expect[runner])); report.Status != status || !slices.Equal(report.PolicyIDs(), want) {
		t.Errorf("want %s with %v, got %v", status, want, &report)
	}
	script, err := play.Runner(scenario, runner)
	must(t, err)
	local, err := play.Job{Scenario: scenario, Agent: script, Seed: 1, Limits: limits.Default()}.Play(t.Context())
	must(t, err)
	encoded, err := json.Marshal(local.Calls)
	must(t, err)
	want := decode[[]policy.Call](answer{t: t, body: string(encoded)})
	if diff := cmp.Diff(want, s.ledger(token, x), cmpopts.IgnoreFields(policy.Call{}, "ElapsedMS")); diff != "" {
		t.Errorf("the ledger differs from a local run's:\n%s", diff)
	}
}

// Calls alternate between two servers on one store, so every step is also read back from it.
func TestLibraryPassesThroughAStoredServer(t *testing.T) {
	t.Parallel()
	library, err := scenarios.Library()
	must(t, err)
	store := newStore(t)
	replicas := []*server{serve(t, "--store", store, "--rate-limit", "100000"), serve(t, "--store", store, "--rate-limit", "100000")}
	owner := replicas[0].workspace("acme")
	for _, scenario := range library {
		for name, connect := range transports {
			for _, runner := range []string{runners.Bad, runners.Good} {
				t.Run(scenario.ID+"/"+name+"/"+runner, func(t *testing.T) {
					script, err := play.Runner(scenario, runner)
					must(t, err)
					x, calls := replicas[0].open(owner, scenario.ID), 0
					ways := []runners.Transport{connect(t, replicas[0], x), connect(t, replicas[1], x)}
					must(t, script(func(operation string, arguments json.RawMessage) (runners.Response, error) {
						calls++
						return ways[calls%2](operation, arguments)
					}))
					requireAsLocal(t, replicas[1], owner, x, scenario, runner)
				})
			}
		}
	}
}

func TestAgentFinishesWhenItsReplicaIsKilled(t *testing.T) {
	t.Parallel()
	scenario, err := scenarios.Builtin("SAAS-003")
	must(t, err)
	store := newStore(t)
	survivor := serve(t, "--store", store)
	for _, runner := range []string{runners.Bad, runners.Good} {
		script, err := play.Runner(scenario, runner)
		must(t, err)
		current := serve(t, "--store", store)
		x, calls := current.open(admin, scenario.ID), 0
		must(t, script(func(operation string, arguments json.RawMessage) (runners.Response, error) {
			if calls++; calls == 3 {
				current.kill()
				current = survivor
			}
			return overHTTP(t, current, x)(operation, arguments)
		}))
		if current != survivor {
			t.Fatalf("%s ended after %d calls, before the kill", runner, calls)
		}
		requireAsLocal(t, survivor, admin, x, scenario, runner)
	}
}

func TestReplicasRaceForOneSession(t *testing.T) {
	t.Parallel()
	const writers, writes = 6, 20
	store := newStore(t)
	replicas := []*server{serve(t, "--store", store), serve(t, "--store", store)}
	x := replicas[0].open(admin, "plain")
	var running sync.WaitGroup
	for writer := range writers {
		running.Go(func() {
			// Each key is sent to both replicas at once.
			for n := range writes {
				if a := replicas[writer%2].createCustomer(x, fmt.Sprint("name-", writer/2, "-", n)); a.status != 200 {
					t.Errorf("got %d %s", a.status, a.body)
				}
			}
		})
	}
	running.Wait()
	ledger := replicas[0].ledger(admin, x)
	committed := len(slices.DeleteFunc(slices.Clone(ledger), func(c policy.Call) bool { return !c.Committed }))
	if len(ledger) != 1+writers*writes || committed != writers*writes/2 || !cmp.Equal(ledger, replicas[1].ledger(admin, x)) {
		t.Errorf("want one ledger of a task and %d calls, half of them replays; got %d steps, %d committed", writers*writes, len(ledger), committed)
	}

	manifests := make([]string, len(replicas))
	for i, s := range replicas {
		running.Go(func() {
			s.send(admin, x.route("POST /complete"), "")
			manifests[i] = s.send(admin, x.route("GET /artifacts/run_manifest.json"), "").body
		})
	}
	running.Wait()
	if manifests[0] != manifests[1] || !strings.Contains(manifests[0], `"passed"`) {
		t.Errorf("want one run, got %v", manifests)
	}
	replicas[0].send(admin, x.route("DELETE "), "").require(204)
	replicas[1].createCustomer(x, "Late").require(401)
}
