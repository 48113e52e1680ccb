package github

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/graphql"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

var (
	issuesByRepo  = issues.Index(func(t *topic) string { return t.Repo })
	issuesByState = issues.Index(func(t *topic) string { return keyOf(t.Repo, t.State) })
	// pullsThatClose are the few whose text says that they fix an issue.
	pullsThatClose = pulls.Index(func(p *pull) string {
		return onlyIf(strings.Contains(p.Body, "#") && closingWords.MatchString(p.Body), p.Repo)
	})
)

// numbered finds an issue or a pull request, or with no kind whichever has the number.
func (v view) numbered(f graphql.Field, number int64, kind string) any {
	th, found := v.thread(number)
	if kind == "PullRequest" || (kind == "" && th.Pull) {
		v.g.note(v.call(getPullRequest, arguments{"pull_number": number}), roleOf(f, "PullRequest", subject))
	} else {
		v.g.note(v.call(getIssue, arguments{"issue_number": number}), roleOf(f, "Issue", subject))
	}
	if !found || (kind != "" && th.Pull != (kind == "PullRequest")) {
		name := map[string]string{"": "an issue or pull request", "Issue": "an Issue", "PullRequest": "a PullRequest"}[kind]
		return unresolved("%s with the number of %d", name, number)
	}
	return v.topic(v.topicOf(th))
}

func (v view) topic(t topic) *graphql.Object {
	if p, err := v.findPull(t.Number); err == nil {
		return v.pull(p)
	}
	return v.issue(t)
}

func (v view) authored(login string, more graphql.Fields) graphql.Fields {
	more["author"], more["authorAssociation"], more["viewerDidAuthor"] = lazily(v.actor, login), v.association(login), login == agentLogin
	return more
}

// topicObject adds what issues and pull requests share to the fields of one.
func (v view) topicObject(kind, page string, t topic, own graphql.Fields) *graphql.Object {
	maps.Copy(own, v.authored(t.User, graphql.Fields{
		"id": nodeID(kind, t.key()), "databaseId": t.ID, "fullDatabaseId": t.key(), "number": t.Number, "title": t.Title, "body": t.Body,
		"url": v.htmlURL(page + itoa(t.Number)), "closed": t.State == stateClosed, "repository": v.ownRepository,
		"createdAt": t.CreatedAt, "updatedAt": t.lastActivity(v.tx), "closedAt": t.ClosedAt, "reactionGroups": v.reactionGroups(onIssue, t.ID),
		"assignees":      func(f graphql.Field) any { return connect(f, sequenceOf(t.Assignees), v.person) },
		"assignedActors": func(f graphql.Field) any { return connect(f, sequenceOf(t.Assignees), v.person) },
		"labels": func(f graphql.Field) any {
			v.g.note(v.call(listIssueLabels, arguments{"issue_number": t.Number}), background)
			return connect(f, inLabelOrder(f, rendered(sequenceOf(t.Labels), func(name string) label {
				l, _ := v.findLabel(name)
				return l
			})), v.label)
		},
		"comments": func(f graphql.Field) any {
			rows := rowsOf(indexed(v.tx, commentsByIssue, v.key(itoa(t.Number))), v.comment)
			if !f.Has("first") && !f.Has("last") {
				return graphql.Connect(f, rows)
			}
			return v.g.listed(f, v.call(listIssueComments, arguments{"issue_number": t.Number}), rows)
		},
	}))
	return &graphql.Object{Type: kind, ID: t.key(), Fields: own}
}

func (v view) issue(t topic) *graphql.Object {
	return v.topicObject("Issue", "/issues/", t, graphql.Fields{
		"state": enum(t.State), "stateReason": enum(orZero(t.StateReason)), "subIssuesSummary": &graphql.Object{Type: "SubIssuesSummary"},
		"closedByPullRequestsReferences": func(f graphql.Field) any {
			rows := filtered(f, indexed(v.tx, pullsThatClose, v.repo.FullName), true, func(p pull) bool {
				return (p.State == stateOpen || p.Merged || f.Bool("includeClosedPrs")) &&
					slices.ContainsFunc(v.closedBy(p), func(fixed topic) bool { return fixed.ID == t.ID })
			})
			if f.Bool("orderByState") {
				rows = rows.sorted(func(a, b pull) int { return cmp.Compare(b.State, a.State) })
			}
			return connect(f, rows, v.pull)
		},
	})
}

// closedBy are the issues that merging a pull request closes.
func (s scope) closedBy(p pull) (fixed []topic) {
	met := map[string]bool{}
	for _, match := range closingWords.FindAllStringSubmatch(p.Body, -1) {
		if th, found := threads.Get(s.tx, s.key(match[1])); found && !th.Pull && !met[th.ID] && p.Base.Ref == s.repo.DefaultBranch {
			met[th.ID], fixed = true, append(fixed, s.topicOf(th))
		}
	}
	return fixed
}

// restState is REST's word for a set of GraphQL's states.
func restState(states []string) string {
	switch open := slices.Contains(states, "OPEN"); {
	case len(states) == 0 || (open && slices.ContainsFunc(states, func(state string) bool { return state != "OPEN" })):
		return stateAll
	case open:
		return stateOpen
	default:
		return stateClosed
	}
}

func hasAnyLabel(t topic, names []string) bool {
	return len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return hasName(t.Labels, name) })
}

func (v view) issues(f graphql.Field) any {
	filter := f.Object("filterBy")
	state, names := restState(append(f.Strings("states"), filter.Strings("states")...)), append(f.Strings("labels"), filter.Strings("labels")...)
	rows := indexed(v.tx, issuesByState, v.key(state))
	if state == stateAll {
		rows = indexed(v.tx, issuesByRepo, v.repo.FullName)
	}
	rest := listIssuesArguments{Assignee: filter.String("assignee"), Creator: filter.String("createdBy"), Since: timestamp(filter.String("since"))}
	mentioned := filter.String("mentioned")
	if mentioned != "" {
		f.Spend(commentsByRepo.Count(v.tx, v.repo.FullName))
	}
	rows = filtered(f, rows, len(names) > 0 || rest.Assignee+rest.Creator+string(rest.Since)+mentioned != "", func(t topic) bool {
		return rest.matches(t) && hasAnyLabel(t, names) && !t.lastActivity(v.tx).Before(rest.Since.time()) && (mentioned == "" || v.mentions(t, mentioned))
	})
	args := given(filter, "assignee", "createdBy creator", "since")
	if args["state"] = state; len(names) > 0 {
		args["labels"] = strings.Join(names, ",")
	}
	return v.g.listed(f, v.call(listIssues, args), orderedRows(v.tx, f, rows, func(t topic) topic { return t }, v.issue))
}

// orderedRows sorts by orderBy. Without one, GraphQL lists the oldest first.
func orderedRows[T any](tx *kit.Tx, f graphql.Field, rows sequence[T], topicOf func(T) topic, render func(T) *graphql.Object) graphql.Rows {
	sort := map[string]string{"UPDATED_AT": "updated", "COMMENTS": "comments"}[f.Object("orderBy").String("field")]
	if sort != "" {
		f.Spend(rows.count)
	}
	return rankedRows(tx, rows, sort, descending(f.Args), topicOf, render)
}

// rankedRows gives each issue or pull request a cursor that outlasts changes to the list, as GitHub's do: an
// agent that closes the issues of one page must find the next page whole.
func rankedRows[T any](tx *kit.Tx, rows sequence[T], sort string, reverse bool, topicOf func(T) topic, render func(T) *graphql.Object) graphql.Rows {
	const numberBits = 24
	rank := func(row T) int64 {
		t := topicOf(row)
		key := t.CreatedAt.Unix()
		switch sort {
		case "updated":
			key = t.lastActivity(tx).Unix()
		case "comments":
			key = int64(t.commentCount(tx))
		}
		return key<<numberBits + t.Number
	}
	if sort != "" {
		rows = rows.sorted(func(a, b T) int { return cmp.Compare(rank(a), rank(b)) })
	}
	sign := int64(1)
	if reverse {
		rows, sign = rows.reversed(), -1
	}
	ranked := rowsOf(rows, render)
	ranked.Rank = func(n int) int64 { return sign * rank(rows.nth(n)) }
	return ranked
}

func (g *graph) search(f graphql.Field) any {
	search := restCall{searchIssues, arguments{"q": f.String("query")}}
	g.note(search, subject)
	found, err := findTopics(g.tx, searchArguments{Q: f.String("query")})
	if err != nil {
		return &graphql.Error{Type: "UNPROCESSABLE", Message: "The search query is not valid."}
	}
	f.Spend(found.examined)
	// A search has no end to count from: GitHub reads last as first, and gh relies on that.
	f.Args = graphql.Args{"first": f.Int("first") + f.Int("last"), "after": f.String("after"), "before": f.String("before")}
	rows := rowsOf(found.hits, func(c candidate) *graphql.Object { return view{c.scope, g}.topic(c.topic) })
	rows.More = graphql.Fields{"issueCount": rows.Count}
	return g.listed(f, search, rows)
}

func (v view) comment(c comment) *graphql.Object {
	th, _ := v.thread(c.IssueNumber)
	page := cmp.Or(onlyIf(th.Pull, "/pull/"), "/issues/") + itoa(c.IssueNumber) + "#issuecomment-" + c.key()
	return &graphql.Object{Type: "IssueComment", ID: c.key(), Fields: v.authored(c.User, graphql.Fields{
		"id": nodeID("IssueComment", c.key()), "databaseId": c.ID, "fullDatabaseId": c.key(), "body": c.Body, "url": v.htmlURL(page),
		"createdAt": c.CreatedAt, "updatedAt": c.UpdatedAt, "includesCreatedEdit": c.UpdatedAt.After(c.CreatedAt),
		"reactionGroups": v.reactionGroups(onIssueComment, c.ID),
	})}
}

// reactionNames are GraphQL's for REST's, in GitHub's order.
var reactionNames = []struct{ rest, graphQL string }{
	{"+1", "THUMBS_UP"}, {"-1", "THUMBS_DOWN"}, {"laugh", "LAUGH"}, {"hooray", "HOORAY"},
	{"confused", "CONFUSED"}, {"heart", "HEART"}, {"rocket", "ROCKET"}, {"eyes", "EYES"},
}

func (v view) reactionGroups(kind string, id int64) func(graphql.Field) any {
	return func(graphql.Field) any {
		groups := make([]*graphql.Object, len(reactionNames))
		for i, name := range reactionNames {
			rows := indexed(v.tx, reactionsByContent, keyOf(kind, itoa(id), name.rest))
			groups[i] = &graphql.Object{Type: "ReactionGroup", Fields: graphql.Fields{
				"content":          name.graphQL,
				"viewerHasReacted": reactionsByUser.Count(v.tx, keyOf(kind, itoa(id), name.rest, agentLogin)) > 0,
				"users": func(f graphql.Field) any {
					return connect(f, rows, func(r reaction) *graphql.Object { return v.person(r.User) })
				},
			}}
		}
		return groups
	}
}
