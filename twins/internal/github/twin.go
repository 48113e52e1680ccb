// Package github is the GitHub twin. The agent is a GitHub App installation, and acts under a bot's login.
package github

import "github.com/twincheck/twincheck/twins/internal/kit"

const service = "github"

// Twin is the GitHub twin.
var Twin = kit.Register(&kit.Twin{
	Name:  service,
	Title: "GitHub",
	Operations: []*kit.Operation{
		getRepo,
		createIssue, getIssue, updateIssue, listIssues,
		createIssueComment, getIssueComment, updateIssueComment, deleteIssueComment, listIssueComments,
		createPullRequest, getPullRequest, updatePullRequest, listPullRequests,
		createCheckRun, getCheckRun, updateCheckRun, listCheckRuns,
		createStatus, listStatuses, getCombinedStatus,
	},
	Seeder:   kit.Seeds(seed),
	Explain:  explain,
	Wire:     wire,
	Webhooks: webhooks,
})
