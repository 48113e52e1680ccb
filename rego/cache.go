package rego

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"
)

const (
	// savedFormat must change with the encoder, and with anything else here that changes compiled Rego.
	savedFormat = 1
	// savedFor is how long a file lasts after a newer one is written.
	savedFor = 30 * 24 * time.Hour
)

// CompileCached is Compile with a cache in a folder. Parsing, rewriting and checking a large pack costs several
// times the rest of a short run, so the rewritten rules are saved, and only their indexes are built again. A
// cache that is missing, damaged or read-only costs time and nothing else.
func CompileCached(spec Spec, dir string) (*Program, error) {
	if dir == "" {
		return Compile(spec)
	}
	key := sha256.New()
	fmt.Fprintln(key, savedFormat, version.Version, libraryDigest(), allowed, spec.Pack, spec.Print)
	for _, source := range spec.Sources {
		fmt.Fprintln(key, len(source.Name), len(source.Text), source.Name, source.Text)
	}
	fmt.Fprintf(key, "%q", spec.Goals)
	file := filepath.Join(dir, fmt.Sprintf("%x", key.Sum(nil)))
	if data, err := os.ReadFile(file); err == nil {
		if program := restore(data); program != nil {
			return program.shortenMisses(), nil
		}
	}
	program, err := compile(spec)
	if err != nil {
		return nil, err
	}
	if data := program.save(); data != nil {
		_ = writeWhole(file, data) // The next process will compile too.
	}
	return program.shortenMisses(), nil
}

var libraryDigest = sync.OnceValue(func() string {
	digest := sha256.New()
	sources, _ := librarySources() // Compile reports what cannot be read.
	for _, source := range sources {
		fmt.Fprintln(digest, len(source.Text), source.Name, source.Text)
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
})

func writeWhole(file string, data []byte) error {
	dir := filepath.Dir(file)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	entries, _ := os.ReadDir(dir) // Tidying is optional.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > savedFor {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
	draft, err := os.CreateTemp(dir, "draft")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}

func checksum(data []byte) []byte { return fmt.Appendf(nil, "%08x", crc32.ChecksumIEEE(data)) }

// save returns nil unless what it wrote reads back as the same rules.
func (p *Program) save() []byte {
	e := &encoder{texts: map[string]int{}}
	e.flag(p.goals)
	e.number(len(p.queries))
	for _, query := range p.queries {
		e.term(query[0].Operand(0))
	}
	e.number(len(p.compiler.Modules))
	for _, name := range slices.Sorted(maps.Keys(p.compiler.Modules)) {
		e.text(name)
		e.module(p.compiler.Modules[name])
		for _, rule := range p.compiler.Modules[name].Rules {
			e.flag(hasIndexedComprehension(p.compiler, rule))
		}
	}
	if e.unfit {
		return nil
	}
	data := append(checksum(e.data), e.data...)
	restored := restore(data)
	if restored == nil || !maps.EqualFunc(p.compiler.Modules, restored.compiler.Modules, sameRules) {
		return nil
	}
	return data
}

func sameRules(a, b *ast.Module) bool {
	return a.Package.Equal(b.Package) && slices.EqualFunc(a.Rules, b.Rules, (*ast.Rule).Equal)
}

func hasIndexedComprehension(compiler *ast.Compiler, rule *ast.Rule) (found bool) {
	ast.WalkTerms(rule, func(term *ast.Term) bool {
		found = found || compiler.ComprehensionIndex(term) != nil
		return found
	})
	return found
}

// restore returns nil for data that is not whole.
func restore(data []byte) *Program {
	size := len(checksum(nil))
	if len(data) <= size || !bytes.Equal(data[:size], checksum(data[size:])) {
		return nil
	}
	d := &decoder{data: data[size:]}
	goals := d.flag()
	var entries []ast.Ref
	for _, entry := range d.terms() {
		entries = append(entries, entry.Value.(ast.Ref))
	}
	modules, indexed := map[string]*ast.Module{}, map[string][]*ast.Rule{}
	for range d.number() {
		name := d.text()
		modules[name] = d.module()
		for _, rule := range modules[name].Rules {
			if d.flag() {
				indexed[name] = append(indexed[name], rule)
			}
		}
	}
	compiler := reindex(modules, indexed)
	if compiler.Failed() {
		return nil
	}
	program := programOf(compiler, entries...)
	program.goals, program.Reads = goals, inputPaths(compiler)
	return program
}

// reindex runs only those stages of the compiler that build what evaluation looks up. Searching comprehensions
// for an index is slow, so that stage is shown only the rules that are known to have one.
func reindex(modules map[string]*ast.Module, indexed map[string][]*ast.Rule) *ast.Compiler {
	needed := []ast.StageID{ast.StageSetModuleTree, ast.StageSetRuleTree, ast.StageBuildRuleIndices, ast.StageBuildComprehensionIndices}
	skipped := slices.DeleteFunc(ast.NewCompiler().StagesToRun(), func(stage ast.StageID) bool { return slices.Contains(needed, stage) })
	compiler := ast.NewCompiler().WithCapabilities(capabilities()).WithSkipStages(skipped...)
	// The compiler copies the modules that it is given, so it is given empty ones, which are then exchanged.
	empty, searched := map[string]*ast.Module{}, map[string]*ast.Module{}
	for name, module := range modules {
		empty[name] = &ast.Module{Package: module.Package}
		searched[name] = &ast.Module{Package: module.Package, Rules: indexed[name]}
	}
	showAfter := func(stage ast.StageID, shown map[string]*ast.Module) {
		compiler.WithStageAfterID(stage, ast.CompilerStageDefinition{Name: "Show" + string(stage), Stage: func(c *ast.Compiler) *ast.Error {
			c.Modules = shown
			return nil
		}})
	}
	compiler.WithStageAfterID(ast.StageSetModuleTree, ast.CompilerStageDefinition{Name: "Restore", Stage: func(c *ast.Compiler) *ast.Error {
		c.Modules, c.ModuleTree = modules, ast.NewModuleTree(modules)
		return nil
	}})
	showAfter(ast.StageBuildRuleIndices, searched)
	showAfter(ast.StageBuildComprehensionIndices, modules)
	compiler.Compile(empty)
	return compiler
}
