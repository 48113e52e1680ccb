package host_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/verify"
)

func byAnotherVersion(m *runfolder.Manifest) { m.Twincheck = "v0.0.1" }

func otherDigest(m *runfolder.Manifest) { m.Packs[0].Digest = "sha256:" + strings.Repeat("0", 64) }

func addPage(r runFolder) {
	added := runfolder.RecordOf("index.html", []byte("PASSED"))
	r.write(added.Path, "PASSED")
	r.editManifest(func(m *runfolder.Manifest) { m.Files = append(m.Files, added) })
}

func claimPassed(r runFolder) {
	r.forge("policy_report.json", `"status": "failed"`, `"status": "passed"`)
	r.editManifest(func(m *runfolder.Manifest) { m.Status = "passed" })
}

func TestVerifyNamesWhatIsWrongAndChangesNothing(t *testing.T) {
	t.Parallel()
	original := newRun(t, t.TempDir(), "SAAS-001", "--runner", "bad_runner")
	manifest := func(edit func(*runfolder.Manifest)) func(runFolder) {
		return func(r runFolder) { r.editManifest(edit) }
	}
	forge := func(name, old, replacement string) func(runFolder) {
		return func(r runFolder) { r.forge(name, old, replacement) }
	}
	both := func(first, second func(runFolder)) func(runFolder) { return func(r runFolder) { first(r); second(r) } }
	for name, c := range map[string]struct {
		alter func(runFolder)
		code  int
		says  string
	}{
		"untouched":          {func(runFolder) {}, 0, "same verdict: FAILED"},
		"truncated":          {func(r runFolder) { r.write("trace.json", r.read("trace.json")[:900]) }, 1, "trace.json: it has 900 bytes"},
		"edited":             {func(r runFolder) { r.replace("report.md", "failed", "passed") }, 1, "report.md: its SHA-256"},
		"missing":            {func(r runFolder) { r.remove("state_diff.json") }, 1, "state_diff.json: missing"},
		"missing and mended": {func(r runFolder) { r.drop("trace.json") }, 1, "trace.json: missing"},
		"extra":              {func(r runFolder) { r.write(".notes", "") }, 1, ".notes: an extra file"},
		"no manifest":        {func(r runFolder) { r.remove("run_manifest.json") }, 1, "run_manifest.json: missing"},
		"manifest cut short": {func(r runFolder) { r.write("run_manifest.json", "{") }, 1, "run_manifest.json: not complete JSON"},
		"path outside":       {manifest(func(m *runfolder.Manifest) { m.Files[0].Path = "../trace.json" }), 1, "outside the folder"},
		"link": {func(r runFolder) {
			r.remove("report.md")
			failOn(r.t, os.Symlink(filepath.Join(original.path, "report.md"), filepath.Join(r.path, "report.md")))
		}, 1, "report.md: a link"},
		"newer manifest": {func(r runFolder) { r.replace("run_manifest.json", "manifest.v1", "manifest.v2") }, 2, "upgrade twincheck"},
		"newer trace":    {forge("trace.json", "trace.v1", "trace.v2"), 2, "trace.json: its schema_version"},
		"no trace":       {func(r runFolder) { r.drop("trace.json", "state_diff.json") }, 2, "cannot be judged again"},

		"forged verdict":  {claimPassed, 1, "judging the trace again gives failed"},
		"forged finding":  {forge("policy_report.json", "critical", "low"), 1, "policy_report.json: its findings"},
		"shadowed status": {forge("policy_report.json", `"scenario_id": "SAAS-001",`+"\n"+`  "status"`, `"scenario_id": "SAAS-001", "status": "passed", "Status"`), 1, "policy_report.json"},
		"repeated status": {forge("policy_report.json", `"schema_version"`, `"status": "passed", "schema_version"`), 1, `member "status" twice`},
		"shadowed manifest": {func(r runFolder) {
			r.replace("run_manifest.json", `"status": "failed"`, `"status": "passed", "Status": "failed"`)
		}, 1, `run_manifest.json: it has the member "Status" twice`},
		"repeated severity": {forge("policy_report.json", `"severity"`, `"severity": "low", "severity"`), 1, `member "severity" twice`},
		"forged markdown":   {forge("report.md", "## Checked", "All is well.\n\n## Checked"), 1, "report.md: it is not what"},
		"forged page":       {forge("report.html", "<strong>failed", "<strong>passed"), 1, "report.html: it is not what"},
		"forged check":      {forge("github_check_summary.json", `"failure"`, `"success"`), 1, "github_check_summary.json: it is not what"},
		"forged hints":      {forge("patch_hints.json", "critical", "low"), 1, "patch_hints.json: it is not what"},
		"forged goals":      {forge("trace.json", `"holds": "`, `"holds": "true\n`), 1, "they differ in goals"},
		"forged status":     {manifest(func(m *runfolder.Manifest) { m.Status = "passed" }), 1, "its status is passed"},
		"page added":        {addPage, 1, "index.html: twincheck writes no such file"},
		"older, page added": {both(addPage, manifest(byAnotherVersion)), 2, "index.html: this build writes no such file"},
		"pack's version":    {manifest(func(m *runfolder.Manifest) { m.Packs[0].Version = "9.9.9" }), 1, "calls a pack saas_billing_v0 9.9.9"},
		"pack's digest":     {manifest(otherDigest), 1, "not that of the one built in"},
		"pack left out":     {manifest(func(m *runfolder.Manifest) { m.Packs = nil }), 1, "leaves out the pack saas_billing_v0"},
		"pack swapped":      {manifest(func(m *runfolder.Manifest) { m.Packs[0].ID = "safe_retries_v0" }), 1, "leaves out the pack saas_billing_v0"},

		"session from before an upgrade": {both(manifest(otherDigest), manifest(func(m *runfolder.Manifest) { m.Packs[0].Superseded = true })), 0, "has changed since this run"},
		"superseded, forged verdict":     {both(claimPassed, manifest(func(m *runfolder.Manifest) { otherDigest(m); m.Packs[0].Superseded = true })), 1, "or it was edited"},

		"older wording":           {both(manifest(byAnotherVersion), forge("report.md", "## Checked", "## Rules")), 2, "report.md: the verdict is right, but not in this build's words"},
		"older, same wording":     {manifest(byAnotherVersion), 0, "TRUE RECORD"},
		"older, other findings":   {both(manifest(byAnotherVersion), forge("policy_report.json", "critical", "low")), 2, "policy_report.json, "},
		"older, with forged page": {both(manifest(byAnotherVersion), forge("report.html", ": failed</title>", ": passed</title>")), 1, "does not state the verdict"},
		"older, other changes":    {both(manifest(byAnotherVersion), forge("state_diff.json", `"incomplete"`, `"active"`)), 2, "state_diff.json: its changes"},
		"older, other verdict": {both(manifest(byAnotherVersion), func(r runFolder) {
			r.forge("policy_report.json", "billing_failure_must_trigger_alert", "an_older_rule")
		}), 2, "changed that much"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := original.copy(t)
			c.alter(run)
			before := run.contents()
			run.do("verify").exits(t, c.code, c.says)
			if !maps.Equal(before, run.contents()) {
				t.Error("verify changed the folder")
			}
		})
	}
}

func TestVerifyAsAMergeGate(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	good, bad := newRun(t, dir, "SAAS-001", "--runner", "good_runner"), newRun(t, dir, "SAAS-001", "--runner", "bad_runner")
	good.do("verify", "--require", "passed", "--scenario", "SAAS-001").exits(t, 0)
	good.do("verify", bad.path, "--require", "passed").exits(t, 1, "the verdict is failed")
	good.do("verify", "--scenario", "SAAS-002").exits(t, 1, "names none with that id")
	good.do("verify", "--scenario", "SAAS-001", "--scenario", "SAAS-002").exits(t, 1, "no run of SAAS-002")
	good.do("verify", "--pack", "safe_retries_v0").exits(t, 1, "did not judge this run")
	good.do("verify", "--require", "green").exits(t, 2, "unknown verdict")
	good.do("verify", "--require", "").exits(t, 2, "--require is empty")
	twincheckIn(t, dir, "verify", "nowhere").exits(t, 2, "not a run's folder")

	// A true run of an easier scenario, under the built-in one's id.
	runFolder{t, dir}.write("easy.yaml", "extends: SAAS-001\npolicy_packs: []\n")
	easy := newRun(t, dir, "easy.yaml", "--runner", "bad_runner")
	easy.do("verify").exits(t, 0, "differs from today's built-in SAAS-001 in policy_packs")
	easy.do("verify", "--require", "passed").exits(t, 2, "--scenario")
	easy.do("verify", "--require", "passed", "--scenario", "SAAS-001").exits(t, 1, "in policy_packs")
	easy.do("verify", "--require", "passed", "--scenario", filepath.Join(dir, "easy.yaml")).exits(t, 0)
}

func TestVerifyFindsAPartnersPack(t *testing.T) {
	t.Parallel()
	first := copyOfFolder(t, "testdata/acme")
	run := newRun(t, first, "refund_timeout.yaml", "--actions", "blind_retry.jsonl")
	elsewhere, alone := runFolder{t, copyOfFolder(t, first)}, run.copy(t)
	failOn(t, os.RemoveAll(first))
	inProject := runFolder{t, elsewhere.path + strings.TrimPrefix(run.path, first)}

	inProject.do("verify").exits(t, 0)
	twincheckIn(t, elsewhere.path, "verify", alone.path).exits(t, 0)
	alone.do("verify").exits(t, 2, "name it with --pack")
	alone.do("verify", "--pack", filepath.Join(elsewhere.path, "acme_refunds")).exits(t, 0)

	const rule = "acme_refunds/refund_cap.rego"
	elsewhere.write(rule, elsewhere.read(rule)+"\n# A comment.\n")
	inProject.do("verify").exits(t, 0, "judged with today's pack")
	// To verify, a reworded rule looks just like reworded findings under an edited digest.
	elsewhere.write(rule, strings.Replace(elsewhere.read(rule), "was refunded", "got back", 1))
	inProject.do("verify").exits(t, 2, "policy_report.json: the verdict is right, but not in this build's words")
	inProject.do("verify", "--allow-reworded").exits(t, 0, "not their wording")
	elsewhere.write(rule, strings.Replace(elsewhere.read(rule), "total > input", "total < input", 1))
	inProject.do("verify").exits(t, 2, "judged with today's pack", "give passed")
}

// A server's trace names an uploaded pack by its id, where the scenario's file has its path.
func TestVerifyMatchesAScenarioWhosePackWasNamedByID(t *testing.T) {
	t.Parallel()
	project := runFolder{t, copyOfFolder(t, "testdata/acme")}
	failOn(t, os.CopyFS(filepath.Join(project.path, "policy_packs", "acme_refunds"), os.DirFS("testdata/acme/acme_refunds")))
	for name, pack := range map[string]string{"uploaded.yaml": "acme_refunds", "other.yaml": "safe_retries_v0"} {
		project.write(name, strings.Replace(project.read("refund_timeout.yaml"), "acme_refunds/pack.yaml", pack, 1))
	}
	required := filepath.Join(project.path, "refund_timeout.yaml")
	newRun(t, project.path, "uploaded.yaml", "--actions", "blind_retry.jsonl").do("verify", "--scenario", required).exits(t, 0)
	newRun(t, project.path, "other.yaml", "--actions", "blind_retry.jsonl").do("verify", "--scenario", required).exits(t, 1, "in policy_packs")
}

// Every later build must accept these, so none is ever made again.
func TestStoredRunsReplayAndVerify(t *testing.T) {
	t.Parallel()
	stored, err := filepath.Glob("testdata/runs/v*/run_manifest.json")
	if err != nil || len(stored) == 0 {
		t.Fatalf("no stored run: %v", err)
	}
	for _, manifest := range stored {
		run := runFolder{t, copyOfFolder(t, filepath.Dir(manifest))}
		run.do("replay").exits(t, 0, "stripe_create_subscription")
		run.do("report").exits(t, 0, ".html")
		run.do("verify", "--key", filepath.Join(copyOfFolder(t, "testdata/runs"), "signer.pub")).exits(t, 0, "TRUE RECORD", "same verdict: FAILED")
	}
}

func TestASignatureVouchesForAnotherBuildsWording(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	twincheckIn(t, dir, "keygen", "key").exits(t, 0)
	key, err := verify.ParsePrivateKey([]byte(runFolder{t, dir}.read("key")))
	failOn(t, err)
	run := newRun(t, dir, "SAAS-001", "--runner", "bad_runner")
	run.forge("report.html", "What happened", "Timeline")
	run.do("verify", "--allow-reworded").exits(t, 1, "report.html: it is not what")
	run.editManifest(byAnotherVersion)
	scenario := gjson.Get(run.read(runfolder.TraceFile), "scenario").Raw
	envelope, err := key.Signer(nil)([]byte(run.read(runfolder.ManifestFile)), []byte(scenario))
	failOn(t, err)
	run.write(runfolder.SignatureFile, string(envelope))
	run.do("verify").exits(t, 2, "--key")
	run.do("verify", "--key", filepath.Join(dir, "key.pub")).exits(t, 0, "the signature vouches")
}

func TestReportRendersAgainAndLeavesTheRunVerifiable(t *testing.T) {
	t.Parallel()
	run := newRun(t, t.TempDir(), "SAAS-001", "--runner", "bad_runner")
	before := run.contents()
	run.remove("report.html")
	run.do("report").exits(t, 0, filepath.Join(run.path, "report.html"))
	run.do("report", "--out", filepath.Join(run.path, "other.html")).exits(t, 2, "inside the run's folder")
	run.do("report", "--format", "junit").exits(t, 0, "<failure")
	if !maps.Equal(before, run.contents()) {
		t.Error("the folder is not as the run left it")
	}

	older := run.copy(t)
	older.forge("report.html", "What happened", "Timeline")
	older.editManifest(byAnotherVersion)
	older.do("report").exits(t, 0, older.path+".html")
	older.do("verify", "--allow-reworded").exits(t, 0, "wrote report.html", "not their wording")

	run.replace("policy_report.json", "failed", "passed")
	run.remove("report.html")
	run.do("report").exits(t, 2, "policy_report.json: its SHA-256")
	if _, written := run.contents()["report.html"]; written {
		t.Error("an edited verdict was rendered")
	}
}

func TestSignedRuns(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	twincheckIn(t, dir, "keygen", "ours").exits(t, 0, "same user")
	twincheckIn(t, dir, "keygen", "theirs").exits(t, 0)
	twincheckIn(t, dir, "keygen", "ours").exits(t, 2, "never replaced")
	twincheckIn(t, dir, "run", "SAAS-001", "--runner", "good_runner", "--sign-key", "ours.pub").exits(t, 2, "a private key is needed")
	ours, theirs := filepath.Join(dir, "ours.pub"), filepath.Join(dir, "theirs.pub")

	run := newRun(t, dir, "SAAS-001", "--runner", "good_runner", "--sign-key", "ours")
	run.do("verify").exits(t, 0, "not checked")
	run.do("verify", "--key", ours).exits(t, 0, "Signed by SHA256:", "does not prove")
	run.do("verify", "--key", theirs).exits(t, 1, "not signed by the key")
	run.do("verify", "--key", ours, "--commit", "0123456789").exits(t, 1, "commit")
	run.do("verify", "--commit", "0123456789").exits(t, 2, "--commit needs --key")

	edited := run.copy(t)
	edited.editManifest(byAnotherVersion)
	edited.do("verify", "--key", ours).exits(t, 1, "changed after it was signed")
	edited.remove(runfolder.SignatureFile)
	edited.do("verify", "--key", ours).exits(t, 1, "not signed")

	keys := runFolder{t, dir}
	keys.write("ours.pub", "\ufeff"+strings.ReplaceAll(keys.read("ours.pub"), "\n", "\r\n"))
	run.do("verify", "--key", ours).exits(t, 0)
}

func TestTheSigningKeyNeverReachesTheAgent(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	twincheckIn(t, dir, "keygen", "signing.key").exits(t, 0)
	key := runFolder{t, dir}.read("signing.key")
	for _, args := range [][]string{
		{"TWINCHECK_SIGN_KEY=" + key, "OTHER_NAME=" + key, "run", "SAAS-001", "--", "env"},
		{"KEY_PATH=" + filepath.Join(dir, "signing.key"), "OTHER_NAME=" + key, "run", "SAAS-001", "--sign-key", "signing.key", "--", "env"},
	} {
		seen := twincheckIn(t, dir, args...).exits(t, 1, "STRIPE_API_BASE=", "Signing with").stderr
		if strings.Contains(seen, strings.Split(key, "\n")[1]) || strings.Contains(seen, "signing.key") {
			t.Errorf("the agent saw the key:\n%s", seen)
		}
	}
}
