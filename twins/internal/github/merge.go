package github

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// joinBranches makes a pull request's merge commit, from whatever of it is given.
func (s scope) joinBranches(p pull, change proposal, c commit) (merged node, clean bool) {
	root, clean := mergeTrees(s.tx, change.base.Tree, change.ancestor.Tree, change.head.Tree)
	if !clean {
		return node{}, false
	}
	c.Branch, c.PullNumber = p.Base.Ref, &p.Number
	c.Message = cmp.Or(c.Message, s.mergeMessage(p, "", ""))
	if c.Parents == nil {
		c.Parents = []string{change.base.SHA, change.head.SHA}
	}
	return s.addCommit(c, root), true
}

// markMerged must run before the base moves, to keep what the pull request was measured against.
func (s scope) markMerged(p pull, sha string, at time.Time) pull {
	p.Base.SHA = s.baseOf(p).SHA
	p.setState(stateClosed, at)
	p.Merged, p.MergedBy, p.ClosedBy, p.MergedAt, p.MergeCommitSHA, p.UpdatedAt = true, &s.login, &s.login, &at, &sha, at
	return s.savePull(p)
}

func (s scope) recordMerge(p pull, merged node) {
	p = s.markMerged(p, merged.SHA, merged.CreatedAt)
	s.moveBranch(p.Base.Ref, merged.SHA)
	s.announceMerge(p)
	if s.repo.DeleteBranchOnMerge && s.tx.Step() > 0 {
		s.deleteMergedHead(p)
	}
}

// deleteMergedHead first points the pull requests that are stacked on the head at its base. GitHub does that only
// when it deletes the branch itself: a deletion by the API or by git closes them.
func (s scope) deleteMergedHead(p pull) {
	head, found := s.branch(p.Head.Ref)
	if !found || head.Protected || head.Name == s.repo.DefaultBranch || openPullsByHead.Count(s.tx, head.ID) > 0 {
		return
	}
	for _, stacked := range openPullsByBase.All(s.tx, head.ID) {
		_, _ = s.retarget(stacked, p.Base.Ref) // One that cannot be moved is closed with the branch.
	}
	s.deleteBranch(head)
}

// noteMergesByPush marks as merged the pull requests whose heads a push brings to their base.
func (s scope) noteMergesByPush(base string, pushed []node, tip node) {
	for _, p := range openPullsByBase.All(s.tx, s.key(base)) {
		if slices.ContainsFunc(pushed, func(n node) bool { return n.SHA == p.Head.SHA }) {
			s.announceMerge(s.markMerged(p, tip.SHA, s.now()))
		}
	}
}

var closingWords = regexp.MustCompile(`(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)\b`)

// announceMerge also closes the issues that the pull request says it fixes, if it reached the default branch.
func (s scope) announceMerge(p pull) {
	s.emitTopic(stateClosed, p.topic, "")
	if p.Base.Ref != s.repo.DefaultBranch || s.tx.Step() == 0 {
		return
	}
	for _, match := range closingWords.FindAllStringSubmatch(p.Body, -1) {
		if th, _ := threads.Get(s.tx, s.key(match[1])); th.State == stateOpen && !th.Pull {
			before := s.topicOf(th)
			fixed := before
			fixed.setState(stateClosed, s.now())
			fixed.StateReason = new(completed)
			s.revise(before, fixed)
		}
	}
}

// rebase copies each of a pull request's commits onto its base.
func (s scope) rebase(p pull, change proposal) (tip node, clean bool) {
	tip = change.base
	for _, n := range change.ahead {
		if len(n.Parents) > 1 {
			continue
		}
		root, clean := mergeTrees(s.tx, tip.Tree, s.commitAt(n.firstParent()).Tree, n.Tree)
		if !clean {
			return tip, false
		}
		copied := commit{Message: n.Message, Author: n.Author, Parents: []string{tip.SHA}, Branch: p.Base.Ref, PullNumber: &p.Number}
		tip = s.makeCommit(node{commit: copied, Tree: root, Credits: &credits{n.credits().Author, signature{personOf(s.login), s.now()}}})
	}
	return tip, true
}

type mergeArguments struct {
	pullArguments
	SHA           string `json:"sha" doc:"Merge only if the head is still this commit."`
	Method        string `json:"merge_method" enum:"merge,squash,rebase" doc:"Default merge."`
	CommitTitle   string `json:"commit_title"`
	CommitMessage string `json:"commit_message"`
}

func notMergeable(code, message string) *kit.Error {
	return refusal(http.StatusMethodNotAllowed, code, message)
}

func (a mergeArguments) check(s scope, p pull, change proposal) error {
	switch method := cmp.Or(a.Method, "merge"); {
	case p.State != stateOpen:
		return notMergeable("not_mergeable", "Pull Request is not mergeable")
	case a.SHA != "" && !s.isCommit(a.SHA, p.Head.SHA):
		return refusal(http.StatusConflict, "head_modified", "Head branch was modified. Review and try the merge again.")
	case p.Draft:
		return notMergeable("draft", "Pull Request is still a draft")
	case !s.repo.allows(method):
		kind := map[string]string{"merge": "Merge commits", "squash": "Squash merges", "rebase": "Rebase merges"}[method]
		return notMergeable("method_not_allowed", kind+" are not allowed on this repository.")
	}
	if barrier := s.enforce(bypass{Branch: p.Base.Ref, SHA: p.Head.SHA, PullNumber: &p.Number}, s.unmetByMerge(p, change)); barrier != "" {
		return notMergeable("protected_branch", barrier)
	}
	return nil
}

func (a mergeArguments) commit(s scope, p pull, change proposal) (merged node, clean bool) {
	switch a.Method {
	case "rebase":
		return s.rebase(p, change)
	case "squash":
		message := cmp.Or(a.CommitTitle, fmt.Sprintf("%s (#%d)", p.Title, p.Number)) + "\n\n" + a.CommitMessage
		return s.joinBranches(p, change, commit{Message: strings.TrimSpace(message), Author: p.User, Parents: []string{change.base.SHA}})
	default:
		return s.joinBranches(p, change, commit{Message: s.mergeMessage(p, a.CommitTitle, a.CommitMessage)})
	}
}

func (s scope) mergeMessage(p pull, title, body string) string {
	return cmp.Or(title, fmt.Sprintf("Merge pull request #%d from %s/%s", p.Number, s.repo.Owner, p.Head.Ref)) + "\n\n" + cmp.Or(body, p.Title)
}

type mergeReply struct {
	ids     []string
	SHA     string `json:"sha"`
	Merged  bool   `json:"merged"`
	Message string `json:"message"`
}

func (m mergeReply) IDs() []string { return m.ids }

var mergePullRequest = define(kit.Spec{
	Name:        "github_merge_pull_request",
	Description: "Merge a pull request into its base branch. The reply's sha is the base's new head.",
	Routes:      routes("PUT", "/pulls/{pull_number}/merge"),
	Effect:      kit.Act,
}, func(s scope, args mergeArguments) (mergeReply, error) {
	p, err := s.findPull(args.PullNumber)
	if err != nil {
		return mergeReply{}, err
	}
	change := s.proposalOf(p)
	if err := args.check(s, p, change); err != nil {
		return mergeReply{}, err
	}
	merged, clean := args.commit(s, p, change)
	if !clean {
		return mergeReply{}, notMergeable("not_mergeable", "Pull Request is not mergeable")
	}
	s.recordMerge(p, merged)
	return mergeReply{[]string{p.key(), merged.ID}, merged.SHA, true, "Pull Request successfully merged"}, nil
})

var getPullRequestMerged = define(kit.Spec{
	Name:        "github_get_pull_request_merged",
	Description: "Find out whether a pull request is merged: an empty success if it is, 404 if not.",
	Routes:      routes("GET", "/pulls/{pull_number}/merge"),
	Effect:      kit.Read,
	Status:      http.StatusNoContent,
}, func(s scope, args pullArguments) (noContent, error) {
	if p, _ := s.findPull(args.PullNumber); !p.Merged {
		return noContent{}, notFound()
	}
	return noContent{}, nil
})
