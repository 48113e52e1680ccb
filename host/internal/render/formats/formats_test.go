package formats_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/formats"
)

func render(t rapid.TB, name string, r *formats.Result) string {
	format, err := formats.FindFormat(name)
	var out strings.Builder
	if err == nil {
		err = format(&out, r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

var anyStatus = rapid.SampledFrom([]judge.Status{judge.Passed, judge.Passed, judge.Failed, judge.Inconclusive, judge.Error})

var anyText = rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"\n::error::forged", "\r::error::forged", "]]></failure>", "\x00\x1b[2J"}))

var anyRun = rapid.Custom(func(t *rapid.T) formats.Run {
	run := formats.Run{ScenarioID: rapid.SampledFrom([]string{"A", "B\n::error::forged"}).Draw(t, "id"), Status: anyStatus.Draw(t, "status")}
	if run.Status == judge.Passed {
		return run
	}
	run.Reasons = rapid.SliceOfN(anyText, 0, 2).Draw(t, "reasons")
	for _, message := range rapid.SliceOfN(anyText, 0, 2).Draw(t, "messages") {
		status := rapid.SampledFrom([]string{"failed", "needs_review"}).Draw(t, "finding")
		run.Findings = append(run.Findings, engine.Finding{PolicyID: "rule", Status: status, Message: message})
	}
	return run
})

var anyResult = rapid.OneOf(
	rapid.Map(rapid.SliceOfN(anyRun, 1, 4), func(runs []formats.Run) *formats.Result { return formats.Of(runs...) }),
	rapid.Map(rapid.SliceOfN(anyRun, 1, 6), func(runs []formats.Run) *formats.Result { return formats.OfTrials(runs, 0.3) }),
	rapid.Map(anyStatus, func(s judge.Status) *formats.Result {
		return &formats.Result{Status: s, Exploration: &formats.Exploration{}}
	}),
	rapid.Map(anyText, func(text string) *formats.Result { return formats.Failure(errors.New(text)) }),
)

func TestEveryFormatIsGreenExactlyWhenTheResultPassed(t *testing.T) {
	t.Setenv("GITHUB_STEP_SUMMARY", "")
	rapid.Check(t, func(t *rapid.T) {
		r := anyResult.Draw(t, "result")
		junit, sarif, github := render(t, "junit", r), render(t, "sarif", r), "\n"+render(t, "github", r)
		if err := xml.Unmarshal([]byte(junit), &struct{}{}); err != nil || !json.Valid([]byte(sarif)) || strings.Contains(github, "\n::error::forged") {
			t.Fatalf("text got out: %v\n%s\n%s\n%s", err, junit, sarif, github)
		}
		for name, red := range map[string]bool{
			"junit":  strings.Contains(junit, "<failure") || strings.Contains(junit, "<error"),
			"sarif":  strings.Contains(sarif, `"level": "error"`),
			"github": strings.Contains(github, "\n::error "),
		} {
			if red == (r.Status == judge.Passed) {
				t.Fatalf("%s, and red is %t in\n%s", r.Status, red, render(t, name, r))
			}
		}
	})
}

func TestAFindingThatCitesARowIsPlacedThere(t *testing.T) {
	t.Setenv("GITHUB_STEP_SUMMARY", "")
	audit := formats.Of(formats.Run{ScenarioID: "audit", Status: judge.Failed, Findings: []engine.Finding{{
		PolicyID: "oversold", Status: "failed", Message: "100% oversold", Evidence: json.RawMessage(`{"file": "exports/orders, May.csv", "row": 12}`),
	}}})
	for format, want := range map[string][]string{
		"github": {"::error file=exports/orders%2C May.csv,line=12,title=audit oversold::100%25 oversold\n"},
		"sarif":  {`"ruleId": "oversold"`, `"uri": "exports/orders,%20May.csv"`, `"startLine": 12`},
		"junit":  {`name="oversold" classname="audit" file="exports/orders, May.csv" line="12"`},
	} {
		for _, part := range want {
			if got := render(t, format, audit); !strings.Contains(got, part) {
				t.Errorf("no %q in\n%s", part, got)
			}
		}
	}
}
