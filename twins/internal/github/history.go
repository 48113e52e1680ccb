package github

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type commit struct {
	ID         string        `json:"id"`
	Repo       string        `json:"repo"`
	SHA        string        `json:"sha"`
	Message    string        `json:"message"`
	Parents    []string      `json:"parents"`
	Author     string        `json:"author"`
	Branch     string        `json:"branch" doc:"The branch that it was made on."`
	PullNumber *int64        `json:"pull_number" doc:"The pull request whose merge made it."`
	Files      []changedFile `json:"files" doc:"What differs from its first parent."`
	CreatedAt  time.Time     `json:"created_at"`
}

type changedFile struct {
	Filename string `json:"filename"`
	Status   string `json:"status" enum:"added,modified,removed"`
	Content  string `json:"content"`
}

// node is a commit with what walking the history needs.
type node struct {
	commit
	Tree string `json:"tree"`
	// Order is higher than that of every ancestor.
	Order int64 `json:"order"`
	// Reach counts the commit and its ancestors.
	Reach int `json:"reach"`
}

const shortSHA = 7

var (
	commits = kit.ShownAs(kit.NewTable(service, "commits", func(n *node) string { return n.ID }),
		func(n *node) commit { return n.commit })
	commitsByRepo   = commits.Index(func(n *node) string { return n.Repo })
	commitsByPrefix = commits.Index(func(n *node) string { return keyOf(n.Repo, n.SHA[:min(shortSHA, len(n.SHA))]) })
)

// commitAt is the zero node for a SHA that the repository lacks.
func (s scope) commitAt(sha string) node {
	n, _ := commits.Get(s.tx, s.key(sha))
	return n
}

// findCommit takes a whole SHA.
func (s scope) findCommit(sha string) (node, bool) {
	return commits.Get(s.tx, s.key(strings.ToLower(sha)))
}

// resolve takes a SHA or the start of one, a branch or a tag.
func (s scope) resolve(ref string) (node, bool) {
	if n, found := s.findCommit(ref); found {
		return n, true
	}
	if ref == "HEAD" {
		ref = s.repo.DefaultBranch
	}
	for _, name := range []refName{{"heads", ref}, {"tags", ref}, parseRef(ref)} {
		if sha, found := s.findRef(name); found {
			return s.commitAt(sha), true
		}
	}
	if ref = strings.ToLower(ref); len(ref) >= shortSHA {
		for n := range commitsByPrefix.Scan(s.tx, s.key(ref[:shortSHA]), kit.Range{}) {
			if strings.HasPrefix(n.SHA, ref) {
				return *n, true
			}
		}
	}
	return node{}, false
}

// addCommit stores a commit, filling in what it leaves out. It moves no branch.
func (s scope) addCommit(c commit, treeSHA string) node {
	for c.SHA == "" {
		if sha := s.tx.NewSHA(); s.commitAt(sha).SHA == "" {
			c.SHA = sha
		}
	}
	c.ID, c.Repo, c.Author, c.CreatedAt = s.key(c.SHA), s.repo.FullName, cmp.Or(c.Author, s.login), cmp.Or(c.CreatedAt, s.now())
	c.Parents = append([]string{}, c.Parents...)
	parent := s.commitAt(c.firstParent())
	c.Files = each(diffTrees(s.tx, parent.Tree, treeSHA, ""), func(e edit) changedFile {
		return changedFile{e.path, e.status(), strings.ToValidUTF8(string(readBlob(s.tx, e.after)), string(utf8.RuneError))}
	})
	n := node{commit: c, Tree: treeSHA, Order: s.tx.Next(service + " commits"), Reach: parent.Reach + 1}
	if len(c.Parents) > 1 {
		n.Reach += len(s.compare(parent, s.commitAt(c.Parents[1])).ahead)
	}
	commits.Put(s.tx, n)
	return n
}

// frontier is the commits that a walk has met and not yet passed, oldest first.
type frontier []node

func (f *frontier) add(n node) {
	at, met := slices.BinarySearchFunc(*f, n, func(a, b node) int { return cmp.Compare(a.Order, b.Order) })
	if !met {
		*f = slices.Insert(*f, at, n)
	}
}

// next passes the newest commit, and meets its parents.
func (f *frontier) next(s scope) node {
	newest := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	for _, parent := range newest.Parents {
		f.add(s.commitAt(parent))
	}
	return newest
}

// comparison is how a head stands to a base.
type comparison struct {
	// ancestor is the newest commit that both have.
	ancestor node
	// ahead are the commits that only the head has, oldest first.
	ahead  []node
	behind int
}

// compare walks both histories only as far back as they differ.
func (s scope) compare(base, head node) (c comparison) {
	const ofBase, ofHead, ofBoth = 1, 2, 3
	sides := map[string]int{base.SHA: ofBase}
	sides[head.SHA] |= ofHead
	walk := frontier{base}
	walk.add(head)
	differs := func(n node) bool { return sides[n.SHA] != ofBoth }
	for len(walk) > 0 && (c.ancestor.SHA == "" || slices.ContainsFunc(walk, differs)) {
		n := walk.next(s)
		for _, parent := range n.Parents {
			sides[parent] |= sides[n.SHA]
		}
		switch side := sides[n.SHA]; {
		case side == ofHead:
			c.ahead = append(c.ahead, n)
		case side == ofBase:
			c.behind++
		case c.ancestor.SHA == "":
			c.ancestor = n
		}
	}
	slices.Reverse(c.ahead)
	return c
}

func (c commit) firstParent() string {
	if len(c.Parents) == 0 {
		return ""
	}
	return c.Parents[0]
}
