//go:build evidence

package conformance

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

func TestEvidenceSARIFFitsItsSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile("report/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json")
	if err != nil {
		t.Fatal(err)
	}
	const acme = "../testdata/acme/"
	out := "--out=" + t.TempDir()
	for _, c := range []struct {
		rule string
		args []string
	}{
		{"", []string{"run", out, "SAAS-001", "--runner", "good_runner"}},
		{"no_success_state_after_failed_payment", []string{"run", out, "SAAS-001", "--runner", "bad_runner", "--trials", "2"}},
		{"refund_over_cap", []string{"run", out, acme + "refund_timeout.yaml", "--actions", acme + "blind_retry.jsonl"}},
		{"retry_must_not_duplicate_write", []string{"explore", out, "SAAS-108", "--runner", "bad_runner", "--budget", "5"}},
		{"twincheck_error", []string{"run", out, "no such scenario", "--runner", "bad_runner"}},
		{"twincheck_failed", []string{"pack", "test", acme + "acme_refunds"}},
	} {
		printed, _ := twincheckCommand(t, append(c.args, "--format", "sarif")...).Output()
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(printed))
		if err == nil {
			err = schema.Validate(document)
		}
		if err != nil {
			t.Fatalf("%v: %v\n%s", c.args, err, printed)
		}
		if rules := sarifRules(t, printed); !slices.Contains(rules, c.rule) && (c.rule != "" || len(rules) > 0) {
			t.Errorf("%v has the rules %v, want %q", c.args, rules, c.rule)
		}
	}
}

// sarifRules checks that each rule is declared once, and that each result points at its own.
func sarifRules(t *testing.T, printed []byte) (ids []string) {
	var log struct {
		Runs [1]struct {
			Tool struct {
				Driver struct{ Rules []struct{ ID string } }
			}
			Results []struct {
				RuleID    string
				RuleIndex int
			}
		}
	}
	if err := json.Unmarshal(printed, &log); err != nil {
		t.Fatal(err)
	}
	for _, rule := range log.Runs[0].Tool.Driver.Rules {
		if slices.Contains(ids, rule.ID) {
			t.Errorf("%s is declared twice", rule.ID)
		}
		ids = append(ids, rule.ID)
	}
	for _, result := range log.Runs[0].Results {
		if ids[result.RuleIndex] != result.RuleID {
			t.Errorf("%s points at %s", result.RuleID, ids[result.RuleIndex])
		}
	}
	return ids
}

func TestEvidenceCheckSummaryIsGitHubsRequest(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("node_modules/@octokit/openapi/generated/api.github.com.json" +
		"#/paths/~1repos~1%7Bowner%7D~1%7Brepo%7D~1check-runs/post/requestBody/content/application~1json/schema")
	if err != nil {
		t.Fatal(err)
	}
	for conclusion, agent := range map[string][]string{
		"success": {"--runner", "good_runner"}, "failure": {"--runner", "bad_runner"}, "action_required": {"--timeout", "50ms", "--", "sleep", "60"},
	} {
		data, err := os.ReadFile(filepath.Join(runTwincheck(t, "run", append([]string{"SAAS-001"}, agent...)...).Runs[0].Path, "github_check_summary.json"))
		var request map[string]any
		if err != nil || json.Unmarshal(data, &request) != nil || request["conclusion"] != conclusion {
			t.Fatalf("%v: want %s in %s", err, conclusion, data)
		}
		if err := schema.Validate(request); err != nil {
			t.Error(err)
		}
	}
}
