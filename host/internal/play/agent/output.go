package agent

import (
	"os"
	"regexp"
	"strings"

	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/internal/secret"
)

const (
	keptBytes     = 16 << 10
	keptLines     = 30
	keptLineWidth = 300
)

// tail keeps the end of what an agent prints.
type tail struct {
	data []byte
	cut  bool
}

func (t *tail) Write(data []byte) (int, error) {
	if t.data = append(t.data, data...); len(t.data) > 2*keptBytes {
		t.data, t.cut = append(t.data[:0], t.data[len(t.data)-keptBytes:]...), true
	}
	return len(data), nil
}

// lastLines masks before it cuts, since half a secret would not be recognised.
func (t *tail) lastLines(mask func(string) string) string {
	text := mask(string(t.data))
	if t.cut {
		_, text, _ = strings.Cut(text, "\n")
	}
	lines := strings.Split(strings.TrimSpace(withoutLocalPaths(text)), "\n")
	lines = lines[max(0, len(lines)-keptLines):]
	for i, line := range lines {
		lines[i] = prose.Clip(strings.TrimRight(strings.ToValidUTF8(line, "\uFFFD"), "\r"), keptLineWidth)
	}
	return strings.Join(lines, "\n")
}

// Publishable is a word of a command without the secrets of the user's environment, or the place of their project.
func Publishable(word string) string {
	masked, _ := secret.Mask(secret.NewMasker(secret.InEnvironment(os.Environ()), "").Mask(word))
	return fromTheProject(masked)
}

// replaceFolder replaces a folder where it starts a path, and not inside a longer one or a URL.
func replaceFolder(text, folder, short string) string {
	pattern := regexp.MustCompile(`(^|file://|[^\w./-])` + regexp.QuoteMeta(strings.ToValidUTF8(folder, "?")) + `([/\\]|$)`)
	return pattern.ReplaceAllString(text, "${1}"+short+"${2}")
}

func fromTheProject(text string) string {
	if project, _ := os.Getwd(); len(project) > 1 { // An unknown one cannot be in the text.
		text = replaceFolder(text, project, ".")
	}
	return text
}

// withoutLocalPaths writes paths from the project, or else from the user's home.
func withoutLocalPaths(text string) string {
	text = fromTheProject(text)
	if home, _ := os.UserHomeDir(); len(home) > 1 {
		text = replaceFolder(text, home, "~")
	}
	return text
}
