package github

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// defaultBranches visits what GitHub's searches cover: the head of each repository's default branch.
func defaultBranches(tx *kit.Tx, visit func(*scope, node)) {
	for r := range repos.Scan(tx, kit.Range{}) {
		s := newScope(tx, *r)
		if b, found := s.branch(r.DefaultBranch); found {
			visit(&s, s.commitAt(b.SHA))
		}
	}
}

type foundFile struct {
	*scope
	head, path, sha string
}

type codeHit struct {
	Name        string      `json:"name"`
	Path        string      `json:"path"`
	SHA         string      `json:"sha"`
	TextMatches []textMatch `json:"text_matches"`
	URL         string      `json:"url"`
	GitURL      string      `json:"git_url"`
	HTMLURL     string      `json:"html_url"`
	Repository  repoReply   `json:"repository"`
	Score       score       `json:"score"`
}

func (c codeHit) IDs() []string { return []string{c.SHA} }

type textMatch struct {
	ObjectURL  string        `json:"object_url"`
	ObjectType string        `json:"object_type"`
	Property   string        `json:"property"`
	Fragment   string        `json:"fragment"`
	Matches    []matchedText `json:"matches"`
}

type matchedText struct {
	Text    string `json:"text"`
	Indices []int  `json:"indices"`
}

// hit quotes the first line that has each of the query's words.
func (f foundFile) hit(q query) codeHit {
	links := f.contentSummary(f.head, f.path, entry{SHA: f.sha})
	hit := codeHit{
		Name: links.Name, Path: f.path, SHA: f.sha, URL: links.URL, GitURL: links.GitURL, HTMLURL: links.HTMLURL,
		Repository: f.repoReply(), TextMatches: []textMatch{},
	}
	for _, t := range q.terms {
		words := t.value
		for line := range strings.Lines(onlyIf(t.qualifier == "" && !t.negated, string(readBlob(f.tx, f.sha)))) {
			lower := strings.ToLower(line)
			if at := strings.Index(lower, strings.ToLower(words)); at >= 0 && len(lower) == len(line) && at+len(words) <= len(line) {
				matches := []matchedText{{line[at : at+len(words)], []int{at, at + len(words)}}}
				hit.TextMatches = append(hit.TextMatches, textMatch{hit.URL, "FileContent", "content", strings.TrimSuffix(line, "\n"), matches})
				break
			}
		}
	}
	return hit
}

var extensionsOf = map[string][]string{
	"go": {".go"}, "python": {".py"}, "javascript": {".js", ".mjs", ".cjs", ".jsx"}, "typescript": {".ts", ".tsx"}, "ruby": {".rb"},
	"java": {".java"}, "rust": {".rs"}, "shell": {".sh"}, "sql": {".sql"}, "yaml": {".yml", ".yaml"}, "json": {".json"}, "markdown": {".md"},
}

var searchCode = defineSearch("code", "Search the files on default branches, by words and by path:, filename:, extension: and language:.",
	func(tx *kit.Tx, q query) searchable[foundFile, codeHit] {
		var files []foundFile
		defaultBranches(tx, func(s *scope, head node) {
			for _, e := range diffTrees(tx, "", head.Tree, "") {
				if !bytes.Contains(readBlob(tx, e.after.SHA), []byte{0}) {
					files = append(files, foundFile{s, head.SHA, e.path, e.after.SHA})
				}
			}
		})
		inFile, inPath := q.looksIn("file", true), q.looksIn("path", false)
		says := func(f foundFile, words string) bool {
			return (inFile && mentions(string(readBlob(tx, f.sha)), words)) || (inPath && mentions(f.path, words))
		}
		return searchable[foundFile, codeHit]{
			rows: files,
			qualifiers: qualifiers[foundFile]{
				"": says,
				"path": func(f foundFile, folder string) bool {
					return (folder == "/" && path.Dir(f.path) == ".") || (folder != "/" && mentions("/"+f.path, folder))
				},
				"filename": func(f foundFile, name string) bool { return mentions(path.Base(f.path), name) },
				"extension": func(f foundFile, ending string) bool {
					return strings.HasSuffix(f.path, "."+strings.TrimPrefix(ending, "."))
				},
				"language": func(f foundFile, name string) bool {
					endings, known := extensionsOf[strings.ToLower(name)]
					if !known {
						tx.Unmodelled("the search term language:" + name)
					}
					return slices.Contains(endings, path.Ext(f.path))
				},
			}.within(func(f foundFile) repo { return f.repo }),
			orders: map[string]func(a, b foundFile) int{"indexed": nil},
			render: func(f foundFile) codeHit { return f.hit(q) },
		}
	})

type foundCommit struct {
	in *scope
	node
}

type commitHit struct {
	commitSummary
	Committer  commitHitCommitter `json:"committer"`
	Repository repoReply          `json:"repository"`
	Score      score              `json:"score"`
}

// commitHitCommitter is an account in GitHub's replies, and a name and address in its OpenAPI file.
type commitHitCommitter struct {
	userReply
	signature
}

var searchCommits = defineSearch("commits", "Search the commits on default branches, by message and by author:, hash: and committer-date:.",
	func(tx *kit.Tx, _ query) searchable[foundCommit, commitHit] {
		var found []foundCommit
		defaultBranches(tx, func(s *scope, head node) {
			found = append(found, each(s.history(head).all(), func(n node) foundCommit { return foundCommit{s, n} })...)
		})
		known := qualifiers[foundCommit]{
			"": func(c foundCommit, words string) bool { return mentions(c.Message, words) },
			"hash": func(c foundCommit, start string) bool {
				return strings.HasPrefix(c.SHA, start) || strings.HasPrefix(c.otherSHA(), start)
			},
			"merge": func(c foundCommit, value string) bool { return (len(c.Parents) > 1) == (value == "true") },
		}.within(func(c foundCommit) repo { return c.in.repo })
		orders := map[string]func(a, b foundCommit) int{}
		for role, of := range map[string]func(foundCommit) signature{
			"author":    func(c foundCommit) signature { return c.credits().Author },
			"committer": func(c foundCommit) signature { return c.credits().Committer },
		} {
			known[role] = func(c foundCommit, login string) bool { return strings.EqualFold(c.Author, searchedLogin(login)) }
			known[role+"-name"] = func(c foundCommit, name string) bool { return mentions(of(c).Name, name) }
			known[role+"-email"] = func(c foundCommit, address string) bool { return strings.EqualFold(of(c).Email, address) }
			known[role+"-date"] = func(c foundCommit, test string) bool {
				holds, valid := timeIn(test, of(c).Date)
				if !valid {
					tx.Unmodelled("the search term " + role + "-date:" + test)
				}
				return holds
			}
			orders[role+"-date"] = func(a, b foundCommit) int { return of(a).Date.Compare(of(b).Date) }
		}
		return searchable[foundCommit, commitHit]{found, known, orders, func(c foundCommit) commitHit {
			summary := c.in.commitSummary(c.node)
			return commitHit{commitSummary: summary, Committer: commitHitCommitter{summary.Committer, c.credits().Committer}, Repository: c.in.repoReply()}
		}}
	})
