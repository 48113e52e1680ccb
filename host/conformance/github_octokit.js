// Uses every operation of the GitHub twin through Octokit, in the world of github_world.yaml.
import assert from "node:assert/strict";
import { Octokit } from "@octokit/rest";

const { GITHUB_API_URL: baseUrl, GITHUB_TOKEN: auth } = process.env;
assert.match(baseUrl, /^http:\/\/127\.0\.0\.1:/);
const octokit = new Octokit({ baseUrl, auth });
const { apps, checks, git, issues, pulls, rateLimit, repos, search, users } = octokit.rest;

const app = { owner: "acme", repo: "app" };
const head = { ref: "feature/refunds", sha: "5d41402abc4b2a76b9719d911017c5925d41402a" };

/** Calls a method on acme/app, and gives the reply's body. */
async function call(method, parameters = {}) {
  return (await method({ ...app, ...parameters })).data;
}

async function accounts() {
  assert.equal((await users.getAuthenticated()).data.type, "Bot");
  assert.equal((await users.getByUsername({ username: "example-author" })).data.type, "User");
  assert.equal((await rateLimit.get()).data.rate.limit, 5000);
  assert.equal((await call(repos.get)).default_branch, "main");
  assert.equal((await repos.createInOrg({ org: "acme", name: "site" })).data.private, false);
  assert.equal((await repos.createForAuthenticatedUser({ name: "notes", private: true })).data.private, true);
  assert.equal((await call(repos.update, { description: "Billing" })).description, "Billing");
  assert.equal((await octokit.paginate(repos.listForAuthenticatedUser, { per_page: 2 })).length, 3);
  assert.equal((await octokit.paginate(apps.listReposAccessibleToInstallation, { per_page: 2 })).length, 3);
}

async function branchesAndFiles() {
  const branch = "docs/start";
  const ref = `heads/${branch}`;
  const base = (await call(git.getRef, { ref: "heads/main" })).object.sha;
  await call(git.createRef, { ref: `refs/${ref}`, sha: base });
  assert.equal((await call(git.listMatchingRefs, { ref: "heads/docs" })).length, 1);

  const file = { path: "docs/100% ready.md", branch, message: "Write the guide" };
  const first = await call(repos.createOrUpdateFileContents, { ...file, content: btoa("Draft\n") });
  await assert.rejects(call(repos.createOrUpdateFileContents, { ...file, content: "" }), { status: 422 });
  const second = await call(repos.createOrUpdateFileContents, { ...file, content: btoa("Final\n"), sha: first.content.sha });
  assert.equal(atob((await call(repos.getContent, { path: file.path, ref: branch })).content), "Final\n");
  assert.equal(await call(repos.getContent, { path: file.path, ref: branch, mediaType: { format: "raw" } }), "Final\n");
  assert.equal((await call(repos.getContent, { path: "docs", ref: branch }))[0].path, file.path);
  assert.equal((await call(repos.getReadme)).name, "README.md");

  assert.equal((await call(repos.getCommit, { ref: branch })).files[0].status, "modified");
  assert.equal((await call(repos.compareCommitsWithBasehead, { basehead: `main...${branch}` })).ahead_by, 2);
  await call(repos.deleteFile, { ...file, sha: second.content.sha });
  assert.equal((await octokit.paginate(repos.listCommits, { ...app, sha: branch, per_page: 3 })).length, 4);
  await call(git.updateRef, { ref, sha: base, force: true });

  await call(repos.updateBranchProtection, {
    branch,
    required_status_checks: { strict: true, contexts: ["test"] },
    required_pull_request_reviews: { required_approving_review_count: 1 },
    enforce_admins: true,
    restrictions: null,
  });
  assert.deepEqual((await call(repos.getBranchProtection, { branch })).required_status_checks.contexts, ["test"]);
  assert.equal((await call(repos.getBranch, { branch })).protected, true);
  await assert.rejects(call(repos.createOrUpdateFileContents, { ...file, content: "" }), { status: 409 });
  await call(repos.deleteBranchProtection, { branch });
  await call(git.deleteRef, { ref });
  assert.equal((await call(repos.listBranches)).length, 2);
}

async function issuesAndComments() {
  const { number: issue_number } = await call(issues.create, { title: "Card declined", labels: [{ name: "billing" }] });
  const { id: comment_id } = await call(issues.createComment, { issue_number, body: "Looking" });
  await call(issues.updateComment, { comment_id, body: "Found it" });
  assert.equal((await call(issues.getComment, { comment_id })).body, "Found it");
  assert.equal((await call(issues.listComments, { issue_number })).length, 1);
  assert.equal((await call(issues.listCommentsForRepo)).length, 1);
  await call(issues.deleteComment, { comment_id });
  assert.equal((await octokit.paginate(issues.listForRepo, { ...app, per_page: 1 })).length, 2);
  assert.equal((await octokit.paginate(search.issuesAndPullRequests, { q: "repo:acme/app is:open", per_page: 1 })).length, 2);
  await call(issues.update, { issue_number, state: "closed", state_reason: "not_planned" });
  assert.equal((await call(issues.get, { issue_number })).state_reason, "not_planned");
}

async function labels() {
  const issue_number = 7;
  await call(issues.createLabel, { name: "needs info", color: "00ff00" });
  await call(issues.updateLabel, { name: "needs info", new_name: "area/api" });
  assert.equal((await call(issues.getLabel, { name: "area/api" })).color, "00ff00");
  assert.equal((await call(issues.addLabels, { issue_number, labels: ["old"] })).length, 1);
  assert.equal((await call(issues.setLabels, { issue_number, labels: ["billing", "area/api"] })).length, 2);
  await call(issues.removeLabel, { issue_number, name: "area/api" });
  assert.equal((await call(issues.listLabelsOnIssue, { issue_number })).length, 1);
  await call(issues.deleteLabel, { name: "old" });
  assert.equal((await call(issues.listLabelsForRepo)).length, 2);
}

async function checksAndStatuses() {
  const { id: check_run_id } = await call(checks.create, { name: "billing", head_sha: head.sha, started_at: "2026-03-02T09:00:00.123Z" });
  await assert.rejects(call(checks.update, { check_run_id, status: "completed" }), { status: 422 });
  await call(checks.update, { check_run_id, conclusion: "neutral", output: { title: "Billing", summary: "Nothing due" } });
  assert.equal((await call(checks.get, { check_run_id })).status, "completed");
  const runs = await octokit.paginate(checks.listForRef, { ...app, ref: head.ref, per_page: 3 });
  assert.deepEqual(runs.map((run) => run.name), ["billing", "docs", "build", "lint", "test"]);
  await call(repos.createCommitStatus, { sha: head.sha, state: "pending", context: "ci/e2e" });
  assert.equal((await call(repos.listCommitStatusesForRef, { ref: head.ref })).length, 1);
  assert.equal((await call(repos.getCombinedStatusForRef, { ref: head.ref })).state, "pending");
}

async function pullRequests() {
  const pull_number = 7;
  await call(pulls.update, { pull_number, state: "closed" });
  const own = await call(pulls.create, { title: "feat: refunds", head: `acme:${head.ref}`, base: "main" });
  await assert.rejects(call(pulls.createReview, { pull_number: own.number, event: "APPROVE" }), /Can not approve your own pull request/);
  await call(pulls.update, { pull_number: own.number, state: "closed" });
  await call(pulls.update, { pull_number, state: "open" });
  assert.equal((await call(pulls.list)).length, 1);
  assert.equal((await call(pulls.get, { pull_number })).mergeable, true);
  assert.match(await call(pulls.get, { pull_number, mediaType: { format: "diff" } }), /^\+package refund$/m);
  assert.equal((await call(pulls.listFiles, { pull_number }))[0].filename, "refund.go");
  assert.equal((await call(pulls.listCommits, { pull_number }))[0].sha, head.sha);

  await call(pulls.requestReviewers, { pull_number, reviewers: ["example-reviewer"] });
  const { id: review_id } = await call(pulls.createReview, { pull_number, comments: [{ path: "refund.go", line: 1, body: "Fine" }] });
  await call(pulls.submitReview, { pull_number, review_id, event: "APPROVE" });
  assert.equal((await call(pulls.getReview, { pull_number, review_id })).state, "APPROVED");
  assert.equal((await call(pulls.listReviews, { pull_number }))[0].commit_id, head.sha);

  await assert.rejects(call(pulls.checkIfMerged, { pull_number }), { status: 404 });
  assert.equal((await call(pulls.merge, { pull_number, sha: head.sha })).merged, true);
  await call(pulls.checkIfMerged, { pull_number });
  await assert.rejects(call(pulls.merge, { pull_number }), { status: 405 });
}

async function deployments() {
  assert.match((await call(repos.createDeployment, { ref: head.ref })).message, /^Auto-merged main/);
  const { id: deployment_id } = await call(repos.createDeployment, { ref: "main", environment: "staging" });
  assert.equal((await call(repos.getDeployment, { deployment_id })).production_environment, false);
  const { id: status_id } = await call(repos.createDeploymentStatus, { deployment_id, state: "success" });
  assert.equal((await call(repos.getDeploymentStatus, { deployment_id, status_id })).environment, "staging");
  assert.equal((await call(repos.listDeploymentStatuses, { deployment_id })).length, 1);
  assert.equal((await call(repos.listDeployments, { environment: "staging" })).length, 1);
  await call(repos.deleteDeployment, { deployment_id });
}

for (const part of [accounts, branchesAndFiles, issuesAndComments, labels, checksAndStatuses, pullRequests, deployments]) {
  await part();
}
