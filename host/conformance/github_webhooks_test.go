package conformance

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-github/v93/github"

	"github.com/twincheck/twincheck/host/hosttest"
)

type githubDelivery struct {
	Name      string `json:"name"`
	Body      string `json:"body"`
	Signature string `json:"signature"`
}

func TestGitHubWebhooksPassBothSDKsChecks(t *testing.T) {
	var secret []byte
	started, arrived := make(chan struct{}), make(chan githubDelivery, 1000)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		<-started
		body, err := github.ValidatePayload(r, secret)
		if err != nil || github.DeliveryID(r) == "" {
			t.Errorf("%s %q: %v", github.WebHookType(r), github.DeliveryID(r), err)
		}
		arrived <- githubDelivery{github.WebHookType(r), string(body), r.Header.Get(github.SHA256SignatureHeader)}
	}))
	t.Cleanup(receiver.Close)
	session := hosttest.Start(t, githubWorld, hosttest.WithWebhookURL(receiver.URL))
	secret = []byte(session.Env["GITHUB_WEBHOOK_SECRET"])
	close(started)
	newGoGitHub(t, session, session.Env["GITHUB_API_URL"]).tour()

	var deliveries []githubDelivery
	var names []string
	// The tour's last event is a deployment's status.
	for !slices.Contains(names, "deployment_status") {
		select {
		case delivery := <-arrived:
			event, err := github.ParseWebHook(delivery.Name, []byte(delivery.Body))
			if sent, ok := event.(interface{ GetSender() *github.User }); err != nil || !ok || sent.GetSender().GetLogin() == "" {
				t.Errorf("%s: %v in %.200s", delivery.Name, err, delivery.Body)
			}
			deliveries, names = append(deliveries, delivery), append(names, delivery.Name)
		case <-time.After(time.Minute):
			t.Fatalf("only these arrived: %v", names)
		}
	}
	slices.Sort(names)
	const want = "check_run create delete deployment deployment_status issue_comment issues label pull_request pull_request_review push repository status"
	if got := strings.Join(slices.Compact(names), " "); got != want {
		t.Errorf("got the events %s", got)
	}

	file := filepath.Join(t.TempDir(), "deliveries.json")
	encoded, err := json.Marshal(deliveries)
	if err == nil {
		err = os.WriteFile(file, encoded, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	runNode(t, session.Environ(), "github_verify.js", file)
}
