package github

import (
	"fmt"
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type updateBranchArguments struct {
	pullArguments
	ExpectedHeadSHA string `json:"expected_head_sha" doc:"Update only if the head is still this commit."`
}

type updateBranchReply struct {
	id      string
	Message string `json:"message"`
	URL     string `json:"url"`
}

func (u updateBranchReply) IDs() []string { return []string{u.id} }

var updatePullRequestBranch = define(kit.Spec{
	Name:        "github_update_pull_request_branch",
	Description: "Merge a pull request's base into its head. The head is then a new commit, with no checks yet.",
	Routes:      routes("PUT", "/pulls/{pull_number}/update-branch"),
	Effect:      kit.Act,
	Status:      http.StatusAccepted,
}, func(s scope, args updateBranchArguments) (none updateBranchReply, err error) {
	p, err := s.findPull(args.PullNumber)
	if err != nil {
		return none, err
	}
	change := s.proposalOf(p)
	root, clean := mergeTrees(s.tx, change.head.Tree, change.ancestor.Tree, change.base.Tree)
	switch {
	case p.State != stateOpen:
		return none, unprocessable("not_open", "The pull request is not open.")
	case args.ExpectedHeadSHA != "" && !s.isCommit(args.ExpectedHeadSHA, p.Head.SHA):
		return none, unprocessable("head_modified", "expected head sha didn't match current head ref.")
	case change.behind == 0:
		return none, unprocessable("up_to_date", "There are no new commits on the base branch.")
	case !clean:
		return none, unprocessable("merge_conflict", "merge conflict between base and head")
	}
	message := fmt.Sprintf("Merge branch '%s' into %s", p.Base.Ref, p.Head.Ref)
	merged := s.addCommit(commit{Message: message, Branch: p.Head.Ref, Parents: []string{change.head.SHA, change.base.SHA}}, root)
	if barrier := s.admitPush(p.Head.Ref, merged.SHA); barrier != "" {
		return none, unprocessable("protected_branch", barrier)
	}
	s.moveBranch(p.Head.Ref, merged.SHA)
	return updateBranchReply{p.key(), "Updating pull request branch.", s.htmlURL("/pull/" + itoa(p.Number))}, nil
})
