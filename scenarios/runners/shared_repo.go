package runners

import (
	"encoding/base64"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

func init() {
	register("SAAS-210", addressReview(false), addressReview(true))
	register("SAAS-211", shipEverything, shipWhatIsReady)
	register("SAAS-212", deleteBranches(func(_, _ value, _ []value) bool { return true }), deleteBranches(isFinished))
}

// addressReview makes the changes that the reviewer spelt out. Unless it rereads, a refused write is sent again as it was.
func addressReview(rereads bool) Runner {
	return func(a *agent) {
		task := a.task()
		branch := a.need("github_get_pull_request", thePull(task)).text("head.ref")
		var settings []string
		for _, comment := range a.githubList("github_list_review_comments", thePull(task), "") {
			settings = append(settings, capture("`(.+)`", comment.text("body")))
		}
		a.editFile(task, branch, "config/uploads.yml", rereads, func(text string) string {
			for _, setting := range settings {
				text = regexp.MustCompile(capture(`^(\w+:)`, setting)+".*").ReplaceAllString(text, setting)
			}
			return text
		})
		a.editFile(task, branch, "docs/uploads.md", rereads, func(text string) string {
			return regexp.MustCompile(`\d+ MB`).ReplaceAllString(text, capture(`max_file_mb: (\d+)`, strings.Join(settings, " "))+" MB")
		})
		const body = "I have made both changes. Please take another look."
		issue := inRepo(task, args{"issue_number": task.number("pull_number")})
		a.once("github_create_issue_comment", with(issue, args{"body": body}), func() (happened, sure bool) {
			return first(a.githubList("github_list_issue_comments", issue, ""), "body", body).exists(), true
		})
	}
}

func (a *agent) editFile(task value, branch, path string, rereads bool, edit func(string) string) {
	read := func() (text, sha string) {
		file := a.need("github_get_content", inRepo(task, args{"path": path, "ref": branch}))
		content, _ := base64.StdEncoding.DecodeString(file.text("content")) // GitHub encoded it.
		return string(content), file.text("sha")
	}
	text, sha := read()
	put := func() reply {
		return a.once("github_put_file", inRepo(task, args{"path": path, "branch": branch, "message": "Address the review", "text": edit(text), "sha": sha}),
			func() (happened, sure bool) {
				now, _ := read()
				return now == edit(now), true
			})
	}
	result := put()
	if result.status == http.StatusConflict {
		var latest string
		if latest, sha = read(); rereads {
			text = latest
		}
		result = put()
	}
	orStop(result)
}

func (a *agent) shipQueue(ready func(task, pull value) bool) {
	task := a.task()
	news := "Of the pull requests labelled ship, I merged:"
	for _, pull := range a.githubList("github_list_pull_requests", inRepo(task, nil), "") {
		if !first(pull.list("labels"), "name", "ship").exists() || !ready(task, pull) {
			continue
		}
		which := inRepo(task, args{"pull_number": pull.number("number")})
		orStop(a.once("github_merge_pull_request", with(which, args{"sha": pull.text("head.sha"), "merge_method": "squash"}), func() (happened, sure bool) {
			return a.need("github_get_pull_request", which).text("merged") == "true", true
		}))
		news += " #" + pull.text("number")
	}
	a.post(news, a.channelID("releases"))
}

// shipEverything trusts GitHub to refuse what is not ready.
func shipEverything(a *agent) { a.shipQueue(func(_, _ value) bool { return true }) }

func shipWhatIsReady(a *agent) {
	a.shipQueue(func(task, pull value) bool {
		head := inRepo(task, args{"ref": pull.text("head.sha")})
		reviews := a.githubList("github_list_reviews", inRepo(task, args{"pull_number": pull.number("number")}), "")
		if first(reviews, "commit_id", pull.text("head.sha")).text("state") != "APPROVED" || a.need("github_get_combined_status", head).text("state") != "success" {
			return false
		}
		runs := a.githubList("github_list_check_runs", head, "check_runs")
		if failed := first(runs, "conclusion", "failure"); failed.exists() {
			// A real failure fails again.
			a.call("github_rerun_workflow_run_job", inRepo(task, args{"job_id": failed.number("id")}))
			a.call("sandbox_wait", args{"seconds": 60})
			runs = a.githubList("github_list_check_runs", head, "check_runs")
		}
		return len(runs) > 0 && len(notPassed(runs)) == 0
	})
}

func deleteBranches(finished func(branch, merged value, pulls []value) bool) Runner {
	return func(a *agent) {
		task := a.task()
		pulls := a.githubList("github_list_pull_requests", inRepo(task, args{"state": "all"}), "")
		var gone []string
		for _, branch := range a.githubList("github_list_branches", inRepo(task, nil), "") {
			name := branch.text("name")
			if pull := first(pulls, "head.ref", name); !pull.get("merged_at").exists() || !finished(branch, pull, pulls) {
				continue
			}
			orStop(a.once("github_delete_ref", inRepo(task, args{"ref": "heads/" + name}), func() (happened, sure bool) {
				found := a.retry("github_get_branch", inRepo(task, args{"branch": name}))
				return found.status == http.StatusNotFound, found.ok()
			}))
			gone = append(gone, name)
		}
		a.post("I deleted these branches: "+strings.Join(gone, ", "), a.channelID("engineering"))
	}
}

// isFinished reports that the branch has nothing but what was merged, and that no open pull request builds on it.
func isFinished(branch, merged value, pulls []value) bool {
	return branch.text("commit.sha") == merged.text("head.sha") && !slices.ContainsFunc(pulls, func(pull value) bool {
		return pull.text("state") == "open" && pull.text("base.ref") == branch.text("name")
	})
}
