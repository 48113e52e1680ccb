package github

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/graphql"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

var reviewThreadsByPull = reviewComments.Index(func(c *lineComment) string {
	return onlyIf(!c.Pending && c.InReplyTo == 0, keyOf(c.Repo, itoa(c.PullNumber)))
})

var repliesByThread = reviewComments.Index(func(c *lineComment) string { return onlyIf(!c.Pending && c.InReplyTo != 0, itoa(c.InReplyTo)) })

func (r review) isVerdict() bool {
	return r.State == approved || r.State == changesRequested || r.State == dismissed
}

// latestReviews is the last of each person's reviews among those that count, oldest first.
func (s scope) latestReviews(p pull, counts func(review) bool) (latest []review) {
	met := map[string]bool{}
	for r := range reviewsByPull.Scan(s.tx, s.key(itoa(p.Number)), kit.Range{NewestFirst: true}) {
		if counts(*r) && !met[r.User] {
			met[r.User], latest = true, append(latest, *r)
		}
	}
	slices.Reverse(latest)
	return latest
}

// reviewDecision is "" if nobody has given a verdict and the base needs none.
func (s scope) reviewDecision(p pull) string {
	rules, verdicts := s.rules(p.Base.Ref), each(s.latestReviews(p, review.isVerdict), func(r review) string { return r.State })
	switch {
	case slices.Contains(verdicts, changesRequested):
		return changesRequested
	case s.unmetReviews(rules, p) != "":
		return "REVIEW_REQUIRED"
	default:
		return onlyIf(slices.Contains(verdicts, approved), approved)
	}
}

func (v view) addReviewFields(p pull, fields graphql.Fields) {
	number := arguments{"pull_number": p.Number}
	all := func(f graphql.Field) sequence[review] {
		rows := indexed(v.tx, reviewsByPull, v.key(itoa(p.Number)))
		f.Spend(rows.count)
		return rows
	}
	listed := func(f graphql.Field, rows sequence[review]) any {
		return v.g.listed(f, v.call(listReviews, number), rowsOf(rows, v.review))
	}
	latest := func(counts func(review) bool) func(graphql.Field) any {
		return func(f graphql.Field) any {
			all(f)
			return listed(f, sequenceOf(v.latestReviews(p, counts)))
		}
	}
	fields["reviews"] = func(f graphql.Field) any {
		author, states := f.String("author"), f.Strings("states")
		return listed(f, all(f).where(true, func(r review) bool {
			return (r.State != pendingReview || r.User == agentLogin) && (len(states) == 0 || slices.Contains(states, r.State)) &&
				(author == "" || hasName([]string{author, author + botSuffix}, r.User))
		}))
	}
	fields["latestReviews"] = latest(func(r review) bool { return r.State != pendingReview && r.User != p.User })
	fields["latestOpinionatedReviews"] = latest(review.isVerdict)
	fields["reviewDecision"] = func(f graphql.Field) any {
		all(f)
		v.g.note(v.call(listReviews, number), background)
		return orNull(v.reviewDecision(p))
	}
	fields["reviewRequests"] = func(f graphql.Field) any {
		return connect(f, sequenceOf(p.RequestedReviewers), func(login string) *graphql.Object {
			reviewer := v.account(cmp.Or(onlyIf(strings.HasSuffix(login, botSuffix), "Bot"), "User"), login)
			return &graphql.Object{Type: "ReviewRequest", Fields: graphql.Fields{"requestedReviewer": reviewer}}
		})
	}
	fields["reviewThreads"] = func(f graphql.Field) any {
		return v.g.listed(f, v.call(listReviewComments, number), rowsOf(indexed(v.tx, reviewThreadsByPull, v.key(itoa(p.Number))), v.reviewThread))
	}
}

func (v view) review(r review) *graphql.Object {
	return &graphql.Object{Type: "PullRequestReview", ID: r.key(), Fields: v.authored(r.User, graphql.Fields{
		"id": nodeID("PullRequestReview", r.key()), "databaseId": r.ID, "state": r.State, "body": r.Body, "submittedAt": r.SubmittedAt,
		"url": v.htmlURL("/pull/" + itoa(r.PullNumber) + "#pullrequestreview-" + r.key()), "commit": lazily(v.commitNamed, r.CommitID),
		"comments": func(f graphql.Field) any {
			list := v.call(listCommentsOfReview, arguments{"pull_number": r.PullNumber, "review_id": r.ID})
			return v.g.listed(f, list, rowsOf(indexed(v.tx, reviewCommentsByReview, r.key()), v.reviewComment))
		},
	})}
}

// outdated reports whether the file has changed since the comment was made.
func (s scope) outdated(c lineComment) bool {
	p, _ := s.findPull(c.PullNumber)
	then, _ := lookUp(s.tx, s.commitAt(c.CommitID).Tree, c.Path)
	now, _ := lookUp(s.tx, s.commitAt(p.Head.SHA).Tree, c.Path)
	return then != now
}

// placed gives the fields that need the comment found in the pull request's diff.
func (v view) placed(c lineComment) func(func(lineCommentReply) any) func(graphql.Field) any {
	return measured(func() (lineCommentReply, int) {
		reply := v.lineCommentReply(c)
		return reply, 1 + len(reply.DiffHunk)>>10
	})
}

func lineOf(reply lineCommentReply) any {
	if reply.Line == 0 {
		return nil
	}
	return reply.Line
}

// reviewThread has the id of its first comment.
func (v view) reviewThread(first lineComment) *graphql.Object {
	return &graphql.Object{Type: "PullRequestReviewThread", Fields: graphql.Fields{
		"id": nodeID("PullRequestReviewThread", first.key()), "path": first.Path, "line": v.placed(first)(lineOf),
		"isResolved": first.ResolvedBy != "", "isCollapsed": first.ResolvedBy != "", "isOutdated": v.outdated(first),
		"comments": func(f graphql.Field) any {
			replies := repliesByThread.All(v.tx, first.key())
			f.Spend(len(replies))
			return connect(f, sequenceOf(append([]lineComment{first}, replies...)), v.reviewComment)
		},
	}}
}

func (v view) reviewComment(c lineComment) *graphql.Object {
	placed := v.placed(c)
	return &graphql.Object{Type: "PullRequestReviewComment", ID: c.key(), Fields: v.authored(c.User, graphql.Fields{
		"id": nodeID("PullRequestReviewComment", c.key()), "databaseId": c.ID, "fullDatabaseId": c.key(), "body": c.Body, "path": c.Path,
		"line": placed(lineOf), "diffHunk": placed(func(r lineCommentReply) any { return r.DiffHunk }), "outdated": v.outdated(c),
		"url":       v.htmlURL("/pull/" + itoa(c.PullNumber) + "#discussion_r" + c.key()),
		"createdAt": c.CreatedAt, "updatedAt": c.UpdatedAt, "reactionGroups": v.reactionGroups(onReviewComment, c.ID),
	})}
}

// reviewCommentNode finds a review comment or a thread, or is nil.
func (g *graph) reviewCommentNode(id globalID) *graphql.Object {
	render := map[string]func(view, lineComment) *graphql.Object{"PullRequestReviewComment": view.reviewComment, "PullRequestReviewThread": view.reviewThread}
	v, c, found := rowOf(g, id, id.kind, reviewComments)
	if !found || render[id.kind] == nil {
		return nil
	}
	v.reads(getReviewComment, arguments{"comment_id": c.ID})
	return render[id.kind](v, c)
}

// asNote is a new thread's comment, as REST takes it.
func asNote(input graphql.Args) arguments {
	if input.String("subjectType") == "FILE" {
		return given(input, "body", "path")
	}
	args := given(input, "body", "path", "line", "side", "startLine start_line")
	if input.Has("startLine") {
		args["start_side"] = input["startSide"]
	}
	return args
}

func (g *graph) pullOf(input graphql.Args) (view, pull, *graphql.Error) {
	id := parseNodeID(input.String("pullRequestId"))
	v, p, found := rowOf(g, id, "PullRequest", pulls)
	if !found {
		return v, p, id.unknown()
	}
	return v, p, nil
}

// reviewOf finds the review that an input names, or else the agent's pending one of its pull request.
func (g *graph) reviewOf(input graphql.Args) (view, review, *graphql.Error) {
	if input.Has("pullRequestReviewId") {
		id := parseNodeID(input.String("pullRequestReviewId"))
		v, r, found := rowOf(g, id, "PullRequestReview", reviews)
		if !found {
			return v, r, id.unknown()
		}
		return v, r, nil
	}
	v, p, err := g.pullOf(input)
	r, found := pendingReviews.Last(g.tx, keyOf(p.Repo, itoa(p.Number), agentLogin))
	if err == nil && !found {
		err = graphql.Unmodelled("GraphQL: starting a review without addPullRequestReview")
	}
	return v, r, err
}

func planNewReview(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	v, p, err := g.pullOf(input)
	args := given(input, "event", "body", "commitOID commit_id")
	if input.Has("threads") {
		args["comments"] = asList(each(input.Objects("threads"), asNote))
	}
	return plan{[]restCall{v.onPull(createReview, p.Number, args)}, shown(v, "pullRequestReview", reviews, view.review)}, err
}

func planReviewSubmission(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	v, r, err := g.reviewOf(input)
	submit := v.onPull(submitReview, r.PullNumber, with(given(input, "event", "body"), "review_id", r.ID))
	return plan{[]restCall{submit}, shown(v, "pullRequestReview", reviews, view.review)}, err
}

func planReviewDeletion(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	v, r, err := g.reviewOf(input)
	return plan{[]restCall{v.onPull(deletePendingReview, r.PullNumber, arguments{"review_id": r.ID})}, func(g *graph, _ string) graphql.Fields {
		return graphql.Fields{"pullRequestReview": g.in(v.repo).review(r)}
	}}, err
}

func planNewThread(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	v, r, err := g.reviewOf(input)
	if err == nil && (r.State != pendingReview || r.User != agentLogin) {
		err = &graphql.Error{Type: "UNPROCESSABLE", Message: "Review must be your own pending one"}
	}
	return plan{[]restCall{v.onPull(addPendingReviewComment, r.PullNumber, asNote(input))}, shown(v, "thread", reviewComments, view.reviewThread)}, err
}

func (g *graph) threadOf(text string) (view, lineComment, *graphql.Error) {
	id := parseNodeID(text)
	v, first, found := rowOf(g, id, "PullRequestReviewThread", reviewComments)
	if !found {
		return v, first, id.unknown()
	}
	return v, first, nil
}

func planThreadReply(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	v, first, err := g.threadOf(input.String("pullRequestReviewThreadId"))
	reply := v.onPull(replyToReviewComment, first.PullNumber, with(given(input, "body"), "comment_id", first.ID))
	return plan{[]restCall{reply}, shown(v, "comment", reviewComments, view.reviewComment)}, err
}

func planResolution(resolved bool) mutation {
	return func(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
		v, first, err := g.threadOf(input.String("threadId"))
		resolve := v.call(resolveReviewThread, arguments{"comment_id": first.ID, "resolved": resolved})
		return plan{[]restCall{resolve}, shown(v, "thread", reviewComments, view.reviewThread)}, err
	}
}
