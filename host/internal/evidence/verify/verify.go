// Package verify signs a run, as an in-toto statement in a DSSE envelope, and says whether a run's folder is a
// true record. It trusts nothing in the folder, and writes nothing there.
package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
)

// Answer is what a check of a folder comes to.
type Answer string

// The answers.
const (
	True Answer = "true"
	// CannotTell means that something needed is missing, newer, or has changed since.
	CannotTell Answer = "cannot_tell"
	// Refused is a record that lacks what was required of it: a verdict, a scenario, a pack, a key or a commit.
	Refused Answer = "refused"
	False   Answer = "false"
)

// Worst returns the answer that says more against a record.
func Worst(a, b Answer) Answer {
	order := []Answer{True, CannotTell, Refused, False}
	return order[max(slices.Index(order, a), slices.Index(order, b))]
}

// ExitCode is the code that the command line ends with.
func (a Answer) ExitCode() int {
	return map[Answer]int{True: 0, False: 1, Refused: 1, CannotTell: 2}[a]
}

// Options say what is required of a run, beyond being true.
type Options struct {
	Library *judge.Library
	// Require, if set, is the verdict that the run must have.
	Require judge.Status
	// Scenarios, if any, include the one that must have been played.
	Scenarios []*scenarios.Scenario
	// Packs must have judged the run, and are used wherever the manifest says that they were.
	Packs []*engine.Pack
	// Key, if set, must have signed the run, and Commit must be the one that it signed.
	Key        *Key
	Commit     string
	AllowDirty bool
	// AllowReworded takes the word of an unsigned manifest that another build wrote what this one would not.
	AllowReworded bool
	// Allowed, if set, has the only threshold, waivers and settings of a project's that a run may rest on.
	Allowed *judge.Terms
}

// Outcome is what was found of one run.
type Outcome struct {
	Path       string `json:"path"`
	Answer     Answer `json:"record"`
	ScenarioID string `json:"scenario_id,omitempty"`
	// Status is the verdict of judging the trace again, if it came to that.
	Status   judge.Status `json:"status,omitempty"`
	Problems []Problem    `json:"problems"`
	Notes    []string     `json:"notes"`
	// Terms are the threshold, waivers and settings under which it was judged.
	Terms *judge.Terms `json:"terms,omitempty"`
	// SignedBy and Git are set once a signature has been checked against a key.
	SignedBy string `json:"signed_by,omitempty"`
	Git      *Git   `json:"git,omitempty"`
}

// Problem is one reason not to accept a run.
type Problem struct {
	File    string `json:"file,omitempty"`
	Message string `json:"message"`
}

func (p Problem) String() string {
	if p.File == "" {
		return p.Message
	}
	return p.File + ": " + p.Message
}

func (o *Outcome) object(answer Answer, file, format string, args ...any) {
	o.Answer, o.Problems = Worst(o.Answer, answer), append(o.Problems, Problem{file, fmt.Sprintf(format, args...)})
}

// unreadable objects to a file that does not decode. One of a newer version may well be true.
func (o *Outcome) unreadable(file string, err error) {
	if errors.Is(err, runfolder.ErrVersion) {
		o.object(CannotTell, file, "%v", err)
	} else {
		o.object(False, file, "%v", err)
	}
}

func (o *Outcome) note(format string, args ...any) {
	o.Notes = append(o.Notes, fmt.Sprintf(format, args...))
}

// check is the work on one folder.
type check struct {
	Options
	Outcome
	manifest runfolder.Manifest
	files    map[string][]byte
	// record is the run as the folder tells it.
	record *runfolder.Record
	// reworded are the files that agree with today's verdict, in the words of what claims to be another build.
	reworded []string
}

func newCheck(path string, options Options) *check {
	return &check{Options: options, Outcome: Outcome{Path: path, Answer: True, Problems: []Problem{}, Notes: []string{}}, files: map[string][]byte{}}
}

// Run checks the folder at path.
func Run(ctx context.Context, path string, options Options) Outcome {
	c := newCheck(path, options)
	if c.readFolder(nil); c.Answer != True {
		return c.Outcome
	}
	c.checkSignature(ctx)
	if c.decode(); c.record == nil {
		return c.Outcome
	}
	c.checkManifest()
	c.showTerms()
	c.checkTerms()
	c.judgeAgain(ctx, c.checkScenario(ctx))
	if c.Answer != False {
		c.checkDerived()
		c.checkReworded()
	}
	if c.Require != "" && c.Status != "" && c.Status != c.Require {
		c.object(Refused, "", "the verdict is %s, and --require asks for %s", c.Status, c.Require)
	}
	return c.Outcome
}
