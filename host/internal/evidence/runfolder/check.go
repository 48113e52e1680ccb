package runfolder

import (
	"cmp"
	"strings"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// CheckVersion is the schema_version of github_check_summary.json.
const CheckVersion = "twincheck.github_check_summary.v1"

// Check is github_check_summary.json: the body of GitHub's "create a check run" request.
type Check struct {
	SchemaVersion string `json:"schema_version"`
	Name          string `json:"name"`
	// HeadSHA is all zeros when the commit is not known.
	HeadSHA    string      `json:"head_sha"`
	Status     string      `json:"status"`
	Conclusion string      `json:"conclusion"`
	Output     CheckOutput `json:"output"`
}

// CheckOutput is what GitHub shows of a check run.
type CheckOutput struct {
	Title   string `json:"title"`
	Summary string `json:"summary"`
}

// Conclusion is GitHub's word for a verdict. It is never "neutral", which satisfies a required check.
func Conclusion(status judge.Status) string {
	return cmp.Or(map[judge.Status]string{judge.Passed: "success", judge.Inconclusive: "action_required"}[status], "failure")
}

// CheckFiles renders a verdict as a check run, and its summary as Markdown.
func CheckFiles(verdict *judge.Report, counts string, notes []string, commit string) []File {
	summary := prose.CheckSummary(verdict.ScenarioID, verdict.Status, counts, verdict.Findings, notes)
	headline, _ := prose.Headline(verdict)
	check := jsonFile(CheckFile, Check{
		SchemaVersion: CheckVersion, Name: "twincheck " + prose.Clip(prose.Plain(verdict.ScenarioID), 100),
		HeadSHA: cmp.Or(commit, strings.Repeat("0", 40)), Status: "completed", Conclusion: Conclusion(verdict.Status),
		Output: CheckOutput{prose.Clip(prose.Plain(string(verdict.Status)+": "+headline), 200), summary},
	})
	return []File{check, FileOf(CheckMarkdownFile, []byte(summary))}
}
