package github

import "time"

// pullSummary is a pull request as lists show it.
type pullSummary struct {
	topicReply
	Draft              bool            `json:"draft"`
	MergedAt           *time.Time      `json:"merged_at"`
	MergeCommitSHA     *string         `json:"merge_commit_sha"`
	Head               sideReply       `json:"head"`
	Base               sideReply       `json:"base"`
	RequestedReviewers []userReply     `json:"requested_reviewers"`
	RequestedTeams     []struct{}      `json:"requested_teams"`
	AutoMerge          *autoMergeReply `json:"auto_merge"`
	DiffURL            string          `json:"diff_url"`
	PatchURL           string          `json:"patch_url"`
	IssueURL           string          `json:"issue_url"`
	CommitsURL         string          `json:"commits_url"`
	ReviewCommentURL   string          `json:"review_comment_url"`
	ReviewCommentsURL  string          `json:"review_comments_url"`
	StatusesURL        string          `json:"statuses_url"`
	Links              pullLinks       `json:"_links"`
}

type sideReply struct {
	side
	Label string    `json:"label"`
	User  userReply `json:"user"`
	Repo  repoReply `json:"repo"`
}

type href struct {
	Href string `json:"href"`
}

type pullLinks struct {
	Self           href `json:"self"`
	HTML           href `json:"html"`
	Issue          href `json:"issue"`
	Comments       href `json:"comments"`
	Commits        href `json:"commits"`
	ReviewComment  href `json:"review_comment"`
	ReviewComments href `json:"review_comments"`
	Statuses       href `json:"statuses"`
}

func (s scope) pullSummary(p pull) pullSummary {
	api, page, repository := s.url("/pulls/"+itoa(p.Number)), s.htmlURL("/pull/"+itoa(p.Number)), s.repoReply()
	sideOf := func(end side) sideReply {
		return sideReply{end, s.repo.Owner + ":" + end.Ref, repository.Owner, repository}
	}
	r := pullSummary{
		topicReply: s.topicReply(p.topic), Draft: p.Draft, MergedAt: p.MergedAt, MergeCommitSHA: p.MergeCommitSHA,
		Head: sideOf(p.Head), Base: sideOf(p.Base), RequestedReviewers: each(p.RequestedReviewers, s.user), RequestedTeams: []struct{}{},
		AutoMerge: s.autoMergeReply(p.AutoMerge), DiffURL: page + ".diff", PatchURL: page + ".patch", CommitsURL: api + "/commits", StatusesURL: s.url("/statuses/" + p.Head.SHA),
		ReviewCommentURL: s.url("/pulls/comments{/number}"), ReviewCommentsURL: api + "/comments",
	}
	r.identity, r.IssueURL, r.URL, r.HTMLURL = identify("PullRequest", p.ID), r.URL, api, page
	r.Links = pullLinks{
		href{api}, href{page}, href{r.IssueURL}, href{r.CommentsURL}, href{r.CommitsURL},
		href{r.ReviewCommentURL}, href{r.ReviewCommentsURL}, href{r.StatusesURL},
	}
	return r
}

type pullReply struct {
	Merged         bool   `json:"merged"`
	Mergeable      *bool  `json:"mergeable"`
	Rebaseable     *bool  `json:"rebaseable"`
	MergeableState string `json:"mergeable_state"`
	pullSummary
	MergedBy            *userReply `json:"merged_by"`
	Comments            int        `json:"comments"`
	ReviewComments      int        `json:"review_comments"`
	Commits             int        `json:"commits"`
	Additions           int        `json:"additions"`
	Deletions           int        `json:"deletions"`
	ChangedFiles        int        `json:"changed_files"`
	MaintainerCanModify bool       `json:"maintainer_can_modify"`
	otherFormat
}

// proposal is what a pull request would bring to its base.
type proposal struct {
	base, head node
	comparison
}

func (s scope) proposalOf(p pull) proposal {
	base, head := s.baseOf(p), s.commitAt(p.Head.SHA)
	return proposal{base, head, s.compare(base, head)}
}

func (s scope) editsOf(change proposal) []edit {
	return diffTrees(s.tx, change.ancestor.Tree, change.head.Tree, "")
}

func (s scope) pullReply(p pull) pullReply {
	change := s.proposalOf(p)
	reply := pullReply{
		pullSummary: s.pullSummary(p), Merged: p.Merged, MergedBy: s.userOrNull(p.MergedBy), MergeableState: "unknown",
		Comments: p.commentCount(s.tx), Commits: len(change.ahead), ReviewComments: reviewCommentsByPull.Count(s.tx, s.key(itoa(p.Number))),
	}
	for _, e := range s.editsOf(change) {
		lines := patchOf(s.tx, e)
		reply.Additions, reply.Deletions = reply.Additions+lines.additions, reply.Deletions+lines.deletions
		reply.ChangedFiles++
	}
	if !p.Merged {
		reply.MergeableState = s.mergeableState(p, change)
		reply.Mergeable = new(reply.MergeableState != "dirty")
		reply.Rebaseable = reply.Mergeable
	}
	return reply
}
