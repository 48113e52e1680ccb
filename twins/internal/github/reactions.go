package github

import (
	"net/http"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// What can be reacted to. A pull request counts as an issue.
const (
	onIssue         = "issue"
	onIssueComment  = "issue_comment"
	onReviewComment = "review_comment"
)

type reaction struct {
	record
	SubjectType string    `json:"subject_type" enum:"issue,issue_comment,review_comment"`
	SubjectID   int64     `json:"subject_id" doc:"The id of the issue, pull request or comment."`
	Content     string    `json:"content" enum:"+1,-1,laugh,confused,heart,hooray,rocket,eyes"`
	User        string    `json:"user"`
	CreatedAt   time.Time `json:"created_at"`
}

func (r reaction) subject() string { return keyOf(r.SubjectType, itoa(r.SubjectID)) }

var (
	reactions          = kit.NewTable(service, "reactions", func(r *reaction) string { return r.key() })
	reactionsBySubject = reactions.Index(func(r *reaction) string { return r.subject() })
	reactionsByContent = reactions.Index(func(r *reaction) string { return keyOf(r.subject(), r.Content) })
	reactionsByUser    = reactions.Index(func(r *reaction) string { return keyOf(r.subject(), r.Content, r.User) })
)

type reactionReply struct {
	identity
	Content   string    `json:"content"`
	User      userReply `json:"user"`
	CreatedAt time.Time `json:"created_at"`
}

func (s scope) reactionReply(r reaction) reactionReply {
	return reactionReply{identify("Reaction", r.ID), r.Content, s.user(r.User), r.CreatedAt}
}

type subjectArguments struct {
	repoArguments
	IssueNumber     *int64 `json:"issue_number" doc:"An issue or pull request. Give this or one of the comment ids."`
	CommentID       *int64 `json:"comment_id" doc:"A comment on an issue or pull request."`
	ReviewCommentID *int64 `json:"review_comment_id" doc:"A comment on a line of a pull request."`
}

var reactionPaths = []string{
	"/issues/{issue_number}/reactions", "/issues/comments/{comment_id}/reactions", "/pulls/comments/{review_comment_id}/reactions",
}

func reactionRoutes(method, end string) []string {
	return each(reactionPaths, func(path string) string { return routes(method, path+end)[0] })
}

// find gives a reaction that has only its subject, and the path of that subject's reactions.
func (a subjectArguments) find(s scope) (on reaction, path string, err error) {
	switch {
	case a.IssueNumber != nil:
		t, err := s.findTopic(*a.IssueNumber)
		return reaction{SubjectType: onIssue, SubjectID: t.ID}, reactionPaths[0], err
	case a.CommentID != nil:
		c, err := find(s, comments, *a.CommentID)
		return reaction{SubjectType: onIssueComment, SubjectID: c.ID}, reactionPaths[1], err
	case a.ReviewCommentID != nil:
		c, err := find(s, reviewComments, *a.ReviewCommentID)
		return reaction{SubjectType: onReviewComment, SubjectID: c.ID}, reactionPaths[2], err
	default:
		return on, "", notSupplied("issue_number")
	}
}

type createReactionArguments struct {
	subjectArguments
	Content string `json:"content" arg:"required" enum:"+1,-1,laugh,confused,heart,hooray,rocket,eyes"`
}

var createReaction = define(kit.Spec{
	Name:        "github_create_reaction",
	Description: "React with an emoji to an issue, a pull request or a comment.",
	Routes:      reactionRoutes("POST", ""),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createReactionArguments) (reactionReply, error) {
	r, _, err := args.find(s)
	if err != nil {
		return reactionReply{}, err
	}
	if earlier, found := reactionsByUser.Last(s.tx, keyOf(r.subject(), args.Content, s.login)); found {
		s.tx.SetStatus(http.StatusOK)
		return s.reactionReply(earlier), nil
	}
	r.record, r.Content, r.User, r.CreatedAt = record{nextID(s.tx, reactions, firstReactionID), s.repo.FullName}, args.Content, s.login, s.now()
	reactions.Put(s.tx, r)
	return s.reactionReply(r), nil
})

type listReactionsArguments struct {
	subjectArguments
	Content string `json:"content" enum:"+1,-1,laugh,confused,heart,hooray,rocket,eyes"`
	paging
}

var listReactions = define(kit.Spec{
	Name:        "github_list_reactions",
	Description: "List the reactions to an issue, a pull request or a comment.",
	Routes:      reactionRoutes("GET", ""),
	Effect:      kit.List,
}, func(s scope, args listReactionsArguments) (list[reactionReply], error) {
	on, path, err := args.find(s)
	if err != nil {
		return nil, err
	}
	rows := indexed(s.tx, reactionsBySubject, on.subject())
	if args.Content != "" {
		rows = indexed(s.tx, reactionsByContent, keyOf(on.subject(), args.Content))
	}
	return turnPage(s.tx, routes("GET", path)[0], args, rendered(rows, s.reactionReply)), nil
})

type deleteReactionArguments struct {
	subjectArguments
	ReactionID int64 `json:"reaction_id" arg:"required"`
}

var deleteReaction = define(kit.Spec{
	Name:        "github_delete_reaction",
	Description: "Take back a reaction of yours.",
	Routes:      reactionRoutes("DELETE", "/{reaction_id}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args deleteReactionArguments) (noContent, error) {
	on, _, err := args.find(s)
	if err != nil {
		return noContent{}, err
	}
	r, err := find(s, reactions, args.ReactionID)
	switch {
	case err != nil || r.subject() != on.subject():
		return noContent{}, notFound()
	case r.User != s.login:
		return noContent{}, notAccessible()
	}
	reactions.Delete(s.tx, r.key())
	return noContent{}, nil
})

// reactionCounts is the summary that issues and comments carry.
type reactionCounts struct {
	Total      int    `json:"total_count"`
	ThumbsUp   int    `json:"+1"`
	ThumbsDown int    `json:"-1"`
	Laugh      int    `json:"laugh"`
	Hooray     int    `json:"hooray"`
	Confused   int    `json:"confused"`
	Heart      int    `json:"heart"`
	Rocket     int    `json:"rocket"`
	Eyes       int    `json:"eyes"`
	URL        string `json:"url"`
}

func (s scope) reactionsOf(kind string, id int64, subjectURL string) reactionCounts {
	subject := keyOf(kind, itoa(id))
	counts := reactionCounts{Total: reactionsBySubject.Count(s.tx, subject), URL: subjectURL + "/reactions"}
	if counts.Total > 0 {
		of := func(content string) int { return reactionsByContent.Count(s.tx, keyOf(subject, content)) }
		counts.ThumbsUp, counts.ThumbsDown, counts.Laugh, counts.Hooray = of("+1"), of("-1"), of("laugh"), of("hooray")
		counts.Confused, counts.Heart, counts.Rocket, counts.Eyes = of("confused"), of("heart"), of("rocket"), of("eyes")
	}
	return counts
}
