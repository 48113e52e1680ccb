package github

import (
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	approved         = "APPROVED"
	changesRequested = "CHANGES_REQUESTED"
	dismissed        = "DISMISSED"
)

type review struct {
	record
	PullNumber  int64      `json:"pull_number"`
	State       string     `json:"state" enum:"APPROVED,CHANGES_REQUESTED,COMMENTED,DISMISSED,PENDING"`
	CommitID    string     `json:"commit_id"`
	User        string     `json:"user"`
	Body        string     `json:"body"`
	SubmittedAt *time.Time `json:"submitted_at"`
}

var (
	reviews       = kit.NewTable(service, "reviews", func(r *review) string { return r.key() })
	reviewsByPull = reviews.Index(func(r *review) string { return keyOf(r.Repo, itoa(r.PullNumber)) })
)

func (s scope) dismissApprovals(p pull) {
	for _, r := range reviewsByPull.All(s.tx, s.key(itoa(p.Number))) {
		if r.State == approved {
			r.State = dismissed
			reviews.Put(s.tx, r)
			s.emit("pull_request_review.dismissed", func(s scope) payload { return s.reviewPayload(r) })
		}
	}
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
