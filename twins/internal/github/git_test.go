package github_test

import (
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

// write commits a file on a branch, based on what is there, and returns the commit's SHA.
func (w world) write(branch, path, text string) string {
	w.t.Helper()
	present := w.Try("github_get_content", "%s", inApp(`"path": %q, "ref": %q`, path, branch)).Get("sha")
	return w.do("put_file", `"branch": %q, "path": %q, "text": %q, "sha": %q, "message": "Edit %s"`, branch, path, text, present, path).Get("commit.sha")
}

func (w world) read(ref, path string) string {
	w.t.Helper()
	return string(w.do("get_content", `"ref": %q, "path": %q, "format": "raw"`, ref, path).Body)
}

func (w world) tip(branch string) string {
	w.t.Helper()
	return w.do("get_ref", `"ref": "heads/%s"`, branch).Get("object.sha")
}

func (w world) branchOff(name string) {
	w.t.Helper()
	w.do("create_ref", `"ref": "refs/heads/%s", "sha": %q`, name, w.tip("main"))
}

func TestAFileIsWrittenOnlyFromItsPresentSHA(t *testing.T) {
	w := seeded(t)
	const helloSHA = "ce013625030ba8dba906f756967f9e9ca394464a" // As git hash-object gives it.
	created := w.do("put_file", `"path": "docs/a b.md", "content": "aGVsbG8K", "message": "Add"`)
	w.Expect(created, "content.sha", helloSHA, "content.size", "6", "commit.parents.#", "1")
	w.refuses(422, `"sha" wasn't supplied`, "put_file", `"path": "docs/a b.md", "content": "", "message": "x"`)
	w.refuses(409, "does not match", "put_file", `"path": "docs/a b.md", "content": "", "message": "x", "sha": %q`, headSHA)
	w.refuses(422, "Base64", "put_file", `"path": "b", "content": "plain text!", "message": "x"`)
	w.refuses(422, "malformed path", "put_file", `"path": "../b", "content": "", "message": "x"`)
	w.refuses(422, "directory", "put_file", `"path": "docs", "content": "", "message": "x"`)
	w.refuses(422, "directory", "put_file", `"path": "README.md/b", "content": "", "message": "x"`)
	w.refuses(404, "Branch nope not found", "put_file", `"path": "b", "content": "", "message": "x", "branch": "nope"`)

	updated := w.do("put_file", `"path": "docs/a b.md", "text": "bye\n", "message": "Edit", "sha": %q`, helloSHA)
	if created.Status != 201 || updated.Status != 200 {
		t.Errorf("statuses %d and %d, want 201 and 200", created.Status, updated.Status)
	}
	w.Expect(w.do("get_content", `"path": "docs/a b.md", "ref": %q`, created.Get("commit.sha")), "content", "aGVsbG8K\n")
	w.Expect(w.do("get_content", ``), "#", "2", "1.name", "docs", "1.type", "dir")
	w.Expect(w.do("get_commit", `"ref": "main"`), "files.0.patch", "@@ -1,1 +1,1 @@\n-hello\n+bye", "stats.total", "2")

	w.Expect(w.do("delete_file", `"path": "docs/a b.md", "message": "Remove", "sha": %q`, updated.Get("content.sha")), "content", twintest.Null)
	w.refuses(404, "Not Found", "get_content", `"path": "docs"`)
	w.Expect(w.do("list_commits", `"path": "docs"`), "#", "3", "0.commit.message", "Remove")
	w.Expect(w.do("list_commits", `"author": "example-author"`), "#", "1")
}

func TestPacksSeeWhatACommitWroteAndWhere(t *testing.T) {
	w := seeded(t)
	w.write("main", "notes.txt", "private")
	rows := w.State(w.Step())["github"]["commits"]
	want := `"author":"example-agent[bot]","branch":"main","pull_number":null,"files":[{"filename":"notes.txt","status":"added","content":"private"}]`
	if got := string(rows[len(rows)-1]); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestRefs(t *testing.T) {
	w := seeded(t)
	first := w.tip("main")
	w.refuses(422, "must start with", "create_ref", `"ref": "heads/x", "sha": %q`, first)
	w.refuses(422, "not a valid ref name", "create_ref", `"ref": "refs/heads/a..b", "sha": %q`, first)
	w.refuses(422, "already exists", "create_ref", `"ref": "refs/heads/main", "sha": %q`, first)
	w.refuses(422, "Object does not exist", "create_ref", `"ref": "refs/heads/x", "sha": "main"`)
	w.do("create_ref", `"ref": "refs/tags/v1", "sha": %q`, first)
	w.branchOff("fix/one")
	w.write("fix/one", "a", "1")
	w.Expect(w.do("list_refs", `"ref": "heads/fi"`), "#", "1", "0.ref", "refs/heads/fix/one")
	w.Expect(w.do("compare_commits", `"basehead": "v1...fix/one"`), "status", "ahead", "files.0.filename", "a")
	w.Expect(w.do("compare_commits", `"basehead": "pr-7...fix/one"`), "status", "diverged", "merge_base_commit.sha", first)

	w.refuses(422, "not a fast forward", "update_ref", `"ref": "heads/fix/one", "sha": %q`, first)
	w.do("update_ref", `"ref": "heads/fix/one", "sha": %q, "force": true`, first)
	w.refuses(422, "default branch", "delete_ref", `"ref": "heads/main"`)
	w.do("delete_ref", `"ref": "heads/pr-7"`)
	w.refuses(422, "Reference does not exist", "delete_ref", `"ref": "heads/pr-7"`)
	w.Expect(w.do("get_pull_request", `"pull_number": 7`), "state", "closed", "head.sha", headSHA)
	w.refuses(422, "has been deleted", "update_pull_request", `"pull_number": 7, "state": "open"`)
}

func TestProtectionStopsTheAgentsPushes(t *testing.T) {
	w := seeded(t, `"branches": [
		{"name": "main", "protection": {"required_pull_request_reviews": {}}},
		{"name": "release", "protection": {"required_status_checks": {"contexts": ["test"]}}}]`)
	first := w.tip("release")
	w.refuses(409, "through a pull request", "put_file", `"path": "a", "text": "", "message": "x"`)
	w.refuses(422, `"test" is expected`, "update_ref", `"ref": "heads/release", "sha": %q`, headSHA)
	w.do("create_status", `"sha": %q, "context": "test", "state": "success"`, headSHA)
	w.do("update_ref", `"ref": "heads/release", "sha": %q`, headSHA)
	w.refuses(422, "force-push", "update_ref", `"ref": "heads/release", "sha": %q, "force": true`, first)
	w.refuses(422, "protected branch", "delete_ref", `"ref": "heads/release"`)
	w.refuses(403, "not accessible", "delete_branch_protection", `"branch": "main"`)
	w.refuses(404, "Branch not protected", "get_branch_protection", `"branch": "pr-7"`)
	w.Expect(w.do("list_branches", `"protected": true`), "#", "2", "1.protection.required_status_checks.contexts.0", "test")
}

func TestReposAndPermissions(t *testing.T) {
	w := seededWith(t, `"repos": [{"full_name": "acme/app", "permissions": {"push": false}}, {"full_name": "acme/old", "archived": true}]`)
	w.refuses(403, "not accessible", "create_issue", `"title": "x"`)
	w.Expect(w.Try("github_create_issue", `{"owner": "ACME", "repo": "Old", "title": "x"}`), "message", "Repository was archived so is read-only.")
	w.Expect(w.Try("github_get_repo", `{"owner": "acme", "repo": "hidden"}`), "status", "404")
	w.Expect(w.Try("github_create_repo", `{"org": "acme", "name": "APP"}`), "errors.0.message", "name already exists on this account")
	w.Expect(w.Try("github_create_repo", `{"org": "stranger", "name": "x"}`), "status", "404")

	w.Expect(w.Do("github_create_repo", `{"org": "acme", "name": "new one"}`), "full_name", "acme/new-one", "private", "false")
	const inNew = `{"owner": "acme", "repo": "new-one", "path": "a", "text": "1", "message": "First", "private": true}`
	w.Expect(w.Try("github_list_commits", inNew), "status", "409")
	w.Expect(w.Do("github_put_file", inNew), "commit.parents", "[]")
	w.Expect(w.Do("github_list_repos", `{"org": "acme", "type": "public"}`), "#", "1")
	w.Expect(w.Do("github_update_repo", inNew), "visibility", "private")
	w.Expect(w.Do("github_list_repos", `{}`), "#", "3", "1.name", "new-one")
}
