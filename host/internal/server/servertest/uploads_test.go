package servertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/twincheck/twincheck/host/internal/server/httpapi"
)

// packUpload is testdata's pack, with pairs of old and new text replaced in its files.
func packUpload(t testing.TB, replaced []string) string {
	upload := httpapi.PackUpload{Files: map[string][]byte{}}
	for _, name := range []string{"pack.yaml", "naming.rego"} {
		upload.Files[name] = []byte(strings.NewReplacer(replaced...).Replace(readFile(t, "testdata/rules/"+name)))
	}
	body, err := json.Marshal(upload)
	must(t, err)
	return string(body)
}

func TestUploadsBelongToOneWorkspace(t *testing.T) {
	t.Parallel()
	s := serveStored(t)
	acme, other := s.workspace("acme"), s.workspace("other")
	mine := scenarioWith(t, "mine", "name: my_scenario", "policy_packs: [naming_rules]")
	s.send(acme, "POST /scenarios", mine).require(400, "unknown pack")
	s.send(acme, "POST /packs", packUpload(t, nil)).require(201, `"source":"uploaded"`)
	s.send(acme, "POST /scenarios", mine).require(201)
	s.send(other, "POST /scenarios", mine).require(400, "unknown pack")
	s.send(other, "POST /sessions", `{"scenario_id": "mine"}`).require(404).lacks("my_scenario")

	// The other workspace's pack has the same id, and another rule.
	s.send(other, "POST /packs", packUpload(t, []string{`"Placeholder"`, `"Nobody"`})).require(201)
	ours := s.open(acme, "my_scenario")
	theirs := decode[session](s.send(other, "POST /sessions", `{"scenario_id": "plain", "policy_packs": ["naming_rules"]}`).require(201))
	s.send(acme, "DELETE /packs/naming_rules", "").require(204)
	s.restart()
	s.createCustomer(ours, "Placeholder").require(200)
	s.createCustomer(theirs, "Placeholder").require(200)
	s.send(acme, ours.route("POST /complete"), "").require(200, "A customer has a placeholder")
	s.send(other, theirs.route("POST /complete"), "").require(200, "naming_rules").lacks("A customer has a placeholder")
	s.send(acme, "POST /sessions", `{"scenario_id": "mine"}`).require(400, "unknown pack")
}

func TestUploadsReadFilesAsTheyAreSaved(t *testing.T) {
	t.Parallel()
	s := serveStored(t)
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		body, err := saved.NewEncoder().String(strings.ReplaceAll(scenarioWith(t, "mine"), "\n", "\r\n"))
		must(t, err)
		s.send(admin, "POST /scenarios", body).require(201)
	}
}

func TestRequestsNameNoPath(t *testing.T) {
	t.Parallel()
	s := serveStored(t)
	manifest, err := filepath.Abs("testdata/rules/pack.yaml")
	must(t, err)
	// The server's working folder holds each of these.
	for _, pack := range []string{manifest, "testdata/rules/pack.yaml", "testdata/rules", "testdata", "oci://" + strings.TrimPrefix(s.url, "http://") + "/pack"} {
		s.send(admin, "POST /scenarios", scenarioWith(t, "mine", fmt.Sprintf("policy_packs: [%q]", pack))).require(400, "by id")
		s.send(admin, "POST /sessions", fmt.Sprintf(`{"scenario_id": "plain", "policy_packs": [%q]}`, pack)).require(400, "by id")
	}
	s.send(admin, "POST /sessions", `{"scenario_id": "testdata/plain.yaml"}`).require(404)
	s.rpc(admin, "tools/call", `{"name": "sandbox_start_session", "arguments": {"scenario_id": "testdata/plain.yaml"}}`).require(200, "unknown scenario")
	s.send(admin, "POST /scenarios", "id: mine\nextends: testdata/plain.yaml").require(400, "no built-in scenario")
	s.send(admin, "POST /scenarios", scenarioWith(t, "../mine")).require(400, "letters")
	s.send(admin, "POST /packs", packUpload(t, []string{"[naming.rego]", "[../naming.rego]"})).require(400, "outside the pack")
	s.send(admin, "POST /packs", packUpload(t, []string{"naming_rules", "saas_billing_v0"})).require(409)
	s.send(admin, "POST /packs", packUpload(t, []string{`"Placeholder"`, `"sk_` + "live_" + strings.Repeat("a1", 12) + `"`})).require(400, "live-looking")
	s.send(admin, "GET /sessions/%00%ff", "").require(404)
}

func TestUploadedRulesRunIsolated(t *testing.T) {
	t.Parallel()
	s := serveStored(t, "--pack-timeout", "2s")
	own := s.workspace("acme")
	goal := func(holds string) string {
		return scenarioWith(t, "mine", fmt.Sprintf("goals: [{id: any, description: Anything., holds: %q}]", holds))
	}
	reachOut := fmt.Sprintf(`http.send({"method": "GET", "url": %q})`, s.url+"/healthz")
	s.send(own, "POST /scenarios", goal(reachOut)).require(400, "http.send")
	s.send(own, "POST /packs", packUpload(t, []string{`customer.name == "Placeholder"`, reachOut})).require(400, "http.send")
	s.send(own, "POST /scenarios", goal("some a in numbers.range(1, 100000); some b in numbers.range(1, 100000); a + b < 0")).require(201)
	x := s.open(own, "mine")
	s.restart()
	s.send(own, x.route("POST /complete"), "").require(200, `"status":"error"`)
	s.createCustomer(s.open(own, "plain"), "Unharmed").require(200)
}

func TestPacksReloadAndErrorsHoldNoPath(t *testing.T) {
	t.Parallel()
	packs := t.TempDir()
	for _, id := range []string{"naming_rules", "broken_rules"} {
		must(t, os.CopyFS(filepath.Join(packs, id), os.DirFS("testdata/rules")))
	}
	writeFile(t, filepath.Join(packs, "broken_rules/pack.yaml"), "id: [")
	folder := scenarioFolder(t, "named", "policy_packs: [naming_rules]")
	writeFile(t, filepath.Join(folder, "broken.yaml"), scenarioWith(t, "broken", "policy_packs: [broken_rules]"))
	out := writeFile(t, filepath.Join(t.TempDir(), "not-a-folder"), "")
	s := serve(t, "--scenarios", folder, "--packs", packs, "--out", out)
	s.send(admin, "POST /sessions", `{"scenario_id": "broken"}`).require(400, "pack.yaml").lacks(filepath.Base(filepath.Dir(packs)))
	s.send(admin, "GET /packs", "").require(200, "naming_rules").lacks(packs)

	s.open(admin, "named")
	writeFile(t, filepath.Join(packs, "naming_rules/naming.rego"), "package packs.naming_rules\nfindings contains")
	x := s.open(admin, "named")
	eventually(t, "the broken edit is logged", func() bool { return strings.Contains(s.logs.text(), "last good version") })
	s.send(admin, x.route("POST /complete"), "").require(500, "internal_error").lacks("not-a-folder")
	must(t, os.Remove(out))
	s.send(admin, x.route("POST /complete"), "").require(200, "naming_rules")
}
