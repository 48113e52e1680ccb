package github_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestAutoMergeWaitsForTheRulesAndTakesWhateverTheHeadIsThen(t *testing.T) {
	w := seededWith(t, busyApp)
	w.refuses(422, "is a draft", "enable_auto_merge", `"pull_number": 8`)
	w.refuses(422, "Head branch was modified", "enable_auto_merge", `"pull_number": 7, "sha": %q`, headSHA)
	w.Expect(w.do("enable_auto_merge", `"pull_number": 7, "merge_method": "squash", "commit_title": "Later"`), "auto_merge.merge_method", "squash")
	pushed := w.as("ada", "put_file", `"branch": "fix", "path": "c.txt", "text": "c", "message": "More"`).Get("commit.sha")
	w.as("ada", "create_check_run", `"name": "lint", "head_sha": %q, "conclusion": "failure"`, pushed)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "merged", "false")

	w.as("ada", "create_check_run", `"name": "test", "head_sha": %q, "conclusion": "success"`, pushed)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "merged", "true", "merged_by.login", "example-agent[bot]", "head.sha", pushed)
	w.Expect(w.do("get_commit", `"ref": "main"`), "commit.message", "Later", "parents.#", "1")
	w.Expect(w.do("get_issue", `"issue_number": 1`), "state", "closed")
}

func TestAutoMergeEndsWhenAPullRequestIsClosedOrMadeADraft(t *testing.T) {
	for _, undo := range [][2]string{
		{"disable_auto_merge", ""}, {"convert_pull_request_to_draft", ""}, {"update_pull_request", `"state": "closed"`},
	} {
		w := seededWith(t, busyApp)
		w.do("enable_auto_merge", `"pull_number": 7`)
		w.do(undo[0], `"pull_number": 7, %s`, undo[1])
		w.do("update_pull_request", `"pull_number": 7, "state": "open"`)
		w.do("mark_pull_request_ready", `"pull_number": 7`)
		w.do("rerun_workflow_run", `"run_id": 501`)
		w.Wait(time.Minute)
		w.Expect(w.do("get_pull_request", `"pull_number": 7`), "merged", "false", "mergeable_state", "clean")
		w.refuses(422, "clean status", "enable_auto_merge", `"pull_number": 7`)
	}
}

func TestARerunReplacesItsJobsChecksAfterAWhile(t *testing.T) {
	w := seeded(t, `"workflow_runs": [{"id": 501, "head_sha": "pr-7", "jobs": [{"id": 1, "name": "build", "conclusion": "success"},
		{"id": 2, "name": "flaky", "conclusion": "failure", "rerun_conclusion": "success", "log": "timed out"},
		{"id": 3, "name": "broken", "conclusion": "failure", "log": "want 3"}]}]`)
	w.do("rerun_workflow_run_failures", `"run_id": 501`)
	w.Expect(w.do("get_workflow_run", `"run_id": 501`), "status", "queued", "run_attempt", "2")
	w.refuses(403, "already running", "rerun_workflow_run", `"run_id": 501`)
	w.Wait(time.Minute)
	w.Expect(w.do("list_jobs", `"run_id": 501`), "jobs.0.id", "1", "jobs.1.steps.0.conclusion", "success", "jobs.2.conclusion", "failure")
	w.Expect(w.do("list_check_runs", `"ref": "pr-7"`), "total_count", "3", "check_runs.1.name", "flaky", "check_runs.1.conclusion", "success")
	logs := string(w.do("get_workflow_run_logs", `"run_id": 501`).Body)
	if strings.Contains(logs, "timed out") || !strings.Contains(logs, "want 3") {
		t.Errorf("the second attempt's logs are %s", logs)
	}
	w.refuses(403, "cannot be retried", "rerun_workflow_run_job", `"job_id": 2`)
}

func TestASeededJobCannotHideAnother(t *testing.T) {
	const run = `{"head_sha": "pr-7", "jobs": [{"name": "test"}]}`
	_, err := twins.NewWorld(twintest.Config, json.RawMessage(`{"github": {`+appWithPull+`, "workflow_runs": [`+run+`,`+run+`]}}`))
	if err == nil || !strings.Contains(err.Error(), "workflow_runs.1.jobs.0.name: this commit already has a job") {
		t.Errorf("got %v", err)
	}
}

func TestAReleaseIsTaggedWhenItIsPublished(t *testing.T) {
	w := seeded(t, `"releases": [{"tag_name": "v1"}]`)
	id := w.do("create_release", `"tag_name": "v2", "draft": true, "target_commitish": "pr-7"`).Get("id")
	w.refuses(404, "Not Found", "get_ref", `"ref": "tags/v2"`)
	w.refuses(404, "Not Found", "get_release_by_tag", `"tag": "v2"`)
	w.do("update_release", `"release_id": %s, "draft": false`, id)
	w.Expect(w.do("get_ref", `"ref": "tags/v2"`), "object.sha", headSHA)
	w.do("create_release", `"tag_name": "v1.1", "make_latest": "false"`)
	w.do("create_release", `"tag_name": "v3-rc", "prerelease": true`)
	w.Expect(w.do("get_latest_release", ""), "tag_name", "v2")
	w.refuses(422, "already_exists", "create_release", `"tag_name": "v1"`)
	w.refuses(422, "target_commitish", "create_release", `"tag_name": "v4", "target_commitish": "nowhere"`)
	w.do("delete_release", `"release_id": %s`, id)
	w.do("get_ref", `"ref": "tags/v2"`)
	w.Expect(w.do("get_latest_release", ""), "tag_name", "v1")
}

func TestAReactionCountsOnceForEachPerson(t *testing.T) {
	w := seededWith(t, busyApp)
	theirs := w.as("ada", "create_reaction", `"issue_number": 1, "content": "+1"`).Get("id")
	own := w.do("create_reaction", `"issue_number": 1, "content": "+1"`).Get("id")
	w.Expect(w.do("create_reaction", `"issue_number": 1, "content": "+1"`), "id", own)
	w.Expect(w.do("get_issue", `"issue_number": 1`), "reactions.total_count", "2", "reactions.+1", "2")
	w.refuses(403, "not accessible", "delete_reaction", `"issue_number": 1, "reaction_id": %s`, theirs)
	w.refuses(404, "Not Found", "delete_reaction", `"comment_id": 4000001, "reaction_id": %s`, own)
	w.do("delete_reaction", `"issue_number": 1, "reaction_id": %s`, own)
	w.Expect(w.do("list_reactions", `"issue_number": 1`), "#", "1")
}
