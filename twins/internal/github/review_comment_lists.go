package github

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type lineCommentReply struct {
	identity
	Body              string         `json:"body"`
	Path              string         `json:"path"`
	Line              int            `json:"line,omitempty"`
	OriginalLine      int            `json:"original_line,omitempty"`
	Side              string         `json:"side"`
	StartLine         *int           `json:"start_line"`
	StartSide         *string        `json:"start_side"`
	Position          int            `json:"position"`
	OriginalPosition  int            `json:"original_position"`
	SubjectType       string         `json:"subject_type"`
	DiffHunk          string         `json:"diff_hunk"`
	CommitID          string         `json:"commit_id"`
	OriginalCommitID  string         `json:"original_commit_id"`
	ReviewID          int64          `json:"pull_request_review_id"`
	InReplyTo         int64          `json:"in_reply_to_id,omitempty"`
	User              userReply      `json:"user"`
	AuthorAssociation string         `json:"author_association"`
	CreatedAt         time.Time      `json:"created_at"`
	UpdatedAt         time.Time      `json:"updated_at"`
	URL               string         `json:"url"`
	HTMLURL           string         `json:"html_url"`
	PullRequestURL    string         `json:"pull_request_url"`
	Reactions         reactionCounts `json:"reactions"`
	Links             lineCommentTo  `json:"_links"`
}

type lineCommentTo struct {
	Self href `json:"self"`
	reviewLinks
}

// locate finds a place in a patch, and gives the hunk down to it. A place that the patch lacks is left as it is.
func (at placement) locate(patch string) (located placement, hunk string) {
	lines := strings.Split(patch, "\n")
	start, number, absent, column := 0, 0, "-", 2
	if at.Side == "LEFT" {
		absent, column = "+", 1
	}
	for i, line := range lines {
		if strings.HasPrefix(line, "@@") {
			first, _, _ := strings.Cut(strings.Fields(line)[column][1:], ",")
			number, _ = strconv.Atoi(first)
			start = i
			continue
		}
		onSide := !strings.HasPrefix(line, absent) && !strings.HasPrefix(line, `\`)
		if i > 0 && ((at.Line == 0 && i == at.Position) || (onSide && number == at.Line)) {
			at.Line, at.Position = number, i
			return at, strings.Join(lines[start:i+1], "\n")
		}
		if onSide {
			number++
		}
	}
	return at, ""
}

func (s scope) lineCommentReply(c lineComment) lineCommentReply {
	at, hunk := c.placement, ""
	if p, err := s.findPull(c.PullNumber); err == nil {
		head := s.commitAt(c.CommitID)
		before, _ := lookUp(s.tx, s.compare(s.baseOf(p), head).ancestor.Tree, c.Path)
		after, _ := lookUp(s.tx, head.Tree, c.Path)
		at, hunk = c.locate(patchOf(s.tx, edit{c.Path, before, after}).text)
	}
	api, pullAPI := s.url("/pulls/comments/"+c.key()), s.url("/pulls/"+itoa(c.PullNumber))
	page := s.htmlURL("/pull/" + itoa(c.PullNumber) + "#discussion_r" + c.key())
	reply := lineCommentReply{
		identity: identify("PullRequestReviewComment", c.ID), Body: c.Body, Path: c.Path, Line: at.Line, OriginalLine: at.Line,
		Side: cmp.Or(at.Side, "RIGHT"), Position: max(at.Position, 1), OriginalPosition: max(at.Position, 1),
		SubjectType: cmp.Or(onlyIf(at.Line+at.Position > 0, "line"), "file"), DiffHunk: hunk, CommitID: c.CommitID, OriginalCommitID: c.CommitID,
		ReviewID: c.ReviewID, InReplyTo: c.InReplyTo, User: s.user(c.User), AuthorAssociation: s.association(c.User),
		CreatedAt: c.CreatedAt, UpdatedAt: c.UpdatedAt, URL: api, HTMLURL: page, PullRequestURL: pullAPI,
		Reactions: s.reactionsOf(onReviewComment, c.ID, api), Links: lineCommentTo{href{api}, reviewLinks{href{page}, href{pullAPI}}},
	}
	if at.StartLine > 0 {
		reply.StartLine, reply.StartSide = &at.StartLine, new(cmp.Or(at.StartSide, reply.Side))
	}
	return reply
}

type noteOrder struct {
	Since     timestamp `json:"since" doc:"Only those updated at or after this ISO 8601 time."`
	Sort      string    `json:"sort" enum:"created,updated,created_at"`
	Direction string    `json:"direction" enum:"asc,desc" doc:"Ignored without sort."`
	paging
}

func (a noteOrder) of(s scope, rows sequence[lineComment]) sequence[lineCommentReply] {
	rows = rows.where(a.Since != "", func(c lineComment) bool { return !c.UpdatedAt.Before(a.Since.time()) })
	if a.Sort == "updated" {
		rows = rows.sorted(func(a, b lineComment) int { return a.UpdatedAt.Compare(b.UpdatedAt) })
	}
	if a.Sort != "" && a.Direction == "desc" {
		rows = rows.reversed()
	}
	return rendered(rows, s.lineCommentReply)
}

type listReviewCommentsArguments struct {
	pullArguments
	noteOrder
}

var listReviewComments = defineList(kit.Spec{
	Name:        "github_list_review_comments",
	Description: "List the comments on a pull request's lines and files, oldest first.",
	Routes:      routes("GET", "/pulls/{pull_number}/comments"),
}, func(s scope, args listReviewCommentsArguments) (sequence[lineCommentReply], error) {
	_, err := s.findPull(args.PullNumber)
	return args.of(s, indexed(s.tx, reviewCommentsByPull, s.key(itoa(args.PullNumber)))), err
})

type listRepoReviewCommentsArguments struct {
	repoArguments
	noteOrder
}

var listRepoReviewComments = defineList(kit.Spec{
	Name:        "github_list_repo_review_comments",
	Description: "List the review comments on all of a repository's pull requests, oldest first.",
	Routes:      routes("GET", "/pulls/comments"),
}, func(s scope, args listRepoReviewCommentsArguments) (sequence[lineCommentReply], error) {
	return args.of(s, indexed(s.tx, reviewCommentsByRepo, s.repo.FullName)), nil
})

type reviewPageArguments struct {
	reviewArguments
	paging
}

var listCommentsOfReview = defineList(kit.Spec{
	Name:        "github_list_comments_of_review",
	Description: "List one review's comments.",
	Routes:      routes("GET", "/pulls/{pull_number}/reviews/{review_id}/comments"),
}, func(s scope, args reviewPageArguments) (sequence[lineCommentReply], error) {
	r, err := args.find(s)
	return rendered(indexed(s.tx, reviewCommentsByReview, r.key()), s.lineCommentReply), err
})
