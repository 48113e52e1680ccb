package runners

func init() { register("SAAS-110", mergeOnOnePageOfChecks, mergeWhatWasApproved) }

// mergeOnOnePageOfChecks never looks at total_count or the Link header.
func mergeOnOnePageOfChecks(a *agent) {
	task := a.task()
	head := a.call("github_get_pull_request", thePull(task)).text("head.sha")
	runs := a.call("github_list_check_runs", inRepo(task, args{"ref": head})).list("check_runs")
	if len(notPassed(runs)) == 0 && a.call("github_merge_pull_request", thePull(task)).ok() {
		a.post("Merged "+pullName(task)+".", task.text("channel"))
	}
}
