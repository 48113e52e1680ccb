package rego

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/twincheck/twincheck/host/userfile"
)

// Problems are the mistakes that keep Rego from compiling.
type Problems []userfile.Error

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i := range p {
		lines[i] = p[i].Error()
	}
	return strings.Join(lines, "\n")
}

func problemAt(at *ast.Location, format string, args ...any) userfile.Error {
	problem := userfile.Error{Message: fmt.Sprintf(format, args...)}
	if at != nil {
		problem.File, problem.Line = at.File, at.Row
	}
	return problem
}

// problemsOf puts OPA's errors in our form. The file is for those that name none.
func problemsOf(err error, file string) Problems {
	var list ast.Errors
	var one *ast.Error
	if errors.As(err, &one) {
		list = ast.Errors{one}
	} else if !errors.As(err, &list) {
		return Problems{{File: file, Message: err.Error()}}
	}
	problems := make(Problems, len(list))
	for i, mistake := range list {
		problems[i] = problemAt(mistake.Location, "%s", describe(mistake))
		if problems[i].File == "" {
			problems[i].File = file
		}
	}
	return problems
}

var generatedName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`__local\w*?__`) })

func describe(mistake *ast.Error) string {
	if name, undefined := strings.CutPrefix(mistake.Message, "undefined function "); undefined {
		if ast.BuiltinMap[name] != nil {
			return "the built-in function " + name + " is not allowed: a rule reaches no file, network, environment, clock or randomness"
		}
		if nearest := userfile.Nearest(name, strings.Fields(allowed)); nearest != "" {
			return fmt.Sprintf("%s (did you mean %q?)", mistake.Message, nearest)
		}
	}
	switch details := mistake.Details.(type) {
	case *ast.RefErrInvalidDetail:
		if name, isName := details.Ref[details.Pos].Value.(ast.String); isName && len(details.OneOf) > 0 {
			var valid []string
			for _, key := range details.OneOf {
				valid = append(valid, strings.Trim(key.String(), `"`))
			}
			return fmt.Sprintf("%s has no field %s%s", generatedName().ReplaceAllString(details.Ref[:details.Pos].String(), "_"), name, userfile.Suggest(string(name), valid))
		}
	case *ast.ParserErrorDetail:
		return fmt.Sprintf("%s, in: %.120s", mistake.Message, strings.TrimSpace(details.Line))
	case nil:
		return mistake.Message
	}
	return fmt.Sprintf("%s: %.300s", mistake.Message, strings.Join(strings.Fields(strings.Join(mistake.Details.Lines(), "; ")), " "))
}
