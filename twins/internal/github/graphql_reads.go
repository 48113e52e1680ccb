package github

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/graphql"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

// role is how much a read matters to its query. The first of those that matter most names the step.
type role int

const (
	subject role = iota
	// background is a repository's or account's own fields, which most queries take along.
	background
	// onTheWay is an object that the query only passes through. It meets no fault unless it names the step.
	onTheWay
)

// read is the REST call that would give a part of a query's reply.
type read struct {
	restCall
	role role
}

// graph is one pass over a GraphQL request.
type graph struct {
	tx    *kit.Tx
	reads []read
}

// view renders one repository's rows as GraphQL objects.
type view struct {
	scope
	g *graph
}

func (g *graph) in(r repo) view { return view{newScope(g.tx, r), g} }

func (g *graph) note(c restCall, r role) {
	if !slices.ContainsFunc(g.reads, func(known read) bool { return known.op == c.op && known.role <= r }) {
		g.reads = append(g.reads, read{c, r})
	}
}

func (v view) reads(op *kit.Operation, args arguments) { v.g.note(v.call(op, args), subject) }

// main is the read that names the step. If the query only passes through objects, it is the last of them.
func (g *graph) main() restCall {
	if len(g.reads) == 0 {
		return restCall{op: getSchema}
	}
	if first := slices.MinFunc(g.reads, func(a, b read) int { return int(a.role - b.role) }); first.role != onTheWay {
		return first.restCall
	}
	return g.reads[len(g.reads)-1].restCall
}

// foundAny reports whether a reply holds more than the repositories that were looked in.
func (g *graph) foundAny(seen []string) bool {
	return slices.ContainsFunc(seen, func(id string) bool {
		_, isRepo := repos.Get(g.tx, id)
		return !isRepo
	})
}

// waysOn are the fields that identify an object, or that lead to another operation's rows.
var waysOn = map[string][]string{
	"Repository": {
		"issue", "issues", "issueOrPullRequest", "pullRequest", "pullRequests", "label", "labels", "release", "releases", "latestRelease",
		"ref", "refs", "object",
	},
	"Issue":       {"number", "comments"},
	"PullRequest": {"number", "comments", "commits", "files", "reviews", "latestReviews", "latestOpinionatedReviews", "reviewThreads", "statusCheckRollup"},
	"Commit":      {"oid", "history", "statusCheckRollup"},
}

// roleOf is the given role if a field asks for any of its object's own data.
func roleOf(f graphql.Field, typeName string, own role) role {
	if slices.ContainsFunc(f.Selects(typeName), func(name string) bool {
		return name != "id" && name != "__typename" && !slices.Contains(waysOn[typeName], name)
	}) {
		return own
	}
	return onTheWay
}

func unresolved(format string, args ...any) *graphql.Error {
	return &graphql.Error{Type: "NOT_FOUND", Message: fmt.Sprintf("Could not resolve to %.300s.", fmt.Sprintf(format, args...))}
}

func connect[T any](f graphql.Field, rows sequence[T], render func(T) *graphql.Object) any {
	return graphql.Connect(f, rowsOf(rows, render))
}

func rowsOf[T any](rows sequence[T], render func(T) *graphql.Object) graphql.Rows {
	return graphql.Rows{Count: rows.count, Node: func(n int) *graphql.Object { return render(rows.nth(n)) }}
}

// listed is the page of a list that a REST operation has too, and meets that one's faults.
func (g *graph) listed(f graphql.Field, c restCall, rows graphql.Rows) any {
	g.note(c, subject)
	rows.Shorten = func(size int) int { return g.tx.PageSizeOf(c.op, size) }
	return graphql.Connect(f, rows)
}

// filtered is where, with the rows that it reads counted against the request's limit.
func filtered[T any](f graphql.Field, rows sequence[T], asked bool, keep func(T) bool) sequence[T] {
	if asked {
		f.Spend(rows.count)
	}
	return rows.where(asked, keep)
}

// lazily defers an object until it is asked for.
func lazily[T any](render func(T) *graphql.Object, row T) func(graphql.Field) any {
	return func(graphql.Field) any { return render(row) }
}

// enum spells one of REST's values as GraphQL does. None is null.
func enum(value string) *string { return orNull(strings.ToUpper(value)) }

func descending(args graphql.Args) bool { return args.Object("orderBy").String("direction") == "DESC" }

func containsFold(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}
