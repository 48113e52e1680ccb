package github_test

import (
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestSeedsImplyWhatFollowsFromThem(t *testing.T) {
	w := seededWith(t, `
		"repos": [{"owner": "acme", "name": "app", "default_branch": "trunk", "members": ["example-author"]}],
		"commits": [{"sha": "aaaaaaa", "branch": "fix/a", "files": [{"filename": "README.md", "status": "removed"}]}],
		"pull_requests": [
			{"number": 3, "title": "From a seeded commit", "head_sha": "aaaaaaa"},
			{"number": 1, "title": "Old", "files": [{"filename": "a/b.go", "content": "package a\n"}], "merged": true, "merge_commit_sha": "bbbbbbb"},
			{"number": 2, "title": "Newest", "user": "stranger", "created_at": "-5m"}]`)
	w.Expect(w.do("list_pull_requests", `"state": "all"`),
		"0.number", "2", "0.author_association", "NONE", "0.created_at", "2026-03-02T08:55:00Z",
		"1.head.ref", "fix/a", "1.base.ref", "trunk", "1.author_association", "MEMBER", "2.state", "closed")
	w.Expect(w.do("list_pull_request_files", `"pull_number": 3`), "#", "1", "0.status", "removed")
	if w.tip("trunk") != "bbbbbbb" || w.read("trunk", "a/b.go") != "package a\n" || w.events() != "" {
		t.Errorf("trunk is at %s after the events %q", w.tip("trunk"), w.events())
	}
}

func TestAMistakeInASeedIsNamed(t *testing.T) {
	for collections, want := range map[string]string{
		`"issues": [{"repo": "acme/ap", "title": "x"}]`:                                       `issues.0.repo: "acme/ap" is not among the seeded repos (did you mean "acme/app"?)`,
		`"issues": [{"number": 7, "title": "x"}]`:                                             "pull_requests.0.number: 7 is taken",
		`"issues": [{"title": "x", "labels": [""]}]`:                                          "issues.0: Label name: invalid",
		`"issues": [{"titel": "x"}]`:                                                          `did you mean "title"`,
		`"commits": [{"sha": "main"}]`:                                                        `commits.0.sha: "main" is not a SHA`,
		`"commits": [{"files": [{"filename": "/a"}]}]`:                                        `commits.0.files: "/a" is not a path`,
		`"branches": [{"name": "a b"}]`:                                                       "branches.0: \"a b\" is not a valid branch name",
		`"issue_comments": [{"issue_number": 8, "body": "x"}]`:                                "issue_comments.0.issue_number",
		`"reviews": [{"pull_number": 7, "id": 1}, {"pull_number": 7, "id": 1}]`:               "reviews.1.id: 1 is seeded twice",
		`"check_runs": [{"name": "x", "head_sha": "pr-7", "status": "completed"}]`:            "check_runs.0.status",
		`"statuses": [{"state": "error", "sha": "6d41402abc4b2a76b9719d911017c5925d41402a"}]`: `did you mean "` + headSHA,
		`"deployment_statuses": [{"deployment_id": 4, "state": "success"}]`:                   "deployment_statuses.0.deployment_id",
	} {
		_, err := twins.NewWorld(twintest.Config, []byte(`{"github": {`+appWithPull+`,`+collections+`}}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", collections, err, want)
		}
	}
}
