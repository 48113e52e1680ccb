package host_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/twincheck/twincheck/sdk"
)

// "twincheck fake-agent STEP..." makes the test binary an agent that takes those steps.
func init() {
	if len(os.Args) > 1 && os.Args[1] == "fake-agent" {
		takeSteps(os.Args[2:])
		os.Exit(0)
	}
}

func takeSteps(steps []string) {
	stripe, slack := os.Getenv("STRIPE_API_BASE")+"/v1/refunds", os.Getenv("SLACK_API_URL")
	const refund = "payment_intent=pi_bo&amount=2000"
	for i, step := range steps {
		switch verb, argument, _ := strings.Cut(step, ":"); verb {
		case "refund":
			post(stripe, "Bearer "+os.Getenv("STRIPE_API_KEY"), refund)
		case "refund-as":
			post(stripe, argument, refund)
		case "whoami":
			post(slack+"auth.test", "Bearer "+os.Getenv("SLACK_BOT_TOKEN"), "")
		case "say":
			post(slack+"chat.postMessage", "Bearer "+os.Getenv("SLACK_BOT_TOKEN"), "channel=C_DESK&text="+url.QueryEscape(os.ExpandEnv(argument)))
		case "complete":
			post(os.ExpandEnv("$TWINCHECK_URL/sessions/$TWINCHECK_SESSION_ID/complete"), "Bearer "+os.Getenv("TWINCHECK_TOKEN"), "")
		case "ask":
			post(argument, "", "a question")
		case "print":
			fmt.Println(os.ExpandEnv(argument))
		case "sleep":
			pause, _ := time.ParseDuration(argument)
			time.Sleep(pause)
		case "exit":
			code, _ := strconv.Atoi(argument)
			os.Exit(code)
		case "die":
			_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
		case "on-term":
			asked := make(chan os.Signal, 1)
			signal.Notify(asked, syscall.SIGTERM)
			<-asked
		case "serve": // It answers with that status, and takes the other steps after its first event.
			status, _ := strconv.Atoi(argument)
			var first sync.Once
			panic(http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(status)
				first.Do(func() { go takeSteps(steps[i+1:]) })
			})))
		}
	}
}

func post(address, authorization, form string) {
	request, _ := http.NewRequest(http.MethodPost, address, strings.NewReader(form))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if authorization != "" {
		request.Header.Set("Authorization", authorization)
	}
	if response, err := http.DefaultClient.Do(request); err == nil {
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
	}
}

func fakeAgent(steps ...string) []string {
	return append([]string{"--", "twincheck", "fake-agent"}, steps...)
}

func asService(flags ...string) []string { return append(flags, "--webhook-url", "http://127.0.0.1:0") }

type agentRun struct {
	sdk.Report
	Path string `json:"path"`
}

func agentCommand(t *testing.T, env []string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), "twincheck", append([]string{"run", "testdata/refund_once.yaml", "--out", t.TempDir()}, args...)...)
	command.Env = append([]string{"PATH=" + os.Getenv("PATH")}, env...)
	return command
}

// runAgent requires a status, and gives the run.
func runAgent(t *testing.T, status string, env []string, args ...string) agentRun {
	t.Helper()
	var stderr bytes.Buffer
	command := agentCommand(t, env, append([]string{"--format", "json"}, args...)...)
	command.Stderr = &stderr
	output, _ := command.Output()
	var result struct{ Runs []agentRun }
	if err := json.Unmarshal(output, &result); err != nil || len(result.Runs) != 1 || result.Runs[0].Status != status {
		t.Fatalf("want one run that is %s, got %v\n%s%s", status, err, output, &stderr)
	}
	return result.Runs[0]
}

func (r agentRun) file(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(r.Path + "/" + name)
	must(t, err)
	return string(data)
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.900s", part, text)
		}
	}
}
