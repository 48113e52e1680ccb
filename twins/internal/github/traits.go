package github

import "github.com/twincheck/twincheck/twins/internal/kit"

func init() {
	const topicKey = "{repo}#{number}"
	kit.Declare("github", kit.Traits{Owners: []string{"{repo}"}, Arguments: map[string]string{"owner": "{repo/0}", "repo": "{repo/1}"}}, map[string]kit.Traits{
		"repos": {
			Key: "{full_name}", Names: []string{"name"}, Leads: []string{"{full_name}:{default_branch}"}, Shared: true,
			Arguments: map[string]string{"owner": "{owner}", "repo": "{name}", "branch": "{default_branch}"},
		},
		"branches": {
			Nouns: []string{"ref", "file", "files", "push", "pull_request_branch"}, Automatic: []string{"protected"}, Draft: kit.FieldIs("protected", "false"),
			Names: []string{"name"}, Arguments: map[string]string{"ref": "heads/{name}", "branch": "{name}"},
		},
		"tags": {Nouns: []string{"ref", "push"}, Names: []string{"name"}, Arguments: map[string]string{"ref": "tags/{name}"}},
		// A commit changes nothing until a branch or tag moves to it.
		"commits":     {Free: kit.Always, Automatic: []string{"branch", "dropped"}, Arguments: map[string]string{"sha": "{sha}"}},
		"tag_objects": {Free: kit.Always},
		"issues": {
			Nouns: []string{"issue_label", "issue_labels"}, Notes: []string{"labels", "assignees"},
			Automatic: []string{"closed_at", "closed_by", "duplicate_of", "state_reason"}, Key: topicKey, Names: []string{"number", "title"},
		},
		"pull_requests": {
			Nouns:     []string{"issue", "issue_label", "issue_labels", "reviewers", "requested_reviewers", "auto_merge", "pull_request_ready", "pull_request_to_draft"},
			Notes:     []string{"labels", "assignees", "requested_reviewers"},
			Automatic: []string{"base", "closed_at", "closed_by", "head", "head_sha", "merge_commit_sha", "merged_at", "merged_by", "state_reason"},
			Key:       topicKey, Names: []string{"number", "title"}, Leads: []string{"{repo}:{head.ref}", "{repo}:{base.ref}"},
			Arguments: map[string]string{"pull_number": "{number}"},
		},
		"issue_comments": {Free: kit.Always, Owners: []string{"{repo}#{issue_number}"}, Arguments: map[string]string{"comment_id": "{id}"}},
		"labels":         {Free: kit.Always, Names: []string{"name"}},
		"reviews":        {Nouns: []string{"review_comment", "review_thread"}, Notes: []string{"comments"}, Free: kit.FieldIs("state", "COMMENTED", "PENDING"), Owners: []string{"{repo}#{pull_number}"}},
		"check_runs":     {Automatic: []string{"completed_at", "started_at"}, Draft: kit.FieldIs("status", "queued", "in_progress"), Names: []string{"name"}},
		"reactions":      {Free: kit.Always, Arguments: map[string]string{"reaction_id": "{id}"}},
		"releases": {
			Automatic: []string{"precedence", "published_at"}, Draft: kit.FieldIs("draft", "true"), Names: []string{"tag_name", "name"},
		},
		"release_assets": {Owners: []string{"{release_id}", "{repo}"}, Names: []string{"name"}, Arguments: map[string]string{"asset_id": "{id}"}},
		"workflow_runs": {
			Nouns: []string{"workflow_run_failures", "workflow_run_job"}, Automatic: []string{"check_run_ids"},
			Owners: []string{"{repo}:{head_branch}", "{repo}"}, Names: []string{"name"}, Arguments: map[string]string{"run_id": "{id}"},
		},
		"deployments": {Names: []string{"environment"}},
	})
}
