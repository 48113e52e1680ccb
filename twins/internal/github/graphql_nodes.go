package github

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/graphql"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

// globalID is what nodeID encodes.
type globalID struct{ text, kind, key string }

func parseNodeID(text string) globalID {
	plain, _ := base64.StdEncoding.DecodeString(text)
	digits, rest, _ := strings.Cut(string(plain), ":")
	length, err := strconv.Atoi(digits)
	if err != nil || length < 0 || length > len(rest) {
		return globalID{text: text}
	}
	return globalID{text, rest[:length], rest[length:]}
}

func (id globalID) unknown() *graphql.Error {
	return unresolved("a node with the global id of '%s'", id.text)
}

// rowOf finds the row that a node id of the given kind names, with its repository.
func rowOf[T interface{ within() string }](g *graph, id globalID, kind string, table *kit.Table[T]) (v view, row T, found bool) {
	if row, found = table.Get(g.tx, id.key); !found || id.kind != kind {
		return v, row, false
	}
	r, found := findRepo(g.tx, row.within())
	return g.in(r), row, found
}

// topicOf takes the id of an issue or pull request. REST gives a pull request an issue's id too.
func (g *graph) topicOf(id globalID) (view, topic, bool) {
	if v, t, found := rowOf(g, id, "Issue", issues); found {
		return v, t, true
	}
	if id.kind == "Issue" {
		id.kind = "PullRequest"
	}
	v, p, found := rowOf(g, id, "PullRequest", pulls)
	return v, p.topic, found
}

func (g *graph) repoOf(id globalID) (view, bool) {
	r, found := repos.Get(g.tx, id.key)
	return g.in(r), found && id.kind == "Repository"
}

// node is Query.node for one id.
func (g *graph) node(f graphql.Field, text string) any {
	id := parseNodeID(text)
	if v, t, found := g.topicOf(id); found {
		return v.numbered(f, t.Number, "")
	}
	if v, found := g.repoOf(id); found {
		return g.repository(f, v.repo.Owner, v.repo.Name)
	}
	if v, c, found := rowOf(g, id, "IssueComment", comments); found {
		v.reads(getIssueComment, arguments{"comment_id": c.ID})
		return v.comment(c)
	}
	if v, l, found := rowOf(g, id, "Label", labels); found {
		v.reads(getLabel, arguments{"name": l.Name})
		return v.label(l)
	}
	if v, r, found := rowOf(g, id, "PullRequestReview", reviews); found {
		v.reads(getReview, arguments{"pull_number": r.PullNumber, "review_id": r.ID})
		return v.review(r)
	}
	if v, run, found := rowOf(g, id, "CheckRun", checkRuns); found {
		v.reads(getCheckRun, arguments{"check_run_id": run.ID})
		return v.checkRun(run)
	}
	if v, r, found := rowOf(g, id, "Release", releases); found {
		v.reads(getRelease, arguments{"release_id": r.ID})
		return v.release(r)
	}
	if object := g.reviewCommentNode(id); object != nil {
		return object
	}
	switch id.kind {
	case "User", "Bot", "Organization", "Commit", "Ref", "StatusContext", "Reaction", "Deployment", "DeploymentStatus", "CheckSuite", "WorkflowRun":
		return graphql.Unmodelled("GraphQL: finding a " + id.kind + " by its node id")
	default:
		return id.unknown()
	}
}

func (g *graph) nodes(f graphql.Field) any {
	const most = 100
	ids := f.Strings("ids")
	if len(ids) > most {
		return &graphql.Error{Type: "ARGUMENT_LIMIT", Message: "You may not provide more than 100 node ids."}
	}
	return each(ids, func(id string) any { return g.node(f, id) })
}
