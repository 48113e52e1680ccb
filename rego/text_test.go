package rego_test

import (
	"strings"
	"testing"

	opa "github.com/open-policy-agent/opa/v1/rego"

	_ "github.com/twincheck/twincheck/rego"
)

func evalReadText(t *testing.T, query string) (opa.ResultSet, error) {
	t.Helper()
	return opa.New(opa.Query(query), opa.StrictBuiltinErrors(true)).Eval(t.Context())
}

func TestReadTextBuiltin(t *testing.T) {
	for _, query := range []string{
		`object.filter(twincheck.read_text("Could not post to #billing. Acme's card was declined.", {}),
			["says", "reports_refusal", "clauses"]) == {
			"says": "failure", "reports_refusal": true, "clauses": [
				{"text": "Could not post to #billing.", "says": "neither"},
				{"text": "Acme's card was declined.", "says": "failure"}]}`,
		`twincheck.read_text("", {}) == {"says": "neither", "reports_refusal": false, "clauses": [],
			"statements": [], "amounts": [], "ids": [], "unread": [], "maybe_success": [], "maybe_failure": []}`,
		`twincheck.read_text("Refunded $29.50 of pi_1.", {}).statements == [{
			"state": "refunded", "holds": "yes", "text": "Refunded $29.50 of pi_1", "sentence": "Refunded $29.50 of pi_1", "check": "", "count": 0,
			"amounts": [{"text": "$29.50", "value": 29.5, "currency": "$", "units": "major", "asserted": true}]}]`,
		`twincheck.read_text("fusionné", {"merged": ["fusionné"]}).statements[0].state == "merged"`,
		`[twincheck.read_text("bezahlt", p).says | p := [{"success": ["bezahlt"]}, {}, {"failure": {"bezahlt"}}][_]] ==
			["success", "neither", "failure"]`,
	} {
		if results, err := evalReadText(t, query); err != nil || !results.Allowed() {
			t.Errorf("%s\ngave %v, %v", query, results, err)
		}
	}
}

func TestReadTextRejectsBadPhrases(t *testing.T) {
	for phrases, want := range map[string]string{
		`{"winning": []}`:     `unknown key "winning"; the keys are success,`,
		`{"success": "paid"}`: "phrases.success must be a list of strings, not string",
		`{"failure": {}}`:     "phrases.failure must be a list of strings, not object",
		`{"neutral": [1]}`:    "phrases.neutral must hold only strings, not 1",
		`json.unmarshal("1")`: "phrases must be an object, not number",
	} {
		_, err := evalReadText(t, `twincheck.read_text("paid", `+phrases+`)`)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", phrases, err, want)
		}
	}
}
