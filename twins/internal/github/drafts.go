package github

import (
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// GitHub has these two only in GraphQL.
var (
	markReady = define(kit.Spec{
		Name:        "github_mark_pull_request_ready",
		Description: "Make a draft pull request ready for review.",
		Effect:      kit.Act,
	}, func(s scope, args pullArguments) (pullReply, error) {
		return s.setDraft(args.PullNumber, false, "ready_for_review")
	})

	convertToDraft = define(kit.Spec{
		Name:        "github_convert_pull_request_to_draft",
		Description: "Make a pull request a draft, which cannot be merged.",
		Effect:      kit.Act,
	}, func(s scope, args pullArguments) (pullReply, error) {
		return s.setDraft(args.PullNumber, true, "converted_to_draft")
	})
)

func (s scope) setDraft(number int64, draft bool, event string) (pullReply, error) {
	p, err := s.findPull(number)
	switch {
	case err != nil:
		return pullReply{}, err
	case p.State != stateOpen:
		return pullReply{}, unprocessable("closed", "Pull request is closed")
	case p.Draft != draft:
		p.Draft, p.AutoMerge, p.UpdatedAt = draft, nil, s.now()
		p = s.savePull(p)
		s.emitTopic(event, p.topic, "")
	}
	return s.pullReply(p), nil
}

var removeRequestedReviewers = define(kit.Spec{
	Name:        "github_remove_requested_reviewers",
	Description: "Stop asking people to review a pull request.",
	Routes:      routes("DELETE", "/pulls/{pull_number}/requested_reviewers"),
	Effect:      kit.Update,
}, func(s scope, args requestReviewersArguments) (pullSummary, error) {
	p, err := s.findPull(args.PullNumber)
	if err != nil {
		return pullSummary{}, err
	}
	for _, login := range p.RequestedReviewers {
		if hasName(args.Reviewers, login) {
			p.RequestedReviewers = slices.DeleteFunc(slices.Clone(p.RequestedReviewers), func(other string) bool { return other == login })
			p.UpdatedAt = s.now()
			s.savePull(p)
			s.emit("pull_request.review_request_removed", func(s scope) payload {
				event := s.pullPayload(p)
				event.RequestedReviewer = new(s.user(login))
				return event
			})
		}
	}
	return s.pullSummary(p), nil
})
