package host_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk/policy"
)

// answer is an HTTP response. A dropped connection has status 0.
type answer struct {
	status int
	header http.Header
	body   string
}

// send uses Go's default client, as an agent would. A body that is not JSON is sent as a form.
func send(t testing.TB, method, url, token, body string, headers ...string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(body, "{") {
		request.Header.Set("Content-Type", "application/json")
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer{}
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer{response.StatusCode, response.Header, string(data)}
}

func (a answer) require(t testing.TB, status int, parts ...string) answer {
	t.Helper()
	for _, part := range append(parts, "") {
		if a.status != status || !strings.Contains(a.body, part) {
			t.Fatalf("got %d %s, want %d with %q", a.status, a.body, status, part)
		}
	}
	return a
}

// startWith starts a session on SAAS-001, without its packs and goals, and with the given YAML laid over it.
func startWith(t testing.TB, overrides string, options ...hosttest.Option) *hosttest.Session {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scenario.yaml")
	text := "extends: SAAS-001\npolicy_packs: []\ngoals: [{id: any, description: Anything., holds: 'true'}]\n" + overrides
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return hosttest.Start(t, path, options...)
}

func stripe(t testing.TB, env map[string]string, method, path, form string, headers ...string) answer {
	t.Helper()
	return send(t, method, env["STRIPE_API_BASE"]+path, env["STRIPE_API_KEY"], form, headers...)
}

func slack(t testing.TB, env map[string]string, method, body string) answer {
	t.Helper()
	return send(t, http.MethodPost, env["SLACK_API_URL"]+method, env["SLACK_BOT_TOKEN"], body)
}

func github(t testing.TB, env map[string]string, method, path, body string) answer {
	t.Helper()
	return send(t, method, env["GITHUB_API_URL"]+path, env["GITHUB_TOKEN"], body)
}

func ledger(t testing.TB, session *hosttest.Session, kind string) []policy.Call {
	t.Helper()
	trace, err := session.Trace(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var calls []policy.Call
	for _, call := range trace.Calls {
		if call.Kind == kind {
			calls = append(calls, call)
		}
	}
	return calls
}
