package conformance

import (
	"context"
	"fmt"
	"testing"

	"github.com/google/go-github/v93/github"

	"github.com/twincheck/twincheck/host/hosttest"
)

const (
	githubWorld  = "github_world.yaml"
	githubOwner  = "acme"
	githubRepo   = "app"
	githubBranch = "feature/refunds"
	githubHead   = "5d41402abc4b2a76b9719d911017c5925d41402a"
)

// goGitHub is a tour of the twin by go-github.
type goGitHub struct {
	*github.Client
	t *testing.T
}

// newGoGitHub uses the /api/v3 mount, and leaves the plain one to Octokit.
func newGoGitHub(t *testing.T, session *hosttest.Session, baseURL string) goGitHub {
	t.Helper()
	client, err := github.NewClient(github.WithEnterpriseURLs(baseURL, baseURL), github.WithAuthToken(session.Env["GITHUB_TOKEN"]))
	if err != nil {
		t.Fatal(err)
	}
	return goGitHub{client, t}
}

// answered panics on an error, since Go has no way to pass a test along with a call's three results.
func answered[T any](value T, _ *github.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (g goGitHub) done(_ *github.Response, err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g goGitHub) expect(got, want any) {
	g.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		g.t.Errorf("got %v, want %v", got, want)
	}
}

func (g goGitHub) tour() {
	g.visit(g.accounts, g.git, g.issues, g.labels, g.checks, g.pulls, g.deployments)
}

func (g goGitHub) visit(parts ...func(ctx context.Context, owner, repo string)) {
	defer func() {
		if cause := recover(); cause != nil {
			g.t.Fatal(cause)
		}
	}()
	for _, part := range parts {
		part(g.t.Context(), githubOwner, githubRepo)
	}
}

func TestGoGitHubDrivesEveryOperation(t *testing.T) {
	session := hosttest.Start(t, githubWorld)
	newGoGitHub(t, session, validatedGitHub(t, session)).tour()
	second := hosttest.Start(t, githubWorld)
	g := newGoGitHub(t, second, validatedGitHub(t, second))
	g.visit(g.gitDatabase, g.reviewComments, g.searchesAndAccess)
	requireEveryOperation(t, "github", append(beyondTheSDKs(t), session, second)...)
	session.RequirePassed()
}

func (g goGitHub) accounts(ctx context.Context, owner, repo string) {
	g.expect(answered(g.Users.Get(ctx, "")).GetType(), "Bot")
	g.expect(answered(g.Users.Get(ctx, owner)).GetType(), "Organization")
	g.expect(answered(g.RateLimit.Get(ctx)).GetCore().Limit, 5000)
	g.expect(answered(g.Repositories.Get(ctx, owner, repo)).GetDefaultBranch(), "main")
	g.expect(answered(g.Repositories.Create(ctx, owner, github.CreateRepositoryRequest{Name: "site", AutoInit: new(true)})).GetPrivate(), false)
	g.expect(answered(g.Repositories.Edit(ctx, owner, "site", &github.Repository{Private: new(true)})).GetVisibility(), "private")
	g.expect(len(answered(g.Repositories.ListByOrg(ctx, owner, nil))), 2)
	g.expect(answered(g.Apps.ListRepos(ctx, nil)).GetTotalCount(), 2)
}

func (g goGitHub) git(ctx context.Context, owner, repo string) {
	const branch = "docs/start"
	base := answered(g.Git.GetRef(ctx, owner, repo, "refs/heads/main")).GetObject().GetSHA()
	answered(g.Git.CreateRef(ctx, owner, repo, github.CreateRef{Ref: "refs/heads/" + branch, SHA: base}))
	g.expect(len(answered(g.Git.ListMatchingRefs(ctx, owner, repo, "heads/docs"))), 1)

	file := &github.RepositoryContentFileOptions{Message: new("Add a guide"), Content: []byte("Héllo\n"), Branch: new(branch)}
	written := answered(g.Repositories.CreateFile(ctx, owner, repo, "docs/guide.md", file))
	onBranch := &github.RepositoryContentGetOptions{Ref: branch}
	content, _, response, err := g.Repositories.GetContents(ctx, owner, repo, "docs/guide.md", onBranch)
	g.done(response, err)
	text, err := content.GetContent()
	g.done(nil, err)
	g.expect(text, "Héllo\n")
	_, folder, response, err := g.Repositories.GetContents(ctx, owner, repo, "", onBranch)
	g.done(response, err)
	g.expect(len(folder), 2)
	g.expect(answered(g.Repositories.GetReadme(ctx, owner, repo, nil)).GetName(), "README.md")

	g.expect(answered(g.Repositories.GetCommit(ctx, owner, repo, branch, nil)).GetStats().GetAdditions(), 1)
	g.expect(answered(g.Repositories.GetCommitSHA1(ctx, owner, repo, branch, "")), written.GetSHA())
	g.expect(answered(g.Repositories.CompareCommits(ctx, owner, repo, "main", branch, nil)).GetAheadBy(), 1)
	file.SHA, file.Content = content.SHA, nil
	answered(g.Repositories.DeleteFile(ctx, owner, repo, "docs/guide.md", file))
	g.expect(len(answered(g.Repositories.ListCommits(ctx, owner, repo, &github.CommitsListOptions{SHA: branch}))), 3)
	answered(g.Git.UpdateRef(ctx, owner, repo, "refs/heads/"+branch, github.UpdateRef{SHA: base, Force: new(true)}))

	answered(g.Repositories.UpdateBranchProtection(ctx, owner, repo, branch, &github.ProtectionRequest{
		RequiredStatusChecks:       &github.RequiredStatusChecks{Checks: &[]*github.RequiredStatusCheck{{Context: "test"}}},
		RequiredPullRequestReviews: &github.PullRequestReviewsEnforcementRequest{RequiredApprovingReviewCount: 2},
	}))
	g.expect(answered(g.Repositories.GetBranchProtection(ctx, owner, repo, branch)).GetRequiredStatusChecks().GetContexts(), "[test]")
	g.expect(answered(g.Repositories.GetBranch(ctx, owner, repo, branch, 0)).GetProtected(), true)
	g.done(g.Repositories.RemoveBranchProtection(ctx, owner, repo, branch))
	_, _, err = g.Repositories.GetBranchProtection(ctx, owner, repo, branch)
	g.expect(err, github.ErrBranchNotProtected)
	g.done(g.Git.DeleteRef(ctx, owner, repo, "refs/heads/"+branch))
	g.expect(len(answered(g.Repositories.ListBranches(ctx, owner, repo, nil))), 2)
}

func (g goGitHub) issues(ctx context.Context, owner, repo string) {
	request := github.CreateIssueRequest{Title: "Card declined", Labels: []string{"billing"}, Assignees: []string{"example-operator"}}
	number := answered(g.Issues.Create(ctx, owner, repo, request)).GetNumber()
	id := answered(g.Issues.CreateComment(ctx, owner, repo, number, github.IssueCommentRequest{Body: "Looking"})).GetID()
	answered(g.Issues.UpdateComment(ctx, owner, repo, id, github.IssueCommentRequest{Body: "Found it"}))
	g.expect(answered(g.Issues.GetComment(ctx, owner, repo, id)).GetBody(), "Found it")
	g.expect(len(answered(g.Issues.ListComments(ctx, owner, repo, number, nil))), 1)
	g.expect(len(answered(g.Issues.ListComments(ctx, owner, repo, 0, nil))), 1)
	g.done(g.Issues.DeleteComment(ctx, owner, repo, id))
	g.expect(answered(g.Issues.ListByRepo(ctx, owner, repo, nil))[1].IsPullRequest(), true)
	g.expect(answered(g.Search.Issues(ctx, `repo:acme/app is:issue "card declined"`, nil)).GetTotal(), 1)
	answered(g.Issues.Update(ctx, owner, repo, number, github.UpdateIssueRequest{State: new("closed")}))
	g.expect(answered(g.Issues.Get(ctx, owner, repo, number)).GetStateReason(), "completed")
}

func (g goGitHub) labels(ctx context.Context, owner, repo string) {
	answered(g.Issues.CreateLabel(ctx, owner, repo, github.CreateIssueLabelRequest{Name: "needs info", Color: new("00ff00")}))
	answered(g.Issues.UpdateLabel(ctx, owner, repo, "needs info", github.UpdateIssueLabelRequest{NewName: new("area/api")}))
	g.expect(answered(g.Issues.GetLabel(ctx, owner, repo, "area/api")).GetColor(), "00ff00")
	g.expect(len(answered(g.Issues.AddLabelsToIssue(ctx, owner, repo, 7, []string{"old"}))), 1)
	g.expect(len(answered(g.Issues.ReplaceLabelsForIssue(ctx, owner, repo, 7, []string{"billing", "area/api"}))), 2)
	g.done(g.Issues.RemoveLabelForIssue(ctx, owner, repo, 7, "area/api"))
	g.expect(len(answered(g.Issues.ListLabelsByIssue(ctx, owner, repo, 7, nil))), 1)
	g.done(g.Issues.DeleteLabel(ctx, owner, repo, "old"))
	g.expect(len(answered(g.Issues.ListLabels(ctx, owner, repo, nil))), 2)
}

func (g goGitHub) checks(ctx context.Context, owner, repo string) {
	id := answered(g.Checks.CreateCheckRun(ctx, owner, repo, github.CreateCheckRunOptions{Name: "billing", HeadSHA: githubHead})).GetID()
	answered(g.Checks.UpdateCheckRun(ctx, owner, repo, id, github.UpdateCheckRunOptions{
		Name: "billing", Conclusion: new("neutral"), Output: &github.CheckRunOutput{Title: new("Billing"), Summary: new("Nothing due")},
	}))
	g.expect(answered(g.Checks.GetCheckRun(ctx, owner, repo, id)).GetStatus(), "completed")
	g.expect(answered(g.Checks.ListCheckRunsForRef(ctx, owner, repo, githubBranch, nil)).GetTotal(), 5)
	answered(g.Repositories.CreateStatus(ctx, owner, repo, githubHead, github.RepoStatus{State: new("error"), Context: new("ci/e2e")}))
	g.expect(len(answered(g.Repositories.ListStatuses(ctx, owner, repo, githubBranch, nil))), 1)
	g.expect(answered(g.Repositories.GetCombinedStatus(ctx, owner, repo, githubBranch, nil)).GetState(), "failure")
}

func (g goGitHub) pulls(ctx context.Context, owner, repo string) {
	pulls := g.PullRequests
	answered(pulls.Edit(ctx, owner, repo, 7, &github.PullRequest{State: new("closed")}))
	second := answered(pulls.Create(ctx, owner, repo, github.CreatePullRequest{Title: new("feat: refunds"), Head: githubBranch, Base: "main"}))
	answered(pulls.Edit(ctx, owner, repo, second.GetNumber(), &github.PullRequest{State: new("closed")}))
	answered(pulls.Edit(ctx, owner, repo, 7, &github.PullRequest{State: new("open")}))
	g.expect(len(answered(pulls.List(ctx, owner, repo, &github.PullRequestListOptions{State: "all"}))), 2)
	g.expect(answered(pulls.Get(ctx, owner, repo, 7)).GetMergeableState(), "unstable")
	g.expect(answered(pulls.GetRaw(ctx, owner, repo, 7, github.RawOptions{Type: github.Diff})),
		"diff --git a/refund.go b/refund.go\nnew file mode 100644\n--- /dev/null\n+++ b/refund.go\n@@ -0,0 +1,1 @@\n+package refund\n")
	g.expect(answered(pulls.ListFiles(ctx, owner, repo, 7, nil))[0].GetStatus(), "added")
	g.expect(answered(pulls.ListCommits(ctx, owner, repo, 7, nil))[0].GetSHA(), githubHead)

	answered(pulls.RequestReviewers(ctx, owner, repo, 7, github.ReviewersRequest{Reviewers: []string{"example-reviewer"}}))
	id := answered(pulls.CreateReview(ctx, owner, repo, 7, &github.PullRequestReviewRequest{Body: new("Reading")})).GetID()
	answered(pulls.SubmitReview(ctx, owner, repo, 7, id, github.PullRequestSubmitReviewRequest{Event: "APPROVE"}))
	g.expect(answered(pulls.GetReview(ctx, owner, repo, 7, id)).GetState(), "APPROVED")
	g.expect(answered(pulls.ListReviews(ctx, owner, repo, 7, nil))[0].GetCommitID(), githubHead)

	g.expect(answered(pulls.IsMerged(ctx, owner, repo, 7)), false)
	g.expect(answered(pulls.Merge(ctx, owner, repo, 7, "", &github.PullRequestOptions{SHA: githubHead, MergeMethod: "squash"})).GetMerged(), true)
	g.expect(answered(pulls.IsMerged(ctx, owner, repo, 7)), true)
	g.expect(answered(pulls.Get(ctx, owner, repo, 7)).GetMergedBy().GetType(), "Bot")
}

func (g goGitHub) deployments(ctx context.Context, owner, repo string) {
	repos := g.Repositories
	id := answered(repos.CreateDeployment(ctx, owner, repo, github.DeploymentRequest{Ref: "main", Payload: map[string]int{"canary": 5}})).GetID()
	g.expect(answered(repos.GetDeployment(ctx, owner, repo, id)).GetEnvironment(), "production")
	status := answered(repos.CreateDeploymentStatus(ctx, owner, repo, id, github.DeploymentStatusRequest{State: "success"})).GetID()
	g.expect(answered(repos.GetDeploymentStatus(ctx, owner, repo, id, status)).GetState(), "success")
	g.expect(len(answered(repos.ListDeploymentStatuses(ctx, owner, repo, id, nil))), 1)
	g.expect(len(answered(repos.ListDeployments(ctx, owner, repo, nil))), 1)
	g.done(repos.DeleteDeployment(ctx, owner, repo, id))
}
