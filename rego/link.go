package rego

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// libraryRoot is the package that the helpers are in, or below.
const libraryRoot = "twincheck"

// A path names a document below data or input, as far as it is known before evaluation.
type path = []string

// overlaps reports whether one document is the other or holds it.
func overlaps(a, b path) bool {
	shared := min(len(a), len(b))
	return slices.Equal(a[:shared], b[:shared])
}

// constantPath is a reference's leading names, without its root.
func constantPath(ref ast.Ref) path {
	var names path
	for _, part := range ref[1:] {
		name, isName := part.Value.(ast.String)
		if !isName {
			break
		}
		names = append(names, string(name))
	}
	return names
}

func ruleName(rule *ast.Rule) string { return rule.Head.Ref()[0].Value.String() }

// A helper is every rule of one name in one file of the library. Parsing is most of the cost of a short run,
// so the library is cut up as text, and only the helpers that a program reaches are parsed.
type helper struct {
	file  string
	path  path
	parse func() (*ast.Module, error)
}

var librarySources = sync.OnceValues(func() (sources []Source, err error) {
	err = fs.WalkDir(files, "lib", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".rego") || strings.HasSuffix(name, "_test.rego") {
			return err
		}
		text, err := files.ReadFile(name)
		sources = append(sources, Source{"rego/" + name, string(text)})
		return err
	})
	return sources, err
})

var library = sync.OnceValues(func() (helpers []*helper, err error) {
	sources, err := librarySources()
	for _, source := range sources {
		helpers = append(helpers, cutIntoHelpers(source.Name, source.Text)...)
	}
	return helpers, err
})

// cutIntoHelpers relies on the layout of opa fmt: a rule, and nothing else, starts with a name in the first column.
func cutIntoHelpers(file, text string) []*helper {
	lines := strings.Split(text, "\n")
	owners := make([]string, len(lines))
	var helpers []*helper
	var pkg path
	owner, inRawString := "", false
	for i, line := range lines {
		switch word := leadingName(line); {
		case !inRawString && strings.HasPrefix(strings.TrimSpace(line), "#"):
			lines[i] = ""
		case inRawString || word == "" || word == "else":
		case word == "package":
			pkg = strings.Split(strings.Fields(line)[1], ".")
		case word == "import":
			owner = ""
		default:
			if word == "default" {
				word = leadingName(strings.Fields(line)[1])
			}
			if owner = word; !slices.Contains(owners[:i], word) {
				helpers = append(helpers, &helper{file, append(slices.Clone(pkg), word), sync.OnceValues(func() (*ast.Module, error) {
					return parse(Source{file, linesOf(word, lines, owners)})
				})})
			}
		}
		owners[i] = owner
		inRawString = endsInRawString(lines[i], inRawString)
	}
	return helpers
}

func leadingName(line string) string {
	return line[:len(line)-len(strings.TrimLeft(line, "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"))]
}

func endsInRawString(line string, raw bool) bool {
	quoted := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '`' && !quoted:
			raw = !raw
		case raw:
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case c == '#' && !quoted:
			return false
		}
	}
	return raw
}

// linesOf blanks the other rules' lines, which keeps line numbers true.
func linesOf(name string, lines, owners []string) string {
	var text strings.Builder
	for i, line := range lines {
		if owners[i] == "" || owners[i] == name {
			text.WriteString(line)
		}
		text.WriteByte('\n')
	}
	return strings.TrimRight(text.String(), "\n")
}

// link adds to modules the helpers that they reach, directly or through other helpers.
func link(modules map[string]*ast.Module) error {
	unlinked, err := library()
	if err != nil {
		return err
	}
	unlinked = slices.Clone(unlinked)
	var wanted []path
	for _, module := range modules {
		wanted = append(wanted, mentions(module)...)
	}
	for len(wanted) > 0 {
		var next []path
		for i, helper := range unlinked {
			if helper == nil || !slices.ContainsFunc(wanted, func(p path) bool { return overlaps(p, helper.path) }) {
				continue
			}
			module, err := helper.parse()
			if err != nil {
				return err
			}
			unlinked[i] = nil
			modules[helper.file+"#"+helper.path[len(helper.path)-1]] = module
			next = append(next, mentions(module)...)
		}
		slices.SortFunc(next, slices.Compare)
		wanted = slices.CompactFunc(next, slices.Equal)
	}
	return nil
}

// mentions lists the documents that a module's rules may refer to. A local variable counts as the rule of its
// name, which errs on the side of linking too much.
func mentions(module *ast.Module) []path {
	roots := map[ast.Var]path{"data": {}}
	for _, imported := range module.Imports {
		if ref, isRef := imported.Path.Value.(ast.Ref); isRef && ref.HasPrefix(ast.DefaultRootRef) {
			roots[imported.Name()] = constantPath(ref)
		}
	}
	pkg := constantPath(module.Package.Path)
	var found []path
	var visitor *ast.GenericVisitor
	visitor = ast.NewGenericVisitor(func(node any) bool {
		ref, isRef := node.(ast.Ref)
		if name, isVar := node.(ast.Var); isVar {
			ref = ast.Ref{ast.NewTerm(name)}
		} else if !isRef {
			return false
		}
		head, isVar := ref[0].Value.(ast.Var)
		if !isVar {
			return false
		}
		if root, known := roots[head]; known {
			found = append(found, slices.Concat(root, constantPath(ref)))
		} else {
			found = append(found, append(slices.Clone(pkg), string(head)))
		}
		for _, part := range ref[1:] {
			visitor.Walk(part)
		}
		return true
	})
	for _, rule := range module.Rules {
		for branch := rule; branch != nil; branch = branch.Else {
			visitor.Walk(branch.Head.Ref())
		}
		visitor.Walk(rule)
	}
	return found
}
