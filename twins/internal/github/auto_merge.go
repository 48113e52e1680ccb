package github

import (
	"cmp"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// autoMerge is a standing order to merge a pull request once its base's rules allow.
type autoMerge struct {
	EnabledBy     string    `json:"enabled_by"`
	EnabledAt     time.Time `json:"enabled_at"`
	Method        string    `json:"merge_method" enum:"merge,squash,rebase"`
	CommitTitle   string    `json:"commit_title"`
	CommitMessage string    `json:"commit_message"`
}

var pullsAwaitingMerge = pulls.Index(func(p *pull) string { return onlyIf(p.AutoMerge != nil && p.State == stateOpen, p.Repo) })

type autoMergeReply struct {
	EnabledBy     userReply `json:"enabled_by"`
	Method        string    `json:"merge_method"`
	CommitTitle   string    `json:"commit_title"`
	CommitMessage string    `json:"commit_message"`
}

func (s scope) autoMergeReply(a *autoMerge) *autoMergeReply {
	if a == nil {
		return nil
	}
	return &autoMergeReply{s.user(a.EnabledBy), a.Method, a.CommitTitle, a.CommitMessage}
}

func canMergeIn(state string) bool { return state == "clean" || state == "unstable" }

// GitHub has these two only in GraphQL.
var enableAutoMerge = define(kit.Spec{
	Name: "github_enable_auto_merge",
	Description: "Have a pull request merged as soon as its required checks and reviews allow, whatever its head is by then. " +
		"It is refused for one that can be merged now.",
	Effect: kit.Act,
}, func(s scope, args mergeArguments) (pullReply, error) {
	p, err := s.findPull(args.PullNumber)
	if err != nil {
		return pullReply{}, err
	}
	switch state, method := s.mergeableState(p, s.proposalOf(p)), cmp.Or(args.Method, "merge"); {
	case s.repo.AutoMergeDisabled:
		err = unprocessable("not_allowed", "Auto merge is not allowed for this repository")
	case !s.repo.allows(method):
		err = unprocessable("method_not_allowed", "Merge method "+method+" is not allowed on this repository")
	case p.State != stateOpen:
		err = unprocessable("closed", "Pull request is closed")
	case p.Draft:
		err = unprocessable("draft", "Pull request is a draft")
	case args.SHA != "" && !s.isCommit(args.SHA, p.Head.SHA):
		err = unprocessable("head_modified", "Head branch was modified. Review and try the merge again.")
	case canMergeIn(state):
		err = unprocessable("mergeable", "Pull request is in "+state+" status")
	default:
		p.AutoMerge = &autoMerge{s.login, s.now(), method, args.CommitTitle, args.CommitMessage}
		p = s.savePull(p)
		s.emitTopic("auto_merge_enabled", p.topic, "")
	}
	return s.pullReply(p), err
})

var disableAutoMerge = define(kit.Spec{
	Name:        "github_disable_auto_merge",
	Description: "Keep a pull request from being merged automatically.",
	Effect:      kit.Act,
}, func(s scope, args pullArguments) (pullReply, error) {
	p, err := s.findPull(args.PullNumber)
	if err != nil {
		return pullReply{}, err
	}
	if p.AutoMerge != nil && p.State == stateOpen {
		p.AutoMerge = nil
		p = s.savePull(p)
		s.emitTopic("auto_merge_disabled", p.topic, "")
	}
	return s.pullReply(p), nil
})

// mergeWhatIsReady ends every step that may have cleared a pull request's way. The merge is made in the name of
// whoever asked for it.
func (s scope) mergeWhatIsReady() {
	for _, waiting := range pullsAwaitingMerge.All(s.tx, s.repo.FullName) {
		p, _ := s.findPull(waiting.Number) // An earlier merge may have closed or moved it.
		if p.State != stateOpen || s.unmetCheck(s.rules(p.Base.Ref), p.Head.SHA) != "" || s.unmetReviews(s.rules(p.Base.Ref), p) != "" {
			continue
		}
		change, asker := s.proposalOf(p), s.as(p.AutoMerge.EnabledBy)
		if !canMergeIn(s.mergeableState(p, change)) {
			continue
		}
		order := mergeArguments{Method: p.AutoMerge.Method, CommitTitle: p.AutoMerge.CommitTitle, CommitMessage: p.AutoMerge.CommitMessage}
		if merged, clean := order.commit(asker, p, change); clean {
			asker.recordMerge(p, merged)
		}
	}
}
