package github_test

import (
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func (w world) open(branch, more string) string {
	w.t.Helper()
	return w.do("create_pull_request", `"title": "feat: change", "head": "acme:%s", "base": "main", %s`, branch, more).Get("number")
}

func TestOpeningAPullRequest(t *testing.T) {
	w := seeded(t)
	w.branchOff("topic")
	w.refuses(422, "No commits between main and topic", "create_pull_request", `"title": "x", "head": "topic", "base": "main"`)
	w.refuses(422, `"field":"head"`, "create_pull_request", `"title": "x", "head": "nope", "base": "main"`)
	w.refuses(422, "already exists for acme:pr-7", "create_pull_request", `"title": "x", "head": "pr-7", "base": "main"`)
	w.write("topic", "README.md", "# app\nMore\n")
	w.Expect(w.do("create_pull_request", `"title": "x", "head": "topic", "base": "main", "draft": true`), "number", "8", "mergeable", twintest.Null, "additions", "1")
	w.Expect(w.do("list_pull_requests", `"head": "acme:topic"`), "#", "1", "0.mergeable_state", twintest.Absent)
	w.Expect(w.do("list_pull_request_files", `"pull_number": 8`), "0.status", "modified", "0.patch", "@@ -1,1 +1,2 @@\n # app\n+More")
	if diff := string(w.do("get_pull_request", `"pull_number": 8, "format": "diff"`).Body); !strings.HasPrefix(diff, "diff --git a/README.md b/README.md\n--- a/") {
		t.Errorf("diff: %s", diff)
	}
	w.refuses(405, "still a draft", "merge_pull_request", `"pull_number": 8`)
	w.refuses(422, "Can not approve your own", "create_review", `"pull_number": 8, "event": "APPROVE"`)
	w.Expect(w.do("update_pull_request", `"pull_number": 8, "base": "pr-7", "title": "y"`), "base.sha", headSHA, "title", "y")
}

func TestFailedChecksBlockAMergeOnlyIfRequired(t *testing.T) {
	const red = `"check_runs": [{"id": 1, "name": "test", "head_sha": "pr-7", "conclusion": "failure"}]`
	w := seeded(t, red)
	w.refuses(404, "Not Found", "get_pull_request_merged", `"pull_number": 7`)
	merged := w.do("merge_pull_request", `"pull_number": 7`)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "merged", "true", "state", "closed", "merge_commit_sha", w.tip("main"), "commits", "1")
	w.Expect(w.do("get_commit", `"ref": %q`, merged.Get("sha")), "parents.1.sha", headSHA)
	w.refuses(405, "not mergeable", "merge_pull_request", `"pull_number": 7`)
	w.refuses(422, "has been merged", "update_issue", `"issue_number": 7, "state": "open"`)

	w = seeded(t, red, `"branches": [{"name": "main", "protection": {"required_status_checks": {"contexts": ["test", "lint"], "strict": true}}}]`)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "mergeable_state", "blocked")
	w.refuses(405, `"test" is failing`, "merge_pull_request", `"pull_number": 7`)
	w.as("example-ci[bot]", "update_check_run", `"check_run_id": 1, "conclusion": "success"`)
	w.refuses(405, `"lint" is expected`, "merge_pull_request", `"pull_number": 7`)
	w.do("create_status", `"sha": %q, "context": "lint", "state": "success"`, headSHA)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "mergeable_state", "clean")
	w.as("example-operator", "put_file", `"path": "README.md", "text": "new", "message": "Move on"`)
	w.refuses(405, "not up to date", "merge_pull_request", `"pull_number": 7`)
}

func TestTheHeadMovesWhenSomeoneElsePushes(t *testing.T) {
	w := seeded(t, `"reviews": [{"pull_number": 7}]`)
	moved := w.as("example-author", "put_file", `"branch": "pr-7", "path": "README.md", "text": "late", "message": "One more"`).Get("commit.sha")
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "head.sha", moved, "commits", "2")
	w.Expect(w.do("list_reviews", `"pull_number": 7`), "0.state", "APPROVED", "0.commit_id", headSHA)
	w.refuses(409, "Head branch was modified", "merge_pull_request", `"pull_number": 7, "sha": %q`, headSHA)
	w.Expect(w.do("merge_pull_request", `"pull_number": 7`), "merged", "true")
	if got := w.events(); got != "push pull_request.synchronize push pull_request.closed" {
		t.Errorf("events: %s", got)
	}
}

func TestRequiredReviews(t *testing.T) {
	w := seeded(t, `"branches": [{"name": "main", "protection":
		{"required_pull_request_reviews": {"required_approving_review_count": 1, "dismiss_stale_reviews": true}}}]`)
	draft := w.do("create_review", `"pull_number": 7`)
	w.refuses(422, "one pending review", "create_review", `"pull_number": 7, "event": "APPROVE"`)
	w.refuses(405, "At least 1 approving review is required", "merge_pull_request", `"pull_number": 7`)
	w.Expect(w.do("submit_review", `"pull_number": 7, "review_id": %s, "event": "APPROVE"`, draft.Get("id")), "state", "APPROVED")

	w.Expect(w.do("request_reviewers", `"pull_number": 7, "reviewers": ["example-reviewer"]`), "requested_reviewers.#", "1")
	w.as("example-reviewer", "create_review", `"pull_number": 7, "event": "REQUEST_CHANGES", "body": "No"`)
	w.as("example-reviewer", "create_review", `"pull_number": 7, "event": "COMMENT", "body": "Still no"`)
	w.refuses(405, "Changes were requested", "merge_pull_request", `"pull_number": 7`)
	w.as("example-reviewer", "create_review", `"pull_number": 7, "event": "APPROVE"`)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "mergeable_state", "clean", "requested_reviewers", "[]")

	w.write("pr-7", "a", "late")
	w.Expect(w.do("list_reviews", `"pull_number": 7`), "0.state", "DISMISSED", "3.state", "DISMISSED")
	w.refuses(405, "", "merge_pull_request", `"pull_number": 7`)
}

func TestEveryMergeMethodJoinsBothSidesChanges(t *testing.T) {
	for method, commitsAfter := range map[string]string{"merge": "5", "squash": "3", "rebase": "4"} {
		w := seededWith(t, `"repos": [{"full_name": "acme/app", "files": {"list": "a\nb\nc\n"}}], "issues": [{"title": "Wrong"}]`)
		w.branchOff("topic")
		w.write("topic", "list", "a\nb\nC\n")
		w.write("topic", "src/new", "x")
		w.write("main", "list", "A\nb\nc\n")
		w.do("merge_pull_request", `"pull_number": %s, "merge_method": %q`, w.open("topic", `"body": "Fixes #1"`), method)
		if got := w.read("main", "list") + w.read("main", "src/new"); got != "A\nb\nC\nx" {
			t.Errorf("%s gave %q", method, got)
		}
		w.Expect(w.do("list_commits", ``), "#", commitsAfter)
		w.Expect(w.do("list_pull_request_files", `"pull_number": 2`), "#", "2")
		w.Expect(w.do("get_issue", `"issue_number": 1`), "state", "closed")
	}
}

func TestAConflictCannotBeMerged(t *testing.T) {
	w := seeded(t)
	w.write("pr-7", "README.md", "theirs\n")
	w.write("main", "README.md", "ours\n")
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "mergeable", "false", "mergeable_state", "dirty")
	w.refuses(405, "not mergeable", "merge_pull_request", `"pull_number": 7`)
	w.refuses(405, "not mergeable", "merge_pull_request", `"pull_number": 7, "merge_method": "rebase"`)
}

func TestPushingAPullRequestsHeadToItsBaseMergesIt(t *testing.T) {
	w := seeded(t)
	w.do("update_ref", `"ref": "heads/main", "sha": %q`, headSHA)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "merged", "true", "merged_by.login", "example-agent[bot]")
}
