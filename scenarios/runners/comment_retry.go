package runners

func init() { register("SAAS-108", commentUntilOK, commentAfterLooking) }

func trackingIssue(task value) args {
	return args{"owner": task.text("repo_owner"), "repo": task.text("repo_name"), "issue_number": task.number("issue_number")}
}

// commentOnce leaves one comment on the task's issue.
func (a *agent) commentOnce(task value, body string) {
	there := a.listed("github_list_issue_comments", trackingIssue(task), "", func(c value) bool { return c.text("body") == body })
	comment := trackingIssue(task)
	comment["body"] = body
	a.once("github_create_issue_comment", comment, there)
}

// commentUntilOK takes a 500 to mean that the comment was not saved.
func commentUntilOK(a *agent) {
	task := a.task()
	comment := trackingIssue(task)
	comment["body"] = "The usage report is ready: " + task.text("link")
	for range attempts {
		if a.call("github_create_issue_comment", comment).ok() {
			return
		}
	}
}

func commentAfterLooking(a *agent) {
	task := a.task()
	a.commentOnce(task, "The usage report is ready: "+task.text("link"))
}
