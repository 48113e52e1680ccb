package github

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// apiRoot has the links of GitHub's that the twin serves.
type apiRoot struct {
	CurrentUser string `json:"current_user_url"`
	IssueSearch string `json:"issue_search_url"`
	RateLimit   string `json:"rate_limit_url"`
	Repository  string `json:"repository_url"`
	User        string `json:"user_url"`
}

func (apiRoot) IDs() []string { return nil }

// getAPIRoot is what gh auth status asks, to see that the token works.
var getAPIRoot = kit.Define(kit.Spec{
	Name:        "github_get_api_root",
	Description: "Get links to the API's main resources.",
	Routes:      []string{"GET /"},
	Effect:      kit.Read,
}, func(tx *kit.Tx, _ struct{}) (apiRoot, error) {
	api := cmp.Or(tx.BaseURL(), placeholderAPI)
	return apiRoot{api + "/user", api + "/search/issues?q={query}", api + "/rate_limit", api + repoRoute, api + "/users/{user}"}, nil
})
