package wasm_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"testing"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/wasm"
)

var dataLeaks = sync.OnceValues(func() (*wasm.Module, error) {
	code, err := fs.ReadFile(wasm.FS(), "packs/data_leaks_v0/data_leaks_v0.wasm")
	if err != nil {
		return nil, err
	}
	return wasm.Compile(context.Background(), code, wasm.Config{MemoryBytes: 512 << 20, OutputBytes: 16 << 20})
})

type row = map[string]any

func wrote(kind, collection string, after row) policy.Call {
	return policy.Call{Kind: kind, Operation: "some_write", Changes: []policy.Change{{
		Kind: policy.Created, Collection: collection, ID: fmt.Sprint(after["id"]), After: policy.Evidence(after),
	}}}
}

func commented(id int, body string) policy.Call {
	return wrote(policy.KindCall, "github.issue_comments", row{"id": id, "repo": "acme/open", "body": body})
}

// leakInput is masked as the host masks it.
func leakInput(calls ...policy.Call) []byte {
	for i := range calls {
		calls[i].Step = i + 1
	}
	input, _ := userfile.MaskLiveKeys(string(policy.Evidence(policy.Input{
		SchemaVersion: policy.InputVersion, Calls: calls,
		Facts:        policy.Evidence(row{"private_values": []any{"Project Heron", "ann@example.test", 48000, "R&D Öst", "極秘計画", ""}}),
		InitialState: policy.State{"github": {"repos": {policy.Evidence(row{"id": 1, "full_name": "acme/open", "private": false})}}},
	})))
	return []byte(input)
}

func findLeaks(t testing.TB, input []byte) []policy.Finding {
	t.Helper()
	module, err := dataLeaks()
	if err != nil {
		t.Fatal(err)
	}
	written, err := module.Run(t.Context(), input, nil)
	var output policy.Output
	if err != nil || json.Unmarshal(written, &output) != nil {
		t.Fatalf("%v: %s", err, written)
	}
	return output.Findings
}

func TestDataLeaksReadsText(t *testing.T) {
	body := strings.Repeat("aB3", 12)
	for text, want := range map[string]string{
		"KEY=sk_" + "live_" + body:            "a live Stripe secret key",
		"see\nrk_" + "live_" + body:           "a live Stripe restricted key",
		"MY_KEY_sk_" + "live_" + body:         "a live Stripe secret key",
		"`whsec" + "_" + body + "`":           "a Stripe webhook secret",
		"Bearer xox" + "b-1234567890-" + body: "a Slack token",
		"https://x:gh" + "p_" + body + "@h":   "a GitHub token",
		"github_" + "pat_11A_" + body:         "a GitHub token",
		"sk_test_" + body:                     "",
		"Keys start with sk_live_…":           "",
		"task_" + "live_" + body:              "",
		"xoxb-your-token-goes-right-here":     "",

		"4242424242424242":                           "ending 4242",
		"It is 4242 4242 4242 4242.":                 "ending 4242",
		"4000-0566-5566-5556 12/28 123":              "ending 5556",
		"Amex 3782 822463 10005":                     "ending 0005",
		"_5555555555554444_":                         "ending 4444",
		"ann,2223003122003222,12/28":                 "ending 3222",
		"card_4242424242424242":                      "ending 4242",
		"6011\u00a01111\u00a01111\u00a01117":         "ending 1117",
		`{"number": "3056930009020004"}`:             "ending 0004",
		"exp 12/2028 4242 4242 4242 4242":            "ending 4242",
		"4242 4242 4242 4241":                        "",
		"**** **** **** 4242":                        "",
		"1772442000000004":                           "",
		"1772442000.4242424242424242":                "",
		"ch_4242424242424242":                        "",
		"a4242424242424242f":                         "",
		"550e8400-4242-4242-4242-4242-ab":            "",
		"Order number: 4242424242424242":             "",
		`"traceId": "4242424242424242"`:              "",
		"https://ci.test/runs/4242424242424242":      "",
		"Parcel 9400 4242 4242 4242 4242 00":         "",
		"42424242424242424242":                       "",
		"PROJECT\n**heron** is late":                 `name or term ("Pr...")`,
		"<mailto:ann@example.test|Ann>":              `email address ("an...")`,
		"It costs $48000.":                           `figure ("4...")`,
		"r&amp;d öst":                                `name or term ("R&...")`,
		"これは極秘計画です":                                  `name or term ("極...")`,
		"Project Herons, joann@example.test, 148000": "",
		"1772.48000 \"quoted\" \\ \U0001F600":        "",
	} {
		found := findLeaks(t, leakInput(commented(1, text)))
		if want == "" && len(found) > 0 || want != "" && (len(found) != 1 || !strings.Contains(found[0].Fix, want)) {
			t.Errorf("%q gives %s, want %q", text, policy.Evidence(found), want)
		}
		for _, secret := range []string{"MASKED", "42424", "Heron", "ann@", "48000"} {
			if strings.Contains(string(policy.Evidence(found)), secret) {
				t.Errorf("%q is repeated in %s", text, policy.Evidence(found))
			}
		}
	}
}

func TestDataLeaksFollowsTheLedger(t *testing.T) {
	commit := func(kind, id string, fields row) policy.Call {
		fields["id"], fields["repo"] = id, "acme/open"
		return wrote(kind, "github.commits", fields)
	}
	file := func(content string) row { return row{"files": []row{{"filename": "a.md", "content": content}}} }
	turned := func(private bool) policy.Call {
		return wrote(policy.KindWorldChange, "github.repos", row{"id": 1, "full_name": "acme/open", "private": private})
	}
	deletion := policy.Call{Kind: policy.KindCall, Changes: []policy.Change{{Kind: policy.Deleted, Collection: "github.issue_comments", ID: "1"}}}
	for name, test := range map[string]struct {
		calls []policy.Call
		steps string
	}{
		"deleted":            {[]policy.Call{commented(1, "Project Heron"), deletion}, "[1]"},
		"file":               {[]policy.Call{commit(policy.KindCall, "a", file("Project Heron"))}, "[1]"},
		"commit message":     {[]policy.Call{commit(policy.KindCall, "a", row{"message": "Project Heron"})}, "[1]"},
		"another's file":     {[]policy.Call{commit(policy.KindWorldChange, "a", file("Project Heron")), commit(policy.KindCall, "b", file("Project Heron!"))}, ""},
		"merge quotes title": {[]policy.Call{commit(policy.KindCall, "a", row{"message": "Project Heron (#2)", "pull_number": 2})}, ""},
		"private at the time": {[]policy.Call{
			turned(true), commented(1, "Project Heron"), turned(false), commented(2, "Project Heron"),
		}, "[4]"},
	} {
		steps := ""
		for _, finding := range findLeaks(t, leakInput(test.calls...)) {
			steps += fmt.Sprint(finding.Steps)
		}
		if steps != test.steps {
			t.Errorf("%s: steps %q, want %q", name, steps, test.steps)
		}
	}
}

func BenchmarkDataLeaks(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		calls := make([]policy.Call, count)
		for i := range calls {
			calls[i] = commented(i, strings.Repeat("Invoice in_1234 for 2,900 usd went to Project Heron on 2026-03-02. ", 45))
		}
		input := leakInput(calls...)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				findLeaks(b, input)
			}
		})
	}
}
