package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twincheck/twincheck/host/internal/limits"
)

func newRoot() *cobra.Command {
	root := (&app{stdout: io.Discard, stderr: io.Discard, limits: limits.Default()}).rootCommand()
	root.InitDefaultVersionFlag()
	return root
}

func everyCommand(command *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{command}
	for _, child := range command.Commands() {
		all = append(all, everyCommand(child)...)
	}
	return all
}

// invocation finds twincheck's arguments in a line of shell, up to a pipe, redirection, comment or closing bracket.
var invocation = regexp.MustCompile(`(?m)(?:^\s*|\()twincheck ((?:"[^"]*"|[^"|>&#)\n])*)`)

var shellWord = regexp.MustCompile(`(?:"[^"]*"|\S)+`)

// parseExamples checks each command line in the text as far as can be done without running it.
func parseExamples(t *testing.T, where, text string) (paths []string) {
	for _, match := range invocation.FindAllStringSubmatch(text, -1) {
		command, args, err := newRoot().Find(shellWord.FindAllString(match[1], -1))
		if err == nil {
			command.InitDefaultHelpFlag()
			err = command.ParseFlags(args)
		}
		if operands := command.Flags().Args(); err == nil && command.HasSubCommands() && len(operands) > 0 {
			err = runGroup(command, operands)
		} else if err == nil {
			err = command.ValidateArgs(operands)
		}
		if err != nil {
			t.Errorf("%s: twincheck %s: %v", where, match[1], err)
		}
		paths = append(paths, command.CommandPath())
	}
	return paths
}

func TestEveryCommandHasAnExampleThatParses(t *testing.T) {
	for _, command := range everyCommand(newRoot()) {
		path := command.CommandPath()
		shown := parseExamples(t, path+" --help", command.Example)
		if !slices.ContainsFunc(shown, func(example string) bool { return strings.HasPrefix(example+" ", path+" ") }) {
			t.Errorf("%s --help has no example of it", path)
		}
	}
}

func manual(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/*/*.md", "sdk/*/README.md"} {
		paths, _ := filepath.Glob(filepath.Join("..", "..", "..", pattern))
		if len(paths) == 0 {
			t.Fatalf("no page matches %s", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[path] = string(text)
		}
	}
	return pages
}

func TestTheManualNamesRealCommandsAndFlags(t *testing.T) {
	flags := map[string]bool{}
	for _, command := range everyCommand(newRoot()) {
		command.InitDefaultHelpFlag()
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) { flags[flag.Name] = true })
	}
	shellBlock, flagInProse := regexp.MustCompile("(?s)```sh\n(.*?)```"), regexp.MustCompile("`--([a-z-]+)")
	for path, text := range manual(t) {
		for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
			parseExamples(t, path, block[1])
		}
		for _, match := range flagInProse.FindAllStringSubmatch(text, -1) {
			if !flags[match[1]] {
				t.Errorf("%s: no command has --%s", path, match[1])
			}
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link, heading, punctuation := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`), regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^\w -]`)
	code := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	pages := manual(t)
	for path, text := range pages {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(text, ""), -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			hasAnchor := match[2] == "" || slices.ContainsFunc(heading.FindAllStringSubmatch(pages[target], -1), func(title []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == match[2]
			})
			if _, err := os.Stat(target); err != nil || !hasAnchor {
				t.Errorf("%s: %s leads nowhere", path, match[0])
			}
		}
	}
}
