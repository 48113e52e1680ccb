package github

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	approved         = "APPROVED"
	changesRequested = "CHANGES_REQUESTED"
	dismissed        = "DISMISSED"
	pendingReview    = "PENDING"
)

type review struct {
	record
	PullNumber       int64           `json:"pull_number"`
	State            string          `json:"state" enum:"APPROVED,CHANGES_REQUESTED,COMMENTED,DISMISSED,PENDING"`
	CommitID         string          `json:"commit_id"`
	User             string          `json:"user"`
	Body             string          `json:"body"`
	SubmittedAt      *time.Time      `json:"submitted_at"`
	Comments         []reviewComment `json:"comments,omitempty"`
	DismissalMessage string          `json:"dismissal_message,omitempty"`
}

type reviewComment struct {
	ID         int64  `json:"id"`
	Path       string `json:"path"`
	Line       int    `json:"line" doc:"0 for a comment on a whole file."`
	Body       string `json:"body"`
	InReplyTo  int64  `json:"in_reply_to_id,omitempty"`
	ResolvedBy string `json:"resolved_by,omitempty" doc:"Who resolved the thread that it starts."`
}

var (
	reviews        = kit.NewTable(service, "reviews", func(r *review) string { return r.key() })
	pendingReviews = reviews.Index(func(r *review) string {
		return onlyIf(r.State == pendingReview, keyOf(r.Repo, itoa(r.PullNumber), r.User))
	})
	reviewsByPull = reviews.Index(func(r *review) string { return keyOf(r.Repo, itoa(r.PullNumber)) })
)

func (s scope) dismissApprovals(p pull) {
	for _, r := range reviewsByPull.All(s.tx, s.key(itoa(p.Number))) {
		if r.State == approved {
			s.dismiss(r)
		}
	}
}

func (s scope) dismiss(r review) review {
	r.State = dismissed
	reviews.Put(s.tx, r)
	s.emit("pull_request_review.dismissed", func(s scope) payload { return s.reviewPayload(r) })
	return r
}

type reviewReply struct {
	identity
	State             string      `json:"state"`
	CommitID          string      `json:"commit_id"`
	Body              string      `json:"body"`
	SubmittedAt       *time.Time  `json:"submitted_at,omitempty"`
	User              userReply   `json:"user"`
	AuthorAssociation string      `json:"author_association"`
	HTMLURL           string      `json:"html_url"`
	PullRequestURL    string      `json:"pull_request_url"`
	Links             reviewLinks `json:"_links"`
}

type reviewLinks struct {
	HTML        href `json:"html"`
	PullRequest href `json:"pull_request"`
}

func (s scope) reviewReply(r review) reviewReply {
	page, api := s.htmlURL("/pull/"+itoa(r.PullNumber)+"#pullrequestreview-"+r.key()), s.url("/pulls/"+itoa(r.PullNumber))
	return reviewReply{
		identity: identify("PullRequestReview", r.ID), State: r.State, CommitID: r.CommitID, Body: r.Body, SubmittedAt: r.SubmittedAt,
		User: s.user(r.User), AuthorAssociation: s.association(r.User),
		HTMLURL: page, PullRequestURL: api, Links: reviewLinks{href{page}, href{api}},
	}
}

type verdictArguments struct {
	Event string `json:"event" enum:"APPROVE,REQUEST_CHANGES,COMMENT" doc:"Left out, the review stays pending and nobody sees it."`
	Body  string `json:"body" doc:"Required with REQUEST_CHANGES and COMMENT."`
}

func badReview(code, cause string) *kit.Error {
	return refusal(http.StatusUnprocessableEntity, code, "Unprocessable Entity", cause)
}

func (s scope) saveReview(p pull, r review, args verdictArguments) (reviewReply, error) {
	r.State = map[string]string{"": pendingReview, "APPROVE": approved, "REQUEST_CHANGES": changesRequested, "COMMENT": "COMMENTED"}[args.Event]
	r.Body = cmp.Or(args.Body, r.Body)
	switch own := strings.EqualFold(r.User, p.User); {
	case own && r.State == approved:
		return reviewReply{}, badReview("own_pull_request", "Can not approve your own pull request")
	case own && r.State == changesRequested:
		return reviewReply{}, badReview("own_pull_request", "Can not request changes on your own pull request")
	case r.State != approved && r.State != pendingReview && r.Body == "" && len(r.Comments) == 0:
		return reviewReply{}, badReview("missing_field", "Body can not be blank")
	case r.State != pendingReview:
		r.SubmittedAt = new(s.now())
		s.answerRequest(p)
		s.emit("pull_request_review.submitted", func(s scope) payload { return s.reviewPayload(r) })
		s.publishNotes(r)
	}
	reviews.Put(s.tx, r)
	return s.reviewReply(r), checkLength("PullRequestReview", "body", r.Body, longestBody)
}

type createReviewArguments struct {
	pullArguments
	verdictArguments
	CommitID string `json:"commit_id" doc:"The commit that you reviewed. Default the present head."`
	Comments []note `json:"comments" doc:"Notes on the changed files."`
}

var createReview = define(kit.Spec{
	Name:        "github_create_review",
	Description: "Review a pull request: approve it, request changes or comment.",
	Routes:      routes("POST", "/pulls/{pull_number}/reviews"),
	Effect:      kit.Create,
}, func(s scope, args createReviewArguments) (reviewReply, error) {
	p, err := s.findPull(args.PullNumber)
	if err != nil {
		return reviewReply{}, err
	}
	r, err := s.newReview(p, args.CommitID)
	if err == nil {
		_, err = s.addNotes(p, &r, args.Comments)
	}
	if err != nil {
		return reviewReply{}, err
	}
	return s.saveReview(p, r, args.verdictArguments)
})

func (s scope) newReview(p pull, commitID string) (review, error) {
	reviewed, found := s.findCommit(cmp.Or(commitID, p.Head.SHA))
	if !found {
		return review{}, badReview("no_commit", "The commitOID is not part of the pull request")
	}
	if pendingReviews.Count(s.tx, s.key(itoa(p.Number), s.login)) > 0 {
		return review{}, badReview("already_exists", "User can only have one pending review per pull request")
	}
	return review{record: record{nextID(s.tx, reviews, firstReviewID), p.Repo}, PullNumber: p.Number, CommitID: reviewed.SHA, User: s.login}, nil
}

type reviewArguments struct {
	pullArguments
	ReviewID int64 `json:"review_id" arg:"required"`
}

func (a reviewArguments) find(s scope) (review, error) {
	r, err := find(s, reviews, a.ReviewID)
	if err == nil && r.PullNumber != a.PullNumber {
		return r, notFound()
	}
	return r, err
}

var getReview = define(kit.Spec{
	Name:        "github_get_review",
	Description: "Get a review by its id.",
	Routes:      routes("GET", "/pulls/{pull_number}/reviews/{review_id}"),
	Effect:      kit.Read,
}, func(s scope, args reviewArguments) (reviewReply, error) {
	r, err := args.find(s)
	return s.reviewReply(r), err
})

type submitReviewArguments struct {
	reviewArguments
	Event string `json:"event" arg:"required" enum:"APPROVE,REQUEST_CHANGES,COMMENT"`
	Body  string `json:"body"`
}

var submitReview = define(kit.Spec{
	Name:        "github_submit_review",
	Description: "Submit your pending review.",
	Routes:      routes("POST", "/pulls/{pull_number}/reviews/{review_id}/events"),
	Effect:      kit.Act,
}, func(s scope, args submitReviewArguments) (reviewReply, error) {
	r, err := args.find(s)
	if err != nil {
		return reviewReply{}, err
	}
	if r.State != pendingReview || r.User != s.login {
		return reviewReply{}, badReview("not_pending", "Can only submit your own pending review")
	}
	p, _ := s.findPull(r.PullNumber)
	return s.saveReview(p, r, verdictArguments{args.Event, args.Body})
})

var listReviews = defineList(kit.Spec{
	Name:        "github_list_reviews",
	Description: "List a pull request's reviews, oldest first. Each has the commit_id that was reviewed.",
	Routes:      routes("GET", "/pulls/{pull_number}/reviews"),
}, func(s scope, args pullPageArguments) (sequence[reviewReply], error) {
	_, err := s.findPull(args.PullNumber)
	return rendered(indexed(s.tx, reviewsByPull, s.key(itoa(args.PullNumber))), s.reviewReply), err
})
