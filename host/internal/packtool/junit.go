package packtool

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/twincheck/twincheck/host/internal/judge"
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
	Skipped *struct{}     `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// WriteJUnit writes a suite for each pack. What fails a pack as a whole is one more test case, so that no reader
// of the file takes it for a success.
func WriteJUnit(out io.Writer, packs []Tested) error {
	var document junitSuites
	for _, pack := range packs {
		suite := junitSuite{Name: pack.Pack}
		for _, test := range pack.Tests {
			suite.add(test)
		}
		if details := append([]string{}, pack.Reasons...); len(details) > 0 {
			for _, mutant := range pack.missed() {
				details = append(details, describeMutant(mutant))
			}
			suite.add(TestResult{Name: "the pack as a whole", Status: pack.Status, Detail: strings.Join(details, "\n")})
		}
		document.Suites = append(document.Suites, suite)
		document.Tests += suite.Tests
		document.Failures += suite.Failures
		document.Errors += suite.Errors
	}
	data, err := xml.MarshalIndent(document, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, data)
	}
	return err
}

func (s *junitSuite) add(test TestResult) {
	entry := junitCase{Name: test.Name, Class: s.Name, File: test.File, Line: test.Line, Time: fmt.Sprintf("%.3f", test.Seconds), Output: test.Output}
	message, _, _ := strings.Cut(test.Detail, "\n")
	switch test.Status {
	case judge.Failed:
		entry.Failure, s.Failures = &junitProblem{message, test.Detail}, s.Failures+1
	case judge.Error:
		entry.Error, s.Errors = &junitProblem{message, test.Detail}, s.Errors+1
	case Skipped:
		entry.Skipped, s.Skipped = &struct{}{}, s.Skipped+1
	}
	s.Cases, s.Tests = append(s.Cases, entry), s.Tests+1
}
