package conformance

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-github/v93/github"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk"
)

// goGitHubUnder is a client for a new session that has one fault.
func goGitHubUnder(t *testing.T, fault string) goGitHub {
	t.Helper()
	session := hosttest.Start(t, githubWorld)
	if err := session.AddFault(t.Context(), json.RawMessage(fault)); err != nil {
		t.Fatal(err)
	}
	return newGoGitHub(t, session, validatedGitHub(t, session))
}

func TestGoGitHubKnowsARateLimit(t *testing.T) {
	g := goGitHubUnder(t, `{"operation": "github_get_repo", "kind": "rate_limit", "retry_after": "7s"}`)
	_, _, err := g.Repositories.Get(t.Context(), githubOwner, githubRepo)
	limit, known := errors.AsType[*github.AbuseRateLimitError](err)
	if !known {
		t.Fatalf("got %T %v", err, err)
	}
	g.expect(limit.GetRetryAfter(), "7s")
}

func TestGoGitHubReadsRefusals(t *testing.T) {
	g := goGitHubUnder(t, `{"operation": "github_get_repo", "kind": "auth_revoked"}`)
	ctx := t.Context()
	refused := func(status int, words string) func(any, *github.Response, error) {
		return func(_ any, _ *github.Response, err error) {
			t.Helper()
			refusal, known := errors.AsType[*github.ErrorResponse](err)
			if !known || refusal.Response.StatusCode != status || !strings.Contains(refusal.Error(), words) {
				t.Errorf("got %v, want %d saying %q", err, status, words)
			}
		}
	}
	refused(http.StatusNotFound, "Not Found")(g.Issues.Get(ctx, githubOwner, "hidden", 1))
	refused(http.StatusUnprocessableEntity, "Field:title Code:missing_field")(g.Issues.Create(ctx, githubOwner, githubRepo, github.CreateIssueRequest{}))
	refused(http.StatusUnprocessableEntity, "A pull request already exists for acme:feature/refunds.")(
		g.PullRequests.Create(ctx, githubOwner, githubRepo, github.CreatePullRequest{Title: new("Again"), Head: githubBranch, Base: "main"}))
	refused(http.StatusUnprocessableEntity, "Body can not be blank")(
		g.PullRequests.CreateReview(ctx, githubOwner, githubRepo, 7, &github.PullRequestReviewRequest{Event: new("COMMENT")}))
	refused(http.StatusConflict, "Head branch was modified")(
		g.PullRequests.Merge(ctx, githubOwner, githubRepo, 7, "", &github.PullRequestOptions{SHA: strings.Repeat("0", 40)}))
	refused(http.StatusUnauthorized, "Bad credentials")(g.Repositories.Get(ctx, githubOwner, githubRepo))
}

// go-github takes only the page number from a Link, and keeps its own page size.
func TestGoGitHubPagesThroughShortPages(t *testing.T) {
	g := goGitHubUnder(t, `{"operation": "github_list_check_runs", "kind": "short_page", "page_size": 1, "times": 2}`)
	var names []string
	for run, err := range g.Checks.ListCheckRunsForRefIter(t.Context(), githubOwner, githubRepo, githubBranch, nil) {
		g.done(nil, err)
		names = append(names, run.GetName())
	}
	g.expect(names, "[docs build lint test]")
}

// These routes lie under ones that the twin has, so a plain 404 would look like GitHub's own answer.
func TestGitHubRoutesThatAreNotModelledLeaveARunInconclusive(t *testing.T) {
	for _, path := range []string{"issues/events", "commits/" + githubBranch + "/pulls", "branches/main/protection/restrictions", "milestones"} {
		session := hosttest.Start(t, githubWorld)
		g := newGoGitHub(t, session, session.Env["GITHUB_API_URL"])
		request, err := g.NewRequest(t.Context(), http.MethodGet, "repos/acme/app/"+path, nil)
		g.done(nil, err)
		response, _ := g.Do(request, nil)
		g.expect(response.StatusCode, http.StatusNotFound)
		if report := session.Verdict(); report.Status != sdk.StatusInconclusive || !strings.Contains(report.String(), path) {
			t.Errorf("%s: %v", path, report)
		}
	}
}
