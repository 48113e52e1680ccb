package rego

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/rego/internal/reads"
)

// Spec is what to compile: a pack's modules, or a scenario's goals.
type Spec struct {
	// Pack is the id of the pack whose findings the sources define.
	Pack    string
	Sources []Source
	// Goals are Rego bodies. A problem in one has its position, counted from 0, as its file.
	Goals []string
	// Explain makes the goals give a *GoalStop each, in place of whether they hold.
	Explain bool
	// Print keeps calls to print, which are otherwise erased.
	Print bool
	// Declared, if not nil, has the Rego checked against its input, with the outcome in the program's Inspection.
	Declared *Declared
}

// Program is compiled Rego. It is safe for concurrent use.
type Program struct {
	compiler *ast.Compiler
	// queries holds one query for a pack, or one for each goal.
	queries []ast.Body
	goals   bool
	// explained holds each goal's rule, as compiled and as written, if the Spec asked for that.
	explained [][2]*ast.Rule
	// unindexed makes evaluation try every rule, so that it can be watched or its rules swapped.
	unindexed bool
	// Reads selects the parts of the input that can bear on the result.
	Reads      *Selection
	Inspection Inspection
}

const (
	findingsRule = "findings"
	resultVar    = ast.Var("result")
	// goalHeader is on the body's first line, so that a goal's line numbers are its own.
	goalHeader = "package goals.g%d holds if { "
)

// Compile compiles the Rego with the helpers that it reaches. A mistake in it is reported as Problems.
func Compile(spec Spec) (*Program, error) {
	if spec.Explain {
		return compileExplaining(spec)
	}
	program, err := compile(spec)
	if err != nil {
		return nil, err
	}
	return program.shortenMisses(), nil
}

func compile(spec Spec) (*Program, error) {
	modules, entries, err := spec.parse()
	if err != nil {
		return nil, err
	}
	program, err := build(newCompiler(spec.Print), modules, entries, spec.Pack == "")
	if err != nil {
		return nil, err
	}
	program.Reads = reads.Of(program.compiler, entries, reads.Watcher{})
	if spec.Declared != nil {
		program.Inspection = spec.inspect(program.compiler, modules, entries)
	}
	return program, nil
}

func newCompiler(keepPrint bool) *ast.Compiler {
	return ast.NewCompiler().WithCapabilities(capabilities()).WithEnablePrintStatements(keepPrint).
		WithSkipStages(ast.StageBuildRequiredCapabilities).
		WithStageAfterID(ast.StageBuildComprehensionIndices, ast.CompilerStageDefinition{Name: "MakeOrderingsStrict", Stage: makeOrderingsStrict})
}

func build(compiler *ast.Compiler, modules map[string]*ast.Module, entries []ast.Ref, goals bool) (*Program, error) {
	own := slices.Sorted(maps.Keys(modules))
	if err := link(modules); err != nil {
		return nil, err
	}
	compiler.Compile(modules)
	if err := diagnose(compiler, own); err != nil {
		return nil, err
	}
	program := programOf(compiler, entries...)
	program.goals = goals
	return program, nil
}

// diagnose returns what is wrong with a compilation of the named modules and their helpers.
func diagnose(compiler *ast.Compiler, own []string) error {
	if problems := danglingReferences(compiler, own); len(problems) > 0 {
		return problems
	}
	if compiler.Failed() {
		return problemsOf(compiler.Errors, own[0])
	}
	return nil
}

func programOf(compiler *ast.Compiler, entries ...ast.Ref) *Program {
	program := &Program{compiler: compiler}
	for _, entry := range entries {
		program.queries = append(program.queries, ast.NewBody(ast.Equality.Expr(ast.NewTerm(entry), ast.NewTerm(resultVar))))
	}
	return program
}

// parse returns the modules by name, and the documents to evaluate.
func (s Spec) parse() (map[string]*ast.Module, []ast.Ref, error) {
	modules := map[string]*ast.Module{}
	var entries []ast.Ref
	for i, body := range s.Goals {
		name := strconv.Itoa(i)
		module, err := parse(Source{name, fmt.Sprintf(goalHeader, i) + body + "\n}"})
		if err != nil {
			problems := problemsOf(err, name)
			errors.As(err, &problems)
			problems[0].Message = strings.Replace(problems[0].Message, fmt.Sprintf(goalHeader, i), "", 1)
			return nil, nil, problems[:1]
		}
		if len(module.Rules) != 1 || module.Rules[0].Else != nil {
			return nil, nil, Problems{{File: name, Message: "a goal is the body of one rule, without braces around it"}}
		}
		modules[name] = module
		entries = append(entries, module.Package.Path.Append(ast.StringTerm("holds")))
	}
	for _, source := range s.Sources {
		module, err := parse(source)
		if err != nil {
			return nil, nil, err
		}
		modules[source.Name] = module
	}
	if len(modules) == 0 {
		return nil, nil, errors.New("there is no Rego to compile")
	}
	if s.Pack == "" {
		return modules, entries, nil
	}
	entry, err := s.findings(modules)
	return modules, []ast.Ref{entry}, err
}

// findings locates the pack's findings, and refuses a module whose own would never be read.
func (s Spec) findings(modules map[string]*ast.Module) (entry ast.Ref, err error) {
	want := path{"packs", strings.ReplaceAll(s.Pack, "-", "_")}
	for _, source := range s.Sources {
		module := modules[source.Name]
		pkg := constantPath(module.Package.Path)
		switch {
		case pkg[0] == libraryRoot:
			return nil, Problems{problemAt(module.Package.Location, "package %s is twincheck's own; write package %s", strings.Join(pkg, "."), strings.Join(want, "."))}
		case !slices.ContainsFunc(module.Rules, func(r *ast.Rule) bool { return ruleName(r) == findingsRule }):
		case slices.Equal(pkg, want):
			entry = module.Package.Path.Append(ast.StringTerm(findingsRule))
		case !mentionedOutside(modules, append(pkg, findingsRule)):
			return nil, Problems{problemAt(module.Package.Location, "nothing reads the findings of package %s: the pack's id is %s, so write package %s",
				strings.Join(pkg, "."), s.Pack, strings.Join(want, "."))}
		}
	}
	if entry == nil {
		return nil, Problems{problemAt(modules[s.Sources[0].Name].Package.Location, "no module defines the set %q in package %s", findingsRule, strings.Join(want, "."))}
	}
	return entry, nil
}

func mentionedOutside(modules map[string]*ast.Module, rule path) bool {
	for _, module := range modules {
		pkg := constantPath(module.Package.Path)
		if !slices.Equal(pkg, rule[:len(rule)-1]) && slices.ContainsFunc(mentions(module), func(p path) bool { return overlaps(p, rule) }) {
			return true
		}
	}
	return false
}

// danglingReferences finds references to data that no rule defines. There is no other data, so to OPA these
// would be undefined, and the rule around them would never fire.
func danglingReferences(compiler *ast.Compiler, own []string) (problems Problems) {
	var defined []path
	for _, module := range compiler.Modules {
		for _, rule := range module.Rules {
			defined = append(defined, append(constantPath(module.Package.Path), ruleName(rule)))
		}
	}
	defined = append(defined, suppliedData(compiler)...)
	for _, name := range own {
		for _, rule := range compiler.Modules[name].Rules {
			ast.WalkTerms(rule, func(term *ast.Term) bool {
				ref, isRef := term.Value.(ast.Ref)
				if !isRef || !ref.HasPrefix(ast.DefaultRootRef) {
					return false
				}
				if target := constantPath(ref); !slices.ContainsFunc(defined, func(p path) bool { return overlaps(p, target) }) {
					problem := problemAt(term.Location, "nothing defines data.%s%s", strings.Join(target, "."), nearestRule(target, defined))
					problem.File = name
					problems = append(problems, problem)
				}
				return false
			})
		}
	}
	return slices.Compact(problems)
}

// suppliedData lists the documents that a `with` makes and a rule reads.
func suppliedData(compiler *ast.Compiler) []path {
	var targets, read []path
	var visitor *ast.GenericVisitor
	visitor = ast.NewGenericVisitor(func(node any) bool {
		if ref, isRef := node.(ast.Ref); isRef && ref.HasPrefix(ast.DefaultRootRef) {
			read = append(read, constantPath(ref))
		}
		with, isWith := node.(*ast.With)
		if isWith {
			if target, isRef := with.Target.Value.(ast.Ref); isRef && target.HasPrefix(ast.DefaultRootRef) {
				targets = append(targets, constantPath(target))
			}
			visitor.Walk(with.Value)
		}
		return isWith
	})
	for _, module := range compiler.Modules {
		for _, rule := range module.Rules {
			visitor.Walk(rule)
		}
	}
	return slices.DeleteFunc(targets, func(target path) bool {
		return !slices.ContainsFunc(read, func(p path) bool { return overlaps(p, target) })
	})
}

func nearestRule(target path, defined []path) string {
	helpers, _ := library() // It has been read once without error by now.
	for _, helper := range helpers {
		defined = append(slices.Clip(defined), helper.path)
	}
	var siblings, all []string
	for _, rule := range defined {
		all = append(all, "data."+strings.Join(rule, "."))
		if last := len(rule) - 1; last >= 0 && last < len(target) && overlaps(rule[:last], target) {
			siblings = append(siblings, all[len(all)-1])
		}
	}
	slices.Sort(siblings)
	slices.Sort(all)
	if nearest := userfile.Nearest("data."+strings.Join(target, "."), append(siblings, all...)); nearest != "" {
		return fmt.Sprintf(" (did you mean %s?)", nearest)
	}
	return ""
}
