// Uses git's objects, review comments, searches and the app's own routes through Octokit, in the world of github_world.yaml.
import assert from "node:assert/strict";
import { Octokit } from "@octokit/rest";

const { GITHUB_API_URL: baseUrl, GITHUB_TOKEN: auth } = process.env;
assert.match(baseUrl, /^http:\/\/127\.0\.0\.1:/);
const { apps, checks, git, pulls, repos, search } = new Octokit({ baseUrl, auth }).rest;

const head = { ref: "feature/refunds", sha: "5d41402abc4b2a76b9719d911017c5925d41402a" };

/** Calls a method on acme/app, and gives the reply's body. */
async function call(method, parameters = {}) {
  return (await method({ owner: "acme", repo: "app", ...parameters })).data;
}

async function gitDatabase() {
  const parent = await call(git.getCommit, { commit_sha: (await call(git.getRef, { ref: "heads/main" })).object.sha });
  const blob = await call(git.createBlob, { content: "hello\n" });
  assert.equal(blob.sha, "ce013625030ba8dba906f756967f9e9ca394464a");
  assert.equal(atob((await call(git.getBlob, { file_sha: blob.sha })).content), "hello\n");
  const entries = [
    { path: "bin/run", mode: "100755", type: "blob", sha: blob.sha },
    { path: "notes.txt", mode: "100644", type: "blob", content: "needle\n" },
  ];
  const tree = await call(git.createTree, { base_tree: parent.tree.sha, tree: entries });
  const commit = await call(git.createCommit, { message: "Add two files", tree: tree.sha, parents: [parent.sha] });
  await call(git.updateRef, { ref: "heads/main", sha: commit.sha });
  const listed = await call(git.getTree, { tree_sha: "main", recursive: "1" });
  assert.equal(listed.tree.find(({ path }) => path === "bin/run").mode, "100755");

  const tag = await call(git.createTag, { tag: "v9", message: "Nine", object: commit.sha, type: "commit" });
  assert.equal((await call(git.createRef, { ref: "refs/tags/v9", sha: tag.sha })).object.type, "tag");
  assert.equal((await call(git.getTag, { tag_sha: tag.sha })).object.sha, commit.sha);
  assert.equal((await call(repos.listTags))[0].commit.sha, commit.sha);
}

async function reviewComments() {
  const pull_number = 7;
  const place = { pull_number, path: "refund.go", line: 1, commit_id: head.sha };
  const { id: comment_id, pull_request_review_id: review_id } = await call(pulls.createReviewComment, { ...place, body: "Why?" });
  const reply = await call(pulls.createReplyForReviewComment, { pull_number, comment_id, body: "Because." });
  assert.equal(reply.in_reply_to_id, comment_id);
  await call(pulls.updateReviewComment, { comment_id, body: "Why this?" });
  assert.match((await call(pulls.getReviewComment, { comment_id })).diff_hunk, /\+package refund$/);
  await call(pulls.deleteReviewComment, { comment_id: reply.id });
  assert.equal((await call(pulls.listReviewComments, { pull_number })).length, 1);
  assert.equal((await call(pulls.listReviewCommentsForRepo))[0].body, "Why this?");
  assert.equal((await call(pulls.listCommentsForReview, { pull_number, review_id }))[0].id, comment_id);
  await call(pulls.deletePendingReview, { pull_number, review_id: (await call(pulls.createReview, { pull_number })).id });
  const { id } = await call(pulls.createReview, { pull_number, event: "REQUEST_CHANGES", body: "Not yet" });
  assert.equal((await call(pulls.dismissReview, { pull_number, review_id: id, message: "Done since" })).state, "DISMISSED");

  const [{ id: check_suite_id }] = (await call(checks.listSuitesForRef, { ref: head.ref })).check_suites;
  assert.equal((await call(checks.getSuite, { check_suite_id })).status, "in_progress");
  assert.equal((await call(checks.listForSuite, { check_suite_id })).total_count, 4);
  await call(pulls.updateBranch, { pull_number, expected_head_sha: head.sha });
}

async function searchesAndAccess() {
  assert.equal((await search.code({ q: "needle repo:acme/app" })).data.items[0].path, "notes.txt");
  assert.equal((await search.commits({ q: '"two files" org:acme' })).data.total_count, 1);
  assert.equal((await search.repos({ q: "app in:name" })).data.items[0].full_name, "acme/app");
  assert.equal((await search.users({ q: "author type:user" })).data.items[0].login, "example-author");
  const username = "example-reviewer";
  assert.equal((await call(repos.listCollaborators))[0].login, username);
  await call(repos.checkCollaborator, { username });
  assert.equal((await call(repos.getCollaboratorPermissionLevel, { username })).permission, "write");
  assert.equal((await apps.getAuthenticated()).data.slug, "example-agent");
  const { id: installation_id } = await call(apps.getRepoInstallation);
  assert.equal((await apps.listInstallations()).data[0].id, installation_id);
  assert.equal((await apps.createInstallationAccessToken({ installation_id })).data.token, auth);
}

for (const part of [gitDatabase, reviewComments, searchesAndAccess]) {
  await part();
}
