package github

import (
	"hash/crc32"
	"net/url"
	"strings"
)

const (
	botSuffix  = "[bot]"
	agentApp   = "example-agent"
	agentLogin = agentApp + botSuffix
	// The rest are who a seed means when it names nobody.
	ciApp         = "example-ci"
	authorLogin   = "example-author"
	reviewerLogin = "example-reviewer"
)

type userReply struct {
	Login string `json:"login"`
	identity
	Type              string `json:"type"`
	SiteAdmin         bool   `json:"site_admin"`
	GravatarID        string `json:"gravatar_id"`
	URL               string `json:"url"`
	HTMLURL           string `json:"html_url"`
	AvatarURL         string `json:"avatar_url"`
	FollowersURL      string `json:"followers_url"`
	FollowingURL      string `json:"following_url"`
	GistsURL          string `json:"gists_url"`
	StarredURL        string `json:"starred_url"`
	SubscriptionsURL  string `json:"subscriptions_url"`
	OrganizationsURL  string `json:"organizations_url"`
	ReposURL          string `json:"repos_url"`
	EventsURL         string `json:"events_url"`
	ReceivedEventsURL string `json:"received_events_url"`
}

// accountID follows from the name, so that accounts need no table.
func accountID(name string) int64 {
	return int64(crc32.ChecksumIEEE([]byte(strings.ToLower(name)))>>4) + 1
}

func (s scope) user(login string) userReply {
	kind := "User"
	if strings.HasSuffix(login, botSuffix) {
		kind = "Bot"
	} else if login == s.repo.Owner {
		kind = "Organization"
	}
	api, page := s.api+"/users/"+url.PathEscape(login), s.web()+"/"+url.PathEscape(login)
	return userReply{
		Login: login, identity: identify(kind, accountID(login)), Type: kind,
		URL: api, HTMLURL: page, AvatarURL: page + ".png",
		FollowersURL: api + "/followers", FollowingURL: api + "/following{/other_user}", GistsURL: api + "/gists{/gist_id}",
		StarredURL: api + "/starred{/owner}{/repo}", SubscriptionsURL: api + "/subscriptions", OrganizationsURL: api + "/orgs",
		ReposURL: api + "/repos", EventsURL: api + "/events{/privacy}", ReceivedEventsURL: api + "/received_events",
	}
}

func (s scope) userOrNull(login *string) *userReply {
	if login == nil {
		return nil
	}
	return new(s.user(*login))
}

// association is a login's standing in the repository. Everyone is a stranger unless the seed lists them.
func (s scope) association(login string) string {
	if login == s.repo.Owner {
		return "OWNER"
	}
	if hasName(s.repo.Members, login) {
		return "MEMBER"
	}
	return "NONE"
}

func hasName(names []string, name string) bool {
	for _, candidate := range names {
		if strings.EqualFold(candidate, name) {
			return true
		}
	}
	return false
}
