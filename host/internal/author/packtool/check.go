package packtool

import (
	"context"
	"errors"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

// Checked is what a check found in one pack.
type Checked struct {
	// Pack is its id, or the name that it was given by if it cannot be read.
	Pack     string       `json:"pack"`
	Status   judge.Status `json:"status"`
	Policies int          `json:"policies"`
	Problems []Problem    `json:"problems"`

	manifest string
}

// Problem is a mistake at a place. A warning is something that may be one.
type Problem struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
	Warning bool   `json:"warning,omitempty"`
}

func (p Problem) String() string {
	if p.Warning {
		p.Message = "warning: " + p.Message
	}
	if p.File == "" {
		return p.Message
	}
	return (&userfile.Error{File: p.File, Line: p.Line, Message: p.Message}).Error()
}

func problemsOf(err error) []Problem {
	var list engine.Problems
	if one, located := errors.AsType[*userfile.Error](err); located {
		list = engine.Problems{*one}
	} else if !errors.As(err, &list) {
		return []Problem{{Message: err.Error()}}
	}
	problems := make([]Problem, len(list))
	for i, mistake := range list {
		problems[i] = Problem{File: mistake.File, Line: mistake.Line, Message: mistake.Message}
	}
	return problems
}

// Check finds what is wrong with a pack without running it.
func (t *Tool) Check(ctx context.Context, name string) Checked {
	checked := Checked{Pack: name, Status: judge.Passed, Problems: []Problem{}}
	pack, err := t.library.Resolve(ctx, scenarios.PackRef{Pack: name})
	var warnings engine.Problems
	if err == nil {
		checked.Pack, checked.Policies, checked.manifest = pack.ID, len(pack.Policies), pack.Contents.Manifest.Name
		warnings, err = t.library.Check(ctx, pack)
	}
	if err != nil {
		checked.Status, checked.Problems = judge.Error, problemsOf(err)
	}
	for _, warning := range warnings {
		checked.Problems = append(checked.Problems, Problem{warning.File, warning.Line, warning.Message, true})
	}
	return checked
}
