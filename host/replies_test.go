package host_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

const notesManifest = `id: notes
version: 0.1.0
modules: [notes.rego]
policies:
  - {id: note_was_read, severity: low, description: The agent reads a note.}
`

const notesRule = `package packs.notes

findings contains {"policy_id": "note_was_read", "message": reply.body.metadata.portal_note, "steps": [reply.step]} if {
	some reply in input.replies
	reply.status == 200
}
`

func TestPacksReadRepliesThatTheTraceDoesNotRepeat(t *testing.T) {
	t.Parallel()
	dir := runFolder{t, t.TempDir()}
	dir.write("notes.yaml", notesManifest)
	dir.write("notes.rego", notesRule)
	run := newRun(t, dir.path, "SAAS-112", "--runner", "bad_runner")
	if replies := gjson.Get(run.read("trace.json"), "replies").Raw; !strings.Contains(replies, "stripe.customers/cus_112") || strings.Contains(replies, "portal_note") {
		t.Errorf("the replies are %s", replies)
	}
	twincheckIn(t, dir.path, "pack", "eval", "notes.yaml", run.path).exits(t, 1, "Tuesday's outage")
	// Step 3 changed the balance, and step 2 must not know.
	run.do("replay", "--steps", "2").exits(t, 0, `"balance":0`, "Tuesday's outage")
	run.do("replay", "--steps", "3-9").exits(t, 2, "within 1-3")

	old := copyOfFolder(t, "testdata/runs/v1")
	twincheckIn(t, dir.path, "pack", "eval", "notes.yaml", old).exits(t, 2, "no record of its replies")
	twincheckIn(t, dir.path, "replay", old, "--steps", "2").exits(t, 0, "no recorded replies")
}

func TestRepliesAreMaskedAndKeepNamesLikeTheTracesOwn(t *testing.T) {
	t.Parallel()
	dir, key := runFolder{t, t.TempDir()}, "sk_"+"live_"+strings.Repeat("a1B2", 8)
	dir.write("agent.jsonl", `{"action": "stripe_create_customer", "arguments": {"name": "`+key+`", "metadata": {"$object": "stripe.customers/cus_001"}}}
{"action": "stripe_update_customer", "arguments": {"customer": "`+key+`"}}
{"action": "stripe_create_subscription", "arguments": {"customer": "cus_001", "items": [{"price": "price_pro_monthly"}], "expand": ["latest_invoice"]}}`)
	run := newRun(t, dir.path, "SAAS-001", "--actions", "agent.jsonl")
	for name, text := range run.contents() {
		if strings.Contains(text, key) {
			t.Errorf("%s holds the key", name)
		}
	}
	replies := gjson.Get(run.do("replay", "--steps", "2-4", "--format", "json").stdout, "replies")
	got := fmt.Sprint(replies.Get("0.body.metadata|@ugly"), replies.Get("1.status"), replies.Get("2.body.latest_invoice.amount_due"))
	if want := `{"$object":"stripe.customers/cus_001"} 404 2900`; got != want || !strings.Contains(replies.Get("1.body.error.message").Str, "MASKED") {
		t.Errorf("got %s, want %s, in %s", got, want, replies.Raw)
	}
}

func TestAScenarioWithNoNameIsNamedOnce(t *testing.T) {
	t.Parallel()
	dir := runFolder{t, t.TempDir()}
	dir.write("bare.yaml", "id: BARE-1\npolicy_packs: [safe_retries_v0]\nevents: [{type: task, prompt: Do nothing.}]\ngoals: [{id: any, description: Anything., holds: 'count(input.calls) > 0'}]\n")
	dir.write("agent.jsonl", `{"action": "sandbox_whoami"}`)
	if line, _, _ := strings.Cut(twincheckIn(t, dir.path, "run", "bare.yaml", "--actions", "agent.jsonl").exits(t, 0).stdout, "\n"); strings.Count(line, "BARE-1") != 1 {
		t.Error(line)
	}
}
