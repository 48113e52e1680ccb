package github

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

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
	found, err := findTopics(tx, args)
	if err != nil {
		return searchReply{}, err
	}
	rows := found.hits
	items := turnPage(tx, searchRoute, args, rendered(rows, func(c candidate) searchHit { return searchHit{c.issueReply(c.topic), c.Body, score{}} }))
	return searchReply{TotalCount: rows.count, SearchType: "lexical", Items: items}, nil
})

type foundTopics struct {
	hits     sequence[candidate]
	examined int
}

func findTopics(tx *kit.Tx, args searchArguments) (found foundTopics, err error) {
	q := parseQuery(args.Q)
	if len(q.terms) == 0 {
		return found, badField("Search", "q", "invalid")
	}
	for _, t := range q.terms {
		if !t.modelled() {
			tx.Unmodelled("the search term " + t.qualifier + ":" + t.value)
		} else if t.qualifier == "sort" && args.Sort == "" {
			args.Sort, args.Order, _ = strings.Cut(t.value, "-")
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
		c.topic = c.topicOf(*th)
		if found.examined += len(q.terms) * (1 + c.commentCount(tx)); q.met(func(t term) bool { return q.holds(t, c) }) {
			hits = append(hits, c)
		}
	}
	found.hits = inOrder(tx, sequenceOf(hits), args.Sort, args.Order, func(c candidate) topic { return c.topic })
	return found, nil
}
