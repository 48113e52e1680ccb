package slack_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestSeededMessagesAreOrderedByTime(t *testing.T) {
	w := twintest.New(t, `{"slack": {
		"users": [{"id": "U_OPS", "name": "ops"}],
		"channels": [{"id": "C_A", "name": "#alerts"}, {"id": "D_OPS", "is_im": true, "user": "ops"}],
		"messages": [
			{"id": "recent", "channel": "#alerts", "text": "recent", "created": "-5m", "reactions": [{"name": "eyes", "users": ["ops"]}]},
			{"channel": "C_A", "text": "reply", "thread_ts": "recent", "user": "agent"},
			{"channel": "C_A", "text": "old", "created": "-3d"},
			{"channel": "C_A", "text": "an hour ago", "user": "U_OPS"},
			{"channel": "C_A", "text": "written as a number", "ts": 1700000000.0001}
		]}}`)
	w.Do("slack_post_message", `{"channel": "C_A", "text": "new"}`)
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_A"}`), "messages.#", "5", "messages.0.text", "new",
		"messages.1.ts", "1772441700.000100", "messages.1.reply_users.0", botUser, "messages.1.reactions.0.users.0", "U_OPS",
		"messages.2.text", "an hour ago", "messages.3.text", "old", "messages.4.ts", "1700000000.000100")
	w.Expect(w.Do("slack_post_message", `{"channel": "U_OPS", "text": "hello"}`), "channel", "D_OPS")
}

func TestSeedMistakesNameTheirPlace(t *testing.T) {
	const in = `"channels": [{"id": "C_ALERTS"}], `
	for _, mistake := range [][3]string{
		{`"channels": [{"id": "C_A", "is_privat": true}]`, "channels.0.is_privat", "is_private"},
		{`"channels": [{"id": "C_A"}, {"id": "C_A", "name": "b"}]`, "channels.1.id", ""},
		{`"channels": [{"name": "a"}, {"name": "a"}]`, "channels.1.name", ""},
		{`"channels": [{"name": "Big Room"}]`, "channels.0.name", ""},
		{`"channels": [{"is_im": true}]`, "channels.0.user", ""},
		{`"users": [{"id": "U_OPS"}], "channels": [{"id": "C_A", "members": ["U_OPZ"]}]`, "channels.0.members.0", "U_OPS"},
		{`"users": [{"id": "U_A"}, {"id": "U_A"}]`, "users.1.id", ""},
		{`"users": [{"email": "a@example.test"}]`, "users.0", ""},
		{`"scopes": ["chat:wirte"]`, "scopes.0", "chat:write"},
		{in + `"incoming_webhook": {"channel": "C_ALERT"}`, "incoming_webhook.channel", "C_ALERTS"},
		{in + `"messages": [{"channel": "C_ALERT"}]`, "messages.0.channel", "C_ALERTS"},
		{in + `"messages": [{"channel": "C_ALERTS", "user": "nobody"}]`, "messages.0.user", ""},
		{in + `"messages": [{"channel": "C_ALERTS", "ts": "noon"}]`, "messages.0.ts", ""},
		{in + `"messages": [{"channel": "C_ALERTS", "created": "+1h"}]`, "messages.0", ""},
		{in + `"messages": [{"channel": "C_ALERTS", "thread_ts": "missing"}]`, "messages.0.thread_ts", ""},
		{in + `"messages": [{"channel": "C_ALERTS", "ts": "1.1"}, {"channel": "C_ALERTS", "ts": "1.10"}]`, "messages.1.ts", ""},
		{in + `"messages": [{"channel": "C_ALERTS", "id": "a"}, {"channel": "C_ALERTS", "id": "a"}]`, "messages.1.id", ""},
	} {
		_, err := twins.NewWorld(twintest.Config, []byte(`{"slack": {`+mistake[0]+`}}`))
		problem, ok := errors.AsType[*twins.Problem](err)
		if !ok || strings.Join(problem.Path, ".") != "slack."+mistake[1] || problem.Nearest != mistake[2] {
			t.Errorf("%s: got %v, want a problem at %s that suggests %q", mistake[0], err, mistake[1], mistake[2])
		}
	}
}
