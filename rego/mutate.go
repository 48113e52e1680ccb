package rego

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// Mutation is one share of a suite's mutants, so that several processes can divide the work.
type Mutation struct {
	Share, Shares int
	// Alike reports whether a case's expectations cannot tell two outputs of the pack apart.
	Alike func(input int, before, after []byte) bool
}

// Mutate tries each mutant against the tests and cases that reach it, which must pass as they are. All mutants
// are compiled at once beside the rules they change, and take a rule's place in turn.
func (s Suite) Mutate(ctx context.Context, mutation Mutation) ([]Mutant, error) {
	modules, entry, err := s.parse()
	if err != nil {
		return nil, err
	}
	var mutants []*mutant
	count := 0
	for _, source := range s.Spec.Sources {
		mutants = append(mutants, mutantsOf(source, modules[source.Name], func() bool {
			count++
			return count%mutation.Shares == mutation.Share
		})...)
	}
	compiler, mutants, err := compileMutants(ctx, modules, mutants)
	if err != nil {
		return nil, err
	}
	trials, err := s.trials(ctx, s.unitTests(compiler, modules), programOf(compiler, entry), mutation)
	if err != nil {
		return nil, err
	}
	results := make([]Mutant, len(mutants))
	for i, m := range mutants {
		// An equivalent mutant would cost a run of every test, and change no result.
		if results[i] = m.Mutant; m.Equivalent != "" {
			continue
		}
		rule, changed := compiler.Modules[m.File].Rules[m.rule], compiler.Modules[m.name()].Rules[0]
		exchange(rule, changed)
		killer := slices.IndexFunc(trials, func(t *trial) bool { return t.reaches(m) && t.notices(ctx, s) })
		exchange(rule, changed)
		if killer >= 0 {
			results[i].Killed = true
			// The test that noticed is the likeliest to notice the next one too.
			trials = slices.Concat(trials[killer:killer+1], trials[:killer], trials[killer+1:])
		}
	}
	return results, ctx.Err()
}

func (m *mutant) name() string { return m.module.Package.Location.File }

// compileMutants leaves out the mutants that do not compile, such as one that drops what binds a variable.
func compileMutants(ctx context.Context, modules map[string]*ast.Module, mutants []*mutant) (*ast.Compiler, []*mutant, error) {
	if err := link(modules); err != nil {
		return nil, nil, err
	}
	for {
		all := maps.Clone(modules)
		for _, m := range mutants {
			all[m.name()] = m.module
		}
		compiler := newCompiler(false).SetErrorLimit(0)
		err := compileTests(ctx, compiler, all)
		if err == nil {
			return compiler, mutants, nil
		}
		before := len(mutants)
		mutants = slices.DeleteFunc(mutants, func(m *mutant) bool {
			return slices.ContainsFunc(compiler.Errors, func(e *ast.Error) bool { return e.Location != nil && e.Location.File == m.name() })
		})
		if len(mutants) == before {
			return nil, nil, problemsOf(err, "")
		}
	}
}

// exchange swaps what two compiled rules do, and leaves them their names.
func exchange(a, b *ast.Rule) {
	for ; a != nil; a, b = a.Else, b.Else {
		a.Body, b.Body = b.Body, a.Body
		a.Head, b.Head = b.Head, a.Head
		a.Head.Name, b.Head.Name = b.Head.Name, a.Head.Name
		first, second := a.Head.Reference, b.Head.Reference
		first[0], second[0] = second[0], first[0]
	}
}

// A trial is a test or a case, with what it gave before any change.
type trial struct {
	program *Program
	input   Value
	alike   func(before, after *ast.Term) bool

	result   *ast.Term
	duration time.Duration
	lines    map[place]bool
}

type place struct {
	file string
	line int
}

// trials returns the quickest first.
func (s Suite) trials(ctx context.Context, tests []unitTest, findings *Program, mutation Mutation) ([]*trial, error) {
	var trials []*trial
	for _, test := range tests {
		cases, err := test.cases(ctx)
		if err != nil {
			return nil, err
		}
		for _, program := range cases {
			trials = append(trials, &trial{program: program, alike: (*ast.Term).Equal})
		}
	}
	for i, input := range s.Inputs {
		value, err := ParseJSON(input, Everything)
		if err != nil {
			return nil, err
		}
		trials = append(trials, &trial{program: findings, input: value, alike: func(before, after *ast.Term) bool {
			was, _ := findingsJSON(before) // The case has passed, so its findings are sound.
			now, err := findingsJSON(after)
			return err == nil && mutation.Alike(i, was, now)
		}})
	}
	for _, t := range trials {
		// The indexes describe the rules as they were compiled, not as they will be swapped.
		t.program.unindexed, t.lines = true, map[place]bool{}
		start := time.Now()
		results, err := t.program.results(ctx, t.input, nil, t)
		if err != nil {
			return nil, fmt.Errorf("before any mutation: %w", err)
		}
		t.result, t.duration = results[0], time.Since(start)
	}
	slices.SortStableFunc(trials, func(a, b *trial) int { return cmp.Compare(a.duration, b.duration) })
	return trials, nil
}

func (*trial) Enabled() bool               { return true }
func (*trial) Config() topdown.TraceConfig { return topdown.TraceConfig{} }

func (t *trial) TraceEvent(event topdown.Event) {
	if event.Location != nil && (event.Op == topdown.EvalOp || event.Op == topdown.ExitOp) {
		t.lines[place{event.Location.File, event.Location.Row}] = true
	}
}

func (t *trial) reaches(m *mutant) bool {
	for line := m.Line; line <= m.lastLine; line++ {
		if t.lines[place{m.File, line}] {
			return true
		}
	}
	return false
}

// notices counts an error, or a run far longer than before, as a failed test.
func (t *trial) notices(ctx context.Context, suite Suite) bool {
	ctx, cancel := suite.Limit(ctx, 5*time.Second+20*t.duration)
	defer cancel()
	results, err := t.program.results(ctx, t.input, nil, nil)
	return err != nil || !t.alike(t.result, results[0])
}
