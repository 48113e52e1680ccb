package slack

import (
	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func init() {
	kit.Declare("slack", kit.Traits{Owners: []string{"{channel}"}}, map[string]kit.Traits{
		"messages": {
			Nouns: []string{"reaction", "webhook"}, Free: kit.Always, Notes: []string{"reactions"}, Automatic: []string{"edited"},
			Arguments: map[string]string{"timestamp": "{ts}"},
		},
		"ephemeral_messages": {Free: kit.Always},
		"channels": {
			Nouns: []string{"conversation"},
			Free:  func(channel gjson.Result) bool { return channel.Get("is_im").Bool() || channel.Get("is_mpim").Bool() },
			Notes: []string{"is_member"}, Automatic: []string{"num_members"}, Names: []string{"name"}, Shared: true,
		},
		"users": {Names: []string{"name", "real_name", "profile.email"}},
	})
}
