package servertest

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/server/store"
)

func TestNoSecretReachesTheStore(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	s := serve(t, "--store", address)
	own := s.workspace("acme")
	x := s.open(own, "plain")
	s.restart() // The server now knows the session's credential by its hash alone.
	liveKey := "sk_" + "live_" + strings.Repeat("a1", 12)
	secrets := []string{x.token()[4:], own[4:], x.Env["SLACK_SIGNING_SECRET"], liveKey, admin}
	text := strings.Join(secrets, "+")
	first := s.createCustomer(x, text).require(200)
	s.send(x.Env["SLACK_BOT_TOKEN"], "POST /api/chat.postMessage", "channel=C_OPS&text=Mail+billing@"+"acme-partner.org+or+billing@acme.test").require(200, `"ok":true`)
	s.send(x.Env["STRIPE_API_KEY"], "GET /v1/"+text, "").require(404)
	s.send(own, "GET /sessions/"+text, "").require(404)
	s.send(own, "POST /scenarios", scenarioWith(t, "leaky", "description: "+liveKey)).require(400, "live key")
	s.send(own, "POST /sessions", `{"scenario_id": "plain", "webhook_url": "`+s.url+"/"+liveKey+`"}`).require(400, "live-looking")
	s.token(own, `{"role": "viewer", "name": "`+liveKey+`"}`)
	s.restart()
	s.createCustomer(x, text).require(200, decode[struct{ ID string }](first).ID)
	s.send(own, x.route("POST /complete"), "").require(200)
	s.send(own, x.route("GET /artifacts/run_manifest.json"), "").require(200, `"secrets_masked": true`)
	contents(t, address).require(0, "sk_live_MASKED", "acme-partner.org").lacks(secrets...)
	s.requireAudited(own, "warning sensitive_data "+x.ID+" live-looking key", "warning sensitive_data "+x.ID+" real-looking email", "warning sensitive_data upload_scenario live")
	answer{t: t, body: s.logs.text() + strings.Join(s.audit(own), "")}.lacks(secrets...).lacks("acme-partner.org")
}

func TestDeletionRemovesTheData(t *testing.T) {
	t.Parallel()
	address, out := newStore(t), t.TempDir()
	s := serve(t, "--store", address, "--out", out)
	own, other := s.workspace("acme"), s.workspace("other")
	s.send(own, "POST /packs", packUpload(t, nil)).require(201)
	s.send(own, "POST /scenarios", scenarioWith(t, "mine", "description: AcmeScenarioText")).require(201)
	x, kept := s.open(own, "mine"), s.open(other, "plain")
	s.createCustomer(x, "AcmeCustomerName").require(200)
	s.createCustomer(kept, "OtherCustomerName").require(200)
	s.send(own, x.route("POST /complete"), "").require(200)
	contents(t, address).require(0, "AcmeCustomerName", "AcmeScenarioText")

	receipt := decode[store.Receipt](s.send(own, "DELETE /workspace", "").require(200))
	if receipt.Sessions != 1 || receipt.Records != 3 || receipt.Artifacts < 6 || receipt.Uploads != 2 || receipt.Tokens != 2 || receipt.Pins != 1 {
		t.Errorf("got %+v", receipt)
	}
	contents(t, address).require(0, "OtherCustomerName").lacks("AcmeCustomerName", "AcmeScenarioText")
	if written, _ := filepath.Glob(filepath.Join(out, "*")); len(written) > 0 {
		t.Errorf("a partner's run was written to %v", written)
	}
	s.send(own, "GET /sessions", "").require(401)
	s.createCustomer(x, "Late").require(401)
	s.requireAudited(admin, `admin delete_workspace acme {"receipt_id":"`+receipt.ID)
	if lines := s.audit(s.workspace("acme")); len(lines) != 2 {
		t.Errorf("a new workspace of the same name inherits %v", lines)
	}
	s.send(admin, "DELETE /workspace", "").require(409)
}

func TestRetention(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	for _, s := range []*server{serve(t, "--retention", "1ms"), serve(t, "--retention", "1ms", "--store", address)} {
		ended, open := s.open(admin, "plain"), s.open(admin, "plain")
		s.createCustomer(ended, "EndedCustomerName").require(200)
		s.send(admin, ended.route("POST /abort"), "")
		eventually(t, "the session is deleted", func() bool { return s.send(admin, ended.route("GET "), "").status == 404 })
		s.createCustomer(open, "OpenCustomerName").require(200)
		if slices.Contains(s.args, address) {
			s.requireAudited(admin, `admin retention  {"receipt_id"`)
		}
	}
	eventually(t, "its data is gone", func() bool { return !strings.Contains(contents(t, address).body, "EndedCustomerName") })
}

func TestExport(t *testing.T) {
	t.Parallel()
	s := serveStored(t)
	own := s.workspace("acme")
	s.send(own, "POST /packs", packUpload(t, nil)).require(201)
	s.send(own, "POST /scenarios", scenarioWith(t, "mine")).require(201)
	judged, open, foreign := s.open(own, "mine"), s.open(own, "plain"), s.open(admin, "plain")
	s.createCustomer(open, "StillOpen").require(200)
	s.send(own, judged.route("POST /complete"), "").require(200)
	body := s.send(own, "GET /workspace/export", "").require(200).lacks(foreign.ID).body
	archive, err := zip.NewReader(bytes.NewReader([]byte(body)), int64(len(body)))
	must(t, err)
	for name, part := range map[string]string{
		"workspace.json": "acme", "tokens.json": "first owner", "audit.jsonl": "upload_pack", "scenarios/mine.yaml": "customer_added",
		"policy_packs/naming_rules/naming.rego": "package packs", "sessions/" + open.ID + "/trace.json": "StillOpen",
		"sessions/" + judged.ID + "/policy_report.json": "goal_not_met", "sessions/" + judged.ID + ".json": "failed",
	} {
		data, err := fs.ReadFile(archive, name)
		must(t, err)
		answer{t: t, body: string(data)}.require(0, part).lacks(own)
	}
}

func TestSignedLinks(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	s, keyless := serve(t, "--store", address, "--link-key", linkKey), serve(t, "--store", address)
	own := s.workspace("acme")
	x, other := s.open(own, "plain"), s.open(own, "plain")
	create := x.route("POST /artifacts/report.md/link")
	s.send(own, create, "").require(409)
	s.send(own, x.route("POST /complete"), "").require(200)
	s.send(own, other.route("POST /complete"), "").require(200)
	link := func(body string) string {
		return "GET " + strings.TrimPrefix(decode[struct{ URL string }](s.send(own, create, body).require(201)).URL, s.url)
	}
	good := link("")
	if a := s.send("", good, "").require(200, "goal_not_met"); !strings.HasPrefix(a.header.Get("Content-Security-Policy"), "sandbox") {
		t.Errorf("got %v", a.header)
	}
	for _, changed := range [][2]string{{"report.md", "trace.json"}, {x.ID, other.ID}, {"expires=", "expires=1"}, {"signature=", "signature=0"}} {
		s.send("", strings.Replace(good, changed[0], changed[1], 1), "").require(403, "invalid_link")
	}
	s.send("", link(`{"expires_in": "1ns"}`), "").require(403, "invalid_link")
	s.send(own, create, `{"expires_in": "2h"}`).require(400, "at most")
	keyless.send(own, create, "").require(501, "--link-key")
	keyless.send("", good, "").require(403)
	s.requireAudited(own, "access follow_link /links/"+x.ID)
	s.send(admin, "POST /workspaces/acme/suspend", "").require(200)
	s.send("", good, "").require(403, "suspended")
}
