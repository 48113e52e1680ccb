package github

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type comment struct {
	record
	IssueNumber int64     `json:"issue_number"`
	Body        string    `json:"body"`
	User        string    `json:"user"`
	CreatedAt   time.Time `json:"created_at"`
	UpdatedAt   time.Time `json:"updated_at"`
}

var (
	comments        = kit.NewTable(service, "issue_comments", func(c *comment) string { return c.key() })
	commentsByRepo  = comments.Index(func(c *comment) string { return c.Repo })
	commentsByIssue = comments.Index(func(c *comment) string { return keyOf(c.Repo, itoa(c.IssueNumber)) })
)

type commentReply struct {
	identity
	Body              string         `json:"body"`
	CreatedAt         time.Time      `json:"created_at"`
	UpdatedAt         time.Time      `json:"updated_at"`
	User              userReply      `json:"user"`
	AuthorAssociation string         `json:"author_association"`
	Reactions         reactionCounts `json:"reactions"`
	URL               string         `json:"url"`
	HTMLURL           string         `json:"html_url"`
	IssueURL          string         `json:"issue_url"`
}

func (s scope) commentReply(c comment) commentReply {
	issue := "/issues/" + itoa(c.IssueNumber)
	return commentReply{
		identity: identify("IssueComment", c.ID), Body: c.Body, CreatedAt: c.CreatedAt, UpdatedAt: c.UpdatedAt,
		User: s.user(c.User), AuthorAssociation: s.association(c.User), Reactions: s.reactionsOf(onIssueComment, c.ID, s.url("/issues/comments/"+c.key())),
		URL: s.url("/issues/comments/" + c.key()), HTMLURL: s.htmlURL(issue + "#issuecomment-" + c.key()), IssueURL: s.url(issue),
	}
}

type commentBody struct {
	Body string `json:"body" arg:"required" doc:"Markdown."`
}

func (b commentBody) check() error {
	if strings.TrimSpace(b.Body) == "" {
		return badValue("IssueComment", "body", "missing_field", "Body cannot be blank")
	}
	return checkLength("IssueComment", "body", b.Body, longestBody)
}

func (s scope) emitComment(action string, c comment) {
	s.emit("issue_comment."+action, func(s scope) payload { return s.commentPayload(c) })
}

type createCommentArguments struct {
	issueArguments
	commentBody
}

var createIssueComment = define(kit.Spec{
	Name:        "github_create_issue_comment",
	Description: "Comment on an issue or pull request.",
	Routes:      routes("POST", "/issues/{issue_number}/comments"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createCommentArguments) (commentReply, error) {
	t, err := s.findTopic(args.IssueNumber)
	if err = cmp.Or(err, args.check()); err != nil {
		return commentReply{}, err
	}
	c := comment{record{nextID(s.tx, comments, firstCommentID), t.Repo}, t.Number, args.Body, s.login, s.now(), s.now()}
	comments.Put(s.tx, c)
	s.emitComment("created", c)
	return s.commentReply(c), nil
})

type commentArguments struct {
	repoArguments
	CommentID int64 `json:"comment_id" arg:"required"`
}

var getIssueComment = define(kit.Spec{
	Name:        "github_get_issue_comment",
	Description: "Get a comment by its id.",
	Routes:      routes("GET", "/issues/comments/{comment_id}"),
	Effect:      kit.Read,
}, func(s scope, args commentArguments) (commentReply, error) {
	c, err := find(s, comments, args.CommentID)
	return s.commentReply(c), err
})

type updateCommentArguments struct {
	commentArguments
	commentBody
}

var updateIssueComment = define(kit.Spec{
	Name:        "github_update_issue_comment",
	Description: "Replace a comment's text.",
	Routes:      routes("PATCH", "/issues/comments/{comment_id}"),
	Effect:      kit.Update,
}, func(s scope, args updateCommentArguments) (commentReply, error) {
	c, err := find(s, comments, args.CommentID)
	if err = cmp.Or(err, args.check()); err != nil {
		return commentReply{}, err
	}
	if c.Body != args.Body {
		c.Body, c.UpdatedAt = args.Body, s.now()
		comments.Put(s.tx, c)
		s.emitComment("edited", c)
	}
	return s.commentReply(c), nil
})

var deleteIssueComment = define(kit.Spec{
	Name:        "github_delete_issue_comment",
	Description: "Delete a comment.",
	Routes:      routes("DELETE", "/issues/comments/{comment_id}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args commentArguments) (noContent, error) {
	c, err := find(s, comments, args.CommentID)
	if err == nil {
		comments.Delete(s.tx, c.key())
		s.emitComment("deleted", c)
	}
	return noContent{}, err
})

type listCommentsArguments struct {
	issueArguments
	Since timestamp `json:"since" doc:"Only those updated at or after this ISO 8601 time."`
	paging
}

func commentsSince(rows sequence[comment], since timestamp) sequence[comment] {
	return rows.where(since != "", func(c comment) bool { return !c.UpdatedAt.Before(since.time()) })
}

var listIssueComments = defineList(kit.Spec{
	Name:        "github_list_issue_comments",
	Description: "List the comments on an issue or pull request, oldest first.",
	Routes:      routes("GET", "/issues/{issue_number}/comments"),
}, func(s scope, args listCommentsArguments) (sequence[commentReply], error) {
	_, err := s.findTopic(args.IssueNumber)
	rows := indexed(s.tx, commentsByIssue, s.key(itoa(args.IssueNumber)))
	return rendered(commentsSince(rows, args.Since), s.commentReply), err
})

type listRepoCommentsArguments struct {
	repoArguments
	Since     timestamp `json:"since" doc:"Only those updated at or after this ISO 8601 time."`
	Sort      string    `json:"sort" enum:"created,updated"`
	Direction string    `json:"direction" enum:"asc,desc" doc:"Ignored without sort."`
	paging
}

var listRepoComments = defineList(kit.Spec{
	Name:        "github_list_repo_comments",
	Description: "List the comments on all of a repository's issues and pull requests, oldest first.",
	Routes:      routes("GET", "/issues/comments"),
}, func(s scope, args listRepoCommentsArguments) (sequence[commentReply], error) {
	rows := commentsSince(indexed(s.tx, commentsByRepo, s.repo.FullName), args.Since)
	if args.Sort == "updated" {
		rows = rows.sorted(func(a, b comment) int { return a.UpdatedAt.Compare(b.UpdatedAt) })
	}
	if args.Sort != "" && args.Direction == "desc" {
		rows = rows.reversed()
	}
	return rendered(rows, s.commentReply), nil
})
