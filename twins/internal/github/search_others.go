package github

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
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

var (
	searchTerm = regexp.MustCompile(`(-|NOT )?(?:([a-z_-]+):)?("[^"]*"|[^\s"]+)`)
	// Several of one of these widen a search. Everything else narrows it.
	widening = []string{"repo", "org", "user"}
)

// filter compiles a query. A term that the twin lacks is named, and left out.
func (known qualifiers[T]) filter(tx *kit.Tx, q string) (func(T) bool, error) {
	const mostTerms = 64
	var all, anyOf []func(T) bool
	terms := searchTerm.FindAllStringSubmatch(q, -1)
	for _, term := range terms {
		negated, name, value := term[1] != "", term[2], strings.Trim(term[3], `"`)
		holds := func(row T) bool { return known[name](row, value) != negated }
		switch {
		case term[0] == "AND" || term[0] == "(" || term[0] == ")":
		case known[name] == nil || term[0] == "OR":
			tx.Unmodelled("the search term " + term[0])
		case !negated && slices.Contains(widening, name):
			anyOf = append(anyOf, holds)
		default:
			all = append(all, holds)
		}
	}
	if len(terms) == 0 || len(terms) > mostTerms {
		return nil, badField("Search", "q", "invalid")
	}
	return func(row T) bool {
		return (anyOf == nil || slices.ContainsFunc(anyOf, func(holds func(T) bool) bool { return holds(row) })) &&
			!slices.ContainsFunc(all, func(holds func(T) bool) bool { return !holds(row) })
	}, nil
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

var searchedFields = regexp.MustCompile(`(?:^|\s)in:(\S+)`)

type plainSearch struct {
	Q     string `json:"q" arg:"required" doc:"Words, quoted phrases and qualifiers such as repo:acme/app."`
	Sort  string `json:"sort"`
	Order string `json:"order" enum:"asc,desc"`
	paging
}

// looksIn reports whether words are to be found in a field, which they are unless the query's "in" names only others.
func (a plainSearch) looksIn(field string, usually bool) bool {
	named := searchedFields.FindAllStringSubmatch(a.Q, -1)
	return (named == nil && usually) || slices.ContainsFunc(named, func(in []string) bool { return slices.Contains(strings.Split(in[1], ","), field) })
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

func defineSearch[T any, R kit.Result](noun, description string, kind func(*kit.Tx, plainSearch) searchable[T, R]) *kit.Operation {
	route := "GET /search/" + noun
	spec := kit.Spec{Name: "github_search_" + noun, Description: description, Routes: []string{route}, Effect: kit.List}
	return kit.Define(spec, func(tx *kit.Tx, args plainSearch) (none searchResults[R], err error) {
		what := kind(tx, args)
		what.qualifiers["in"] = func(T, string) bool { return true }
		keep, err := what.qualifiers.filter(tx, args.Q)
		if err != nil {
			return none, err
		}
		hits := sequenceOf(what.rows).where(true, keep)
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
	func(tx *kit.Tx, args plainSearch) searchable[repo, repoHit] {
		inName, inDescription, inReadme := args.looksIn("name", true), args.looksIn("description", true), args.looksIn("readme", false)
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
	func(tx *kit.Tx, _ plainSearch) searchable[userReply, userHit] {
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
