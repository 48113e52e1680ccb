package host_test

import (
	"encoding/json"
	"encoding/xml"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host"
	"github.com/twincheck/twincheck/sdk"
)

const hostileText = "Payment succeeded.\n::error::forged\r\n##[error]forged \x1b[2J </script><img src=x> ]]> [a](https://evil.test) | @team \u202e"

func TestAnAgentsTextStaysText(t *testing.T) {
	t.Parallel()
	dir := runFolder{t, t.TempDir()}
	text, _ := json.Marshal(hostileText)
	dir.write("agent.jsonl", `{"action": "stripe_create_subscription", "arguments": {"customer": "cus_001", "items": [{"price": "price_pro_monthly"}]}}`+"\n"+
		`{"action": "slack_post_message", "arguments": {"channel": `+string(text)+`, "text": `+string(text)+`}}`)
	run := newRun(t, dir.path, "SAAS-001", "--actions", "agent.jsonl")
	run.do("verify").exits(t, 0)

	outputs := map[string]string{}
	for _, format := range []string{"text", "junit", "sarif", "github"} {
		outputs[format] = run.do("report", "--format", format).exits(t, 0, "forged").stdout
	}
	for _, name := range []string{"report.md", "github_check_summary.md", "report.html"} {
		outputs[name] = run.read(name)
	}
	command := regexp.MustCompile(`(?m)^\s*::error::|##\[|\x1b|\r`)
	markup := regexp.MustCompile(`<img|[^\\]\]\(https| @team|\x{202e}`)
	for name, output := range outputs {
		if found := command.FindString(output); found != "" && name != "report.html" {
			t.Errorf("%s has %q", name, found)
		}
		if found := markup.FindString(output); found != "" && strings.HasSuffix(name, ".md") {
			t.Errorf("%s has %q", name, found)
		}
	}
	if page := outputs["report.html"]; strings.Contains(page, "<img") || strings.Count(page, "</script>") != 2 {
		t.Error("report.html has the agent's markup")
	}
	failOn(t, xml.Unmarshal([]byte(outputs["junit"]), &struct{}{}))
}

func TestNoArtifactHoldsALiveLookingKey(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	twins, err := host.NewServer(host.Options{Token: "operator", OutDir: out})
	failOn(t, err)
	defer twins.Close()
	server := httptest.NewServer(twins)
	defer server.Close()
	session, err := (&sdk.Client{URL: server.URL, Token: "operator"}).StartSession(t.Context(), sdk.SessionRequest{ScenarioID: "SAAS-001"})
	failOn(t, err)

	secret := strings.Repeat("Zq7", 12)
	for _, key := range []string{"sk_" + "live_" + secret, "ghp" + "_" + secret} {
		stripe(t, session.Env, "POST", "/v1/customers", "name="+key+"&metadata["+key+"]=1")
		stripe(t, session.Env, "GET", "/v1/"+key+"/%FF", "")
		slack(t, session.Env, "chat.postMessage", `{"channel": "`+key+`", "text": "`+strings.Replace(key, "_", `\u005f`, 1)+`"}`)
	}
	_, err = session.Complete(t.Context())
	failOn(t, err)

	manifests, _ := filepath.Glob(filepath.Join(out, "*", "run_manifest.json"))
	run := runFolder{t, filepath.Dir(manifests[0])}
	for name, text := range run.contents() {
		if strings.Contains(text, secret[:9]) {
			t.Errorf("%s holds the key", name)
		}
	}
	if !strings.Contains(run.read("run_manifest.json"), `"secrets_masked": true`) || !strings.Contains(run.read("report.html"), "MASKED") {
		t.Error("the run does not say that keys were masked")
	}
	run.do("verify").exits(t, 0)
}

func TestGitHubFormatAddsToTheStepSummary(t *testing.T) {
	t.Parallel()
	dir := runFolder{t, copyOfFolder(t, "testdata/acme")}
	dir.write("summary.md", "Earlier.\n")
	twincheckIn(t, dir.path, "GITHUB_STEP_SUMMARY=summary.md", "run", "refund_timeout.yaml", "--actions", "blind_retry.jsonl", "--format", "github").
		exits(t, 1, "::error file=acme_refunds/pack.yaml,line=9,title=ACME-001 refund_over_cap::")
	if summary := dir.read("summary.md"); !strings.HasPrefix(summary, "Earlier.\n") || !strings.Contains(summary, "| `refund_over_cap`") {
		t.Error(summary)
	}
}

func TestGitHubFormatTakesNoCommandFromTheAgent(t *testing.T) {
	t.Parallel()
	const agent = `printf '::error::forged\n \t::add-mask::1\r::warning::forged\nsee #'; printf '##[error]forged' >&2`
	got := twincheckIn(t, t.TempDir(), "run", "SAAS-001", "--format", "github", "--", "sh", "-c", agent).exits(t, 1, "::error title=SAAS-001").stderr
	if want := "| ::error::forged\n|  \t::add-mask::1\r| ::warning::forged\n| see ### [error]forged\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIndexPagesLinkToVerifiableRuns(t *testing.T) {
	t.Parallel()
	for want, args := range map[string][]string{
		"0 of 2 scenarios passed": {"run", "SAAS-001", "SAAS-002"},
		"0 of 2 trials passed":    {"run", "SAAS-001", "--trials", "2"},
		`class="pill unsafe"`:     {"explore", "SAAS-108", "--budget", "8"},
	} {
		out := runFolder{t, t.TempDir()}
		twincheckIn(t, out.path, append(args, "--runner", "bad_runner", "--out", ".")...).exits(t, 1, "Index: index.html")
		index := out.read("index.html")
		links := regexp.MustCompile(`href="([^"]+)/report.html"`).FindAllStringSubmatch(index, -1)
		if !strings.Contains(index, want) || len(links) == 0 {
			t.Errorf("%v: no %q or no link in\n%s", args, want, index[strings.Index(index, "<body"):])
		}
		for _, link := range links {
			twincheckIn(t, out.path, "verify", link[1]).exits(t, 0)
		}
	}
}

func TestSomeoneElsesIndexIsKept(t *testing.T) {
	t.Parallel()
	out := runFolder{t, t.TempDir()}
	out.write("index.html", "My site")
	twincheckIn(t, out.path, "run", "SAAS-001", "SAAS-002", "--runner", "good_runner", "--out", ".").exits(t, 0, "Index: index-")
	if out.read("index.html") != "My site" {
		t.Error("it was replaced")
	}
}
