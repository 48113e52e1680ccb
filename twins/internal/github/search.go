package github

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// term is one part of a search: words, or a qualifier such as -label:"needs info".
type term struct {
	negated          bool
	qualifier, value string
}

var termPattern = regexp.MustCompile(`(-?)(?:([a-z-]+):)?("[^"]*"|[^\s"]+)`)

// lackedQualifiers are GitHub's. Any other word before a colon is searched for as text.
var lackedQualifiers = []string{
	"created", "updated", "closed", "merged", "mentions", "commenter", "involves", "milestone", "project", "status", "review",
	"reviewed-by", "review-requested", "comments", "reactions", "interactions", "linked", "language", "archived", "reason", "team", "sort",
}

// candidate is an issue or pull request that a search looks at. An issue has a zero pull but for its topic.
type candidate struct {
	scope
	pull
	isPull bool
}

type query struct {
	terms []term
	// fields are where words are looked for. None means everywhere.
	fields []string
}

func parseQuery(text string) (q query) {
	for _, match := range termPattern.FindAllStringSubmatch(text, -1) {
		t := term{match[1] != "", match[2], strings.Trim(match[3], `"`)}
		if t.qualifier == "in" {
			q.fields = append(q.fields, strings.Split(t.value, ",")...)
		} else if match[0] != "AND" {
			q.terms = append(q.terms, t)
		}
	}
	return q
}

func (q query) matches(c candidate) bool {
	// Several repositories or owners widen a search. Everything else narrows it.
	var placed, inPlace bool
	for _, t := range q.terms {
		holds := q.holds(t, c)
		if !t.negated && slices.Contains([]string{"repo", "org", "user"}, t.qualifier) {
			placed, inPlace = true, inPlace || holds
		} else if holds == t.negated {
			return false
		}
	}
	return !placed || inPlace
}

func (q query) holds(t term, c candidate) bool {
	switch t.qualifier {
	case "repo":
		return strings.EqualFold(t.value, c.repo.FullName)
	case "org", "user":
		return strings.EqualFold(t.value, c.repo.Owner)
	case "is", "type", "state", "no", "draft":
		return c.is(t)
	case "label":
		return slices.ContainsFunc(strings.Split(t.value, ","), func(name string) bool { return hasName(c.Labels, name) })
	case "author":
		return strings.EqualFold(searchedLogin(t.value), c.User)
	case "assignee":
		return hasName(c.Assignees, searchedLogin(t.value))
	case "head":
		return c.isPull && strings.HasPrefix(c.Head.Ref, t.value)
	case "base":
		return c.Base.Ref == t.value
	case "":
		return q.says(c, t.value)
	default:
		return q.says(c, t.qualifier+":"+t.value)
	}
}

func searchedLogin(value string) string {
	if slug, isApp := strings.CutPrefix(value, "app/"); isApp {
		return slug + botSuffix
	}
	return cmp.Or(onlyIf(value == "@me", agentLogin), value)
}

func (c candidate) traits() map[string]bool {
	return map[string]bool{
		"is:issue": !c.isPull, "is:pr": c.isPull, "is:pull-request": c.isPull, "is:open": c.State == stateOpen, "is:closed": c.State == stateClosed,
		"is:merged": c.Merged, "is:unmerged": c.isPull && !c.Merged, "is:draft": c.Draft, "is:private": c.repo.Private, "is:public": !c.repo.Private,
		"draft:true": c.Draft, "draft:false": !c.Draft, "no:label": len(c.Labels) == 0, "no:assignee": len(c.Assignees) == 0,
	}
}

// trait spells type:pr and state:open as the "is" that they equal.
func (t term) trait() (name string, isTrait bool) {
	switch t.qualifier {
	case "is", "type", "state":
		return "is:" + strings.ToLower(t.value), true
	case "no", "draft":
		return t.qualifier + ":" + strings.ToLower(t.value), true
	default:
		return "", false
	}
}

func (c candidate) is(t term) bool {
	name, _ := t.trait()
	return c.traits()[name]
}

func (t term) modelled() bool {
	if name, isTrait := t.trait(); isTrait {
		_, known := candidate{}.traits()[name]
		return known
	}
	isOperator := t.qualifier == "" && (t.value == "OR" || t.value == "NOT" || strings.HasPrefix(t.value, "("))
	return !isOperator && !slices.Contains(lackedQualifiers, t.qualifier)
}

func (q query) says(c candidate, words string) bool {
	found := func(field, text string) bool {
		return (q.fields == nil || slices.Contains(q.fields, field)) && strings.Contains(strings.ToLower(text), strings.ToLower(words))
	}
	return found("title", c.Title) || found("body", c.Body) ||
		slices.ContainsFunc(commentsByIssue.All(c.tx, c.key(itoa(c.Number))), func(said comment) bool { return found("comments", said.Body) })
}

type searchArguments struct {
	Q     string `json:"q" arg:"required" doc:"Words and qualifiers, as in: repo:acme/app is:issue is:open label:bug in:title \"card declined\""`
	Sort  string `json:"sort" doc:"One of created, updated or comments."`
	Order string `json:"order" enum:"asc,desc"`
	paging
	_ struct{} `ignored:"advanced_search" unmodelled:"search_type"`
}

type searchHit struct {
	issueReply
	Body  string `json:"body"`
	Score score  `json:"score"`
}

type searchReply struct {
	TotalCount int  `json:"total_count"`
	Incomplete bool `json:"incomplete_results"`
	// Items comes before SearchType, since Octokit's paging takes the first key that it does not know for the list.
	Items      list[searchHit] `json:"items"`
	SearchType string          `json:"search_type"`
}

func (r searchReply) IDs() []string { return r.Items.IDs() }

const searchRoute = "GET /search/issues"

var searchIssues = kit.Define(kit.Spec{
	Name:        "github_search_issues",
	Description: "Search issues and pull requests, newest first.",
	Routes:      []string{searchRoute},
	Effect:      kit.List,
}, func(tx *kit.Tx, args searchArguments) (searchReply, error) {
	const mostTerms = 64
	q := parseQuery(args.Q)
	if len(q.terms) == 0 || len(q.terms) > mostTerms {
		return searchReply{}, badField("Search", "q", "invalid")
	}
	for _, t := range q.terms {
		if !t.modelled() {
			tx.Unmodelled("the search term " + strings.TrimPrefix(t.qualifier+":"+t.value, ":"))
		}
	}
	if !slices.Contains([]string{"", "created", "updated", "comments"}, args.Sort) {
		tx.Unmodelled("sorting a search by " + args.Sort)
	}
	var hits []candidate
	for th := range threads.Scan(tx, kit.Range{}) {
		r, _ := findRepo(tx, th.Repo)
		c := candidate{scope: newScope(tx, r), isPull: th.Pull}
		c.pull, _ = c.findPull(c.topicOf(*th).Number)
		if c.topic = c.topicOf(*th); q.matches(c) {
			hits = append(hits, c)
		}
	}
	rows := inOrder(tx, sequenceOf(hits), args.Sort, args.Order, func(c candidate) topic { return c.topic })
	items := turnPage(tx, searchRoute, args, rendered(rows, func(c candidate) searchHit { return searchHit{c.issueReply(c.topic), c.Body, score{}} }))
	return searchReply{TotalCount: len(hits), SearchType: "lexical", Items: items}, nil
})
