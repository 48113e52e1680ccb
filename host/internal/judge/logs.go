package judge

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// A logWriter passes on a module's logs in whole lines, each under the name of its pack.
type logWriter struct {
	library *Library
	name    string
	pending []byte
}

// logsFor returns nil when logs are not wanted. Flush writes a last, unfinished line.
func (l *Library) logsFor(name string) (logs io.Writer, flush func()) {
	if l.options.Logs == nil {
		return nil, func() {}
	}
	w := &logWriter{library: l, name: name}
	return w, func() {
		if len(w.pending) > 0 {
			l.log(name, string(w.pending))
		}
	}
}

func (w *logWriter) Write(data []byte) (int, error) {
	for line := range bytes.Lines(data) {
		if w.pending = append(w.pending, line...); line[len(line)-1] == '\n' {
			w.library.log(w.name, string(w.pending))
			w.pending = w.pending[:0]
		}
	}
	return len(data), nil
}

func (l *Library) log(name, line string) {
	l.logging.Lock()
	defer l.logging.Unlock()
	fmt.Fprintf(l.options.Logs, "%s: %s\n", name, Printable(strings.TrimRight(line, "\r\n")))
}

// Printable keeps a pack's text from driving the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
