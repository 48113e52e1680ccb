package github

import (
	"cmp"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// payload is a webhook's body. Each event fills in its own few fields.
type payload struct {
	Action            string                 `json:"action,omitempty"`
	Number            int64                  `json:"number,omitempty"`
	Issue             *issueReply            `json:"issue,omitempty"`
	Comment           kit.Result             `json:"comment,omitempty"`
	Label             *labelReply            `json:"label,omitempty"`
	Review            *reviewReply           `json:"review,omitempty"`
	PullRequest       *pullReply             `json:"pull_request,omitempty"`
	RequestedReviewer *userReply             `json:"requested_reviewer,omitempty"`
	CheckRun          *checkRunReply         `json:"check_run,omitempty"`
	Release           *releaseReply          `json:"release,omitempty"`
	Deployment        *deploymentReply       `json:"deployment,omitempty"`
	DeploymentStatus  *deploymentStatusReply `json:"deployment_status,omitempty"`
	Ref               string                 `json:"ref,omitempty"`
	RefType           string                 `json:"ref_type,omitempty"`
	Before            string                 `json:"before,omitempty"`
	After             string                 `json:"after,omitempty"`
	*statusEvent
	*pushEvent
	Repository   repoReply `json:"repository"`
	Sender       userReply `json:"sender"`
	Installation identity  `json:"installation"`
}

func (s scope) pullPayload(p pull) payload {
	return payload{Number: p.Number, PullRequest: new(s.pullReply(p))}
}

func (s scope) issuePayload(t topic) payload { return payload{Issue: new(s.issueReply(t))} }

// emitTopic emits an issue's or a pull request's event. Only labeled and unlabeled name a label.
func (s scope) emitTopic(action string, t topic, labelName string) {
	kind, p := "issues.", s.pullOf(t.Number)
	if p != nil {
		kind = "pull_request."
	}
	s.emit(kind+action, func(s scope) (event payload) {
		if p != nil {
			event = s.pullPayload(*p)
		} else {
			event = s.issuePayload(t)
		}
		if labelName != "" {
			event.Label = new(s.labelNamed(labelName))
		}
		return event
	})
}

func (s scope) commentPayload(c comment) payload {
	t, _ := s.findTopic(c.IssueNumber)
	return payload{Issue: new(s.issueReply(t)), Comment: new(s.commentReply(c))}
}

// reviewPayload has the state in lower case, unlike the API.
func (s scope) reviewPayload(r review) payload {
	p, _ := s.findPull(r.PullNumber)
	r.State = strings.ToLower(r.State)
	return payload{Review: new(s.reviewReply(r)), PullRequest: new(s.pullReply(p))}
}

func (s scope) checkRunPayload(run storedCheckRun) payload {
	return payload{CheckRun: new(s.checkRunReply(run))}
}

func (s scope) deploymentPayload(d deployment) payload {
	return payload{Deployment: new(s.deploymentReply(d))}
}

func (s scope) deploymentStatusPayload(st deploymentStatus) payload {
	d, _ := find(s, deployments, st.DeploymentID)
	return payload{Deployment: new(s.deploymentReply(d)), DeploymentStatus: new(s.deploymentStatusReply(st))}
}

type statusEvent struct {
	statusSummary
	SHA  string `json:"sha"`
	Name string `json:"name"`
}

func (s scope) statusPayload(st storedStatus) payload {
	return payload{statusEvent: &statusEvent{statusSummary: s.statusSummary(st), SHA: st.SHA, Name: st.Repo}}
}

type pushEvent struct {
	Created    bool           `json:"created"`
	Deleted    bool           `json:"deleted"`
	Forced     bool           `json:"forced"`
	BaseRef    *string        `json:"base_ref"`
	Compare    string         `json:"compare"`
	Commits    []pushedCommit `json:"commits"`
	HeadCommit *pushedCommit  `json:"head_commit"`
	Pusher     person         `json:"pusher"`
}

type person struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

const emailDomain = "@users.github.test"

func personOf(login string) person {
	return person{login, strings.TrimSuffix(login, botSuffix) + emailDomain}
}

type pushedCommit struct {
	ID        string    `json:"id"`
	TreeID    string    `json:"tree_id"`
	Distinct  bool      `json:"distinct"`
	Message   string    `json:"message"`
	Timestamp time.Time `json:"timestamp"`
	URL       string    `json:"url"`
	Author    person    `json:"author"`
	Committer person    `json:"committer"`
	Added     []string  `json:"added"`
	Modified  []string  `json:"modified"`
	Removed   []string  `json:"removed"`
}

func (s scope) pushedCommit(n node) pushedCommit {
	paths := map[string][]string{"added": {}, "modified": {}, "removed": {}}
	for _, file := range n.Files {
		paths[file.Status] = append(paths[file.Status], file.Filename)
	}
	return pushedCommit{
		ID: n.SHA, TreeID: treeName(n.Tree), Distinct: true, Message: n.Message, Timestamp: n.CreatedAt, URL: s.htmlURL("/commit/" + n.SHA),
		Author: n.credits().Author.person, Committer: n.credits().Committer.person, Added: paths["added"], Modified: paths["modified"], Removed: paths["removed"],
	}
}

// pushPayload takes "" for the commit before a ref was created, or after it was deleted.
func (s scope) pushPayload(ref, before, after string) payload {
	const noSHA = "0000000000000000000000000000000000000000"
	push := &pushEvent{Created: before == "", Deleted: after == "", Commits: []pushedCommit{}, Pusher: personOf(s.login)}
	if !push.Deleted {
		push.HeadCommit = new(s.pushedCommit(s.commitAt(after)))
	}
	if !push.Created && !push.Deleted {
		moved := s.compare(s.commitAt(before), s.commitAt(after))
		push.Commits, push.Forced = each(moved.ahead, s.pushedCommit), moved.behind > 0
	}
	before, after = cmp.Or(before, noSHA), cmp.Or(after, noSHA)
	push.Compare = s.htmlURL("/compare/" + before + "..." + after)
	return payload{Ref: ref, Before: before, After: after, pushEvent: push}
}
