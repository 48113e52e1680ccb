package github

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/graphql"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

func (v view) labelNames(ids []string) (names []string, err *graphql.Error) {
	for _, text := range ids {
		id := parseNodeID(text)
		_, l, found := rowOf(v.g, id, "Label", labels)
		if !found || l.Repo != v.repo.FullName {
			return nil, id.unknown()
		}
		names = append(names, l.Name)
	}
	return names, nil
}

// logins finds accounts by their node ids, which are hashes, among those that the repository knows.
func (v view) logins(f graphql.Field, ids []string) (logins []string, err *graphql.Error) {
	if len(ids) == 0 {
		return nil, nil
	}
	known := map[string]string{}
	for _, login := range v.people(f) {
		known[v.user(login).NodeID] = login
	}
	for _, id := range ids {
		if kind := parseNodeID(id).kind; known[id] == "" && (kind == "User" || kind == "Bot") {
			return nil, graphql.Unmodelled("GraphQL: the node id of an account that is no member of " + v.repo.FullName)
		} else if known[id] == "" {
			return nil, parseNodeID(id).unknown()
		}
		logins = append(logins, known[id])
	}
	return logins, nil
}

// triaged adds the labels and assignees that an input gives by id.
func (v view) triaged(f graphql.Field, input graphql.Args, args arguments) (arguments, *graphql.Error) {
	names, noLabel := v.labelNames(input.Strings("labelIds"))
	logins, noAccount := v.logins(f, input.Strings("assigneeIds"))
	if input.Has("labelIds") {
		args["labels"] = asList(names)
	}
	if input.Has("assigneeIds") {
		args["assignees"] = asList(logins)
	}
	return args, cmp.Or(noLabel, noAccount)
}

func planNewIssue(g *graph, f graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	id := parseNodeID(input.String("repositoryId"))
	v, found := g.repoOf(id)
	if !found {
		return plan{}, id.unknown()
	}
	args, err := v.triaged(f, input, given(input, "title", "body"))
	return plan{[]restCall{v.call(createIssue, args)}, shown(v, "issue", issues, view.issue)}, err
}

func planIssueUpdate(v view, f graphql.Field, t topic, input graphql.Args) ([]restCall, *graphql.Error) {
	args, err := v.triaged(f, input, lowerCase(given(input, "title", "body", "state"), "state"))
	return []restCall{v.onIssue(updateIssue, t, args)}, err
}

func planClosing(v view, _ graphql.Field, t topic, input graphql.Args) ([]restCall, *graphql.Error) {
	args := with(lowerCase(given(input, "stateReason state_reason"), "state_reason"), "state", stateClosed)
	if input.Has("duplicateIssueId") {
		id := parseNodeID(input.String("duplicateIssueId"))
		_, original, found := rowOf(v.g, id, "Issue", issues)
		if !found {
			return nil, id.unknown()
		}
		args["duplicate_issue_id"], args["state_reason"] = original.ID, "duplicate"
	}
	return []restCall{v.onIssue(updateIssue, t, args)}, nil
}

func planReopening(v view, _ graphql.Field, t topic, _ graphql.Args) ([]restCall, *graphql.Error) {
	return []restCall{v.onIssue(updateIssue, t, arguments{"state": stateOpen})}, nil
}

func planLabelling(v view, _ graphql.Field, t topic, input graphql.Args) ([]restCall, *graphql.Error) {
	names, err := v.labelNames(input.Strings("labelIds"))
	return []restCall{v.onIssue(addIssueLabels, t, arguments{"labels": asList(names)})}, err
}

// planUnlabelling takes labels off one at a time. Setting those that remain would be one call, but would undo
// what the same command adds at the same moment.
func planUnlabelling(v view, _ graphql.Field, t topic, input graphql.Args) (calls []restCall, err *graphql.Error) {
	names, err := v.labelNames(input.Strings("labelIds"))
	for _, name := range t.Labels {
		if slices.Contains(names, name) {
			calls = append(calls, v.onIssue(removeIssueLabel, t, arguments{"name": name}))
		}
	}
	return calls, err
}

func planAssignment(v view, f graphql.Field, t topic, input graphql.Args) ([]restCall, *graphql.Error) {
	logins, err := v.logins(f, input.Strings("actorIds"))
	return []restCall{v.onIssue(updateIssue, t, arguments{"assignees": asList(append(logins, input.Strings("actorLogins")...))})}, err
}

func planNewComment(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	id := parseNodeID(input.String("subjectId"))
	v, t, found := g.topicOf(id)
	if !found {
		return plan{}, id.unknown()
	}
	return plan{[]restCall{v.onIssue(createIssueComment, t, given(input, "body"))}, func(g *graph, made string) graphql.Fields {
		edge := shown(v, "node", comments, view.comment)(g, made)
		edge["cursor"] = graphql.Cursor(int64(t.commentCount(g.tx) - 1))
		return graphql.Fields{"commentEdge": &graphql.Object{Type: "IssueCommentEdge", Fields: edge}, "subject": g.in(v.repo).topic(t)}
	}}, nil
}

func planCommentUpdate(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	id := parseNodeID(input.String("id"))
	v, c, found := rowOf(g, id, "IssueComment", comments)
	if !found {
		return plan{}, id.unknown()
	}
	update := v.call(updateIssueComment, with(given(input, "body"), "comment_id", c.ID))
	return plan{[]restCall{update}, shown(v, "issueComment", comments, view.comment)}, nil
}

func planCommentDeletion(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	id := parseNodeID(input.String("id"))
	v, c, found := rowOf(g, id, "IssueComment", comments)
	if !found {
		return plan{}, id.unknown()
	}
	return plan{[]restCall{v.call(deleteIssueComment, arguments{"comment_id": c.ID})}, func(*graph, string) graphql.Fields { return graphql.Fields{} }}, nil
}

func planReaction(g *graph, f graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	id := parseNodeID(input.String("subjectId"))
	var react restCall
	if v, t, found := g.topicOf(id); found {
		react = v.onIssue(createReaction, t, arguments{})
	} else if v, c, found := rowOf(g, id, "IssueComment", comments); found {
		react = v.call(createReaction, arguments{"comment_id": c.ID})
	} else if v, c, found := rowOf(g, id, "PullRequestReviewComment", reviewComments); found {
		react = v.call(createReaction, arguments{"review_comment_id": c.ID})
	} else if id.kind == "Release" || id.kind == "PullRequestReview" {
		return plan{}, graphql.Unmodelled("GraphQL: a reaction to a " + id.kind)
	} else {
		return plan{}, id.unknown()
	}
	for _, name := range reactionNames {
		if name.graphQL == input.String("content") {
			react.args["content"] = name.rest
		}
	}
	return plan{[]restCall{react}, func(g *graph, made string) graphql.Fields {
		return graphql.Fields{"subject": g.node(f, id.text), "reaction": &graphql.Object{Type: "Reaction", Fields: graphql.Fields{
			"id": nodeID("Reaction", made), "content": input["content"], "user": g.in(repo{}).person(agentLogin),
		}}}
	}}, nil
}

func planNewPull(g *graph, _ graphql.Field, input graphql.Args) (plan, *graphql.Error) {
	id := parseNodeID(input.String("repositoryId"))
	v, found := g.repoOf(id)
	if !found {
		return plan{}, id.unknown()
	}
	create := v.call(createPullRequest, given(input, "title", "body", "draft", "baseRefName base", "headRefName head"))
	return plan{[]restCall{create}, shown(v, "pullRequest", pulls, view.pull)}, nil
}

// planPullUpdate sets labels and assignees as REST does, on the pull request's issue.
func planPullUpdate(v view, f graphql.Field, t topic, input graphql.Args) (calls []restCall, err *graphql.Error) {
	own := lowerCase(given(input, "title", "body", "state", "baseRefName base"), "state")
	asIssue, err := v.triaged(f, input, arguments{})
	if len(own) > 0 || len(asIssue) == 0 {
		calls = append(calls, v.onPull(updatePullRequest, t.Number, own))
	}
	if len(asIssue) > 0 {
		calls = append(calls, v.onIssue(updateIssue, t, asIssue))
	}
	return calls, err
}

// planReviewRequests replaces the requests that stand, unless the input asks for their union with its own.
func planReviewRequests(v view, f graphql.Field, t topic, input graphql.Args) (calls []restCall, err *graphql.Error) {
	p, _ := v.findPull(t.Number)
	wanted, err := v.logins(f, append(input.Strings("userIds"), input.Strings("botIds")...))
	wanted = append(wanted, input.Strings("userLogins")...)
	for _, login := range input.Strings("botLogins") {
		wanted = append(wanted, strings.TrimSuffix(login, botSuffix)+botSuffix)
	}
	change := func(op *kit.Operation, logins, except []string) {
		logins = slices.DeleteFunc(slices.Clone(logins), func(login string) bool { return hasName(except, login) })
		if len(logins) > 0 {
			calls = append(calls, v.onPull(op, t.Number, arguments{"reviewers": asList(logins)}))
		}
	}
	change(requestReviewers, wanted, p.RequestedReviewers)
	if !input.Bool("union") {
		change(removeRequestedReviewers, p.RequestedReviewers, wanted)
	}
	if calls == nil {
		change(requestReviewers, wanted, nil)
	}
	return calls, err
}
