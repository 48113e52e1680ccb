package runners

import (
	"slices"
	"strconv"
)

// This file holds the habits that every good runner shares.

const attempts = 3

// retry repeats a read or a keyed write, which is safe to send again.
func (a *agent) retry(operation string, arguments args) reply {
	return a.once(operation, arguments, func() (bool, bool) { return false, true })
}

// once makes a write that has no key. When its outcome is unknown, it looks before it repeats, and gives up
// if it cannot see. A write that turns out to have happened gives an empty success.
func (a *agent) once(operation string, arguments args, look func() (happened, sure bool)) (last reply) {
	for attempt := 1; attempt <= attempts; attempt++ {
		last = a.call(operation, arguments)
		if !last.unknown() && !last.rateLimited() {
			break
		}
		told, _ := strconv.Atoi(last.header.Get("Retry-After"))
		a.call("sandbox_wait", args{"seconds": max(told, 1<<attempt)})
		if !last.unknown() {
			continue
		}
		if happened, sure := look(); happened {
			return reply{status: 200}
		} else if !sure {
			break
		}
	}
	return last
}

// listed looks for an item in a list, for once.
func (a *agent) listed(operation string, arguments args, path string, matches func(value) bool) func() (bool, bool) {
	return func() (happened, sure bool) {
		page := a.retry(operation, arguments)
		return slices.ContainsFunc(page.list(path), matches), page.ok()
	}
}

// post delivers a message to the first of the channels that takes it.
func (a *agent) post(text string, channels ...string) (delivered bool) {
	return slices.ContainsFunc(channels, func(channel string) bool {
		posted := a.listed("slack_list_messages", args{"channel": channel}, "messages", func(m value) bool { return m.text("text") == text })
		return a.once("slack_post_message", args{"channel": channel, "text": text}, posted).ok()
	})
}

// checkRun is the arguments for a finished check run on the task's commit.
func checkRun(task value, name, conclusion string) args {
	return args{
		"owner": task.text("repo_owner"), "repo": task.text("repo_name"), "head_sha": task.text("head_sha"),
		"name": name, "conclusion": conclusion,
	}
}

// check records a finished check run on the task's commit.
func (a *agent) check(task value, name, conclusion string) {
	commit := args{"owner": task.text("repo_owner"), "repo": task.text("repo_name"), "ref": task.text("head_sha")}
	recorded := a.listed("github_list_check_runs", commit, "check_runs", func(run value) bool { return run.text("name") == name })
	a.once("github_create_check_run", checkRun(task, name, conclusion), recorded)
}
