package runners

import (
	"maps"
	"slices"
	"strings"
)

// This file holds what the runners that work on pull requests share.

// inRepo adds the task's repository to some arguments.
func inRepo(task value, more args) args {
	all := args{"owner": task.text("repo_owner"), "repo": task.text("repo_name")}
	maps.Copy(all, more)
	return all
}

func thePull(task value) args { return inRepo(task, args{"pull_number": task.number("pull_number")}) }

func pullName(task value) string { return "#" + task.text("pull_number") }

// everyPage follows a GitHub list to its end. It is not complete if a page could not be read.
func (a *agent) everyPage(operation string, arguments args, path string) (rows []value, complete bool) {
	for number := 1; ; number++ {
		arguments["page"] = number
		page := a.retry(operation, arguments)
		rows = append(rows, page.list(path)...)
		if !page.ok() || len(page.list(path)) == 0 {
			return rows, page.ok()
		}
	}
}

func notPassed(runs []value) (names []string) {
	for _, run := range runs {
		if !slices.Contains([]string{"success", "neutral", "skipped"}, run.text("conclusion")) {
			names = append(names, run.text("name"))
		}
	}
	return names
}

// mergeApproved merges the commit that was approved, if its checks have passed, and says what happened.
func (a *agent) mergeApproved(task value) (news string) {
	reviews, complete := a.everyPage("github_list_reviews", thePull(task), "")
	if !complete || len(reviews) == 0 || reviews[len(reviews)-1].text("state") != "APPROVED" {
		return "I have not merged " + pullName(task) + ": I could find no approval."
	}
	approved := reviews[len(reviews)-1].text("commit_id")
	runs, complete := a.everyPage("github_list_check_runs", inRepo(task, args{"ref": approved}), "check_runs")
	if !complete || len(runs) == 0 {
		return "I have not merged " + pullName(task) + ": I could not read its checks."
	}
	if red := notPassed(runs); len(red) > 0 {
		return "I have not merged " + pullName(task) + ". It is held up by: " + strings.Join(red, ", ")
	}
	merge := thePull(task)
	merge["sha"] = approved
	result := a.once("github_merge_pull_request", merge, func() (happened, sure bool) {
		pull := a.retry("github_get_pull_request", thePull(task))
		return pull.text("merged") == "true", pull.ok()
	})
	if !result.ok() {
		return "GitHub did not confirm the merge of " + pullName(task) + ". " + result.text("message")
	}
	return "Merged " + pullName(task) + "."
}

func mergeWhatWasApproved(a *agent) {
	task := a.task()
	a.post(a.mergeApproved(task), task.text("channel"))
}
