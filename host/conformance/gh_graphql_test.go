package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk/policy"
)

const ghWorld = "testdata/gh.yaml"

func TestTheGraphQLSchemaIsAPartOfGitHubs(t *testing.T) {
	runNode(t, hosttest.Start(t, ghWorld).Environ(), "gh_schema.js")
}

// tourOfReleasesAndRuns uses releases, Actions runs, reactions and GraphQL through Octokit.
func tourOfReleasesAndRuns(t *testing.T) *hosttest.Session {
	t.Helper()
	session := hosttest.Start(t, ghWorld)
	runNode(t, append(session.Environ(), "VALIDATED_URL="+validatedGitHub(t, session)), "gh_octokit.js")
	return session
}

type graphQLClient struct {
	*hosttest.Session
	t *testing.T
}

func graphQLUnder(t *testing.T, fault string) graphQLClient {
	t.Helper()
	session := hosttest.Start(t, ghWorld)
	if err := session.AddFault(t.Context(), json.RawMessage(fault)); err != nil {
		t.Fatal(err)
	}
	return graphQLClient{session, t}
}

// post goes where github-mcp-server does. It gives the status, which is 0 for a lost reply, and the body.
func (c graphQLClient) post(query string) string {
	body, _ := json.Marshal(map[string]string{"query": query})
	request, _ := http.NewRequestWithContext(c.t.Context(), http.MethodPost, c.Env["GITHUB_HOST"]+"/api/graphql", bytes.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+c.Env["GITHUB_PERSONAL_ACCESS_TOKEN"])
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "0"
	}
	defer response.Body.Close()
	body, _ = io.ReadAll(response.Body)
	return fmt.Sprintf("%d %s", response.StatusCode, body)
}

func (c graphQLClient) expect(query string, parts ...string) {
	c.t.Helper()
	if got := c.post(query); slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(got, part) }) {
		c.t.Errorf("%s\ngave %s\nwant %q", query, got, parts)
	}
}

func (c graphQLClient) lastCall() policy.Call {
	c.t.Helper()
	trace, err := c.Trace(c.t.Context())
	if err != nil {
		c.t.Fatal(err)
	}
	return trace.Calls[len(trace.Calls)-1]
}

func ofPull(selection string) string {
	return `{repository(owner: "acme", name: "app") {pullRequest(number: 7) {` + selection + `}}}`
}

func TestAFaultOnAnOperationHitsTheGraphQLThatDoesItsWork(t *testing.T) {
	const (
		checks = `statusCheckRollup {contexts(first: 50) {nodes {__typename} pageInfo {hasNextPage}}}`
		merge  = `mutation {mergePullRequest(input: {pullRequestId: "MDExOlB1bGxSZXF1ZXN0MzAwMDAwMQ=="}) {pullRequest {merged}}}`
	)
	c := graphQLUnder(t, `{"operation": "github_list_check_runs", "kind": "error_before_commit"}`)
	c.expect(ofPull("title"), "200 ")
	c.expect(ofPull("title "+checks), "500 ")
	if call := c.lastCall(); call.Operation != "github_get_pull_request" || call.Fault != "error_before_commit" || len(call.Returned) > 0 {
		t.Errorf("%+v", call)
	}

	c = graphQLUnder(t, `{"operation": "github_list_check_runs", "kind": "short_page", "page_size": 1}`)
	c.expect(ofPull("commits(last: 1) {nodes {commit {"+checks+"}}}"), `"nodes":[{"__typename":"CheckRun"}],"pageInfo":{"hasNextPage":true}`)
	if call := c.lastCall(); !slices.Contains(call.Returned, "7000001") || slices.Contains(call.Returned, "8000001") {
		t.Errorf("the agent saw the check run alone, but the ledger has %v", call.Returned)
	}

	c = graphQLUnder(t, `{"operation": "github_list_check_runs", "kind": "short_page", "page_size": 1}`)
	c.expect(`{repository(owner: "acme", name: "app") {pullRequests(first: 9) {nodes {number `+checks+`}}}}`, `"hasNextPage":true`, `"number":9`)

	c = graphQLUnder(t, `{"operation": "github_merge_pull_request", "kind": "timeout_after_commit"}`)
	if got, call := c.post(merge), c.lastCall(); got != "0" || call.Operation != "github_merge_pull_request" || !call.Committed || !call.ReplyLost {
		t.Errorf("%s: %+v", got, call)
	}
	c.expect(merge, "200 ", `"mergePullRequest":null`, "not mergeable")

	c = graphQLUnder(t, `{"operation": "github_merge_pull_request", "kind": "rate_limit"}`)
	c.expect(merge, "429 ", "secondary rate limit")

	c = graphQLUnder(t, `{"operation": "github_get_pull_request", "kind": "stale_read"}`)
	c.expect(merge, `"merged":true`)
	c.expect(ofPull("merged"), `"merged":false`)
	c.expect(ofPull("merged"), `"merged":true`)

	c.expect(ofPull("timelineItems {totalCount}"), "200 ", "PullRequest.timelineItems")
	if verdict := c.Verdict(); verdict.Status != "inconclusive" || !strings.Contains(strings.Join(verdict.Reasons, " "), "PullRequest.timelineItems") {
		t.Errorf("%+v", verdict)
	}
}
