package servertest

import (
	"bufio"
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host"
	"github.com/twincheck/twincheck/sdk/policy"
)

const (
	asProgram = "TWINCHECK_TEST_AS_PROGRAM"
	admin     = "the-operators-token"
	linkKey   = "a-key-that-is-long-enough-to-sign-links"
)

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(host.Main())
	}
	code := m.Run()
	stopStores()
	os.Exit(code)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// program is the twincheck command line, with none of this process's settings for it.
func program(args ...string) *exec.Cmd {
	self, _ := os.Executable()
	command := exec.Command(self, args...)
	command.Env = append(os.Environ(), asProgram+"=1", "TWINCHECK_API_TOKEN=", "TWINCHECK_STORE=", "TWINCHECK_LINK_KEY=", "TWINCHECK_URL=")
	return command
}

type logBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (l *logBuffer) text() string {
	l.Lock()
	defer l.Unlock()
	return l.String()
}

type logWriter struct{ into *logBuffer }

func (w logWriter) Write(data []byte) (int, error) {
	w.into.Lock()
	defer w.into.Unlock()
	return w.into.Write(data)
}

// server is a `twincheck serve` process.
type server struct {
	t       testing.TB
	args    []string
	scratch string
	url     string
	process *exec.Cmd
	logs    logBuffer
	client  *http.Client
}

// serve starts a server that offers testdata's scenario and pack. A later flag wins over an earlier one.
func serve(t testing.TB, args ...string) *server {
	t.Helper()
	testdata, err := filepath.Abs("testdata")
	must(t, err)
	s := &server{t: t, scratch: t.TempDir(), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 128}}}
	s.args = append([]string{"serve", "--addr", "127.0.0.1:0", "--token", admin, "--out", "", "--scenarios", testdata}, args...)
	t.Cleanup(func() {
		if s.kill(); t.Failed() {
			t.Logf("the server's log:\n%.4000s", s.logs.text())
		}
	})
	s.start()
	return s
}

func serveStored(t testing.TB, args ...string) *server {
	t.Helper()
	return serve(t, append([]string{"--store", newStore(t)}, args...)...)
}

func (s *server) start() {
	s.t.Helper()
	s.process = program(s.args...)
	s.process.Env = append(s.process.Env, "TMPDIR="+s.scratch)
	s.process.Stderr, s.process.WaitDelay = logWriter{&s.logs}, time.Second
	stdout, err := s.process.StdoutPipe()
	must(s.t, err)
	must(s.t, s.process.Start())
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	url, listening := strings.CutPrefix(strings.TrimSpace(line), "Listening on ")
	if s.url = url; !listening {
		s.kill()
		s.t.Fatalf("the server did not start: %s%s", line, s.logs.text())
	}
}

func (s *server) kill() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	s.client.CloseIdleConnections()
}

func (s *server) restart() {
	s.t.Helper()
	s.kill()
	s.start()
}

// answer is an HTTP response. One that never came whole has status 0.
type answer struct {
	t      testing.TB
	status int
	header http.Header
	body   string
}

// send takes a route such as "GET /healthz". A body that is not JSON goes as a form.
func (s *server) send(token, route, body string, headers ...string) answer {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		return answer{t: s.t, body: err.Error()}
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
	request.Host = request.Header.Get("Host")
	response, err := s.client.Do(request)
	if err != nil {
		return answer{t: s.t, body: err.Error()}
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return answer{t: s.t, body: err.Error()}
	}
	return answer{s.t, response.StatusCode, response.Header, string(data)}
}

func (a answer) require(status int, parts ...string) answer {
	a.t.Helper()
	for _, part := range append(parts, "") {
		if a.status != status || !strings.Contains(a.body, part) {
			a.t.Fatalf("got %d %.2000s, want %d with %q", a.status, a.body, status, part)
		}
	}
	return a
}

func (a answer) lacks(parts ...string) answer {
	a.t.Helper()
	for _, part := range parts {
		if strings.Contains(a.body, part) {
			a.t.Fatalf("%q is in %.2000s", part, a.body)
		}
	}
	return a
}

func decode[T any](a answer) (value T) {
	a.t.Helper()
	if err := json.Unmarshal([]byte(a.body), &value); err != nil {
		a.t.Fatalf("%v in %d %.2000s", err, a.status, a.body)
	}
	return value
}

type session struct {
	ID  string `json:"session_id"`
	Env map[string]string
}

func (x session) token() string { return x.Env["TWINCHECK_TOKEN"] }

// route fills in the session's part of "GET /trace".
func (x session) route(rest string) string { return strings.Replace(rest, " ", " /sessions/"+x.ID, 1) }

func (s *server) open(token, scenario string) session {
	s.t.Helper()
	return decode[session](s.send(token, "POST /sessions", fmt.Sprintf(`{"scenario_id": %q}`, scenario)).require(201))
}

// createCustomer goes by Stripe's own route, with the name as its idempotency key.
func (s *server) createCustomer(x session, name string) answer {
	return s.send(x.Env["STRIPE_API_KEY"], "POST /v1/customers", "name="+name, "Idempotency-Key", name)
}

func (s *server) ledger(token string, x session) []policy.Call {
	s.t.Helper()
	return decode[struct{ Calls []policy.Call }](s.send(token, x.route("GET /trace"), "").require(200)).Calls
}

type token struct{ ID, Token string }

// workspace returns the first owner's token.
func (s *server) workspace(name string) string {
	s.t.Helper()
	return decode[struct{ Owner token }](s.send(admin, "POST /workspaces", fmt.Sprintf(`{"name": %q}`, name)).require(201)).Owner.Token
}

func (s *server) token(owner, request string) token {
	s.t.Helper()
	return decode[token](s.send(owner, "POST /workspace/tokens", request).require(201))
}

// eventually waits for what the server does in its own time. The deadline only keeps a failure from hanging.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// scenarioWith is testdata's scenario under another id, with some of its top-level keys replaced.
func scenarioWith(t testing.TB, id string, replaced ...string) string {
	t.Helper()
	text := "id: " + id + "\n" + strings.Join(replaced, "\n") + "\n"
	for line := range strings.Lines(readFile(t, "testdata/plain.yaml")) {
		if key, _, _ := strings.Cut(line, ":"); !strings.Contains("\n"+text, "\n"+key+":") {
			text += line
		}
	}
	return text
}

// scenarioFolder is for --scenarios.
func scenarioFolder(t testing.TB, id string, replaced ...string) string {
	t.Helper()
	return filepath.Dir(writeFile(t, filepath.Join(t.TempDir(), id+".yaml"), scenarioWith(t, id, replaced...)))
}

func hmacHex(key, text string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return fmt.Sprintf("%x", mac.Sum(nil))
}
