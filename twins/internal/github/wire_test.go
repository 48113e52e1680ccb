package github_test

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/kit"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

var github = twins.Find("github")

func TestTheCredentialCarriesTheSessionsSecret(t *testing.T) {
	token := github.Wire.Env(twins.Endpoint{Secret: "abc"})["GITHUB_TOKEN"]
	for header, want := range map[string]string{"token " + token: "abc", "Bearer " + token: "abc", "bearer abc": "", "Basic " + token: "", "": ""} {
		secret, present := github.Wire.Secret(twins.HTTPRequest{Header: http.Header{"Authorization": {header}}})
		if secret != want || present != (header != "") {
			t.Errorf("%q gives %q, present %v", header, secret, present)
		}
	}
}

func TestEveryProblemHasGitHubsShape(t *testing.T) {
	for kind := kit.UnknownArgument; kind <= kit.KeyInUse; kind++ {
		reply := twintest.Reply{Reply: github.Explain(twins.Problem{Kind: kind, Message: "cause", RetryAfter: 1500 * time.Millisecond}).Reply()}
		if reply.Status < 400 || reply.Error == "" || reply.Get("message") == twintest.Absent || !strings.HasPrefix(reply.Get("documentation_url"), "https://") || len(reply.Get("status")) != 3 {
			t.Errorf("problem %d: %d %s", kind, reply.Status, reply.Body)
		}
		if wait := reply.Header.Get("Retry-After"); (wait == "2") != (kind == kit.RateLimited) {
			t.Errorf("problem %d says to wait %q", kind, wait)
		}
	}
}

func TestAScenariosEventsAreBuiltFromSeededObjects(t *testing.T) {
	w := seededWith(t, strings.Join([]string{strings.TrimSuffix(appWithPull, "]") + `, {"number": 8, "title": "Add a", "files": [{"filename": "a", "content": "a"}]}]`,
		`"issues": [{"number": 1, "title": "Help", "user": "stranger"}]`, `"issue_comments": [{"issue_number": 1, "body": "Please"}]`,
		`"reviews": [{"pull_number": 7}, {"pull_number": 8, "comments": [{"path": "a", "line": 1, "body": "Why?"}]}]`, `"check_runs": [{"id": 5, "name": "test", "head_sha": "pr-7", "conclusion": "failure"}]`,
		`"statuses": [{"id": 5, "sha": "pr-7", "state": "error"}]`, `"deployments": [{"id": 5}]`, `"deployment_statuses": [{"deployment_id": 5, "state": "failure"}]`}, ","))
	byEvent := map[string][]string{
		"issues":                      {"acme/app#1", "sender.login", "stranger"},
		"issue_comment":               {"acme/app#1", "comment.body", "Please", "issue.number", "1"},
		"pull_request":                {"acme/app#7", "pull_request.head.sha", headSHA, "number", "7"},
		"pull_request_review":         {"acme/app#7", "review.state", "approved"},
		"pull_request_review_comment": {"acme/app#8", "comment.body", "Why?", "comment.position", "1"},
		"check_run":                   {"5", "check_run.conclusion", "failure"},
		"status":                      {"5", "state", "error", "sha", headSHA},
		"deployment":                  {"5", "deployment.ref", "main"},
		"deployment_status":           {"5", "deployment_status.state", "failure"},
		"push":                        {"acme/app:pr-7", "after", headSHA, "commits.#", "1"},
	}
	for _, eventType := range github.Webhooks.Types {
		name, action, _ := strings.Cut(eventType, ".")
		event, err := w.BuildEvent(github, twins.EventSpec{Type: eventType, Object: byEvent[name][0]})
		if err != nil {
			t.Fatalf("%s: %v", eventType, err)
		}
		payload := twintest.Reply{Reply: twins.Reply{Body: event.Payload}}
		w.Expect(payload, append(byEvent[name][1:], "repository.full_name", "acme/app")...)
		if action != "" {
			w.Expect(payload, "action", action)
		}
		if got := github.Webhooks.Sign(event, twins.Endpoint{}, 1, time.Time{}).Get("X-GitHub-Event"); got != name {
			t.Errorf("%s is sent as %s", eventType, got)
		}
		if _, err := w.BuildEvent(github, twins.EventSpec{Type: eventType, Object: "acme/app#99"}); err == nil {
			t.Errorf("%s was built for an object that does not exist", eventType)
		}
	}
}

func TestAnEmittedEventDoesNotNameTheServer(t *testing.T) {
	w := seeded(t)
	w.do("create_issue_comment", `"issue_number": 7, "body": "Hello"`)
	if event, _ := w.Emitted(1); event.Type != "issue_comment.created" || strings.Contains(string(event.Payload), "twin.test") {
		t.Errorf("%s %s", event.Type, event.Payload)
	}
}

// FuzzRequest sends any query, body and names to any operation. The twin may refuse, but then changes nothing.
func FuzzRequest(f *testing.F) {
	operations := slices.DeleteFunc(slices.Clone(github.Operations), func(op *twins.Operation) bool { return len(op.Routes) == 0 })
	for i := range operations {
		f.Add(i, "7", `q=is:pr+-label:"a+b"&page=2`, `{"title": "x", "body": "y", "labels": [{"name": "z"}], "state": "success"}`)
		f.Add(i, "heads/pr-7", "%zz", `["a"`)
		f.Add(i, "main", "", `{"message": "m", "content": "", "ref": "main", "name": "n", "sha": "`+headSHA+`"}`)
	}
	f.Fuzz(func(t *testing.T, which int, name, query, body string) {
		op := operations[max(which%len(operations), 0)]
		method, route, _ := strings.Cut(op.Routes[0], " ")
		params := map[string]string{}
		for part := range strings.SplitSeq(route, "/") {
			if strings.HasPrefix(part, "{") {
				params[strings.Trim(part, "{.}")] = name
			}
		}
		params["owner"], params["repo"] = "acme", "app"
		tree, refusal := github.Wire.Decode(op, twins.HTTPRequest{Method: method, PathParams: params, RawQuery: query, Body: []byte(body)})
		arguments := twins.Arguments{Refusal: refusal}
		if refusal == nil {
			arguments = op.Bind(tree, 64)
		}
		w := seeded(t)
		reply, err := w.Call(twins.Request{Operation: op, Arguments: arguments})
		if err != nil || reply.Status >= 500 || (reply.Error != "" && len(w.Changes(w.Step())) > 0) {
			t.Fatalf("%s: %v %d %s", op.Name, err, reply.Status, reply.Body)
		}
	})
}

func TestBasicCredentialsAndAnAppsJWTCarryTheSecretToo(t *testing.T) {
	encode := base64.StdEncoding.EncodeToString
	jwt := func(issuer string) string {
		return "Bearer e30." + base64.RawURLEncoding.EncodeToString([]byte(`{"iss": `+issuer+`}`)) + ".c2ln"
	}
	clientID := github.Wire.SeededEnv(twins.Endpoint{Secret: "abc"})["GITHUB_APP_CLIENT_ID"]
	for header, want := range map[string]string{
		"Basic " + encode([]byte("x-access-token:ghs_abc")): "abc",
		"basic " + encode([]byte("ghs_abc:")):               "abc",
		"Basic " + encode([]byte("me:abc")):                 "",
		jwt(`"` + clientID + `"`):                           "abc",
		jwt("12345"):                                        "",
	} {
		if secret, present := github.Wire.Secret(twins.HTTPRequest{Header: http.Header{"Authorization": {header}}}); secret != want || !present {
			t.Errorf("%q gives %q, present %v", header, secret, present)
		}
	}
}

func TestAHeaderThatWouldChangeTheReplyIsModelledOrNamed(t *testing.T) {
	op := twins.FindOperation("github_get_pull_request")
	for header, want := range map[string]struct{ start, unmodelled string }{
		"Accept: application/vnd.github.v3.patch":                {"From " + headSHA, ""},
		"Accept: application/json, application/vnd.github.diff":  {"", ""},
		"Accept: application/vnd.github.merge-info-preview+json": {"{", ""},
		"Accept: application/vnd.github.v3.text-match+json":      {"{", ""},
		"X-GitHub-Api-Version: 2022-11-28":                       {"{", ""},
		"Accept: application/vnd.github.html+json":               {"{", "the header Accept: application/vnd.github.html"},
		"X-GitHub-Api-Version: 2031-01-01":                       {"{", "the header X-GitHub-Api-Version: 2031-01-01"},
		"X-HTTP-Method-Override: PATCH":                          {"{", "the header X-HTTP-Method-Override: PATCH"},
	} {
		request := twins.HTTPRequest{Header: http.Header{}, PathParams: map[string]string{"owner": "acme", "repo": "app", "pull_number": "7"}}
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
		tree, _ := github.Wire.Decode(op, request)
		reply, err := seeded(t).Call(twins.Request{Operation: op, Arguments: op.Bind(tree, 64)})
		if err != nil || reply.Unmodelled != want.unmodelled || !strings.HasPrefix(string(reply.Body), want.start) || (want.start == "" && len(reply.Body) > 0) {
			t.Errorf("%s: %v, %q not modelled, %.40s", header, err, reply.Unmodelled, reply.Body)
		}
	}
}
