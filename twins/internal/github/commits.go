package github

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type signature struct {
	person
	Date time.Time `json:"date"`
}

type verification struct {
	Verified   bool    `json:"verified"`
	Reason     string  `json:"reason"`
	Signature  *string `json:"signature"`
	Payload    *string `json:"payload"`
	VerifiedAt *string `json:"verified_at"`
}

type commitDetail struct {
	Message      string       `json:"message"`
	Author       signature    `json:"author"`
	Committer    signature    `json:"committer"`
	Tree         commitLink   `json:"tree"`
	URL          string       `json:"url"`
	CommentCount int          `json:"comment_count"`
	Verification verification `json:"verification"`
}

type commitIdentity struct {
	SHA     string       `json:"sha"`
	NodeID  string       `json:"node_id"`
	HTMLURL string       `json:"html_url"`
	Parents []commitLink `json:"parents"`
}

type gitCommit struct {
	commitIdentity
	commitDetail
	id string
}

func (c gitCommit) IDs() []string { return []string{c.id} }

func (s scope) gitCommit(n node) gitCommit {
	by, root := n.credits(), treeName(n.Tree)
	parents := each(n.Parents, func(sha string) commitLink {
		return commitLink{sha, s.url("/commits/" + sha), s.htmlURL("/commit/" + sha)}
	})
	return gitCommit{
		commitIdentity{n.SHA, nodeID("Commit", n.ID), s.htmlURL("/commit/" + n.SHA), parents},
		commitDetail{
			Message: n.Message, Author: by.Author, Committer: by.Committer, Tree: commitLink{SHA: root, URL: s.url("/git/trees/" + root)},
			URL: s.url("/git/commits/" + n.SHA), Verification: verification{Reason: "unsigned"},
		},
		n.ID,
	}
}

type commitSummary struct {
	id string
	commitIdentity
	Commit      commitDetail `json:"commit"`
	Author      userReply    `json:"author"`
	Committer   userReply    `json:"committer"`
	URL         string       `json:"url"`
	CommentsURL string       `json:"comments_url"`
}

func (c commitSummary) IDs() []string { return []string{c.id} }

func (s scope) commitSummary(n node) commitSummary {
	git, author, api := s.gitCommit(n), s.user(n.Author), s.url("/commits/"+n.SHA)
	return commitSummary{n.ID, git.commitIdentity, git.commitDetail, author, author, api, api + "/comments"}
}

type diffEntry struct {
	Filename    string `json:"filename"`
	Status      string `json:"status"`
	Additions   int    `json:"additions"`
	Deletions   int    `json:"deletions"`
	Changes     int    `json:"changes"`
	Patch       string `json:"patch,omitempty"`
	SHA         string `json:"sha"`
	BlobURL     string `json:"blob_url"`
	RawURL      string `json:"raw_url"`
	ContentsURL string `json:"contents_url"`
}

func (d diffEntry) IDs() []string { return []string{d.SHA} }

// diffEntryAt renders edits with links to the files as a commit has them.
func (s scope) diffEntryAt(sha string) func(edit) diffEntry {
	return func(e edit) diffEntry {
		p, name := patchOf(s.tx, e), escapePath(e.path)
		return diffEntry{
			Filename: e.path, Status: e.status(), Additions: p.additions, Deletions: p.deletions, Changes: p.additions + p.deletions,
			Patch: p.text, SHA: cmp.Or(e.after.SHA, e.before.SHA), BlobURL: s.htmlURL("/blob/" + sha + "/" + name),
			RawURL: s.htmlURL("/raw/" + sha + "/" + name), ContentsURL: s.url("/contents/" + name + "?ref=" + sha),
		}
	}
}

type commitStats struct {
	Additions int `json:"additions"`
	Deletions int `json:"deletions"`
	Total     int `json:"total"`
}

type commitReply struct {
	commitSummary
	Stats commitStats `json:"stats"`
	Files []diffEntry `json:"files"`
	otherFormat
}

type getCommitArguments struct {
	refArguments
	Format string `json:"format" enum:"diff,patch,sha" doc:"Gives only that, as text."`
	paging
}

const commitRoute = "GET " + repoRoute + "/commits/{ref}"

var getCommit = define(kit.Spec{
	Name:        "github_get_commit",
	Description: "Get a commit, with the files that it changed.",
	Routes:      []string{commitRoute},
	Effect:      kit.Read,
}, func(s scope, args getCommitArguments) (commitReply, error) {
	n, found := s.resolve(args.Ref)
	if !found {
		return commitReply{}, noCommit(args.Ref)
	}
	edits := s.editsBy(n)
	reply := commitReply{commitSummary: s.commitSummary(n), Files: each(edits, s.diffEntryAt(n.SHA))}
	for _, file := range reply.Files {
		reply.Stats = commitStats{reply.Stats.Additions + file.Additions, reply.Stats.Deletions + file.Deletions, reply.Stats.Total + file.Changes}
	}
	if args.paging != (paging{}) {
		reply.Files = turnPage(s.tx, commitRoute, args, sequenceOf(reply.Files))
	}
	if args.Format == "sha" {
		reply.raw = formatted(args.Format, n.SHA, n.ID)
	} else if args.Format != "" {
		reply.raw = s.changeAsText(args.Format, edits, []node{n}, n.ID)
	}
	return reply, nil
})

// history is a commit and its ancestors, newest first. It is walked only as far as it is read.
func (s scope) history(head node) sequence[node] {
	var passed []node
	walk := frontier{head}
	return sequence[node]{head.Reach, func(n int) node {
		for len(passed) <= n {
			passed = append(passed, walk.next(s))
		}
		return passed[n]
	}}
}

func (c commit) touches(name string) bool {
	return len(c.Parents) < 2 && slices.ContainsFunc(c.Files, func(file changedFile) bool {
		return strings.HasPrefix(file.Filename+"/", strings.Trim(name, "/")+"/")
	})
}

type listCommitsArguments struct {
	repoArguments
	SHA       string    `json:"sha" doc:"The branch or commit to start from. Default the default branch."`
	Path      string    `json:"path" doc:"Only commits that change this file or folder."`
	Author    string    `json:"author" doc:"A login or email address."`
	Committer string    `json:"committer" doc:"A login or email address."`
	Since     timestamp `json:"since"`
	Until     timestamp `json:"until"`
	paging
}

var listCommits = defineList(kit.Spec{
	Name:        "github_list_commits",
	Description: "List a branch's commits, newest first.",
	Routes:      routes("GET", "/commits"),
}, func(s scope, args listCommitsArguments) (none sequence[commitSummary], err error) {
	head, found := s.resolve(cmp.Or(args.SHA, s.repo.DefaultBranch))
	if s.empty() {
		return none, emptyRepo()
	}
	if !found {
		return none, notFound()
	}
	by := func(who string) func(node) bool {
		return func(n node) bool { return hasName([]string{n.Author, n.credits().Author.Email}, who) }
	}
	rows := s.history(head).where(args.Path != "", func(n node) bool { return n.touches(args.Path) }).
		where(args.Author != "", by(args.Author)).where(args.Committer != "", by(args.Committer)).
		where(args.Since != "", func(n node) bool { return !n.CreatedAt.Before(args.Since.time()) }).
		where(args.Until != "", func(n node) bool { return !n.CreatedAt.After(args.Until.time()) })
	return rendered(rows, s.commitSummary), nil
})

type compareArguments struct {
	repoArguments
	BaseHead string `json:"basehead" arg:"required" doc:"Written BASE...HEAD, each a branch, tag or commit."`
	Format   string `json:"format" enum:"diff,patch" doc:"Gives only that, as text."`
	paging
}

type comparisonReply struct {
	Status       string              `json:"status"`
	AheadBy      int                 `json:"ahead_by"`
	BehindBy     int                 `json:"behind_by"`
	TotalCommits int                 `json:"total_commits"`
	Files        []diffEntry         `json:"files"`
	Commits      list[commitSummary] `json:"commits"`
	Base         commitSummary       `json:"base_commit"`
	MergeBase    commitSummary       `json:"merge_base_commit"`
	URL          string              `json:"url"`
	HTMLURL      string              `json:"html_url"`
	PermalinkURL string              `json:"permalink_url"`
	DiffURL      string              `json:"diff_url"`
	PatchURL     string              `json:"patch_url"`
	otherFormat
}

func (c comparisonReply) IDs() []string { return c.Commits.IDs() }

func (c comparison) status() string {
	switch ahead, behind := len(c.ahead) > 0, c.behind > 0; {
	case ahead && behind:
		return "diverged"
	case ahead:
		return "ahead"
	case behind:
		return "behind"
	default:
		return "identical"
	}
}

const compareRoute = "GET " + repoRoute + "/compare/{basehead...}"

var compareCommits = define(kit.Spec{
	Name:        "github_compare_commits",
	Description: "Get the commits and file changes that one branch or commit has beyond another.",
	Routes:      []string{compareRoute},
	Effect:      kit.Read,
}, func(s scope, args compareArguments) (comparisonReply, error) {
	from, to, _ := strings.Cut(args.BaseHead, "...")
	base, hasBase := s.resolve(s.ownBranch(from))
	head, hasHead := s.resolve(s.ownBranch(to))
	if !hasBase || !hasHead {
		return comparisonReply{}, notFound()
	}
	change, name := proposal{base, head, s.compare(base, head)}, "/compare/"+escapePath(args.BaseHead)
	if change.ancestor.SHA == "" {
		return comparisonReply{}, refusal(http.StatusNotFound, "not_found", fmt.Sprintf("No common ancestor between %s and %s.", from, to))
	}
	edits, page := s.editsOf(change), s.htmlURL(name)
	reply := comparisonReply{
		Status: change.status(), AheadBy: len(change.ahead), BehindBy: change.behind, TotalCommits: len(change.ahead),
		Files: each(edits, s.diffEntryAt(head.SHA)), Commits: each(change.ahead, s.commitSummary),
		Base: s.commitSummary(base), MergeBase: s.commitSummary(change.ancestor),
		URL: s.url(name), HTMLURL: page, PermalinkURL: s.htmlURL("/compare/" + base.SHA + "..." + head.SHA), DiffURL: page + ".diff", PatchURL: page + ".patch",
	}
	if args.paging != (paging{}) {
		reply.Commits = turnPage(s.tx, compareRoute, args, sequenceOf(reply.Commits))
	}
	if args.Format != "" {
		reply.raw = s.changeAsText(args.Format, edits, change.ahead, reply.IDs()...)
	}
	return reply, nil
})
