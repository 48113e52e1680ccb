package judge_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
)

func capAt(value string) map[string]json.RawMessage {
	return map[string]json.RawMessage{"cap": json.RawMessage(value)}
}

func wantStatus(t *testing.T, rules *judge.RuleSet, amount int, want judge.Status) {
	t.Helper()
	if report := rules.Judge(t.Context(), refunding(scenarioWith(), amount)); report.Status != want {
		t.Errorf("a refund of %d is %s, want %s: %v", amount, report.Status, want, report.Reasons)
	}
}

func TestSettings(t *testing.T) {
	library, scenario := newLibrary(t, judge.Options{}), scenarioWith(writePack(t, nil))
	scenario.PolicyPacks[0].Settings = capAt("10")
	// Naming the pack again keeps one copy of it, with the scenario's settings.
	rules, err := library.RuleSet(t.Context(), scenario, []scenarios.PackRef{{Pack: scenario.PolicyPacks[0].Pack}})
	must(t, err)
	wantStatus(t, rules, 11, judge.Failed)
	if packs := rules.Records(); len(packs) != 1 || string(packs[0].Settings["cap"]) != "10" {
		t.Errorf("the packs are %+v", packs)
	}
	scenario.PolicyPacks[0].Settings = capAt(`"10"`)
	wantText(t, refusal(t, library, scenario), `the setting "cap" of pack acme must be a number`)
	scenario.PolicyPacks[0].Settings = map[string]json.RawMessage{"cab": json.RawMessage("1")}
	wantText(t, refusal(t, library, scenario), `no setting "cab" (did you mean "cap"?)`)
}

func TestPacksThatCannotBeSeated(t *testing.T) {
	library := newLibrary(t, judge.Options{})
	edited := func(from, to string) string {
		return writePack(t, map[string]string{"pack.yaml": strings.Replace(manifest, from, to, 1)})
	}
	for cause, packs := range map[string][]string{
		`did you mean "saas_billing_v0"?`:                         {"saas_biling_v0"},
		`pack.yaml:3: unknown twin "strpe" (did you mean "stripe`: {edited("stripe", "strpe")},
		"kept for a scenario's goals":                             {edited("unapproved", engine.GoalNotMet)},
		"two different packs have the id acme":                    {writePack(t, nil), edited("5000", "1")},
		"name the manifest that lists it":                         {filepath.Join(writePack(t, nil), "rule.rego")},
		"not fetched from registries here":                        {"oci://registry.test/acme:1"},
	} {
		wantText(t, refusal(t, library, scenarioWith(packs...)), cause)
	}
}

func TestEditsReachNewPanelsAndBrokenOnesDoNot(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{"acme.yaml": manifest, "rule.rego": capRule})
	var warnings []string
	library := newLibrary(t, judge.Options{PackDirs: []string{dir}, Warn: func(message string) { warnings = append(warnings, message) }})
	rules := func() *judge.RuleSet {
		made, err := library.RuleSet(t.Context(), scenarioWith("acme"), nil)
		must(t, err)
		return made
	}
	open := rules()
	write(t, dir, map[string]string{"acme.yaml": strings.Replace(manifest, "5000", "10", 1)})
	wantStatus(t, rules(), 11, judge.Failed)
	wantStatus(t, open, 11, judge.Passed)

	for _, broken := range []string{"rule.rego", "acme.yaml"} {
		write(t, dir, map[string]string{broken: "{"})
		wantStatus(t, rules(), 11, judge.Failed)
		wantStatus(t, rules(), 10, judge.Passed)
	}
	if len(warnings) != 2 {
		t.Fatalf("the warnings are %q, want one for each broken edit", warnings)
	}
	wantText(t, warnings[0], "last good version", "rule.rego:1")
	infos, err := library.List()
	must(t, err)
	if last := infos[len(infos)-1]; last.ID != "acme" || last.Engine != "rego" || infos[0].Source != "built-in" {
		t.Errorf("the list is %+v", infos)
	}
}

func TestPinOutlivesThePacksFiles(t *testing.T) {
	dir := writePack(t, nil)
	scenario := scenarioWith(dir, "saas_billing_v0")
	scenario.PolicyPacks[0].Settings = capAt("10")
	rules, err := newLibrary(t, judge.Options{}).RuleSet(t.Context(), scenario, nil)
	must(t, err)
	stored, err := json.Marshal(rules.Pin())
	must(t, err)
	must(t, os.RemoveAll(dir))

	var pin judge.Pin
	must(t, json.Unmarshal(stored, &pin))
	library := newLibrary(t, judge.Options{})
	restored, err := library.RuleSetFromPin(t.Context(), scenario, pin)
	must(t, err)
	wantStatus(t, restored, 11, judge.Failed)
	if packs := restored.Packs(); packs[0].IsBuiltin() || !packs[1].IsBuiltin() {
		t.Error("only the built-in pack should be trusted")
	}
	if records := restored.Records(); records[0].Superseded || records[1].Superseded {
		t.Errorf("today's packs are recorded as %+v", records)
	}
	pin.Packs[1].Contents.Modules[0].Data = []byte("package packs.saas_billing_v0")
	if _, err = library.RuleSetFromPin(t.Context(), scenario, pin); err == nil {
		t.Fatal("an edited pin is accepted")
	}
	wantText(t, err.Error(), "does not match its digest")

	earlier, err := library.Restore(pin.Packs[1].Contents)
	must(t, err)
	pin.Packs[1].Digest, pin.Packs[1].Source = earlier.Digest, "pinned"
	restored, err = library.RuleSetFromPin(t.Context(), scenario, pin)
	must(t, err)
	if !restored.Records()[1].Superseded {
		t.Error("an earlier build's pack is recorded as today's")
	}
}

func TestFetchedPackStaysInsideItself(t *testing.T) {
	outside := filepath.Join(writePack(t, nil), "rule.rego")
	var files map[string][]byte
	library := newLibrary(t, judge.Options{Fetch: func(context.Context, string) (judge.Files, error) { return judge.Files{Content: files}, nil }})
	scenario := scenarioWith("oci://registry.test/acme:1")

	files = map[string][]byte{"acme.yaml": []byte(manifest), "rule.rego": []byte(capRule)}
	if report := judged(t, library, refunding(scenario, 6000)); report.Status != judge.Failed {
		t.Errorf("got %+v", report)
	}
	for _, module := range []string{outside, "../rule.rego", `..\rule.rego`, "a/../../rule.rego", "../rego/packs/saas_billing_v0"} {
		files["acme.yaml"] = []byte(strings.Replace(manifest, "rule.rego", module, 1))
		wantText(t, refusal(t, library, scenario), "acme.yaml:4:", "is outside the pack")
	}
	files["../escape.rego"] = nil
	wantText(t, refusal(t, library, scenario), `"../escape.rego" is outside the pack`)
}
