package github_test

import "testing"

func TestReviewCommentsShowInTheirReviews(t *testing.T) {
	w := seededWith(t, `"repos": [{"full_name": "acme/app", "files": {"a": "1\n2\n3\n"}}],
		"pull_requests": [{"number": 7, "title": "x", "files": [{"filename": "a", "content": "1\ntwo\n3\n"}]}],
		"reviews": [{"pull_number": 7, "state": "COMMENTED", "comments": [{"path": "a", "line": 2, "side": "LEFT", "body": "Why?"}]}]`)
	w.Expect(w.do("get_review_comment", `"comment_id": 11000001`), "diff_hunk", "@@ -1,3 +1,3 @@\n 1\n-2", "user.login", "example-reviewer")
	w.refuses(422, "Path could not be resolved", "create_review_comment", `"pull_number": 7, "path": "b", "body": "x"`)
	w.refuses(404, "Not Found", "reply_to_review_comment", `"pull_number": 7, "comment_id": 5, "body": "x"`)
	w.refuses(422, "no pending review", "add_pending_review_comment", `"pull_number": 7, "path": "a", "body": "x"`)

	w.do("reply_to_review_comment", `"pull_number": 7, "comment_id": 11000001, "body": "Because"`)
	w.do("update_review_comment", `"comment_id": 11000002, "body": "Style"`)
	w.do("resolve_review_thread", `"comment_id": 11000002`)
	w.Expect(w.rows("reviews"), "0.comments.0.resolved_by", "example-agent[bot]", "1.state", "COMMENTED", "1.comments.0.body", "Style")

	pending := w.do("create_review", `"pull_number": 7`).Get("id")
	w.Expect(w.do("add_pending_review_comment", `"pull_number": 7, "path": "a", "position": 3, "body": "Later"`), "line", "2")
	w.refuses(422, "one pending review", "reply_to_review_comment", `"pull_number": 7, "comment_id": 11000001, "body": "x"`)
	w.Expect(w.do("list_review_comments", `"pull_number": 7`), "#", "2")
	w.do("submit_review", `"pull_number": 7, "review_id": %s, "event": "COMMENT"`, pending)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "review_comments", "3")
	w.refuses(422, "non-pending", "delete_pending_review", `"pull_number": 7, "review_id": %s`, pending)
}

func TestUpdatingABranchMakesANewHead(t *testing.T) {
	w := seeded(t)
	w.refuses(422, "no new commits", "update_pull_request_branch", `"pull_number": 7`)
	base := w.write("main", "a", "1")
	w.refuses(422, "didn't match", "update_pull_request_branch", `"pull_number": 7, "expected_head_sha": %q`, base)
	w.do("update_pull_request_branch", `"pull_number": 7, "expected_head_sha": %q`, headSHA)
	w.Expect(w.do("get_commit", `"ref": "refs/pull/7/head"`), "parents.0.sha", headSHA, "parents.1.sha", base)
	w.write("main", "a", "2")
	w.write("pr-7", "a", "3")
	w.refuses(422, "merge conflict", "update_pull_request_branch", `"pull_number": 7`)
}

func TestRepliesAsRecordingsOfGitHubHaveThem(t *testing.T) {
	w := seededWith(t, `"repos": [{"full_name": "acme/app"}], "pull_requests": [{"number": 7, "title": "Refunds", "draft": true}]`)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "mergeable_state", "clean", "rebaseable", "true", "requested_teams", "[]")
	w.Expect(w.Do("github_search_issues", `{"q": "Refunds"}`), "items.0.score", "1.0")
	run := w.do("create_check_run", `"name": "test", "head_sha": %q, "conclusion": "failure"`, w.tip("pr-7")).Get("id")
	w.Expect(w.do("update_check_run", `"check_run_id": %s, "completed_at": "2026-03-02T10:00:00Z"`, run), "conclusion", "failure", "completed_at", "2026-03-02T10:00:00Z")
}
