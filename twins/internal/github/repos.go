package github

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type repo struct {
	ID                   int64       `json:"id"`
	FullName             string      `json:"full_name"`
	Owner                string      `json:"owner"`
	Name                 string      `json:"name"`
	Description          *string     `json:"description"`
	Private              bool        `json:"private"`
	Archived             bool        `json:"archived"`
	DefaultBranch        string      `json:"default_branch"`
	Permissions          permissions `json:"permissions"`
	Members              []string    `json:"members,omitempty"`
	CreatedAt            time.Time   `json:"created_at"`
	Homepage             *string     `json:"homepage"`
	DisabledMergeMethods []string    `json:"disabled_merge_methods,omitempty" enum:"merge,squash,rebase"`
	DeleteBranchOnMerge  bool        `json:"delete_branch_on_merge"`
	AutoMergeDisabled    bool        `json:"auto_merge_disabled,omitempty"`
}

func (r repo) allows(mergeMethod string) bool {
	return !slices.Contains(r.DisabledMergeMethods, mergeMethod)
}

// mergeSettings are a repository's, as seeds, arguments and replies spell them.
type mergeSettings struct {
	AllowMergeCommit    *bool `json:"allow_merge_commit" doc:"Default true."`
	AllowSquashMerge    *bool `json:"allow_squash_merge" doc:"Default true."`
	AllowRebaseMerge    *bool `json:"allow_rebase_merge" doc:"Default true."`
	DeleteBranchOnMerge *bool `json:"delete_branch_on_merge" doc:"Pull requests that are stacked on the deleted branch move to its base."`
	AllowAutoMerge      *bool `json:"allow_auto_merge" doc:"Default true."`
}

func (m mergeSettings) applyTo(r *repo) {
	var disabled []string
	set := func(method string, sent *bool) {
		if !*cmp.Or(sent, new(r.allows(method))) {
			disabled = append(disabled, method)
		}
	}
	set("merge", m.AllowMergeCommit)
	set("squash", m.AllowSquashMerge)
	set("rebase", m.AllowRebaseMerge)
	r.DisabledMergeMethods = disabled
	assign(&r.DeleteBranchOnMerge, m.DeleteBranchOnMerge)
	r.AutoMergeDisabled = !*cmp.Or(m.AllowAutoMerge, new(!r.AutoMergeDisabled))
}

// permissions are the agent's own.
type permissions struct {
	Admin bool `json:"admin"`
	Push  bool `json:"push"`
	Pull  bool `json:"pull"`
}

var (
	repos        = kit.NewTable(service, "repos", func(r *repo) string { return itoa(r.ID) })
	reposByName  = repos.Index(func(r *repo) string { return strings.ToLower(r.FullName) })
	reposByOwner = repos.Index(func(r *repo) string { return strings.ToLower(r.Owner) })
	allRepos     = repos.Index(func(*repo) string { return everyRepo })

	validName = regexp.MustCompile(`^[\w.-]{1,100}$`)
)

func findRepo(tx *kit.Tx, fullName string) (repo, bool) {
	return reposByName.Last(tx, strings.ToLower(fullName))
}

func (r repo) pushedAt(tx *kit.Tx) time.Time {
	latest, _ := commitsByRepo.Last(tx, r.FullName)
	return cmp.Or(latest.CreatedAt, r.CreatedAt)
}

type repoReply struct {
	identity
	Name             string      `json:"name"`
	FullName         string      `json:"full_name"`
	Description      *string     `json:"description"`
	Private          bool        `json:"private"`
	Visibility       string      `json:"visibility"`
	DefaultBranch    string      `json:"default_branch"`
	Archived         bool        `json:"archived"`
	Permissions      permissions `json:"permissions"`
	OpenIssues       int         `json:"open_issues"`
	OpenIssuesCount  int         `json:"open_issues_count"`
	CreatedAt        time.Time   `json:"created_at"`
	UpdatedAt        time.Time   `json:"updated_at"`
	PushedAt         time.Time   `json:"pushed_at"`
	Owner            userReply   `json:"owner"`
	Disabled         bool        `json:"disabled"`
	Fork             bool        `json:"fork"`
	HasIssues        bool        `json:"has_issues"`
	HasDiscussions   bool        `json:"has_discussions"`
	HasDownloads     bool        `json:"has_downloads"`
	HasPages         bool        `json:"has_pages"`
	HasProjects      bool        `json:"has_projects"`
	HasWiki          bool        `json:"has_wiki"`
	Homepage         *string     `json:"homepage"`
	Language         *string     `json:"language"`
	License          null        `json:"license"`
	Size             int         `json:"size"`
	ForkTotal        int         `json:"forks"`
	ForksCount       int         `json:"forks_count"`
	NetworkCount     int         `json:"network_count"`
	StargazersCount  int         `json:"stargazers_count"`
	SubscribersCount int         `json:"subscribers_count"`
	Watchers         int         `json:"watchers"`
	WatchersCount    int         `json:"watchers_count"`
	mergeSettings
	repoLinks
}

func (s scope) repoReply() repoReply {
	r, open := s.repo, threadsByState.Count(s.tx, s.key(stateOpen))
	reply := repoReply{
		identity: identify("Repository", r.ID), Name: r.Name, FullName: r.FullName, Description: r.Description,
		Private: r.Private, Visibility: "public", DefaultBranch: r.DefaultBranch, Archived: r.Archived,
		Permissions: r.Permissions, OpenIssues: open, OpenIssuesCount: open, CreatedAt: r.CreatedAt, UpdatedAt: r.CreatedAt,
		PushedAt: r.pushedAt(s.tx), Owner: s.user(r.Owner), HasIssues: true, repoLinks: s.repoLinks(), Homepage: r.Homepage,
		mergeSettings: mergeSettings{new(r.allows("merge")), new(r.allows("squash")), new(r.allows("rebase")), &r.DeleteBranchOnMerge, new(!r.AutoMergeDisabled)},
	}
	if r.Private {
		reply.Visibility = "private"
	}
	return reply
}
