package rego

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/twincheck/twincheck/rego/internal/reads"
)

// GoalStop is how near a goal came to holding.
type GoalStop struct {
	// Condition is the furthest one that failed.
	Condition
	// Binds says that it names a value and tests none, so there was no such value.
	Binds bool
	// Objects are the ids of the objects at hand when it failed, and Steps the calls and those objects' last changes.
	Objects []string
	Steps   []int
}

// compileExplaining makes a program that gives a *GoalStop, or null, for each goal.
func compileExplaining(spec Spec) (*Program, error) {
	modules, entries, err := spec.parse()
	if err != nil {
		return nil, err
	}
	program, err := build(newCompiler(false), modules, entries, true)
	if err != nil {
		return nil, err
	}
	shown := map[*ast.Expr]bool{}
	for i := range spec.Goals {
		name := strconv.Itoa(i)
		compiled, written := program.compiler.Modules[name].Rules[0], modules[name].Rules[0]
		program.explained = append(program.explained, [2]*ast.Rule{compiled, written})
		for _, expr := range compiled.Body {
			source := writtenAs(expr, written)
			shown[expr] = source != nil && isCondition(source) && !expr.Generated
		}
	}
	program.Reads = reads.Of(program.compiler, entries, reads.Watcher{Shown: shown, Fields: notedFields})
	program.unindexed = true
	return program, nil
}

func (p *Program) explainGoals(ctx context.Context, input Value) ([]byte, error) {
	written := map[*ast.Rule]*ast.Rule{}
	watcher := &goalWatcher{stops: map[*watchedRule]*GoalStop{}}
	for _, pair := range p.explained {
		written[pair[0]] = pair[1]
		for _, expr := range pair[0].Body {
			if every, is := expr.Terms.(*ast.Every); is {
				watcher.everyValues = append(watcher.everyValues, every.Value)
			}
		}
	}
	watcher.explainer = newExplainer(written)
	results, err := p.results(ctx, input, nil, watcher)
	if err != nil {
		return nil, err
	}
	stops := make([]*GoalStop, len(results))
	for i, result := range results {
		if result == nil {
			stops[i] = watcher.stops[watcher.rules[p.explained[i][0]]]
		}
	}
	return json.Marshal(stops)
}

type goalWatcher struct {
	*explainer
	stops map[*watchedRule]*GoalStop
	// The body of an every is a query of its own, so the item that it failed on is noted as it happens.
	everyValues []*ast.Term
	failedItem  GoalStop
}

func (w *goalWatcher) TraceEvent(event topdown.Event) {
	expr, isExpr := event.Node.(*ast.Expr)
	if !isExpr || event.Op != topdown.FailOp {
		return
	}
	rule := w.owners[expr]
	if rule == nil {
		if expr.Location != nil && isGoalFile(expr.Location.File) {
			item := GoalStop{}
			for _, value := range w.everyValues {
				item.note(event.Plug(value))
			}
			if len(item.Objects)+len(item.Steps) > 0 {
				w.failedItem = item
			}
		}
		return
	}
	before := rule.Stop
	if w.explainer.TraceEvent(event); rule.Stop == before {
		return
	}
	stop := &GoalStop{}
	if expr.IsEvery() {
		*stop = w.failedItem
	}
	stop.Condition = *rule.Stop
	stop.Binds = slices.ContainsFunc(rule.written.Body, func(written *ast.Expr) bool {
		return encloses(written.Location, expr.Location) && (written.IsSome() || written.IsAssignment())
	})
	for other, owner := range w.owners {
		if owner == rule && other.Index <= expr.Index {
			for name := range other.Vars(ast.VarVisitorParams{SkipClosures: true, SkipRefCallHead: true}) {
				stop.note(event.Plug(ast.NewTerm(name)))
			}
		}
	}
	slices.Sort(stop.Objects)
	slices.Sort(stop.Steps)
	stop.Objects, stop.Steps = slices.Compact(stop.Objects), slices.Compact(stop.Steps)
	w.stops[rule] = stop
}

func isGoalFile(name string) bool {
	_, err := strconv.Atoi(name)
	return err == nil
}

var notedFields = []string{"id", "updated_step", "operation", "step"}

// note records a value if it is an object of the state or a step of the ledger.
func (s *GoalStop) note(value *ast.Term) {
	object, isObject := value.Value.(ast.Object)
	if !isObject {
		return
	}
	step := object.Get(ast.StringTerm("updated_step"))
	if id := object.Get(ast.StringTerm("id")); id != nil && step != nil {
		text, isText := id.Value.(ast.String)
		if !isText {
			text = ast.String(id.String())
		}
		s.Objects = append(s.Objects, string(text))
	} else if object.Get(ast.StringTerm("operation")) != nil {
		step = object.Get(ast.StringTerm("step"))
	}
	if step != nil {
		if number, err := strconv.Atoi(step.String()); err == nil && number > 0 {
			s.Steps = append(s.Steps, number)
		}
	}
}
