package servertest

import (
	"bufio"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
)

func TestHeadersHostAndOrigin(t *testing.T) {
	t.Parallel()
	s := serve(t)
	x := s.open(admin, "plain")
	for _, a := range []answer{s.createCustomer(x, "Any"), s.send("", "GET /healthz", ""), s.send("", "GET /sessions", ""), s.send("", "OPTIONS /sessions", "", "Origin", s.url)} {
		if h := a.header; h.Get("Cache-Control") != "no-store" || h.Get("X-Content-Type-Options") != "nosniff" || h.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("got %v with %s", h, a.body)
		}
	}
	for _, route := range []string{"GET /healthz", "POST /mcp", "GET /v1/customers"} {
		s.send(x.token(), route, "", "Host", "rebound.example.test").require(403, "forbidden_host")
		s.send(x.token(), route, "", "Origin", "https://page.example.test").require(403, "forbidden_origin")
		s.send(x.token(), route, "", "Origin", "null").require(403, "forbidden_origin")
	}
	s.send("", "GET /healthz", "", "Host", "localhost:8765", "Origin", "http://localhost:6274").require(200)

	proxied := serve(t, "--public-url", "https://twincheck.example.test/")
	proxied.send(admin, "POST /sessions", `{"scenario_id": "plain"}`, "Host", "twincheck.example.test").
		require(201, `"STRIPE_API_BASE":"https://twincheck.example.test"`).lacks("TWINCHECK_MCP_CONFIG")
	proxied.send(admin, "POST /sessions", `{"scenario_id": "plain", "webhook_url": "`+s.url+`"}`).require(400, "--webhook-allow")
}

func TestBadFlagsStopTheServer(t *testing.T) {
	t.Parallel()
	notDatabase := writeFile(t, filepath.Join(t.TempDir(), "notes.txt"), strings.Repeat("These are someone's notes.\n", 100))
	for flags, part := range map[string]string{
		"--store mysql://db": "want sqlite:PATH", "--store sqlite:": "want sqlite:PATH", "--store sqlite:" + notDatabase: "not a database",
		"--store postgres://user:a-password@127.0.0.1:port/db": "the URL is not like", "--link-key short": "at least 32",
		"--tls-cert cert.pem": "go together", "--webhook-allow *": "--webhook-allow", "--public-url https://example.test/path": "no path",
	} {
		out, _ := program(append([]string{"serve", "--addr", "127.0.0.1:0"}, strings.Fields(flags)...)...).CombinedOutput()
		answer{t: t, body: string(out)}.require(0, part).lacks("a-password", "Listening")
	}
	if !strings.HasPrefix(readFile(t, notDatabase), "These are") {
		t.Error("a file that is no database was overwritten")
	}
}

func TestNewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	serve(t, "--store", address).kill()
	_, err := openDatabase(t, address).Exec("INSERT INTO twincheck_migrations (version_id, is_applied) VALUES (9999, TRUE)")
	must(t, err)
	out, _ := program("serve", "--addr", "127.0.0.1:0", "--store", address).CombinedOutput()
	answer{t: t, body: string(out)}.require(0, "upgrade twincheck")
}

func TestTLS(t *testing.T) {
	t.Parallel()
	donor := httptest.NewTLSServer(nil)
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	must(t, err)
	file := func(kind string, der []byte) string {
		return writeFile(t, filepath.Join(t.TempDir(), "file.pem"), string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})))
	}
	s := serve(t, "--tls-cert", file("CERTIFICATE", donor.Certificate().Raw), "--tls-key", file("PRIVATE KEY", key))
	s.client = donor.Client()
	x := s.open(admin, "plain")
	if s.createCustomer(x, "Any").require(200); !strings.HasPrefix(x.Env["STRIPE_API_BASE"], "https://") {
		t.Errorf("got %v", x.Env)
	}
}

// follow returns a function that requires the stream's next event.
func (s *server) follow(token string, x session, lastEventID string) func(parts ...string) {
	request, err := http.NewRequestWithContext(s.t.Context(), "GET", s.url+"/sessions/"+x.ID+"/events", nil)
	must(s.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Last-Event-ID", lastEventID)
	response, err := s.client.Do(request) //nolint:bodyclose // It ends with the test's context.
	must(s.t, err)
	lines := bufio.NewScanner(response.Body)
	return func(parts ...string) {
		s.t.Helper()
		event := answer{t: s.t, status: response.StatusCode}
		for lines.Scan() && (lines.Text() != "" || event.body == "") {
			if line := lines.Text(); line != "" && line[0] != ':' {
				event.body += line + ";"
			}
		}
		event.require(200, parts...)
	}
}

func TestLiveTrace(t *testing.T) {
	inBothModes(t, nil, func(_ *testing.T, s *server) {
		x := s.open(admin, "plain")
		next := s.follow(admin, x, "")
		next("id: 1;event: step;", "Add a customer.")
		s.createCustomer(x, "Streamed").require(200)
		next("id: 2;event: step;", "Streamed", `"committed":true`)
		s.follow(admin, x, "1")("id: 2;")
		s.send(admin, x.route("POST /reset"), "").require(200)
		next("event: reset")
		next("id: 1;")
		s.send(x.token(), x.route("POST /complete"), "").require(200)
		next("event: end")
		s.send(admin, "GET /metrics", "").require(200, `twincheck_sessions_judged_total{status="failed"} 1`, "twincheck_vendor_requests_total 1\n",
			`twincheck_request_duration_seconds_count{route="start_session"} 1`).lacks(x.ID)
	})
}

func TestLiveTraceFollowsAnotherReplicaUntilRevoked(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	s, replica := serve(t, "--store", address), serve(t, "--store", address)
	x, reader := s.open(admin, "plain"), s.token(admin, `{"role": "viewer"}`)
	next := replica.follow(reader.Token, x, "1")
	s.createCustomer(x, "Elsewhere").require(200)
	next("id: 2;", "Elsewhere")
	s.send(admin, "DELETE /workspace/tokens/"+reader.ID, "").require(204)
	next("event: error", "token_revoked")
}

func TestShutdownFinishesOpenCalls(t *testing.T) {
	t.Parallel()
	s := serveStored(t)
	x := s.open(admin, "plain")
	s.send(admin, x.route("POST /faults"), `{"operation": "stripe_create_customer", "kind": "latency", "delay": "500ms"}`).require(200)
	next, slow := s.follow(admin, x, "1"), make(chan answer)
	go func() { slow <- s.createCustomer(x, "Slow") }()
	next("Slow")
	must(t, s.process.Process.Signal(syscall.SIGTERM))
	(<-slow).require(200)
	must(t, s.process.Wait())
	answer{t: t, body: s.logs.text()}.lacks("cut off")
	s.start()
	s.send(admin, x.route("POST /complete"), "").require(200, `"status":"passed"`)
}

func TestWebhooksKeepToTheAllowList(t *testing.T) {
	t.Parallel()
	var strayed, redirected atomic.Int32
	unlisted := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Add(1) }))
	defer unlisted.Close()
	listed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		redirected.Add(1)
		if r.URL.Path == "/" {
			http.Redirect(w, r, "/moved", http.StatusTemporaryRedirect)
		} else {
			strayed.Add(1)
		}
	}))
	defer listed.Close()
	s := serve(t, "--webhook-allow", listed.Listener.Addr().String(),
		"--scenarios", scenarioFolder(t, "pushed", "events: [{type: webhook, event: customer.created, object: cus_001}]"))
	start := func(url string) answer {
		return s.send(admin, "POST /sessions", fmt.Sprintf(`{"scenario_id": "pushed", "webhook_url": %q}`, url))
	}
	start(unlisted.URL).require(400, "--webhook-allow")
	start(strings.Replace(unlisted.URL, "127.0.0.1", "localhost", 1)).require(400, "--webhook-allow")
	x := decode[session](start(listed.URL).require(201))
	eventually(t, "the redirect is recorded as the answer", func() bool {
		ledger := s.ledger(admin, x)
		return len(ledger) > 0 && ledger[0].Status == http.StatusTemporaryRedirect
	})
	if strayed.Load() != 0 || redirected.Load() == 0 {
		t.Errorf("%d requests strayed", strayed.Load())
	}
}
