package rego

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Dropped is the change that removes a condition. Any other change is the operator that replaces a comparison's.
const Dropped = "drop"

// Mutant is one small change to a rule, which some test should notice.
type Mutant struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Code is the condition or comparison as written.
	Code   string `json:"code"`
	Change string `json:"change"`
	Killed bool   `json:"killed"`
	// Equivalent is the author's reason why no test can notice.
	Equivalent string `json:"equivalent,omitempty"`
}

// flips moves a comparison's boundary, and reverses it.
var flips = map[string][]string{
	"==": {"!="}, "!=": {"=="}, "<": {"<=", ">="}, "<=": {"<", ">"}, ">": {">=", "<="}, ">=": {">", "<"},
}

type mutant struct {
	Mutant
	// rule is the position in its file of the rule that is changed, and module holds the changed copy alone.
	rule     int
	module   *ast.Module
	lastLine int
}

type mutator struct {
	source  Source
	module  *ast.Module
	lines   []string
	excuse  *regexp.Regexp
	mutants []*mutant
}

// mutantsOf lists a module's mutants in the order of the source. Wanted is asked once about each.
func mutantsOf(source Source, module *ast.Module, wanted func() bool) []*mutant {
	m := &mutator{
		source: source, module: module, lines: strings.Split(source.Text, "\n"),
		excuse: regexp.MustCompile(`#\s*equivalent mutant(?: \(([^)]+)\))?:\s*(\S.*)`),
	}
	for i, rule := range module.Rules {
		if testName(rule) != "" {
			continue
		}
		seen := map[*ast.Term]bool{}
		comparison := func(terms []*ast.Term, whole *ast.Location) {
			if operator := terms[0].Location; operator != nil && !seen[terms[0]] {
				seen[terms[0]] = true
				for _, flipped := range flips[string(operator.Text)] {
					if wanted() {
						m.add(i, whole, operator, flipped, flipped)
					}
				}
			}
		}
		ast.NewGenericVisitor(func(node any) bool {
			switch node := node.(type) {
			case *ast.Expr:
				if isCondition(node) && wanted() {
					m.add(i, node.Location, node.Location, "true", Dropped)
				}
				if node.IsCall() {
					comparison(node.Terms.([]*ast.Term), node.Location)
				}
			case *ast.Term:
				if call, isCall := node.Value.(ast.Call); isCall {
					comparison(call, node.Location)
				}
			}
			return false
		}).Walk(rule)
	}
	return m.mutants
}

// add parses a copy of the rule, with the text at one place replaced, under a name of its own.
func (m *mutator) add(index int, whole, replaced *ast.Location, replacement, change string) {
	rule := m.module.Rules[index].Location
	if whole == nil || !encloses(rule, replaced) {
		return
	}
	name := fmt.Sprintf("%s#%d.%d%s", m.source.Name, index, replaced.Offset, change)
	text := m.module.Package.String() + "\n"
	for _, imported := range m.module.Imports {
		text += imported.String() + "\n"
	}
	text += m.source.Text[rule.Offset:replaced.Offset] + replacement + m.source.Text[replaced.Offset+len(replaced.Text):rule.Offset+len(rule.Text)]
	module, err := parse(Source{name, text})
	if err != nil || len(module.Rules) != 1 {
		return
	}
	renamed := ast.Var(fmt.Sprintf("_mutant_%x", name))
	for branch := module.Rules[0]; branch != nil; branch = branch.Else {
		ref := slices.Clone(branch.Head.Ref())
		ref[0] = ast.NewTerm(renamed).SetLocation(ref[0].Location)
		if branch.Head.SetRef(ref); branch.Head.Name != "" {
			branch.Head.Name = renamed
		}
	}
	code := clip(strings.Join(strings.Fields(string(whole.Text)), " "), 100)
	m.mutants = append(m.mutants, &mutant{
		Mutant{File: m.source.Name, Line: whole.Row, Code: code, Change: change, Equivalent: m.excuseFor(whole.Row, change)},
		index, module, whole.Row + strings.Count(string(whole.Text), "\n"),
	})
}

// excuseFor reads the comment at the end of a line, and those on the lines just above it.
func (m *mutator) excuseFor(line int, change string) string {
	for at := line - 1; at >= 0 && (at == line-1 || strings.HasPrefix(strings.TrimSpace(m.lines[at]), "#")); at-- {
		parts := m.excuse.FindStringSubmatch(m.lines[at])
		if parts != nil && (parts[1] == "" || slices.Contains(strings.Fields(strings.ReplaceAll(parts[1], ",", " ")), change)) {
			return parts[2]
		}
	}
	return ""
}
