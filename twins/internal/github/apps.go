package github

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func installationID(owner string) int64 { return accountID(agentApp + " on " + owner) }

func appPermissions() map[string]string {
	return map[string]string{
		"actions": "write", "checks": "write", "contents": "write", "deployments": "write", "issues": "write", "metadata": "read",
		"pull_requests": "write", "statuses": "write",
	}
}

var getApp = kit.Define(kit.Spec{
	Name:        "github_get_app",
	Description: "Get the GitHub App that you act as.",
	Routes:      []string{"GET /app"},
	Effect:      kit.Read,
}, func(tx *kit.Tx, _ struct{}) (appReply, error) {
	first, _ := allRepos.Nth(tx, everyRepo, 0)
	first.Owner, first.CreatedAt = cmp.Or(first.Owner, agentApp), cmp.Or(first.CreatedAt, tx.Now())
	app := newScope(tx, first).appReply(agentApp)
	app.Permissions = appPermissions()
	return app, nil
})

type installationReply struct {
	ID                  int64             `json:"id"`
	Account             installedOn       `json:"account"`
	AppID               int64             `json:"app_id"`
	AppSlug             string            `json:"app_slug"`
	TargetID            int64             `json:"target_id"`
	TargetType          string            `json:"target_type"`
	RepositorySelection string            `json:"repository_selection"`
	Permissions         map[string]string `json:"permissions"`
	Events              []string          `json:"events"`
	SingleFileName      *string           `json:"single_file_name"`
	SuspendedBy         null              `json:"suspended_by"`
	SuspendedAt         *time.Time        `json:"suspended_at"`
	CreatedAt           time.Time         `json:"created_at"`
	UpdatedAt           time.Time         `json:"updated_at"`
	AccessTokensURL     string            `json:"access_tokens_url"`
	RepositoriesURL     string            `json:"repositories_url"`
	HTMLURL             string            `json:"html_url"`
}

// installedOn has an enterprise's fields beside an account's, since GitHub's OpenAPI file requires both.
type installedOn struct {
	profileReply
	Name string `json:"name"`
	Slug string `json:"slug"`
}

func (i installationReply) IDs() []string { return []string{itoa(i.ID)} }

// installations has one for each owner of a repository.
func installations(tx *kit.Tx) (all []installationReply) {
	for r := range repos.Scan(tx, kit.Range{}) {
		if first, _ := reposByOwner.Nth(tx, strings.ToLower(r.Owner), 0); first.ID != r.ID {
			continue
		}
		s, id := newScope(tx, *r), installationID(r.Owner)
		account := installedOn{profileOf(tx, r.Owner), r.Owner, r.Owner}
		all = append(all, installationReply{
			ID: id, Account: account, AppID: accountID(agentApp), AppSlug: agentApp, TargetID: account.ID, TargetType: account.Type,
			RepositorySelection: "all", Permissions: appPermissions(), Events: []string{}, CreatedAt: r.CreatedAt, UpdatedAt: r.CreatedAt,
			AccessTokensURL: s.api + "/app/installations/" + itoa(id) + "/access_tokens", RepositoriesURL: s.api + "/installation/repositories",
			HTMLURL: s.web() + "/organizations/" + r.Owner + "/settings/installations/" + itoa(id),
		})
	}
	return all
}

const installationsRoute = "GET /app/installations"

type listInstallationsArguments struct {
	paging
	_ struct{} `ignored:"outdated" unmodelled:"since"`
}

var listInstallations = kit.Define(kit.Spec{
	Name:        "github_list_installations",
	Description: "List the accounts that your app is installed on.",
	Routes:      []string{installationsRoute},
	Effect:      kit.List,
}, func(tx *kit.Tx, args listInstallationsArguments) (list[installationReply], error) {
	return turnPage(tx, installationsRoute, args, sequenceOf(installations(tx))), nil
})

type getInstallationArguments struct {
	ID    int64  `json:"installation_id"`
	Owner string `json:"owner" doc:"An account, in place of installation_id."`
	Repo  string `json:"repo" doc:"One of its repositories."`
}

var getInstallation = kit.Define(kit.Spec{
	Name:        "github_get_installation",
	Description: "Get your app's installation on an account.",
	Routes: []string{
		"GET " + repoRoute + "/installation", "GET /orgs/{owner}/installation", "GET /users/{owner}/installation", "GET /app/installations/{installation_id}",
	},
	Effect: kit.Read,
}, func(tx *kit.Tx, args getInstallationArguments) (installationReply, error) {
	all := installations(tx)
	at := slices.IndexFunc(all, func(i installationReply) bool { return i.ID == cmp.Or(args.ID, installationID(args.Owner)) })
	if _, found := findRepo(tx, args.Owner+"/"+args.Repo); at < 0 || (args.Repo != "" && !found) {
		return installationReply{}, notFound()
	}
	return all[at], nil
})

type tokenArguments struct {
	// A scenario's verbatim webhook may name any installation, so every id is taken.
	ID            int64             `json:"installation_id" arg:"required"`
	Repositories  []string          `json:"repositories" doc:"Only all of them is supported."`
	RepositoryIDs []int64           `json:"repository_ids" doc:"Only all of them is supported."`
	Permissions   map[string]string `json:"permissions" doc:"Not supported."`
}

type tokenReply struct {
	Token               string            `json:"token"`
	ExpiresAt           time.Time         `json:"expires_at"`
	Permissions         map[string]string `json:"permissions"`
	RepositorySelection string            `json:"repository_selection"`
}

func (tokenReply) IDs() []string { return nil }

// getInstallationToken counts as a read, since an agent that only looks needs a token too.
var getInstallationToken = kit.Define(kit.Spec{
	Name:        "github_get_installation_token",
	Description: "Get a token for your app's installation. Over MCP you need none.",
	Effect:      kit.Read,
	Status:      http.StatusCreated,
}, func(tx *kit.Tx, args tokenArguments) (tokenReply, error) {
	leftOut := func(r repo) bool {
		return !hasName(args.Repositories, r.Name) && !slices.Contains(args.RepositoryIDs, r.ID)
	}
	if len(args.Permissions) > 0 || (len(args.Repositories)+len(args.RepositoryIDs) > 0 && slices.ContainsFunc(allRepos.All(tx, everyRepo), leftOut)) {
		tx.Unmodelled("a token that may do less than its installation")
	}
	return tokenReply{tokenPrefix + "installation", tx.Now().Add(time.Hour).Truncate(time.Second), appPermissions(), "all"}, nil
})
