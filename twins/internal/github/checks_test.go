package github_test

import (
	"testing"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestACheckRunNeedsAConclusionToComplete(t *testing.T) {
	w := seeded(t)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "head.sha", headSHA, "mergeable_state", "clean", "commits", "1")
	w.refuses(422, `"conclusion" wasn't supplied`, "create_check_run", `"name": "billing", "head_sha": %q, "status": "completed"`, headSHA)
	w.refuses(422, "No commit found for SHA", "create_check_run", `"name": "billing", "head_sha": "main"`)
	w.refuses(422, "output.title", "create_check_run", `"name": "billing", "head_sha": %q, "output": {"summary": "x"}`, headSHA)

	run := w.do("create_check_run", `"name": "billing", "head_sha": %q`, headSHA)
	w.Expect(run, "status", "queued", "conclusion", twintest.Null, "pull_requests.0.number", "7")
	w.Expect(w.do("update_check_run", `"check_run_id": %s, "conclusion": "failure", "output": {"summary": "Declined"}`, run.Get("id")),
		"status", "completed", "conclusion", "failure", "output.summary", "Declined")
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "mergeable_state", "unstable", "mergeable", "true")
	if got := w.events(); got != "check_run.created check_run.completed" {
		t.Errorf("events: %s", got)
	}
}

func TestOnlyTheLatestRunOfEachAppsCheckIsListed(t *testing.T) {
	w := seeded(t, `"check_runs": [{"id": 5, "name": "test", "head_sha": "pr-7", "conclusion": "failure"}]`)
	w.refuses(403, "App that created it", "update_check_run", `"check_run_id": 5, "conclusion": "success"`)
	w.do("create_check_run", `"name": "test", "head_sha": %q, "conclusion": "neutral"`, headSHA)
	last := w.do("create_check_run", `"name": "test", "head_sha": %q, "conclusion": "success"`, headSHA)
	w.Expect(w.do("list_check_runs", `"ref": "pr-7"`), "total_count", "2", "check_runs.0.conclusion", "success", "check_runs.1.conclusion", "failure")
	w.Expect(w.do("list_check_runs", `"ref": %q, "filter": "all"`, headSHA[:8]), "total_count", "3")

	w.do("update_check_run", `"check_run_id": %s, "name": "lint"`, last.Get("id"))
	w.Expect(w.do("list_check_runs", `"ref": "pr-7", "check_name": "test"`), "total_count", "2", "check_runs.0.conclusion", "neutral")
	w.Expect(w.as("example-operator", "update_check_run", `"check_run_id": 5, "conclusion": "success"`), "conclusion", "success")
}

func TestTheCombinedStatusFollowsTheLatestOfEachContext(t *testing.T) {
	w := seeded(t)
	w.Expect(w.do("get_combined_status", `"ref": "pr-7"`), "state", "pending", "statuses", "[]")
	for _, step := range []struct{ context, state, combined string }{
		{"build", "success", "success"},
		{"test", "pending", "pending"},
		{"test", "error", "failure"},
		{"TEST", "success", "success"},
	} {
		w.do("create_status", `"sha": %q, "context": %q, "state": %q`, headSHA, step.context, step.state)
		w.Expect(w.do("get_combined_status", `"ref": "pr-7", "per_page": 1`), "state", step.combined)
	}
	w.Expect(w.do("get_combined_status", `"ref": "heads/pr-7"`), "total_count", "2")
	w.Expect(w.do("list_statuses", `"ref": "pr-7"`), "#", "4", "0.context", "TEST")
	w.refuses(422, "maximum is 140", "create_status", `"sha": %q, "state": "success", "description": "%0141d"`, headSHA, 0)
}
