package conformance

import (
	"context"
	"maps"
	"testing"

	"github.com/google/go-github/v93/github"

	"github.com/twincheck/twincheck/host/hosttest"
)

func (g goGitHub) gitDatabase(ctx context.Context, owner, repo string) {
	parent := answered(g.Git.GetCommit(ctx, owner, repo, answered(g.Git.GetRef(ctx, owner, repo, "heads/main")).GetObject().GetSHA()))
	blob := answered(g.Git.CreateBlob(ctx, owner, repo, github.Blob{Content: "bmVlZGxlCg==", Encoding: new("base64")}))
	g.expect(answered(g.Git.GetBlob(ctx, owner, repo, blob.GetSHA())).GetSize(), len("needle\n"))
	tree := answered(g.Git.CreateTree(ctx, owner, repo, parent.GetTree().GetSHA(), []*github.TreeEntry{
		{Path: new("docs/notes.txt"), Mode: new("100644"), Type: new("blob"), SHA: blob.SHA},
		{Path: new("README.md"), Mode: new("100644"), Type: new("blob")},
	}))
	g.expect(len(answered(g.Git.GetTree(ctx, owner, repo, tree.GetSHA(), true)).Entries), 2)
	made := answered(g.Git.CreateCommit(ctx, owner, repo, github.Commit{Message: new("Swap two files"), Tree: tree, Parents: []*github.Commit{parent}}, nil))
	answered(g.Git.UpdateRef(ctx, owner, repo, "heads/main", github.UpdateRef{SHA: made.GetSHA()}))
	tag := answered(g.Git.CreateTag(ctx, owner, repo, github.CreateTag{Tag: "v9", Message: "Nine", Object: made.GetSHA(), Type: "commit"}))
	answered(g.Git.CreateRef(ctx, owner, repo, github.CreateRef{Ref: "refs/tags/v9", SHA: tag.GetSHA()}))
	g.expect(answered(g.Git.GetTag(ctx, owner, repo, tag.GetSHA())).GetMessage(), "Nine")
	g.expect(answered(g.Repositories.ListTags(ctx, owner, repo, nil))[0].GetCommit().GetSHA(), made.GetSHA())
}

func (g goGitHub) reviewComments(ctx context.Context, owner, repo string) {
	pulls := g.PullRequests
	first := answered(pulls.CreateComment(ctx, owner, repo, 7, github.CreatePullRequestCommentRequest{Body: "Why?", CommitID: githubHead, Path: "refund.go", Position: new(1)}))
	g.expect(first.GetLine(), 1)
	reply := answered(pulls.CreateCommentInReplyTo(ctx, owner, repo, 7, "Because.", first.GetID()))
	answered(pulls.UpdateComment(ctx, owner, repo, first.GetID(), github.UpdatePullRequestCommentRequest{Body: "Why this?"}))
	g.expect(answered(pulls.GetComment(ctx, owner, repo, reply.GetID())).GetInReplyTo(), first.GetID())
	g.done(pulls.DeleteComment(ctx, owner, repo, reply.GetID()))
	g.expect(len(answered(pulls.ListComments(ctx, owner, repo, 7, nil))), 1)
	g.expect(len(answered(pulls.ListComments(ctx, owner, repo, 0, nil))), 1)
	g.expect(answered(pulls.ListReviewComments(ctx, owner, repo, 7, first.GetPullRequestReviewID(), nil))[0].GetBody(), "Why this?")
	answered(pulls.DeletePendingReview(ctx, owner, repo, 7, answered(pulls.CreateReview(ctx, owner, repo, 7, &github.PullRequestReviewRequest{})).GetID()))
	approval := answered(pulls.CreateReview(ctx, owner, repo, 7, &github.PullRequestReviewRequest{Event: new("APPROVE")}))
	g.expect(answered(pulls.DismissReview(ctx, owner, repo, 7, approval.GetID(), github.PullRequestDismissReviewRequest{Message: "Too soon"})).GetState(), "DISMISSED")

	suite := answered(g.Checks.ListCheckSuitesForRef(ctx, owner, repo, githubBranch, nil)).CheckSuites[0].GetID()
	g.expect(answered(g.Checks.GetCheckSuite(ctx, owner, repo, suite)).GetHeadSHA(), githubHead)
	g.expect(answered(g.Checks.ListCheckRunsCheckSuite(ctx, owner, repo, suite, nil)).GetTotal(), 4)
	_, _, err := pulls.UpdateBranch(ctx, owner, repo, 7, github.UpdatePullRequestBranchRequest{})
	g.expect(err, &github.AcceptedError{})
}

func (g goGitHub) searchesAndAccess(ctx context.Context, owner, repo string) {
	g.expect(answered(g.Search.Code(ctx, "needle extension:txt", &github.SearchOptions{TextMatch: true})).CodeResults[0].TextMatches[0].GetFragment(), "needle")
	g.expect(answered(g.Search.Commits(ctx, "swap committer-date:>=2026-03-02", nil)).GetTotal(), 1)
	g.expect(answered(g.Search.Repositories(ctx, "org:acme is:private", nil)).GetTotal(), 1)
	g.expect(answered(g.Search.Users(ctx, "type:org", nil)).Users[0].GetLogin(), owner)
	member := answered(g.Repositories.ListCollaborators(ctx, owner, repo, nil))[0].GetLogin()
	g.expect(answered(g.Repositories.IsCollaborator(ctx, owner, repo, member)), true)
	g.expect(answered(g.Repositories.GetPermissionLevel(ctx, owner, repo, "stranger")).GetPermission(), "none")
	installation := answered(g.Apps.GetRepositoryInstallation(ctx, owner, repo))
	g.expect(answered(g.Apps.ListInstallations(ctx, nil))[0].GetAppID(), answered(g.Apps.Get(ctx, "")).GetID())
	g.expect(answered(g.Apps.CreateInstallationToken(ctx, installation.GetID(), nil)).GetExpiresAt().Hour(), 10)
}

// beyondTheSDKs are sessions that use the operations that an SDK has no method for: by name, and through git.
func beyondTheSDKs(t *testing.T) []*hosttest.Session {
	t.Helper()
	session := hosttest.Start(t, githubWorld)
	call := func(operation string, more map[string]any) {
		arguments := map[string]any{"owner": githubOwner, "repo": githubRepo, "pull_number": 7, "comment_id": 11000001, "body": "Why?"}
		maps.Copy(arguments, more)
		if reply, err := session.Call(t.Context(), "github_"+operation, arguments); err != nil || reply.Status >= 300 {
			t.Fatalf("%s: %v %+v", operation, err, reply)
		}
	}
	call("create_review", nil)
	call("add_pending_review_comment", map[string]any{"path": "refund.go"})
	call("submit_review", map[string]any{"review_id": 6000001, "event": "COMMENT"})
	call("reply_to_review_comment", nil)
	call("resolve_review_thread", nil)
	byGit, _ := tourByGit(t, "reading")
	return []*hosttest.Session{session, byGit, tourOfReleasesAndRuns(t)}
}
