package github_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/twincheck/twincheck/twins"
)

var (
	appID     = nodeID("Repository", 1000001)
	issueID   = nodeID("Issue", 2000001)
	pullID    = nodeID("PullRequest", 3000001)
	draftID   = nodeID("PullRequest", 3000002)
	commentID = nodeID("IssueComment", 4000001)
	bugID     = nodeID("Label", 5000001)
	threadID  = nodeID("PullRequestReviewThread", 11000001)
)

func TestAMutationLeavesTheLedgerOfItsRESTForm(t *testing.T) {
	inGraphQL, inREST := seededWith(t, busyApp), seededWith(t, busyApp)
	ada := inGraphQL.askRepo(`assignableUsers(first: 1, query: "ada") {nodes {id}}`).Get("data.repository.assignableUsers.nodes.0.id")
	ids := strings.NewReplacer("APP", `"`+appID+`"`, "ISSUE", `"`+issueID+`"`, "PULL", `"`+pullID+`"`, "DRAFT", `"`+draftID+`"`, "NOTE", `"`+commentID+`"`,
		"BUG", `"`+bugID+`"`, "ADA", `"`+ada+`"`, "THREAD", `"`+threadID+`"`, "MINE", `"`+nodeID("PullRequestReview", 6000002)+`"`)
	for _, c := range []struct{ mutation, input, operation, arguments string }{
		{"createIssue", `repositoryId: APP, title: "T", labelIds: [BUG], assigneeIds: [ADA], projectIds: []`, "create_issue", `"title": "T", "labels": ["bug"], "assignees": ["ada"]`},
		{"updateIssue", `id: ISSUE, body: "B", milestoneId: null`, "update_issue", `"issue_number": 1, "body": "B"`},
		{"closeIssue", `issueId: ISSUE, stateReason: NOT_PLANNED`, "update_issue", `"issue_number": 1, "state": "closed", "state_reason": "not_planned"`},
		{"reopenIssue", `issueId: ISSUE`, "update_issue", `"issue_number": 1, "state": "open"`},
		{"addComment", `subjectId: PULL, body: "Hi"`, "create_issue_comment", `"issue_number": 7, "body": "Hi"`},
		{"updateIssueComment", `id: NOTE, body: "Hello"`, "update_issue_comment", `"comment_id": 4000001, "body": "Hello"`},
		{"addReaction", `subjectId: NOTE, content: THUMBS_UP`, "create_reaction", `"comment_id": 4000001, "content": "+1"`},
		{"deleteIssueComment", `id: NOTE`, "delete_issue_comment", `"comment_id": 4000001`},
		{"addLabelsToLabelable", `labelableId: PULL, labelIds: BUG`, "add_issue_labels", `"issue_number": 7, "labels": ["bug"]`},
		{"removeLabelsFromLabelable", `labelableId: ISSUE, labelIds: [BUG]`, "remove_issue_label", `"issue_number": 1, "name": "bug"`},
		{"replaceActorsForAssignable", `assignableId: ISSUE, actorLogins: ["bo"]`, "update_issue", `"issue_number": 1, "assignees": ["bo"]`},
		{"closePullRequest", `pullRequestId: PULL`, "update_pull_request", `"pull_number": 7, "state": "closed"`},
		{"reopenPullRequest", `pullRequestId: PULL`, "update_pull_request", `"pull_number": 7, "state": "open"`},
		{"createPullRequest", `repositoryId: APP, title: "T", baseRefName: "pr-8", headRefName: "fix"`, "create_pull_request", `"title": "T", "base": "pr-8", "head": "fix", "draft": false`},
		{"updatePullRequest", `pullRequestId: PULL, title: "U"`, "update_pull_request", `"pull_number": 7, "title": "U"`},
		{"markPullRequestReadyForReview", `pullRequestId: DRAFT`, "mark_pull_request_ready", `"pull_number": 8`},
		{"convertPullRequestToDraft", `pullRequestId: DRAFT`, "convert_pull_request_to_draft", `"pull_number": 8`},
		{"requestReviews", `pullRequestId: PULL, userIds: [ADA]`, "request_reviewers", `"pull_number": 7, "reviewers": ["ada"]`},
		{"requestReviewsByLogin", `pullRequestId: PULL, userLogins: []`, "remove_requested_reviewers", `"pull_number": 7, "reviewers": ["ada"]`},
		{"addPullRequestReview", `pullRequestId: PULL`, "create_review", `"pull_number": 7`},
		{"addPullRequestReviewThread", `pullRequestReviewId: MINE, path: "b.txt", line: 1, body: "No"`, "add_pending_review_comment", `"pull_number": 7, "path": "b.txt", "line": 1, "side": "RIGHT", "body": "No"`},
		{"submitPullRequestReview", `pullRequestReviewId: MINE, event: COMMENT`, "submit_review", `"pull_number": 7, "review_id": 6000002, "event": "COMMENT"`},
		{"deletePullRequestReview", `pullRequestReviewId: MINE`, "delete_pending_review", `"pull_number": 7, "review_id": 6000002`},
		{"addPullRequestReviewThreadReply", `pullRequestReviewThreadId: THREAD, body: "So"`, "reply_to_review_comment", `"pull_number": 7, "comment_id": 11000001, "body": "So"`},
		{"resolveReviewThread", `threadId: THREAD`, "resolve_review_thread", `"comment_id": 11000001, "resolved": true`},
		{"unresolveReviewThread", `threadId: THREAD`, "resolve_review_thread", `"comment_id": 11000001, "resolved": false`},
		{"updatePullRequestBranch", `pullRequestId: PULL, expectedHeadOid: "abc"`, "update_pull_request_branch", `"pull_number": 7, "expected_head_sha": "abc"`},
		{"mergePullRequest", `pullRequestId: PULL, mergeMethod: SQUASH, commitHeadline: "H"`, "merge_pull_request", `"pull_number": 7, "merge_method": "squash", "commit_title": "H"`},
		{"enablePullRequestAutoMerge", `pullRequestId: PULL`, "enable_auto_merge", `"pull_number": 7, "merge_method": "merge"`},
		{"disablePullRequestAutoMerge", `pullRequestId: PULL`, "disable_auto_merge", `"pull_number": 7`},
	} {
		got := inGraphQL.try(fmt.Sprintf("mutation {%s(input: {%s}) {clientMutationId}}", c.mutation, ids.Replace(c.input)), "")
		want := &exchange{w: inREST}
		arguments, _ := twins.ParseArguments([]byte(inApp("%s", c.arguments)))
		refused := want.Call("github_"+c.operation, arguments).Error != ""
		if diff := cmp.Diff(want.steps, got.steps); diff != "" || got.Status != http.StatusOK || refused != (len(got.errors()) > 0) {
			t.Errorf("%s answered %d %s\n%s", c.mutation, got.Status, got.Body, diff)
		}
	}
}

func TestEachMutationOfARequestHasItsOwnStep(t *testing.T) {
	w := seededWith(t, busyApp)
	e := w.try(`mutation($id: ID!) {
		merge: mergePullRequest(input: {pullRequestId: $id}) {pullRequest {merged}}
		note: addComment(input: {subjectId: $id, body: "Done", clientMutationId: "k"}) {clientMutationId commentEdge {node {body}}}}`, `{"id": "`+pullID+`"}`)
	w.Expect(e.Reply, "data", `{"merge":null,"note":{"clientMutationId":"k","commentEdge":{"node":{"body":"Done"}}}}`,
		"errors.0.path", `["merge"]`, "errors.0.message", `Required status check "test" is failing.`)
	if len(e.steps) != 2 || e.steps[0].Status != http.StatusMethodNotAllowed || e.steps[1].Operation != "github_create_issue_comment" {
		t.Errorf("%+v", e.steps)
	}
}

func TestAQueryIsOneStepUnderWhatItReads(t *testing.T) {
	w := seededWith(t, busyApp)
	const checks = `statusCheckRollup {contexts(first: 9) {nodes {... on CheckRun {name}}}}`
	for _, c := range []struct{ selection, operation, seen, unseen string }{
		{`name defaultBranchRef {name}`, "get_repo", "1000001", "2000001"},
		{`hasIssuesEnabled issues(first: 1) {nodes {title}}`, "list_issues", "2000001", "2000002"},
		{`issueOrPullRequest(number: 1) {... on Issue {title comments(last: 1) {nodes {body}}}}`, "get_issue", "4000001", "1000001"},
		{`issue(number: 1) {comments(first: 5) {nodes {body}}}`, "list_issue_comments", "4000001", "5000001"},
		{`pullRequest(number: 7) {id}`, "get_pull_request", "3000001", "7000001"},
		{`pullRequest(number: 7) {title ` + checks + `}`, "get_pull_request", "7000001", "6000001"},
		{`pullRequest(number: 7) {number commits(last: 1) {nodes {commit {` + checks + `}}}}`, "list_check_runs", "7000001", "6000001"},
		{`pullRequest(number: 7) {statusCheckRollup {state}}`, "list_check_runs", "3000001", "7000001"},
		{`pullRequest(number: 7) {reviews(first: 5) {nodes {state}}}`, "list_reviews", "6000001", "7000001"},
		{`pullRequests(first: 1, states: OPEN) {nodes {` + checks + `}}`, "list_pull_requests", "7000001", "3000002"},
	} {
		e := w.askRepo("%s", c.selection)
		if len(e.steps) != 1 || e.steps[0].Operation != "github_"+c.operation || !e.saw(c.seen) || e.saw(c.unseen) || e.steps[0].Changes != "null" {
			t.Errorf("%s: %+v", c.selection, e.steps)
		}
	}
	missing := w.try(`{repository(owner: "acme", name: "app") {hasIssuesEnabled issue(number: 7) {title}}}`, "")
	w.Expect(missing.Reply, "errors.0.type", "NOT_FOUND", "errors.0.path", `["repository","issue"]`, "data.repository", `{"hasIssuesEnabled":true,"issue":null}`)
	if s := missing.steps[0]; s.Operation != "github_get_issue" || s.Status != http.StatusNotFound || missing.Status != http.StatusOK {
		t.Errorf("%d %+v", missing.Status, s)
	}
}

func TestACursorOutlastsChangesToItsList(t *testing.T) {
	for _, order := range []string{"CREATED_AT, direction: DESC", "CREATED_AT, direction: ASC", "UPDATED_AT, direction: DESC"} {
		w := seeded(t, `"issues": [`+strings.Repeat(`{"title": "A"},`, 6)+`{"title": "B"}]`)
		closed := 0
		for after, more := "", true; more; {
			page := w.askRepo(`issues(states: OPEN, first: 2, after: %q, orderBy: {field: %s}) {nodes {id} pageInfo {hasNextPage endCursor}}`, after, order)
			for i := 0; fmt.Sprint(i) != page.Get("data.repository.issues.nodes.#"); i++ {
				w.ask(`mutation {closeIssue(input: {issueId: %q}) {clientMutationId}}`, page.Get(fmt.Sprintf("data.repository.issues.nodes.%d.id", i)))
				closed++
			}
			after, more = page.Get("data.repository.issues.pageInfo.endCursor"), page.Get("data.repository.issues.pageInfo.hasNextPage") == "true"
		}
		if closed != 7 {
			t.Errorf("by %s, the pages had %d of 7 issues", order, closed)
		}
	}
}

func TestWhatIsNotModelledIsNamedAndNothingRuns(t *testing.T) {
	w := seededWith(t, busyApp)
	inRepo := func(selection string) string { return `{repository(owner: "acme", name: "app") {` + selection + `}}` }
	closeAnd := func(more string) string {
		return `mutation {closeIssue(input: {issueId: "` + issueID + `"}) {clientMutationId} ` + more + `}`
	}
	var doubling, failing strings.Builder
	for i := range 500 {
		fmt.Fprintf(&failing, "a%d: issue(number: 0) {id}", i)
	}
	for i := range 10 {
		fmt.Fprintf(&doubling, "fragment f%d on Repository {a: issue(number: 1) {repository {...f%d}} b: issue(number: 1) {repository {...f%[2]d}} c: issue(number: 1) {repository {...f%[2]d}}}", i, i+1)
	}
	for query, named := range map[string]string{
		inRepo(`issue(number: 1) {timelineItems {totalCount}}`):                                             "Issue.timelineItems",
		inRepo(`issues(first: 1, filterBy: {milestone: "v1"}) {totalCount}`):                                "milestone of IssueFilters",
		inRepo(`labels(first: 1, orderBy: {field: ISSUE_COUNT, direction: ASC}) {totalCount}`):              "ISSUE_COUNT",
		inRepo(`object(expression: "main:") {... on Tree {oid}}`):                                           "Tree",
		inRepo(`issue(number: 1) {comments(orderBy: {}) {totalCount}}`):                                     "orderBy",
		`{search(query: "milestone:v1", type: ISSUE) {issueCount}}`:                                         "milestone:v1",
		closeAnd(`deleteIssue(input: {issueId: "x"}) {clientMutationId}`):                                   "Mutation.deleteIssue",
		closeAnd(`updateIssue(input: {id: "x", statusId: "y"}) {clientMutationId}`):                         "statusId of UpdateIssueInput",
		inRepo(strings.Repeat("parent {", 30) + "id" + strings.Repeat("}", 30)):                             "25 levels",
		inRepo(strings.Repeat("id ", 20_000)):                                                               "tokens",
		inRepo(strings.Repeat("a", 200_000) + `: issue(number: 1) {repository {` + failing.String() + `}}`): "fields and rows",
		inRepo("id") + strings.Repeat(" ", 300_000):                                                         "bytes",
		inRepo("...f0") + doubling.String() + "fragment f10 on Repository {id}":                             "fields and rows",
	} {
		if e := w.try(query, ""); !strings.Contains(e.unmodelled, named) {
			t.Errorf("%.100s: named %q, want %q: %.200s", query, e.unmodelled, named, e.Body)
		}
	}
	w.Expect(w.askRepo(`issue(number: 1) {state}`).Reply, "data.repository.issue.state", "OPEN")
}

func TestARequestThatGitHubRefusesGetsItsCause(t *testing.T) {
	w := seededWith(t, busyApp)
	const withNumber = `query($n: Int!) {repository(owner: "acme", name: "app") {issue(number: $n) {id}}}`
	for _, c := range []struct{ query, variables, cause string }{
		{"", "", "query attribute"},
		{"{viewer {login}", "", "Parse error"},
		{"{viewer {...a}} fragment a on User {...a}", "", "within itself"},
		{"{viewer {a: login a: id}}", "", "conflict"},
		{"query a {viewer {id}} query b {viewer {id}}", "", "name one"},
		{withNumber, "", "number of Repository.issue is required"},
		{withNumber, `{"n": "1"}`, "Expected type 'Int!'"},
		{withNumber, `{"n": 99999999999}`, "Expected type 'Int!'"},
		{`{repository(owner: "acme", name: "app") {issues {nodes {id}}}}`, "", "`first` or `last`"},
		{`{repository(owner: "acme", name: "app") {issues(first: 101) {totalCount}}}`, "", "limit of 100"},
		{`{repository(owner: "acme", name: "app") {issues(first: 1, after: "x") {totalCount}}}`, "", "cursor"},
		{`mutation {mergePullRequest(input: {pullRequestId: "` + issueID + `"}) {clientMutationId}}`, "", "Could not resolve to a node"},
	} {
		e := w.try(c.query, c.variables)
		if !strings.Contains(strings.Join(e.errors(), " "), c.cause) || e.unmodelled != "" || e.Status != http.StatusOK || len(e.steps) != 1 || e.steps[0].Error == "" {
			t.Errorf("%s: %s %+v %s", c.query, e.Body, e.steps, e.unmodelled)
		}
	}
}

func TestDirectivesAndFragmentsChooseTheFields(t *testing.T) {
	w := seededWith(t, busyApp)
	e := w.try(`query($yes: Boolean = true) {__typename viewer {login @skip(if: $yes) ... @include(if: $yes) {isViewer} ... on Actor {who: login}}}`, "")
	if want := `{"data":{"__typename":"Query","viewer":{"isViewer":true,"who":"example-agent[bot]"}}}`; string(e.Body) != want {
		t.Errorf("got %s", e.Body)
	}
}

// These have the fields and arguments that github-mcp-server's default tools ask for.
func TestTheQueriesOfGitHubsMCPServerAreAnswered(t *testing.T) {
	w := seededWith(t, busyApp)
	const (
		paging  = `pageInfo {hasNextPage hasPreviousPage startCursor endCursor} totalCount`
		related = `number title state url author {login} repository {nameWithOwner}`
	)
	var field, definitions, values string
	for _, kind := range []string{"Date", "Number", "SingleSelect", "Text"} {
		field += `... on IssueField` + kind + ` {name fullDatabaseId}`
		definitions += `... on IssueField` + kind + ` {id fullDatabaseId name description dataType visibility}`
	}
	for _, kind := range []string{"Date", "Number", "SingleSelect", "Text"} {
		values += `... on IssueField` + kind + `Value {field {` + field + `} value}`
	}
	values = `issueFieldValues(first: 25) {nodes {__typename ` + values + `}}`
	definitions = `issueFields(first: 100) {nodes {__typename ` + definitions + ` ... on IssueFieldSingleSelect {options {id name description color priority}}}}`

	listed := w.try(`query($after: String, $direction: OrderDirection!, $first: Int!, $issueFieldValues: [IssueFieldValueFilter!]!, $labels: [String!]!,
		$orderBy: IssueOrderField!, $since: DateTime!, $states: [IssueState!]!) {repository(owner: "acme", name: "app") {isPrivate
		issues(first: $first, after: $after, labels: $labels, states: $states, orderBy: {field: $orderBy, direction: $direction},
			filterBy: {since: $since, issueFieldValues: $issueFieldValues}) {`+paging+` nodes {number title body state databaseId author {login} createdAt updatedAt
			labels(first: 100) {nodes {name id description}} assignees(first: 100) {nodes {login}} comments {totalCount} `+values+`}}}}`,
		`{"after": null, "direction": "DESC", "first": 30, "issueFieldValues": [], "labels": ["bug"], "orderBy": "COMMENTS", "since": "2026-01-01T00:00:00Z", "states": ["OPEN", "CLOSED"]}`)
	w.Expect(listed.Reply, "data.repository.issues.totalCount", "1", "data.repository.issues.nodes.0.comments.totalCount", "1")
	w.Expect(w.ask(`{nodes(ids: [%q]) {... on Issue {id %s parent {%s} subIssuesSummary {total completed percentCompleted}
		closedByPullRequestsReferences(first: 5, includeClosedPrs: true, orderByState: true) {totalCount nodes {%[3]s}}}}}`, issueID, values, related).Reply,
		"data.nodes.0.closedByPullRequestsReferences.nodes.0.number", "7")
	w.Expect(w.askRepo(`%s label(name: "bug") {id name color description}
		suggestedActors(first: 100, after: null, capabilities: CAN_BE_ASSIGNED) {nodes {... on Bot {id login __typename}} pageInfo {hasNextPage endCursor}}
		pullRequest(number: 7) {id isDraft reviews(first: 1, author: "example-agent[bot]") {nodes {id state url}}
			reviewThreads(first: 30) {%s nodes {id isResolved isOutdated isCollapsed comments(first: 100) {totalCount nodes {id body path line author {login} createdAt updatedAt url}}}}}`,
		definitions, paging).Reply, "data.repository.pullRequest.reviewThreads.nodes.0.comments.nodes.0.line", "1", "data.repository.pullRequest.reviews.nodes", "[]")
	w.Expect(w.ask(`{viewer {login} organization(login: "acme") {%s team(slug: "core") {members(first: 100) {nodes {login}}}}
		user(login: "ada") {organizations(first: 100) {nodes {login teams(first: 100, userLogins: ["ada"]) {nodes {name slug description}}}}}}`, definitions).Reply,
		"data.user.organizations.nodes.0.login", "acme")
}

func BenchmarkGraphQLPage(b *testing.B) {
	for _, rows := range []int{100, 10_000} {
		b.Run(fmt.Sprintf("rows=%d", rows), func(b *testing.B) {
			w := seeded(b, `"issues": `+repeated(rows, `{"title": "Issue %d"}`))
			const page = `issues(states: OPEN, first: 30, after: %q, orderBy: {field: CREATED_AT, direction: DESC}) {nodes {title author {login}} pageInfo {endCursor}}`
			after := w.askRepo(page, "").Get("data.repository.issues.pageInfo.endCursor")
			for b.Loop() {
				w.askRepo(page, after)
			}
		})
	}
}

func FuzzGraphQL(f *testing.F) {
	for _, query := range []string{
		`{viewer {login} __type(name: "Issue") {fields {name type {ofType {name}}}}}`,
		`query($n: Int = 7) {repository(owner: "acme", name: "app") {pullRequest(number: $n) {...p}}} fragment p on PullRequest {commits(last: 1) {edges {cursor}}}`,
		`{search(query: "(a OR b) created:>2026-01-01", type: ISSUE, last: 2) {nodes {... on Node {id @skip(if: false)}}}}`,
		`mutation {addComment(input: {subjectId: "` + pullID + `", body: "x"}) {subject {id}} __typename}`,
	} {
		f.Add(query, `{"n": 8}`)
	}
	f.Fuzz(func(t *testing.T, query, variables string) {
		e := seededWith(t, busyApp).try(query, variables)
		if e.errors(); e.Status != http.StatusOK {
			t.Fatalf("answered %d %s", e.Status, e.Body)
		}
	})
}
