package github

import (
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type profileReply struct {
	userReply
	Name        *string   `json:"name"`
	Email       *string   `json:"email"`
	Company     *string   `json:"company"`
	Blog        *string   `json:"blog"`
	Location    *string   `json:"location"`
	Bio         *string   `json:"bio"`
	Hireable    *bool     `json:"hireable"`
	PublicRepos int       `json:"public_repos"`
	PublicGists int       `json:"public_gists"`
	Followers   int       `json:"followers"`
	Following   int       `json:"following"`
	CreatedAt   time.Time `json:"created_at"`
	UpdatedAt   time.Time `json:"updated_at"`
}

func profileOf(tx *kit.Tx, login string) profileReply {
	joined := time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)
	owned, _ := reposByOwner.Last(tx, strings.ToLower(login))
	return profileReply{userReply: newScope(tx, owned).user(login), CreatedAt: joined, UpdatedAt: joined}
}

var getAuthenticatedUser = kit.Define(kit.Spec{
	Name:        "github_get_authenticated_user",
	Description: "Get the account that you act as.",
	Routes:      []string{"GET /user"},
	Effect:      kit.Read,
}, func(tx *kit.Tx, _ struct{}) (profileReply, error) {
	return profileOf(tx, agentLogin), nil
})

type userArguments struct {
	Username string `json:"username" arg:"required" doc:"A login."`
}

var getUser = kit.Define(kit.Spec{
	Name:        "github_get_user",
	Description: "Get an account's public profile.",
	Routes:      []string{"GET /users/{username}"},
	Effect:      kit.Read,
}, func(tx *kit.Tx, args userArguments) (profileReply, error) {
	return profileOf(tx, args.Username), nil
})

type allowance struct {
	Limit     int   `json:"limit"`
	Used      int   `json:"used"`
	Remaining int   `json:"remaining"`
	Reset     int64 `json:"reset"`
}

// allowanceAt never lets the remaining count reach zero, where SDKs would stop sending by themselves.
func allowanceAt(step int, now time.Time) allowance {
	const hourlyLimit = 5000
	used := min(step, hourlyLimit-1)
	return allowance{hourlyLimit, used, hourlyLimit - used, now.Truncate(time.Hour).Add(time.Hour).Unix()}
}

type rateLimitReply struct {
	Resources map[string]allowance `json:"resources"`
	Rate      allowance            `json:"rate"`
}

func (rateLimitReply) IDs() []string { return nil }

var getRateLimit = kit.Define(kit.Spec{
	Name:        "github_get_rate_limit",
	Description: "Get what is left of the hourly request limit. Secondary limits do not show here.",
	Routes:      []string{"GET /rate_limit"},
	Effect:      kit.Read,
}, func(tx *kit.Tx, _ struct{}) (rateLimitReply, error) {
	left := allowanceAt(tx.Step(), tx.Now())
	return rateLimitReply{map[string]allowance{"core": left, "search": left}, left}, nil
})
