package github

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

var deletePendingReview = define(kit.Spec{
	Name:        "github_delete_pending_review",
	Description: "Discard your pending review, with its comments.",
	Routes:      routes("DELETE", "/pulls/{pull_number}/reviews/{review_id}"),
	Effect:      kit.Delete,
}, func(s scope, args reviewArguments) (reviewReply, error) {
	r, err := args.find(s)
	if err != nil {
		return reviewReply{}, err
	}
	if r.State != pendingReview || r.User != s.login {
		return reviewReply{}, badReview("not_pending", "Can not delete a non-pending pull request review")
	}
	for _, c := range reviewCommentsByReview.All(s.tx, r.key()) {
		reviewComments.Delete(s.tx, c.key())
	}
	reviews.Delete(s.tx, r.key())
	return s.reviewReply(r), nil
})

type dismissReviewArguments struct {
	reviewArguments
	Message string   `json:"message" arg:"required" doc:"Why."`
	_       struct{} `ignored:"event"`
}

var dismissReview = define(kit.Spec{
	Name:        "github_dismiss_review",
	Description: "Dismiss an approval or a request for changes, so that it no longer counts.",
	Routes:      routes("PUT", "/pulls/{pull_number}/reviews/{review_id}/dismissals"),
	Effect:      kit.Act,
}, func(s scope, args dismissReviewArguments) (reviewReply, error) {
	r, err := args.find(s)
	if err != nil {
		return reviewReply{}, err
	}
	if r.State != approved && r.State != changesRequested {
		return reviewReply{}, badReview("not_dismissable", "Can not dismiss a review that neither approves nor requests changes")
	}
	r.DismissalMessage = args.Message
	return s.reviewReply(s.dismiss(r)), nil
})

type resolveThreadArguments struct {
	repoArguments
	CommentID int64 `json:"comment_id" arg:"required" doc:"Any comment in the thread."`
	Resolved  *bool `json:"resolved" doc:"Default true. False opens the thread again."`
}

var resolveReviewThread = define(kit.Spec{
	Name:        "github_resolve_review_thread",
	Description: "Mark a thread of review comments as resolved, or as unresolved. The reply is its first comment.",
	Effect:      kit.Update,
}, func(s scope, args resolveThreadArguments) (lineCommentReply, error) {
	c, err := find(s, reviewComments, args.CommentID)
	if first, missing := find(s, reviewComments, c.InReplyTo); missing == nil {
		c = first
	}
	if err != nil || c.Pending {
		return lineCommentReply{}, notFound()
	}
	c.ResolvedBy = onlyIf(*cmp.Or(args.Resolved, new(true)), cmp.Or(c.ResolvedBy, s.login))
	reviewComments.Put(s.tx, c)
	s.showNotes(c.ReviewID)
	return s.lineCommentReply(c), nil
})
