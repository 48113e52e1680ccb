package packtool

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Checked is what a check found in one pack.
type Checked struct {
	// Pack is its id, or the name that it was given by if it cannot be read.
	Pack     string       `json:"pack"`
	Status   judge.Status `json:"status"`
	Policies int          `json:"policies"`
	Problems []Problem    `json:"problems"`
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
	var list rego.Problems
	if one, located := errors.AsType[*userfile.Error](err); located {
		list = rego.Problems{*one}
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
	if err == nil {
		checked.Pack, checked.Policies = pack.ID, len(pack.Policies)
		checked.Problems, err = t.check(ctx, pack)
	}
	if err != nil {
		checked.Problems = problemsOf(err)
	}
	if slices.ContainsFunc(checked.Problems, func(p Problem) bool { return !p.Warning }) {
		checked.Status = judge.Error
	}
	return checked
}

func (t *Tool) check(ctx context.Context, pack *engine.Pack) ([]Problem, error) {
	refused := t.library.Compile(ctx, pack)
	inspection := &rego.Inspection{}
	if spec := pack.Rego(); len(spec.Sources) > 0 {
		schema, err := schemaFor(pack.Manifest)
		if err != nil {
			return nil, err
		}
		result, err := t.do(ctx, job{Task: inspect, Suite: rego.Suite{Spec: spec}, InputSchema: schema}, 3)
		if err != nil {
			return nil, cmp.Or(refused, err)
		}
		inspection = result.Inspection
	}
	// The inspection says all that the compiler does of misspelt fields, and more.
	if refused != nil && len(inspection.Problems) == 0 {
		return nil, refused
	}
	problems := problemsOf(inspection.Problems)
	for i := range problems {
		problems[i].Message += missingTwinHint(problems[i].Message)
	}
	for _, literal := range inspection.Literals {
		problems = append(problems, checkLiteral(pack.Manifest, literal)...)
	}
	return slices.Compact(slices.Concat(problems, unraisable(pack, inspection), quotedNumbers(pack.Manifest))), nil
}

// quotedNumbers warns of a limit that is text, because Rego puts every number below any text.
func quotedNumbers(manifest *policypacks.Manifest) (problems []Problem) {
	for _, name := range slices.Sorted(maps.Keys(manifest.Settings)) {
		var text string
		if json.Unmarshal(manifest.Settings[name], &text) == nil && json.Unmarshal([]byte(text), new(float64)) == nil {
			message := fmt.Sprintf("the setting %s is text, which does not compare with numbers; for a number, write %s without quotes", name, text)
			problem := problemsOf(manifest.ErrorAt(message, "settings", name))[0]
			problem.Warning = true
			problems = append(problems, problem)
		}
	}
	return problems
}

func missingTwinHint(message string) string {
	for _, twin := range twins.All() {
		if strings.Contains(message, fmt.Sprintf("state has no field %q", twin.Name)) {
			return "; add " + twin.Name + " to service_twins"
		}
	}
	return ""
}

func checkLiteral(manifest *policypacks.Manifest, literal rego.Literal) []Problem {
	service, _, _ := strings.Cut(literal.Text, "_")
	switch {
	case !literal.Own || manifest.Policy(literal.Text) != nil:
	case literal.PolicyID:
		message := fmt.Sprintf("the policy %q is not declared in the manifest%s", literal.Text, userfile.Suggest(literal.Text, manifest.PolicyIDs()))
		return []Problem{{File: literal.File, Line: literal.Line, Message: message}}
	case twins.Find(service) != nil:
		var names []string
		for _, op := range twins.Find(service).Operations {
			names = append(names, op.Name)
		}
		isPrefix := slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, literal.Text) })
		if nearest := userfile.Nearest(literal.Text, names); nearest != "" && !isPrefix && strings.Count(literal.Text, "_") > 1 {
			return []Problem{{literal.File, literal.Line, fmt.Sprintf("%q is not an operation (did you mean %q?)", literal.Text, nearest), true}}
		}
	}
	return nil
}

// unraisable finds policies whose id is nowhere in the code. That is certain only for Rego that spells its ids out.
func unraisable(pack *engine.Pack, inspection *rego.Inspection) (problems []Problem) {
	unsure := inspection.ComputesIDs || slices.ContainsFunc(pack.Contents.Modules, policypacks.File.IsWasm)
	settings, _ := pack.SettingsWith(nil) // Without overrides there is nothing to refuse.
	for i, id := range pack.PolicyIDs() {
		// AssemblyScript stores its strings as UTF-16.
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes([]byte(id))
		inWasm := slices.ContainsFunc(pack.Contents.Modules, func(f policypacks.File) bool {
			return f.IsWasm() && (bytes.Contains(f.Data, []byte(id)) || bytes.Contains(f.Data, wide))
		})
		inRego := slices.ContainsFunc(inspection.Literals, func(l rego.Literal) bool { return l.Text == id })
		if !inWasm && !inRego && !bytes.Contains(settings, fmt.Appendf(nil, "%q", id)) {
			problem := problemsOf(pack.ErrorAt(fmt.Sprintf("no rule can raise the policy %q: no code that makes findings has its id", id), "policies", i, "id"))[0]
			problem.Warning = unsure
			problems = append(problems, problem)
		}
	}
	return problems
}
