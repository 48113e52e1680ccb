package rego

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/cover"
	"github.com/open-policy-agent/opa/v1/topdown"
	"golang.org/x/sync/errgroup"

	"github.com/twincheck/twincheck/rego/internal/typecheck"
)

// Suite is a pack's Rego with what tests it.
type Suite struct {
	Spec  Spec
	Tests []Source
	// Settings are the manifest's defaults, as JSON, which fixture.run puts in its input.
	Settings []byte
	// Inputs are those of the pack's cases, as JSON.
	Inputs [][]byte
	// Timeout is for each test. Limit makes the context that ends when a goroutine has taken so long.
	Timeout time.Duration
	Limit   func(context.Context, time.Duration) (context.Context, func())
}

// Coverage counts the lines of one module that the tests and cases reach.
type Coverage struct {
	File      string `json:"file"`
	Covered   int    `json:"covered"`
	Uncovered []int  `json:"uncovered_lines"`
}

// SuiteResult is how a suite came out.
type SuiteResult struct {
	Tests    []TestResult
	Coverage []Coverage
	// Fired are the policy ids that some unit test raised.
	Fired []string
}

// Run runs the unit tests, and measures the coverage of tests and cases together.
func (s Suite) Run(ctx context.Context) (*SuiteResult, error) {
	modules, entry, err := s.parse()
	if err != nil {
		return nil, err
	}
	own := slices.Sorted(maps.Keys(modules))
	if err := link(modules); err != nil {
		return nil, err
	}
	compiler := newCompiler(true)
	failure := compileTests(ctx, compiler, modules)
	if err := cmp.Or(diagnose(compiler, own), failure); err != nil {
		return nil, err
	}
	if err := s.checkTests(compiler); err != nil {
		return nil, err
	}
	watcher := &testWatcher{Cover: cover.New(), spec: s.Spec, entry: entry, fired: map[string]bool{}}
	tests := s.unitTests(compiler, modules)
	result := &SuiteResult{Tests: make([]TestResult, len(tests))}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, test := range tests {
		group.Go(func() error {
			result.Tests[i] = test.run(ctx, s, watcher)
			return nil
		})
	}
	_ = group.Wait() // A test's error is in its result.
	result.Fired = slices.Sorted(maps.Keys(watcher.fired))
	for _, input := range s.Inputs {
		value, err := ParseJSON(input, Everything)
		if err == nil {
			_, err = programOf(compiler, entry).evaluate(ctx, value, nil, watcher)
		}
		if err != nil {
			return nil, err
		}
	}
	result.Coverage = s.coverage(watcher.Report(modules))
	return result, nil
}

func (s Suite) checkTests(compiler *ast.Compiler) error {
	if s.Spec.Declared == nil {
		return nil
	}
	var files []string
	for _, source := range slices.Concat(s.Tests, s.Spec.Sources) {
		files = append(files, source.Name)
	}
	if mistakes := typecheck.CheckTests(compiler, files, *s.Spec.Declared); len(mistakes) > 0 {
		return Problems(mistakes)
	}
	return nil
}

func (s Suite) parse() (map[string]*ast.Module, ast.Ref, error) {
	modules, entries, err := s.Spec.parse()
	if err != nil {
		return nil, nil, err
	}
	sources := slices.Clone(s.Tests)
	if s.Settings != nil {
		sources = append(sources, Source{"the manifest's settings", "package twincheck.fixture\n_settings := " + string(s.Settings)})
	}
	for _, source := range sources {
		if modules[source.Name], err = parse(source); err != nil {
			return nil, nil, err
		}
	}
	return modules, entries[0], nil
}

func (s Suite) coverage(report cover.Report) []Coverage {
	var files []Coverage
	for _, source := range s.Spec.Sources {
		file := Coverage{File: source.Name, Uncovered: []int{}}
		missed := func(row int) bool {
			return slices.ContainsFunc(report.Files[source.Name].NotCovered, func(r cover.Range) bool { return r.Start.Row == row })
		}
		for i, line := range strings.Split(source.Text, "\n") {
			switch line = strings.TrimSpace(line); {
			case strings.Trim(line, "{}[](),") == "" || line[0] == '#':
			case missed(i + 1):
				file.Uncovered = append(file.Uncovered, i+1)
			case slices.ContainsFunc(report.Files[source.Name].Covered, func(r cover.Range) bool { return r.Start.Row == i+1 }):
				file.Covered++
			}
		}
		files = append(files, file)
	}
	return files
}

// A testWatcher adds to coverage the policy ids that the findings rule yields.
type testWatcher struct {
	*cover.Cover
	spec  Spec
	entry ast.Ref

	mu    sync.Mutex
	fired map[string]bool
}

func (w *testWatcher) TraceEvent(event topdown.Event) {
	if event.Op != topdown.EvalOp && event.Op != topdown.ExitOp || event.Location == nil || !w.spec.owns(event.Location.File) {
		return
	}
	w.Cover.TraceEvent(event)
	rule, isRule := event.Node.(*ast.Rule)
	if !isRule || event.Op != topdown.ExitOp || ruleName(rule) != findingsRule || !rule.Ref().HasPrefix(w.entry) {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	ast.WalkTerms(event.Plug(cmp.Or(rule.Head.Key, rule.Head.Value)), func(term *ast.Term) bool {
		finding, isObject := term.Value.(ast.Object)
		if isObject && finding.Get(ast.InternedTerm(policyIDKey)) != nil {
			if id, isText := finding.Get(ast.InternedTerm(policyIDKey)).Value.(ast.String); isText {
				w.fired[string(id)] = true
			}
		}
		return isObject
	})
}
