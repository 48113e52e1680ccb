package formats

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Skipped int         `xml:"skipped,attr"`
	Cases   []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr,omitempty"`
	Detail  string `xml:",chardata"`
}

func writeJUnit(out io.Writer, result *Result) error {
	var document junitSuites
	for _, trials := range result.Trials {
		document.add(trials.ScenarioID, result.trialTests(trials))
	}
	for i, run := range result.Runs {
		if run.Counterexample != nil {
			document.add(fmt.Sprintf("%s counterexample %d", run.ScenarioID, i+1), run.tests())
		} else if result.Trials == nil {
			document.add(run.ScenarioID, run.tests())
		}
	}
	if len(document.Suites) == 0 || result.Error != "" || result.Status != judge.Passed && document.Failures+document.Errors == 0 {
		document.add(result.subject(), []Test{verdictTest(result.Status, result.reasons())})
	}
	if rest := result.toleratedBySearch(); len(rest.Findings) > 0 {
		tests := slices.DeleteFunc(rest.tests(), func(t Test) bool { return t.Status != Skipped })
		document.add(rest.ScenarioID+" warnings and waivers", tests)
	}
	data, err := xml.MarshalIndent(document, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, data)
	}
	return err
}

func (d *junitSuites) add(name string, tests []Test) {
	suite := junitSuite{Name: prose.Plain(name)}
	for _, test := range tests {
		entry := junitCase{
			Name: prose.Plain(test.Name), Class: suite.Name, File: prose.Plain(runfolder.ProjectPath(test.File)), Line: test.Line,
			Time: fmt.Sprintf("%.3f", test.Seconds), Output: plainLines(test.Output),
		}
		problem := &junitProblem{Detail: plainLines(test.Detail)}
		problem.Message, _, _ = strings.Cut(problem.Detail, "\n")
		switch test.Status {
		case judge.Passed:
		case Skipped:
			entry.Skipped, suite.Skipped = problem, suite.Skipped+1
		case judge.Failed:
			entry.Failure, suite.Failures = problem, suite.Failures+1
		default:
			// Inconclusive is an error here, since CI shows a skipped test as green.
			entry.Error, suite.Errors = problem, suite.Errors+1
		}
		suite.Cases, suite.Tests = append(suite.Cases, entry), suite.Tests+1
	}
	d.Suites, d.Tests, d.Failures, d.Errors = append(d.Suites, suite), d.Tests+suite.Tests, d.Failures+suite.Failures, d.Errors+suite.Errors
}

func verdictTest(status judge.Status, reasons []string) Test {
	return Test{Name: "verdict", Status: status, Detail: verdictAlert("", "", status, reasons).message}
}

// trialTests has a test for each trial. One that --min-pass-rate allows for is skipped, and keeps its findings.
func (r *Result) trialTests(trials Trials) (tests []Test) {
	for _, run := range r.Runs {
		if run.ScenarioID != trials.ScenarioID {
			continue
		}
		test := Test{Name: fmt.Sprintf("seed %d", run.Seed), File: run.file(), Status: run.Status, Output: strings.Join(append([]string{run.Path}, run.exitNotes()...), "\n")}
		var lines []string
		if run.Status != judge.Passed && trials.Status == judge.Passed {
			test.Status, lines = Skipped, []string{string(run.Status) + ", within --min-pass-rate"}
		}
		for _, found := range run.alerts() {
			lines = append(lines, found.rule+": "+found.message)
		}
		if test.Detail = strings.Join(lines, "\n"); test.Status == judge.Passed && len(run.Findings) > 0 {
			test.Output += "\n" + test.Detail
		}
		tests = append(tests, test)
	}
	return tests
}

// tests has one for each rule and goal, and one for the verdict where they do not explain it.
func (r Run) tests() []Test {
	tests := slices.Clone(r.Tests)
	if r.Record != nil {
		tests = r.checked()
	}
	for _, group := range prose.ByPolicy(r.Findings) {
		first := group[0]
		if r.Record != nil && first.PolicyID == engine.GoalNotMet {
			continue
		}
		test := r.ruleTest(group)
		if at := slices.IndexFunc(tests, func(t Test) bool { return t.Name == first.PolicyID && t.Output == first.Pack && t.Detail == "" }); at >= 0 {
			tests[at] = test
		} else {
			tests = append(tests, test)
		}
	}
	explained := !r.reasonsDecide() && slices.ContainsFunc(tests, func(t Test) bool { return t.Status == r.Status })
	if !explained {
		verdict := verdictTest(r.Status, r.Reasons)
		verdict.File = r.file()
		tests = append(tests, verdict)
	}
	for _, note := range r.exitNotes() {
		tests = append(tests, Test{Name: note, File: r.file(), Status: judge.Passed, Output: r.Record.Trace.Ending.Output})
	}
	return tests
}

// checked gives each rule's pack as its output.
func (r Run) checked() (tests []Test) {
	for _, rule := range r.Record.Report.Rules {
		test := Test{Name: rule.PolicyID, File: r.file(), Status: judge.Status(rule.Status), Output: rule.Pack}
		if rule.Status == engine.NotApplicable {
			test.Status, test.Detail = Skipped, "the scenario lacks the facts that it needs"
		} else if test.Status == judge.Error {
			test.Detail = "it could not be evaluated"
		}
		tests = append(tests, test)
	}
	for _, goal := range r.Record.Report.Goals {
		test := Test{Name: "goal " + goal.ID, File: r.file(), Status: judge.Passed}
		if !goal.Met {
			unmet := r.whyUnmet(goal)
			test.Status, test.Detail = judge.Worst(r.Status, judge.Inconclusive), engine.GoalNotMet+": "+prose.Plain(unmet.Message+" "+unmet.StatusReason)
			if unmet.Tolerated() {
				test.Status = Skipped
			}
		}
		tests = append(tests, test)
	}
	return tests
}

func (r Run) ruleTest(findings []engine.Finding) Test {
	const findingsShown = 50
	first := r.findingAlert(findings[0])
	var details []string
	for _, finding := range findings[:min(len(findings), findingsShown)] {
		details = append(details, r.describe(finding))
	}
	if more := len(findings) - findingsShown; more > 0 {
		details = append(details, fmt.Sprintf("And %d more, in %s.", more, runfolder.ReportFile))
	}
	status := cmp.Or(judge.Status(findings[0].Status), judge.Failed)
	if first.tolerated {
		status = Skipped
	}
	return Test{
		Name: first.rule, File: first.file, Line: first.line, Status: status,
		Detail: strings.Join(details, "\n\n"), Output: first.pack,
	}
}

// whyUnmet has only the goal's description where the goals could not be checked.
func (r Run) whyUnmet(goal judge.GoalResult) engine.Finding {
	for _, finding := range r.Record.Report.Findings {
		if finding.PolicyID == engine.GoalNotMet && gjson.GetBytes(finding.Evidence, "goal").Str == goal.ID {
			return finding
		}
	}
	return engine.Finding{Message: goal.Description}
}
