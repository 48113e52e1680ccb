package github_test

import (
	"fmt"
	"testing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestIssuesAndPullRequestsShareNumbersAndLists(t *testing.T) {
	w := seeded(t, `"issues": [{"title": "Numbered after the rest"}, {"number": 2, "title": "Done", "state": "closed"}]`)
	w.Expect(w.do("create_issue", `"title": "Card declined", "labels": ["bug", {"name": "BUG"}], "nonsense": 1`),
		"number", "9", "labels.#", "1", "body", twintest.Null, "user.login", "example-agent[bot]", "user.type", "Bot")
	w.Expect(w.do("list_issues", ``), "#", "3", "0.number", "9", "0.pull_request", twintest.Absent, "2.pull_request.url", "http://twin.test/repos/acme/app/pulls/7")
	w.Expect(w.do("list_issues", `"state": "all", "direction": "asc"`), "#", "4", "0.number", "2", "0.state_reason", "completed")
	w.Expect(w.do("list_issues", `"labels": "Bug", "creator": "example-agent[bot]", "assignee": "none"`), "#", "1")
	w.Expect(w.do("get_repo", ``), "open_issues_count", "3")
	w.refuses(404, "Not Found", "get_pull_request", `"pull_number": 9`)

	w.Expect(w.do("update_issue", `"issue_number": 7, "state": "closed"`), "state", "closed")
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "state", "closed", "merged", "false")
	if rows := len(w.State(w.Step())["github"]["issues"]); rows != 3 {
		t.Errorf("the state has %d issues, want 3: pull requests are not repeated there", rows)
	}
}

func TestUpdatingAnIssueChangesOnlyWhatIsSent(t *testing.T) {
	w := seeded(t, `"issues": [{"number": 1, "title": "Slow", "body": "Very", "labels": ["bug"]}]`)
	w.Expect(w.do("update_issue", `"issue_number": 1, "state": "closed", "state_reason": "not_planned"`),
		"title", "Slow", "body", "Very", "labels.0.name", "bug", "state_reason", "not_planned", "closed_at", "2026-03-02T09:00:01Z")
	w.Expect(w.do("update_issue", `"issue_number": 1, "state": "open", "body": null, "labels": []`),
		"body", twintest.Null, "labels", "[]", "state_reason", "reopened", "closed_at", twintest.Null)
	w.do("update_issue", `"issue_number": 1, "title": "Slow"`)
	if got := w.events(); got != "issues.closed issues.edited issues.reopened issues.unlabeled" {
		t.Errorf("events: %s", got)
	}
}

func TestARefusedIssueLeavesNothingBehind(t *testing.T) {
	w := seeded(t)
	w.refuses(422, `"title" wasn't supplied`, "create_issue", `"body": "x"`)
	w.refuses(422, "missing_field", "create_issue", `"title": " ", "labels": ["new"]`)
	w.refuses(422, "Invalid request", "create_issue", `"title": "x", "labels": "bug"`)
	w.refuses(422, "Invalid request", "list_issues", `"since": "yesterday"`)
	w.refuses(422, "maximum is 65536", "create_issue_comment", `"issue_number": 7, "body": "%065537d"`, 0)
	w.refuses(404, "Not Found", "create_issue_comment", `"issue_number": 70, "body": "x"`)
	w.Expect(w.do("create_issue", `"title": "x"`), "number", "8")
	if got := w.events(); got != "issues.opened" {
		t.Errorf("events: %s", got)
	}
}

func TestARetriedCommentIsASecondComment(t *testing.T) {
	w := seeded(t)
	failed := w.TryUnder(twins.Fault{Kind: "error_after_commit"}, "github_create_issue_comment", "%s", inApp(`"issue_number": 7, "body": "Done"`))
	w.Expect(failed, "status", "500")
	second := w.do("create_issue_comment", `"issue_number": 7, "body": "Done"`)
	if changes := w.Changes(w.Step()); len(changes) != 1 {
		t.Errorf("a comment made %d changes", len(changes))
	}
	w.Expect(w.do("get_issue", `"issue_number": 7`), "comments", "2", "updated_at", second.Get("created_at"))
	w.Expect(w.do("list_issue_comments", `"issue_number": 7, "since": %q`, second.Get("created_at")), "#", "1")
	w.Expect(w.do("update_issue_comment", `"comment_id": %s, "body": "Again"`, second.Get("id")), "body", "Again")
	w.Expect(w.do("list_repo_comments", `"sort": "updated", "direction": "desc"`), "0.body", "Again", "1.body", "Done")
	w.do("delete_issue_comment", `"comment_id": %s`, second.Get("id"))
	w.refuses(404, "Not Found", "get_issue_comment", `"comment_id": %s`, second.Get("id"))
}

func TestLabelsFollowTheirRenamingAndDeletion(t *testing.T) {
	w := seeded(t, `"labels": [{"name": "bug", "color": "d73a4a"}]`)
	w.refuses(422, "already_exists", "create_label", `"name": "Bug"`)
	w.refuses(422, "color", "create_label", `"name": "x", "color": "#ffffff"`)
	w.Expect(w.do("add_issue_labels", `"issue_number": 7, "labels": ["BUG", "new"]`), "0.name", "bug", "0.color", "d73a4a", "1.color", "ededed")
	w.refuses(422, "already_exists", "update_label", `"name": "bug", "new_name": "new"`)
	w.do("update_label", `"name": "bug", "new_name": "defect"`)
	w.do("delete_label", `"name": "new"`)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "labels.#", "1", "labels.0.name", "defect")
	w.refuses(404, "Label does not exist", "remove_issue_label", `"issue_number": 7, "name": "bug"`)
	w.Expect(w.do("set_issue_labels", `"issue_number": 7, "labels": ["a", "b"]`), "#", "2")
	w.Expect(w.do("remove_issue_label", `"issue_number": 7, "name": "A"`), "#", "1", "0.name", "b")
}

func TestAnIssueHasAHundredLabelsAtMost(t *testing.T) {
	w := seeded(t, `"labels": []`)
	names := `"0"`
	for i := 1; i < 100; i++ {
		names += fmt.Sprintf(`, "%d"`, i)
	}
	w.Expect(w.do("set_issue_labels", `"issue_number": 7, "labels": [%s]`, names), "#", "100")
	w.refuses(422, "more than 100 labels", "add_issue_labels", `"issue_number": 7, "labels": ["another"]`)
}

func TestSearch(t *testing.T) {
	w := seeded(t, `"issues": [
		{"number": 1, "title": "Card declined", "labels": ["needs info"], "user": "example-agent[bot]"},
		{"number": 2, "title": "Declined card", "body": "ref:42", "state": "closed"}]`,
		`"issue_comments": [{"issue_number": 7, "body": "The card works"}]`)
	for q, want := range map[string]string{
		`repo:acme/app card`:                                      "3",
		`repo:acme/other repo:acme/app is:pr`:                     "1",
		`repo:acme/other card`:                                    "0",
		`card in:title`:                                           "2",
		`"card declined" is:issue`:                                "1",
		`card -label:"needs info" is:issue`:                       "1",
		`author:app/example-agent state:open`:                     "1",
		`card OR refund`:                                          "3",
		`( declined ) (is:pr OR is:issue) NOT label:"needs info"`: "1",
		`card created:>2026-01-01 comments:1`:                     "1",
		`card created:2025-01-01..2025-12-31`:                     "0",
		`is:pr review:none status:pending sort:updated-asc`:       "1",
		`ref:42`:                                "1",
		`org:acme base:main head:pr- is:merged`: "0",
	} {
		reply := w.Do("github_search_issues", `{"q": %q}`, q)
		if got := reply.Get("total_count"); got != want || reply.Unmodelled != "" {
			t.Errorf("%s: found %s, want %s; unmodelled %q", q, got, want, reply.Unmodelled)
		}
	}
	for _, q := range []string{"card created:lately", "card milestone:v1", "is:queued"} {
		if w.Do("github_search_issues", `{"q": %q}`, q).Unmodelled == "" {
			t.Errorf("%s was answered as if it were modelled", q)
		}
	}
}
