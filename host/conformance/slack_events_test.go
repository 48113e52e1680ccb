package conformance

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackevents"

	"github.com/twincheck/twincheck/host/hosttest"
)

type slackDelivery struct {
	header http.Header
	body   []byte
}

func (d slackDelivery) verify(secret string) error {
	verifier, err := slack.NewSecretsVerifier(d.header, secret)
	if err != nil {
		return err
	}
	_, _ = verifier.Write(d.body) // Writing to a hash cannot fail.
	return verifier.Ensure()
}

func TestSlackGoVerifiesAndParsesEvents(t *testing.T) {
	deliveries := make(chan slackDelivery, 100)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		deliveries <- slackDelivery{r.Header, body}
	}))
	t.Cleanup(receiver.Close)
	session := hosttest.Start(t, slackWorkspace, hosttest.WithWebhookURL(receiver.URL))
	slackGoChannels(t, slackClient(session))
	slackGoMessages(t, slackClient(session))
	_, err := slackClient(session).CreateConversation(slack.CreateConversationParams{ChannelName: "public"})
	slackExpect(t, err, true)

	awaited := map[string]bool{
		"app_mention": true, "message": true, "message_changed": true, "message_deleted": true, "reaction_added": true,
		"reaction_removed": true, "member_joined_channel": true, "member_left_channel": true, "channel_left": true,
		"group_archive": true, "channel_created": true,
	}
	for len(awaited) > 0 {
		select {
		case delivery := <-deliveries:
			slackExpect(t, delivery.verify(session.Env["SLACK_SIGNING_SECRET"]), delivery.verify("another secret") != nil)
			event, err := slackevents.ParseEvent(delivery.body, slackevents.OptionNoVerifyToken())
			slackExpect(t, err, event.Type == slackevents.CallbackEvent, string(delivery.body))
			delete(awaited, event.InnerEvent.Type)
			if message, ok := event.InnerEvent.Data.(*slackevents.MessageEvent); ok {
				delete(awaited, message.SubType)
			}
		case <-time.After(time.Minute):
			t.Fatalf("never delivered: %v", awaited)
		}
	}
}

// Bolt checks each signature itself. Its app sets no base URL, so this also shows the preload serving a whole framework.
func TestABoltAppAnswersAMentionUnedited(t *testing.T) {
	args := append([]string{slackWorkspace, "--settle", "3s", "--webhook-url", serviceURL(t) + "/slack/events", "--"}, preloaded("slack_bolt.mjs")...)
	requireVerdict(t, runTwincheck(t, "run", args...), "passed")
}
