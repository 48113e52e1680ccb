package servertest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/twins"
)

// The callers. A row's session belongs to the workspace acme, and agent is that session's credential.
const (
	nobody, forged, revoked        = "nobody", "forged", "revoked"
	viewer, agent, operator, owner = "viewer", "agent", "operator", "owner"
	// minted is an agent's token that the owner made for the session, and neighbour another session's credential.
	minted, neighbour = "minted", "neighbour"
	// outsider owns another workspace, and root holds --token.
	outsider, root = "outsider", "root"
)

var (
	everyone = []string{nobody, forged, revoked, viewer, agent, minted, neighbour, outsider, root, operator, owner}
	// Those who reach their own workspace, whichever that is.
	anyOwner    = []string{owner, outsider, root}
	anyOperator = append([]string{operator}, anyOwner...)
	anyViewer   = append([]string{viewer}, anyOperator...)
	// Those who reach acme's things.
	operators = []string{operator, owner}
	viewers   = append([]string{viewer}, operators...)
	players   = append([]string{agent, minted}, operators...)
	onlyRoot  = []string{root}
)

// routeRows says who gets past the guard of each of twincheck's own routes.
var routeRows = map[string][]string{
	"GET /healthz": everyone, "GET /readyz": everyone, "GET /openapi.yaml": everyone, "GET /metrics": onlyRoot,
	"GET /links/{id}/{name}": {},

	"GET /scenarios": anyViewer, "POST /scenarios": anyOperator, "DELETE /scenarios/{scenario}": operators,
	"GET /packs": anyViewer, "POST /packs": anyOperator, "DELETE /packs/{pack}": operators,

	"GET /sessions": anyViewer, "POST /sessions": anyOperator,
	"GET /sessions/{id}/tasks/next": players, "POST /sessions/{id}/twin/{operation}": players, "POST /sessions/{id}/complete": players,
	"GET /sessions/{id}": viewers, "GET /sessions/{id}/trace": viewers, "GET /sessions/{id}/events": viewers,
	"GET /sessions/{id}/report": viewers, "GET /sessions/{id}/patch_hints": viewers,
	"GET /sessions/{id}/artifacts": viewers, "GET /sessions/{id}/artifacts/{name}": viewers, "POST /sessions/{id}/artifacts/{name}/link": operators,
	"POST /sessions/{id}/reset": operators, "POST /sessions/{id}/fork": operators, "POST /sessions/{id}/faults": operators,
	"POST /sessions/{id}/clock": operators, "POST /sessions/{id}/abort": operators, "DELETE /sessions/{id}": operators,

	"GET /workspace": anyViewer, "DELETE /workspace": anyOwner, "GET /workspace/audit": anyOwner, "GET /workspace/export": anyOwner,
	"GET /workspace/tokens": anyOwner, "POST /workspace/tokens": anyOwner, "DELETE /workspace/tokens/{token}": {owner},

	"GET /workspaces": onlyRoot, "POST /workspaces": onlyRoot, "DELETE /workspaces/{workspace}": onlyRoot,
	"POST /workspaces/{workspace}/suspend": onlyRoot, "POST /workspaces/{workspace}/resume": onlyRoot,
	"GET /workspaces/{workspace}/tokens": onlyRoot, "POST /workspaces/{workspace}/tokens": onlyRoot, "DELETE /workspaces/{workspace}/tokens/{token}": onlyRoot,
}

// toolRows does the same for the MCP tools that are not a twin's.
var toolRows = map[string][]string{
	"sandbox_list_scenarios": anyViewer, "sandbox_start_session": anyOperator, "sandbox_complete_session": operators,
	"sandbox_get_policy_report": viewers, "sandbox_get_patch_hints": viewers, "sandbox_get_trace": viewers,
}

// cast is a workspace with something of everything, and each caller's token.
type cast struct {
	session
	neighbour session
	tokens    map[string]string
	names     *strings.Replacer
}

var casts int

func newCast(s *server) cast {
	casts++
	name := fmt.Sprint("acme-", casts)
	own := s.workspace(name)
	c := cast{session: s.open(own, "plain"), neighbour: s.open(own, "plain")}
	gone, spare := s.token(own, `{"role": "owner"}`), s.token(own, `{"role": "viewer"}`)
	s.send(own, "DELETE /workspace/tokens/"+gone.ID, "").require(204)
	s.send(own, "POST /scenarios", scenarioWith(s.t, "acmes_own")).require(201)
	s.send(own, "POST /packs", packUpload(s.t, nil)).require(201)
	c.tokens = map[string]string{
		nobody: "", forged: own[:len(own)-4] + "AAAA", revoked: gone.Token, owner: own, root: admin, outsider: s.workspace("other-" + name),
		viewer: s.token(own, `{"role": "viewer"}`).Token, operator: s.token(own, `{"role": "operator"}`).Token, agent: c.token(),
		minted: s.token(own, fmt.Sprintf(`{"role": "agent", "session_id": %q}`, c.ID)).Token, neighbour: c.neighbour.token(),
	}
	c.names = strings.NewReplacer("{id}", c.ID, "{name}", "trace.json", "{operation}", "stripe_list_customers", "{scenario}", "acmes_own",
		"{pack}", "naming_rules", "{token}", spare.ID, "{workspace}", name)
	return c
}

// answers are what no agent may learn.
var answers = []string{"only-the-operator-knows", "customer_added", "goal_not_met", `"failed"`}

func TestEveryRouteAndToolWithEveryCaller(t *testing.T) {
	t.Parallel()
	s := serveStored(t, "--link-key", linkKey, "--rate-limit", "100000")
	own, vendors := publishedRoutes(s)
	if want := slices.Sorted(maps.Keys(routeRows)); !slices.Equal(own, want) {
		t.Fatalf("every route needs a row, and every row a route:\n%v\n%v", own, want)
	}
	judged := func() cast {
		c := newCast(s)
		s.send(c.tokens[owner], c.route("POST /complete"), "").require(200, "goal_not_met")
		return c
	}
	shared := judged()
	for _, route := range own {
		c, destroys := shared, strings.HasPrefix(route, "DELETE") || strings.HasSuffix(route, "/suspend")
		// Those who are kept out go first, and each of the others gets something fresh to destroy.
		for _, admitted := range []bool{false, true} {
			for _, who := range everyone {
				if slices.Contains(routeRows[route], who) != admitted {
					continue
				}
				if destroys && admitted {
					c = newCast(s)
				}
				checkRoute(s, c, route, who, admitted)
			}
		}
	}
	checkVendorRoutes(s, newCast(s), vendors)
	checkTools(s, shared)
}

func checkRoute(s *server, c cast, route, who string, admitted bool) {
	a := s.send(c.tokens[who], c.names.Replace(route), "")
	var refusal struct{ Error struct{ Code string } }
	_ = json.Unmarshal([]byte(a.body), &refusal)
	keptOut := refusal.Error.Code != "" && (a.status == 401 || a.status == 403 || a.status == 404)
	if a.status == 0 || a.status >= 500 || keptOut == admitted {
		s.t.Errorf("%s by %s: got %d %.200s, want admitted=%v", route, who, a.status, a.body, admitted)
	}
	if !slices.Contains(viewers, who) && route != "GET /openapi.yaml" && route != "GET /metrics" {
		a.lacks(answers...)
	}
	// An outsider's own audit log has the ids that it has tried.
	if who == outsider && admitted && route != "GET /workspace/audit" {
		a.lacks(c.ID, "acmes_own", "naming_rules")
	}
}

// publishedRoutes reads the OpenAPI document, which comes from the same declarations as the router.
func publishedRoutes(s *server) (own []string, vendors map[string]string) {
	var document struct {
		Paths map[string]map[string]struct {
			ID   string `yaml:"operationId"`
			Tags []string
		}
	}
	must(s.t, yaml.Unmarshal([]byte(s.send("", "GET /openapi.yaml", "").require(200).body), &document))
	vendors = map[string]string{}
	for path, operations := range document.Paths {
		for method, operation := range operations {
			route := strings.ToUpper(method) + " " + path
			if service, _, _ := strings.Cut(operation.ID, "_"); twins.Find(service) != nil {
				vendors[route] = service
			} else {
				own = append(own, route)
			}
		}
	}
	return slices.Sorted(slices.Values(own)), vendors
}

// checkVendorRoutes dresses each caller's secret as the vendor's key. Only an agent's enters a ledger: its own.
func checkVendorRoutes(s *server, c cast, routes map[string]string) {
	keys := map[string]string{"stripe": "STRIPE_API_KEY", "slack": "SLACK_BOT_TOKEN", "github": "GITHUB_TOKEN"}
	secretOf := func(token string) string { return token[min(len(token), len("tca_")):] }
	calls := func(x session) int {
		return decode[struct{ Calls int }](s.send(c.tokens[owner], x.route("GET "), "")).Calls
	}
	for _, who := range everyone {
		before, neighbours := calls(c.session), calls(c.neighbour)
		isAgent := who == agent || who == minted
		for route, service := range routes {
			key := strings.Replace(c.Env[keys[service]], secretOf(c.token()), secretOf(c.tokens[who]), 1)
			if keys[service] == "" {
				key = c.tokens[who]
			}
			a := s.send(key, strings.NewReplacer("{", "", "}", "").Replace(route), "").lacks(answers[:3]...)
			if !isAgent && who != neighbour && a.status/100 != 4 && !strings.Contains(a.body, `"ok":false`) {
				s.t.Errorf("%s by %s: got %d %.200s", route, who, a.status, a.body)
			}
		}
		if moved, next := calls(c.session) > before, calls(c.neighbour) > neighbours; moved != isAgent || next != (who == neighbour) {
			s.t.Errorf("the vendors' routes by %s: reached the session %v, and its neighbour %v", who, moved, next)
		}
	}
}

type toolReply struct {
	Result struct {
		Tools   []struct{ Name string }
		Content []struct{ Text string }
	}
	Error *struct{ Message string }
}

func (s *server) rpc(token, method, params string) answer {
	return s.send(token, "POST /mcp", fmt.Sprintf(`{"jsonrpc": "2.0", "id": 1, "method": %q, "params": %s}`, method, params),
		"Accept", "application/json, text/event-stream")
}

// checkTools calls every tool on a judged session, which a twin's tool reaches only to be told that it is complete.
func checkTools(s *server, c cast) {
	listed := decode[toolReply](s.rpc(admin, "tools/list", "{}").require(200)).Result.Tools
	for name := range toolRows {
		if !slices.Contains(listed, struct{ Name string }{name}) {
			s.t.Errorf("the tool %s is not listed", name)
		}
	}
	for _, op := range twins.Operations() {
		if tool := (struct{ Name string }{op.Name}); !slices.Contains(listed, tool) {
			listed = append(listed, tool)
		}
	}
	for _, tool := range listed {
		want, hasRow := toolRows[tool.Name]
		op := twins.FindOperation(tool.Name)
		isTwins := op != nil || tool.Name == agentmcp.CallTool
		if tool.Name == agentmcp.FindTool || isTwins && (op == nil || op.Twin.OfferedWith == "") {
			want = players
		} else if isTwins {
			want = operators
		} else if !hasRow {
			s.t.Errorf("the tool %s has no row", tool.Name)
		}
		for _, who := range everyone {
			arguments := fmt.Sprintf(`{"session_id": %q}`, c.ID)
			switch tool.Name {
			case "sandbox_start_session":
				arguments = `{"scenario_id": "plain"}`
			case agentmcp.CallTool:
				arguments = strings.Replace(arguments, "{", `{"operation": "stripe_list_customers", `, 1)
				if who == agent || who == minted {
					arguments = `{"operation": "stripe_list_customers"}`
				}
			}
			a := s.rpc(c.tokens[who], "tools/call", fmt.Sprintf(`{"name": %q, "arguments": %s}`, tool.Name, arguments))
			admitted := a.status == 200 && decode[toolReply](a).Error == nil && !strings.Contains(a.body, `"isError":true`)
			if isTwins {
				admitted = strings.Contains(a.body, "the session is complete")
			}
			if admitted != (slices.Contains(want, who) || tool.Name == agentmcp.FindTool && (who == neighbour || who == outsider || who == root)) {
				s.t.Errorf("%s by %s: got %d %.200s", tool.Name, who, a.status, a.body)
			}
			if !slices.Contains(viewers, who) {
				a.lacks(answers[:3]...)
			}
		}
	}
	s.send("", "POST /mcp/"+c.tokens[owner], "{}").require(401)
}
