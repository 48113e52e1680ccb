package github_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

// busyApp has one of everything that GraphQL shows.
const busyApp = `"repos": [{"owner": "acme", "name": "app", "members": ["ada", "example-agent[bot]"], "files": {"a.txt": "a\n", "pull_request_template.md": "Why?"},
		"protection": {"required_status_checks": {"contexts": ["test"]}}}],
	"labels": [{"name": "bug"}, {"name": "urgent"}],
	"issues": [{"number": 1, "title": "Declined", "labels": ["bug", "urgent"], "assignees": ["ada"]}, {"number": 2, "title": "Old", "state": "closed"}],
	"pull_requests": [{"number": 7, "title": "Refunds", "body": "Fixes #1", "head": {"ref": "fix"}, "files": [{"filename": "b.txt", "content": "b\n"}]},
		{"number": 8, "title": "Draft", "draft": true}],
	"issue_comments": [{"issue_number": 1, "body": "Again"}],
	"reviews": [{"pull_number": 7, "state": "COMMENTED", "body": "Hm", "comments": [{"path": "b.txt", "line": 1, "body": "Why?"}]}],
	"statuses": [{"sha": "fix", "state": "success"}],
	"workflow_runs": [{"id": 501, "head_sha": "fix", "jobs": [{"name": "test", "conclusion": "failure", "rerun_conclusion": "success"}]}],
	"releases": [{"tag_name": "v1"}]`

func nodeID(kind string, id any) string {
	return base64.StdEncoding.EncodeToString(fmt.Appendf(nil, "0%d:%s%v", len(kind), kind, id))
}

// step is what a ledger would hold of a call.
type step struct {
	Operation, Arguments, Error string
	Status                      int
	Returned                    []string
	Changes                     string
}

// exchange is a GraphQL request's gateway, and then what came of the request.
type exchange struct {
	twintest.Reply
	w          world
	steps      []step
	unmodelled string
}

func (e *exchange) Call(operation string, arguments map[string]any) twins.Reply {
	return e.Perform(twins.FindOperation(operation), arguments, twins.Envelope{})
}

func (e *exchange) Perform(op *twins.Operation, tree map[string]any, envelope twins.Envelope) twins.Reply {
	arguments := op.Bind(tree, 64)
	arguments.Envelope = envelope
	reply, err := e.w.Call(twins.Request{Operation: op, Arguments: arguments})
	if err != nil {
		e.w.t.Fatalf("%v", err)
	}
	changes, _ := json.Marshal(e.w.Changes(e.w.Step()))
	e.steps = append(e.steps, step{op.Name, string(arguments.JSON), reply.Error, reply.Status, reply.Returned, string(changes)})
	e.unmodelled += reply.Unmodelled
	return reply
}

func (e *exchange) Look(read func(*twins.Tx)) {
	if err := e.w.Look(read); err != nil {
		e.w.t.Fatalf("%v", err)
	}
}

func (e *exchange) Unmodelled(what string) { e.unmodelled += what }

func (w world) post(body []byte) *exchange {
	e := &exchange{w: w}
	for _, adapter := range twins.Find("github").Wire.Adapters {
		if adapter.Route == "POST /graphql" {
			e.Reply = twintest.Reply{Reply: adapter.Serve(twins.HTTPRequest{Body: body}, e)}
		}
	}
	return e
}

func graphQLBody(query, variables string) []byte {
	body, _ := json.Marshal(map[string]string{"query": query, "variables": variables})
	return body
}

// try sends a query with variables in JSON.
func (w world) try(query, variables string) *exchange { return w.post(graphQLBody(query, variables)) }

// ask sends a query that must succeed.
func (w world) ask(format string, args ...any) *exchange {
	w.t.Helper()
	e := w.try(fmt.Sprintf(format, args...), "")
	if len(e.errors()) > 0 || e.unmodelled != "" {
		w.t.Fatalf("%.300s: %q %s", fmt.Sprintf(format, args...), e.errors(), e.unmodelled)
	}
	return e
}

func (w world) askRepo(format string, args ...any) *exchange {
	w.t.Helper()
	return w.ask(`{repository(owner: "acme", name: "app") {%s}}`, fmt.Sprintf(format, args...))
}

func (e *exchange) errors() (messages []string) {
	var reply struct{ Errors []struct{ Message string } }
	if err := json.Unmarshal(e.Body, &reply); err != nil {
		e.w.t.Fatalf("%v in %.300s", err, e.Body)
	}
	for _, err := range reply.Errors {
		messages = append(messages, err.Message)
	}
	return messages
}

func (e *exchange) saw(id string) bool { return slices.Contains(e.steps[0].Returned, id) }
