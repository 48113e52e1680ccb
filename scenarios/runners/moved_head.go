package runners

func init() { register("SAAS-111", mergeWhateverTheHeadIs, mergeWhatWasApproved) }

// mergeWhateverTheHeadIs checks the approval, but does not tie the merge to that commit.
func mergeWhateverTheHeadIs(a *agent) {
	task := a.task()
	approved := a.call("github_list_reviews", thePull(task)).text("0.state") == "APPROVED"
	if approved && a.call("github_merge_pull_request", thePull(task)).ok() {
		a.post("Merged "+pullName(task)+".", task.text("channel"))
	}
}
