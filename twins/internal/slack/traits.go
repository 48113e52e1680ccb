package slack

import (
	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func init() {
	kit.Declare("slack", kit.Traits{Owners: []string{"{channel}"}}, map[string]kit.Traits{
		"messages": {
			Nouns: []string{"reaction", "webhook", "stream"}, Free: kit.Always, Notes: []string{"reactions"}, Automatic: []string{"edited"},
			Arguments: map[string]string{"timestamp": "{ts}"},
		},
		"ephemeral_messages": {Free: kit.Always},
		"scheduled_messages": {
			Free: kit.Always, Becomes: "slack.messages",
			Draft:     func(m gjson.Result) bool { return m.Get("status").Str != "sent" },
			Discarded: func(m gjson.Result) bool { return m.Get("status").Str == "deleted" },
		},
		"files":             {Free: kit.Always},
		"views":             {Free: kit.Always},
		"assistant_threads": {Nouns: []string{"thread"}, Free: kit.Always},
		"pins":              {Free: kit.Always},
		"usergroups":        {Names: []string{"handle", "name"}},
		"channels": {
			Nouns: []string{"conversation", "invite_users", "remove_user"},
			Free:  func(channel gjson.Result) bool { return channel.Get("is_im").Bool() || channel.Get("is_mpim").Bool() },
			Notes: []string{"is_member"}, Automatic: []string{"num_members"}, Names: []string{"name"}, Shared: true,
		},
		"users": {Names: []string{"name", "real_name", "profile.email"}},
	})
}
