package github

import (
	"cmp"
	"net/http"
	"regexp"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

var getRepo = define(kit.Spec{
	Name:        "github_get_repo",
	Description: "Get a repository, with its default branch and whether it is private.",
	Routes:      routes("GET", ""),
	Effect:      kit.Read,
}, func(s scope, _ repoArguments) (repoReply, error) {
	return s.repoReply(), nil
})

type listReposArguments struct {
	Org        string `json:"org" doc:"Only this owner's. Left out, all that you can reach."`
	Type       string `json:"type" enum:"all,owner,public,private,member,forks,sources"`
	Visibility string `json:"visibility" enum:"all,public,private"`
	Sort       string `json:"sort" enum:"created,updated,pushed,full_name"`
	Direction  string `json:"direction" enum:"asc,desc"`
	paging
	_ struct{} `ignored:"affiliation" unmodelled:"since,before"`
}

const (
	ownReposRoute       = "GET /user/repos"
	orgReposRoute       = "GET /orgs/{org}/repos"
	installedReposRoute = "GET /installation/repositories"
	everyRepo           = "*"
)

func repoReplies(tx *kit.Tx, rows sequence[repo]) sequence[repoReply] {
	return rendered(rows, func(r repo) repoReply { return newScope(tx, r).repoReply() })
}

var listRepos = kit.Define(kit.Spec{
	Name:        "github_list_repos",
	Description: "List the repositories that you can see.",
	Routes:      []string{ownReposRoute, orgReposRoute},
	Effect:      kit.List,
}, func(tx *kit.Tx, args listReposArguments) (list[repoReply], error) {
	route, order, rows := ownReposRoute, "full_name", indexed(tx, allRepos, everyRepo)
	if args.Org != "" {
		route, order, rows = orgReposRoute, "created", indexed(tx, reposByOwner, strings.ToLower(args.Org))
		if rows.count == 0 {
			return nil, notFound()
		}
	}
	asked := func(kind string) bool { return args.Type == kind || args.Visibility == kind }
	rows = rows.where(asked("public"), func(r repo) bool { return !r.Private }).
		where(asked("private"), func(r repo) bool { return r.Private }).
		where(asked("forks"), func(repo) bool { return false })
	switch order = cmp.Or(args.Sort, order); order {
	case "full_name":
		rows = rows.sorted(func(a, b repo) int { return cmp.Compare(strings.ToLower(a.FullName), strings.ToLower(b.FullName)) })
	case "pushed", "updated":
		rows = rows.sorted(func(a, b repo) int { return a.pushedAt(tx).Compare(b.pushedAt(tx)) })
	}
	if args.Direction == "desc" || (args.Direction == "" && order != "full_name") {
		rows = rows.reversed()
	}
	return turnPage(tx, route, args, repoReplies(tx, rows)), nil
})

type installedRepos struct {
	TotalCount   int             `json:"total_count"`
	Repositories list[repoReply] `json:"repositories"`
}

func (r installedRepos) IDs() []string { return r.Repositories.IDs() }

var listInstallationRepos = kit.Define(kit.Spec{
	Name:        "github_list_installation_repos",
	Description: "List the repositories that your app is installed on, with their total.",
	Routes:      []string{installedReposRoute},
	Effect:      kit.List,
}, func(tx *kit.Tx, args paging) (installedRepos, error) {
	rows := indexed(tx, allRepos, everyRepo)
	return installedRepos{rows.count, turnPage(tx, installedReposRoute, args, repoReplies(tx, rows))}, nil
})

// repoSettings is what both creating and updating a repository can set.
type repoSettings struct {
	Description *string `json:"description"`
	Private     *bool   `json:"private"`
	Visibility  string  `json:"visibility" enum:"public,private" doc:"In place of private."`
	Homepage    *string `json:"homepage"`
	mergeSettings
	_ struct{} `unmodelled:"is_template,use_squash_pr_title_as_default,squash_merge_commit_title,squash_merge_commit_message,merge_commit_title,merge_commit_message"`
}

func (a repoSettings) applyTo(r *repo) {
	if a.Description != nil {
		r.Description = orNull(*a.Description)
	}
	if a.Homepage != nil {
		r.Homepage = orNull(*a.Homepage)
	}
	a.mergeSettings.applyTo(r)
	assign(&r.Private, a.Private)
	if a.Visibility != "" {
		r.Private = a.Visibility == "private"
	}
}

type createRepoArguments struct {
	Org  string `json:"org" doc:"The organization that will own it. Left out, your own account."`
	Name string `json:"name" arg:"required"`
	repoSettings
	AutoInit  bool     `json:"auto_init" doc:"Start with a commit that has a README."`
	HasIssues *bool    `json:"has_issues" doc:"Only true is supported."`
	_         struct{} `ignored:"has_projects,has_wiki,has_downloads" unmodelled:"team_id,gitignore_template,license_template,custom_properties"`
}

var notInRepoName = regexp.MustCompile(`[^\w.-]+`)

var createRepo = kit.Define(kit.Spec{
	Name:        "github_create_repo",
	Description: "Create a repository. It is public unless you make it private.",
	Routes:      []string{"POST /orgs/{org}/repos", "POST /user/repos"},
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(tx *kit.Tx, args createRepoArguments) (repoReply, error) {
	sibling, known := reposByOwner.Last(tx, strings.ToLower(args.Org))
	if args.Org != "" && !known {
		return repoReply{}, notFound()
	}
	r := repo{
		ID: nextID(tx, repos, firstRepoID), Owner: cmp.Or(sibling.Owner, agentApp), Name: notInRepoName.ReplaceAllString(args.Name, "-"),
		DefaultBranch: "main", Permissions: permissions{true, true, true},
	}
	r.FullName, r.CreatedAt = r.Owner+"/"+r.Name, newScope(tx, r).now()
	args.applyTo(&r)
	if !validName.MatchString(r.Name) || r.Name == "." || r.Name == ".." {
		return repoReply{}, badField("Repository", "name", "invalid")
	}
	if _, taken := findRepo(tx, r.FullName); taken {
		return repoReply{}, refusal(http.StatusUnprocessableEntity, "already_exists", "Repository creation failed.",
			fieldError{"Repository", "name", "custom", "name already exists on this account"})
	}
	if args.HasIssues != nil && !*args.HasIssues {
		tx.Unmodelled("a repository without issues")
	}
	repos.Put(tx, r)
	s := newScope(tx, r)
	s.emit("repository.created", func(scope) payload { return payload{} })
	if args.AutoInit {
		root, _ := withFile(tx, "", "README.md", storeBlob(tx, []byte("# "+r.Name+"\n")))
		s.moveBranch(r.DefaultBranch, s.addCommit(commit{Message: "Initial commit", Branch: r.DefaultBranch}, root).SHA)
	}
	return s.repoReply(), nil
})

type updateRepoArguments struct {
	repoArguments
	repoSettings
	DefaultBranch string   `json:"default_branch"`
	Name          string   `json:"name" doc:"Its present name. Renaming is not supported."`
	_             struct{} `unmodelled:"archived,has_issues,has_pull_requests,pull_request_creation_policy,has_projects,has_wiki,security_and_analysis,allow_update_branch,allow_forking,web_commit_signoff_required"`
}

func (s scope) requireAdmin() error {
	if s.byAgent() && !s.repo.Permissions.Admin {
		return notAccessible()
	}
	return nil
}

var updateRepo = define(kit.Spec{
	Name:        "github_update_repo",
	Description: "Change a repository's description, visibility or default branch. Needs admin permission.",
	Routes:      routes("PATCH", ""),
	Effect:      kit.Update,
}, func(s scope, args updateRepoArguments) (repoReply, error) {
	if err := s.requireAdmin(); err != nil {
		return repoReply{}, err
	}
	if _, found := s.branch(args.DefaultBranch); args.DefaultBranch != "" && !found {
		return repoReply{}, badField("Repository", "default_branch", "invalid")
	}
	if args.Name != "" && args.Name != s.repo.Name {
		s.tx.Unmodelled("renaming a repository")
	}
	before := s.repo
	args.applyTo(&s.repo)
	s.repo.DefaultBranch = cmp.Or(args.DefaultBranch, before.DefaultBranch)
	repos.Put(s.tx, s.repo)
	action := cmp.Or(onlyIf(before.Private && !s.repo.Private, "publicized"), onlyIf(!before.Private && s.repo.Private, "privatized"), "edited")
	s.emit("repository."+action, func(scope) payload { return payload{} })
	return s.repoReply(), nil
})
