package github

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// score is the same for every hit. It has a decimal point, without which PyGithub refuses it.
type score struct{}

func (score) MarshalJSON() ([]byte, error) { return json.RawMessage("1.0"), nil }
func (score) JSONSchema() *kit.Schema      { return &kit.Schema{Type: "number"} }

// qualifiers are the tests that a search of some kind of row has. The one named "" is for plain words.
type qualifiers[T any] map[string]func(row T, value string) bool

// filter compiles a query. A term that the twin lacks is named, and narrows nothing.
func (known qualifiers[T]) filter(tx *kit.Tx, q query) func(T) bool {
	for _, t := range q.terms {
		if known[t.qualifier] == nil {
			tx.Unmodelled("the search term " + t.qualifier + ":" + t.value)
		}
	}
	return func(row T) bool {
		return q.met(func(t term) bool { return known[t.qualifier] == nil || known[t.qualifier](row, t.value) })
	}
}

// within adds the qualifiers that every row of a repository has.
func (known qualifiers[T]) within(repoOf func(T) repo) qualifiers[T] {
	known["repo"] = func(row T, name string) bool { return strings.EqualFold(repoOf(row).FullName, name) }
	known["org"] = func(row T, name string) bool { return strings.EqualFold(repoOf(row).Owner, name) }
	known["user"] = known["org"]
	known["is"] = func(row T, kind string) bool { return kind == cmp.Or(onlyIf(repoOf(row).Private, "private"), "public") }
	return known
}

func mentions(text, words string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(words))
}

type plainSearch struct {
	Q     string `json:"q" arg:"required" doc:"Words, quoted phrases and qualifiers such as repo:acme/app."`
	Sort  string `json:"sort"`
	Order string `json:"order" enum:"asc,desc"`
	paging
}

// looksIn reports whether words are to be found in a field: one that "in" names, or else one of the usual ones.
func (q query) looksIn(field string, usually bool) bool {
	return (q.fields == nil && usually) || slices.Contains(q.fields, field)
}

type searchResults[R kit.Result] struct {
	TotalCount int     `json:"total_count"`
	Incomplete bool    `json:"incomplete_results"`
	Items      list[R] `json:"items"`
}

func (r searchResults[R]) IDs() []string { return r.Items.IDs() }

// searchable is a kind of row that can be searched for.
type searchable[T any, R kit.Result] struct {
	rows       []T
	qualifiers qualifiers[T]
	// orders are the values of sort. A nil one is a count that is the same for every row.
	orders map[string]func(a, b T) int
	render func(T) R
}

func defineSearch[T any, R kit.Result](noun, description string, kind func(*kit.Tx, query) searchable[T, R]) *kit.Operation {
	route := "GET /search/" + noun
	spec := kit.Spec{Name: "github_search_" + noun, Description: description, Routes: []string{route}, Effect: kit.List}
	return kit.Define(spec, func(tx *kit.Tx, args plainSearch) (none searchResults[R], err error) {
		q := parseQuery(args.Q)
		if len(q.terms) == 0 {
			return none, badField("Search", "q", "invalid")
		}
		what := kind(tx, q)
		hits := sequenceOf(what.rows).where(true, what.qualifiers.filter(tx, q))
		if order, known := what.orders[args.Sort]; args.Sort != "" && !known {
			tx.Unmodelled("sorting a search by " + args.Sort)
		} else if order != nil {
			if hits = hits.sorted(order); args.Order != "asc" {
				hits = hits.reversed()
			}
		}
		return searchResults[R]{TotalCount: hits.count, Items: turnPage(tx, route, args, rendered(hits, what.render))}, nil
	})
}

type repoHit struct {
	repoReply
	Score score `json:"score"`
}

var searchRepositories = defineSearch("repositories", "Search repositories by name and description.",
	func(tx *kit.Tx, q query) searchable[repo, repoHit] {
		inName, inDescription, inReadme := q.looksIn("name", true), q.looksIn("description", true), q.looksIn("readme", false)
		return searchable[repo, repoHit]{
			rows: allRepos.All(tx, everyRepo),
			qualifiers: qualifiers[repo]{
				"": func(r repo, words string) bool {
					s := newScope(tx, r)
					_, readme := findReadme(tx, s.commitAt(s.tipOf(r.DefaultBranch)).Tree)
					return (inName && mentions(r.FullName, words)) || (inDescription && mentions(orZero(r.Description), words)) ||
						(inReadme && mentions(string(readBlob(tx, readme.SHA)), words))
				},
				"archived": func(r repo, value string) bool { return r.Archived == (value == "true") },
				"fork":     func(_ repo, value string) bool { return value != "only" },
			}.within(func(r repo) repo { return r }),
			orders: map[string]func(a, b repo) int{
				"updated": func(a, b repo) int { return a.pushedAt(tx).Compare(b.pushedAt(tx)) }, "stars": nil, "forks": nil,
			},
			render: func(r repo) repoHit { return repoHit{repoReply: newScope(tx, r).repoReply()} },
		}
	})

type userHit struct {
	userReply
	Score score `json:"score"`
}

// knownAccounts are those that own, belong to or have written to a repository.
func knownAccounts(tx *kit.Tx) []userReply {
	byLogin := map[string]userReply{}
	for r := range repos.Scan(tx, kit.Range{}) {
		s := newScope(tx, *r)
		logins := slices.Concat(r.Members, []string{r.Owner},
			each(commitsByRepo.All(tx, r.FullName), func(n node) string { return n.Author }),
			each(threadsByRepo.All(tx, r.FullName), func(th thread) string { return s.topicOf(th).User }),
			each(commentsByRepo.All(tx, r.FullName), func(c comment) string { return c.User }))
		for _, login := range logins {
			if _, listed := byLogin[login]; !listed && !strings.HasSuffix(login, botSuffix) {
				byLogin[login] = s.user(login)
			}
		}
	}
	return each(slices.Sorted(maps.Keys(byLogin)), func(login string) userReply { return byLogin[login] })
}

var searchUsers = defineSearch("users", "Search people and organizations by login.",
	func(tx *kit.Tx, _ query) searchable[userReply, userHit] {
		named := func(u userReply, login string) bool { return strings.EqualFold(u.Login, login) }
		return searchable[userReply, userHit]{
			rows: knownAccounts(tx),
			qualifiers: qualifiers[userReply]{
				"":     func(u userReply, words string) bool { return mentions(u.Login, words) },
				"type": func(u userReply, kind string) bool { return strings.HasPrefix(strings.ToLower(u.Type), kind) },
				"user": named, "org": named,
			},
			orders: map[string]func(a, b userReply) int{"followers": nil, "joined": nil},
			render: func(u userReply) userHit { return userHit{userReply: u} },
		}
	})
