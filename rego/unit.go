package rego

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// TestResult is how one unit test came out.
type TestResult struct {
	Name, File string
	Line       int
	// At most one of these is set.
	Failure, Error string
	Skipped        bool
	Output         string
	Duration       time.Duration
}

// A unitTest is a rule that opa test would run.
type unitTest struct {
	name              string
	written, compiled *ast.Rule
	program           *Program
}

// compileTests has OPA's test runner compile, which tells apart tests of one name and marks the cases of a
// parameterised test. It runs none: the runner copies every variable at every step of such a test.
func compileTests(ctx context.Context, compiler *ast.Compiler, modules map[string]*ast.Module) error {
	const noTest = "^$"
	results, err := tester.NewRunner().SetCompiler(compiler).SetModules(modules).Filter(noTest).RunTests(ctx, nil)
	if err == nil {
		<-results
	}
	return err
}

// testName is empty for a rule that is no test.
func testName(rule *ast.Rule) string {
	for _, part := range rule.Head.Ref().GroundPrefix() {
		name := strings.Trim(part.String(), `"`)
		if strings.HasPrefix(name, tester.TestPrefix) || strings.HasPrefix(name, tester.SkipTestPrefix) {
			return name
		}
	}
	return ""
}

func (s Suite) unitTests(compiler *ast.Compiler, modules map[string]*ast.Module) (tests []unitTest) {
	for _, source := range slices.Concat(s.Tests, s.Spec.Sources) {
		for i, rule := range modules[source.Name].Rules {
			if compiled := compiler.Modules[source.Name].Rules[i]; testName(rule) != "" && len(rule.Head.Args) == 0 {
				tests = append(tests, unitTest{testName(rule), rule, compiled, programOf(compiler, compiled.Ref().GroundPrefix())})
			}
		}
	}
	return tests
}

func (t unitTest) skipped() bool { return strings.HasPrefix(t.name, tester.SkipTestPrefix) }

func (t unitTest) run(ctx context.Context, suite Suite, watcher topdown.QueryTracer) TestResult {
	result := TestResult{Name: t.name, File: t.written.Location.File, Line: t.written.Location.Row, Skipped: t.skipped()}
	if result.Skipped {
		return result
	}
	ctx, cancel := suite.Limit(ctx, suite.Timeout)
	defer cancel()
	var printed strings.Builder
	cases, start := &caseWatcher{QueryTracer: watcher}, time.Now()
	values, err := t.program.results(ctx, nil, &printed, cases)
	result.Output, result.Duration = clip(printed.String(), 1<<16), time.Since(start)
	if err != nil && ctx.Err() != nil {
		result.Error = fmt.Sprintf("timed out after %s (--pack-timeout)", suite.Timeout)
	} else if err != nil {
		result.Error = err.Error()
	} else if err := t.verdict(values[0], cases.started); err != nil {
		result.Failure = strings.TrimSpace(err.Error() + "\n" + t.whereItStops(ctx))
	}
	return result
}

// cases splits a passing test into a program for each of its cases, so that one can be run without the rest.
func (t unitTest) cases(ctx context.Context) (programs []*Program, err error) {
	switch {
	case t.skipped():
		return nil, nil
	case t.compiled.Head.Ref().IsGround():
		return []*Program{t.program}, nil
	}
	values, err := t.program.results(ctx, nil, nil, nil)
	if err != nil {
		return nil, err
	}
	if cases, isObject := cmp.Or(values[0], ast.InternedEmptyObject).Value.(ast.Object); isObject {
		for _, key := range cases.Keys() {
			programs = append(programs, programOf(t.program.compiler, t.compiled.Ref().GroundPrefix().Append(key)))
		}
	}
	return programs, nil
}

// verdict passes a test that is true, or whose cases all are.
func (t unitTest) verdict(value *ast.Term, cases []ast.Ref) error {
	if t.compiled.Head.Ref().IsGround() {
		if value == nil || !value.Equal(ast.InternedTerm(true)) {
			return errors.New("the test is not true")
		}
		return nil
	}
	var failures []error
	for _, keys := range cases {
		if held, err := cmp.Or(value, ast.InternedEmptyObject).Value.Find(keys); err != nil || held.Compare(ast.Boolean(true)) != 0 {
			failures = append(failures, fmt.Errorf("fails for %s", strings.Trim(ast.NewArray(keys...).String(), "[]")))
		}
	}
	if len(cases) == 0 {
		return errors.New("the test has no cases")
	}
	return errors.Join(failures...)
}

// whereItStops runs a failed test again, to show the values that it met.
func (t unitTest) whereItStops(ctx context.Context) string {
	watcher := newExplainer(map[*ast.Rule]*ast.Rule{t.compiled: t.written})
	program := *t.program
	program.unindexed = true
	_, err := program.results(ctx, nil, nil, watcher)
	switch stop := watcher.rules[t.compiled].Stop; {
	case err != nil || stop == nil:
		return ""
	case stop.Operator == "==":
		return fmt.Sprintf("line %d: %s\nleft:  %s\nright: %s", stop.Line, stop.Text, stop.Values[0], stop.Values[1])
	case len(stop.Values) > 0:
		return fmt.Sprintf("line %d: %s\nwith %s", stop.Line, stop.Text, stop.With())
	default:
		return fmt.Sprintf("line %d: %s", stop.Line, stop.Text)
	}
}

// A caseWatcher notes each case of a parameterised test as it starts, since one that fails leaves no value.
type caseWatcher struct {
	topdown.QueryTracer
	started []ast.Ref
}

func (w *caseWatcher) TraceEvent(event topdown.Event) {
	w.QueryTracer.TraceEvent(event)
	if event.Op != topdown.TestCaseOp {
		return
	}
	var keys ast.Ref
	if list, isList := event.Node.(*ast.Expr).Operand(0).Value.(*ast.Array); isList {
		list.Foreach(func(key *ast.Term) { keys = append(keys, key) })
	}
	if !slices.ContainsFunc(w.started, func(other ast.Ref) bool { return other.Equal(keys) }) {
		w.started = append(w.started, keys)
	}
}
