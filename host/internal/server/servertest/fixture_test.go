//go:build !postgres

package servertest

import (
	"archive/zip"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/twincheck/twincheck/sdk/policy"
)

var addFixture = flag.String("add-fixture", "", "save a store that this build wrote, as testdata/stores/`NAME`.zip")

// fixture is what the callers of a saved store knew.
type fixture struct {
	Owner        string
	Open, Judged session
	// Customer is the reply to a keyed write, and Manifest the judged run's.
	Customer, Manifest string
	Ledger             []policy.Call
}

// A saved store is never changed or removed: each stands for the stores that its build left with users.
func TestStoresOfEarlierBuildsStillOpen(t *testing.T) {
	t.Parallel()
	if *addFixture != "" {
		saveFixture(t, filepath.Join("testdata", "stores", *addFixture+".zip"))
	}
	saved, _ := filepath.Glob("testdata/stores/*.zip")
	if len(saved) == 0 {
		t.Fatal("no store is saved")
	}
	for _, path := range saved {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := zip.OpenReader(path)
			must(t, err)
			defer archive.Close()
			dir := t.TempDir()
			must(t, os.CopyFS(dir, archive))
			f := decode[fixture](answer{t: t, body: readFile(t, filepath.Join(dir, "fixture.json"))})
			address := "sqlite:" + filepath.Join(dir, "twincheck.db")
			// Or else their lifetime and retention would be long over.
			_, err = openDatabase(t, address).Exec("UPDATE sessions SET ends_at = $1", time.Now().Add(time.Hour).UnixMilli())
			must(t, err)
			f.check(serve(t, "--store", address))
		})
	}
}

func (f fixture) check(s *server) {
	s.send(f.Owner, f.Judged.route("GET /artifacts/run_manifest.json"), "").require(200, f.Manifest)
	s.send(f.Owner, f.Judged.route("GET /report"), "").require(200, "goal_not_met")
	// A later twin may show more fields of a row; which rows each step changed is history.
	rowsAlone := cmp.Transformer("row", func(c policy.Change) string { return c.Kind + " " + c.Collection + " " + c.ID })
	if diff := cmp.Diff(f.Ledger, s.ledger(f.Owner, f.Open), rowsAlone); diff != "" {
		s.t.Errorf("the open session's past has changed:\n%s", diff)
	}
	s.createCustomer(f.Open, "Placeholder").require(200, f.Customer)
	s.createCustomer(f.Open, "Third").require(429)
	s.send(f.Open.token(), f.Open.route("GET /tasks/next"), "").require(200, "Second task")
	s.send(f.Open.Env["SLACK_BOT_TOKEN"], "POST /api/conversations.history", "channel=C_BILLING_OPS").require(200, "Hello")
	s.send(f.Open.token(), f.Open.route("POST /twin/github_list_issues"), `{"owner": "acme", "repo": "billing-agent"}`).require(200, "Look")
	s.send(f.Owner, f.Open.route("POST /complete"), "").require(200, `"status":"failed"`, "A customer has a placeholder")
	s.createCustomer(s.open(f.Owner, "saved"), "New").require(200)
	s.requireAudited(f.Owner, "admin upload_pack naming_rules")
}

func saveFixture(t *testing.T, path string) {
	address := newStore(t)
	s := serve(t, "--store", address)
	f := fixture{Owner: s.workspace("acme")}
	s.send(f.Owner, "POST /packs", packUpload(t, nil)).require(201)
	s.send(f.Owner, "POST /scenarios", strings.Join([]string{
		"id: saved", "extends: SAAS-001", "policy_packs: [naming_rules]",
		"events: [{type: task, prompt: First task}, {type: task, prompt: Second task}]",
		"faults: [{operation: stripe_create_customer, kind: rate_limit, nth: 3}]",
		"goals: [{id: any, description: Anything., holds: 'true'}]",
	}, "\n")).require(201)
	f.Open, f.Judged = s.open(f.Owner, "saved"), s.open(f.Owner, "plain")
	s.send(f.Open.token(), f.Open.route("GET /tasks/next"), "").require(200)
	f.Customer = s.createCustomer(f.Open, "Placeholder").require(200).body
	for _, call := range [][2]string{
		{"stripe_create_subscription", `{"customer": "cus_001", "items": [{"price": "price_pro_monthly"}]}`},
		{"slack_post_message", `{"channel": "C_BILLING_OPS", "text": "Hello"}`},
		{"github_create_issue", `{"owner": "acme", "repo": "billing-agent", "title": "Look"}`},
	} {
		s.send(f.Open.token(), f.Open.route("POST /twin/"+call[0]), call[1])
	}
	s.send(f.Owner, f.Judged.route("POST /complete"), "").require(200)
	f.Ledger, f.Manifest = s.ledger(f.Owner, f.Open), s.send(f.Owner, f.Judged.route("GET /artifacts/run_manifest.json"), "").body
	must(t, s.process.Process.Signal(syscall.SIGTERM))
	must(t, s.process.Wait())
	delete(f.Open.Env, "TWINCHECK_MCP_CONFIG")
	f.Judged.Env = nil
	known, err := json.Marshal(f)
	must(t, err)
	writeNewZip(t, path, fstest.MapFS{"fixture.json": {Data: known}, "twincheck.db": {Data: []byte(readFile(t, strings.TrimPrefix(address, "sqlite:")))}})
}

func writeNewZip(t *testing.T, path string, files fs.FS) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644)
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, archive.AddFS(files))
	must(t, archive.Close())
	must(t, file.Close())
}
