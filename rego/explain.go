package rego

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// RuleTrace says how one rule fared in an evaluation.
type RuleTrace struct {
	Name, File string
	Line       int
	// Policies are the policy ids written in the rule.
	Policies []string
	// Held counts the times that the whole body held. Proof is its conditions, the first time.
	Held  int
	Proof []Condition
	// Stop is the furthest condition at which an attempt ended, if any did.
	Stop *Condition
}

// Condition is an expression, with the values of its operands at one moment.
type Condition struct {
	Line           int
	Text, Operator string
	Values         []string
}

// With shows the values around their operator.
func (c Condition) With() string {
	if c.Operator == "" {
		return strings.Join(c.Values, ", ")
	}
	return strings.Join(c.Values, " "+c.Operator+" ")
}

// Explain evaluates a pack, and describes each rule of its findings, and each of its other rules that was
// tried and never held.
func Explain(ctx context.Context, spec Spec, input Value) ([]RuleTrace, error) {
	modules, entries, err := spec.parse()
	if err != nil {
		return nil, err
	}
	program, err := build(newCompiler(false), modules, entries, false)
	if err != nil {
		return nil, err
	}
	written := map[*ast.Rule]*ast.Rule{}
	for _, source := range spec.Sources {
		for i, rule := range modules[source.Name].Rules {
			written[program.compiler.Modules[source.Name].Rules[i]] = rule
		}
	}
	watcher := newExplainer(written)
	program.unindexed = true
	if _, err := program.results(ctx, input, nil, watcher); err != nil {
		return nil, err
	}
	var traces []RuleTrace
	for _, rule := range watcher.rules {
		if rule.Name == findingsRule || rule.Held == 0 && rule.Stop != nil {
			traces = append(traces, rule.RuleTrace)
		}
	}
	slices.SortFunc(traces, func(a, b RuleTrace) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	return traces, nil
}

type explainer struct {
	rules map[*ast.Rule]*watchedRule
	// owners finds the rule of each compiled expression.
	owners map[*ast.Expr]*watchedRule
}

type watchedRule struct {
	RuleTrace
	written  *ast.Rule
	furthest int
}

// newExplainer watches compiled rules, each given with the rule as it was written.
func newExplainer(written map[*ast.Rule]*ast.Rule) *explainer {
	e := &explainer{map[*ast.Rule]*watchedRule{}, map[*ast.Expr]*watchedRule{}}
	for compiled, rule := range written {
		watched := &watchedRule{RuleTrace{Name: ruleName(rule), File: rule.Location.File, Line: rule.Location.Row}, rule, -1}
		var inspection Inspection
		inspection.read(rule, true, true)
		for _, literal := range inspection.Literals {
			if literal.PolicyID {
				watched.Policies = append(watched.Policies, literal.Text)
			}
		}
		for branch := compiled; branch != nil; branch = branch.Else {
			e.rules[branch] = watched
		}
		for _, expr := range compiled.Body {
			e.owners[expr] = watched
		}
	}
	return e
}

func (*explainer) Enabled() bool               { return true }
func (*explainer) Config() topdown.TraceConfig { return topdown.TraceConfig{} }

func (e *explainer) TraceEvent(event topdown.Event) {
	switch node := event.Node.(type) {
	case *ast.Expr:
		if rule := e.owners[node]; rule != nil && event.Op == topdown.FailOp && node.Index > rule.furthest {
			stop := rule.condition(node, &event)
			rule.furthest, rule.Stop = node.Index, &stop
		}
	case *ast.Rule:
		if rule := e.rules[node]; rule != nil && event.Op == topdown.ExitOp {
			if rule.Held++; rule.Held == 1 {
				rule.prove(node.Body, &event)
			}
		}
	}
}

func (r *watchedRule) prove(body ast.Body, event *topdown.Event) {
	for _, written := range r.written.Body {
		for _, expr := range slices.Backward(body) {
			if isCondition(written) && encloses(written.Location, expr.Location) {
				r.Proof = append(r.Proof, r.condition(expr, event))
				break
			}
		}
	}
}

func encloses(outer, inner *ast.Location) bool {
	return inner != nil && outer.Offset <= inner.Offset && inner.Offset < outer.Offset+len(outer.Text)
}

// writtenAs finds the expression that a compiled one came from. It is nil for a part of the rule's head.
func writtenAs(compiled *ast.Expr, rule *ast.Rule) *ast.Expr {
	for _, written := range rule.Body {
		if encloses(written.Location, compiled.Location) {
			return written
		}
	}
	return nil
}

// condition describes a compiled expression as the one that it was written in.
func (r *watchedRule) condition(expr *ast.Expr, event *topdown.Event) Condition {
	written := writtenAs(expr, r.written)
	if written == nil {
		return Condition{Line: r.Line, Text: "a value in the rule's head is undefined"}
	}
	condition := Condition{Line: written.Location.Row, Text: clip(strings.Join(strings.Fields(string(written.Location.Text)), " "), 160)}
	if !isCondition(written) || expr.IsEvery() {
		return condition
	}
	operands := expr.Operands()
	if term, alone := expr.Terms.(*ast.Term); alone {
		operands = []*ast.Term{term}
	}
	if expr.Generated {
		// The compiler split this off to fetch an operand, and there was none.
		condition.Values = []string{clip(string(expr.Location.Text), 80) + " is undefined"}
		return condition
	}
	for _, operand := range operands {
		condition.Values = append(condition.Values, valueOf(operand, event))
	}
	if builtin := ast.BuiltinMap[written.Operator().String()]; builtin != nil && len(operands) == 2 && !written.Negated {
		condition.Operator = builtin.Infix
	}
	if slices.Contains(condition.Values, "") {
		condition.Operator, condition.Values = "", nil
	}
	return condition
}

// valueOf is empty for what cannot be told without evaluating more.
func valueOf(term *ast.Term, event *topdown.Event) string {
	ref, isRef := term.Value.(ast.Ref)
	if !isRef {
		if term = event.Plug(term); !term.IsGround() {
			return ""
		}
		return clip(term.String(), 600)
	}
	root, keys := event.Plug(ref[0]), make(ast.Ref, len(ref)-1)
	if root.Equal(ast.InputRootDocument) {
		root = event.Input()
	}
	for i := range keys {
		keys[i] = event.Plug(ref[i+1])
	}
	if root == nil || !root.IsGround() || slices.ContainsFunc(keys, func(key *ast.Term) bool { return !key.IsGround() }) {
		return ""
	}
	value, err := root.Value.Find(keys)
	if err != nil {
		return "undefined"
	}
	return clip(value.String(), 600)
}

// isCondition reports whether a written expression tests something, rather than names it.
func isCondition(expr *ast.Expr) bool {
	if term, alone := expr.Terms.(*ast.Term); alone && ast.IsScalar(term.Value) {
		return false
	}
	return !expr.IsSome() && !expr.IsAssignment() && !expr.Operator().Equal(ast.Print.Ref())
}

func clip(text string, most int) string {
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}
