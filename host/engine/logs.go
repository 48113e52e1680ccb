package engine

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// A logWriter passes on a module's logs in whole lines, each under the name of its pack.
type logWriter struct {
	engine  *Engine
	name    string
	pending []byte
}

// logsFor returns nil when logs are not wanted. Flush writes a last, unfinished line.
func (e *Engine) logsFor(name string) (logs io.Writer, flush func()) {
	if e.logs == nil {
		return nil, func() {}
	}
	w := &logWriter{engine: e, name: name}
	return w, func() {
		if len(w.pending) > 0 {
			e.log(name, string(w.pending))
		}
	}
}

func (w *logWriter) Write(data []byte) (int, error) {
	for line := range bytes.Lines(data) {
		if w.pending = append(w.pending, line...); line[len(line)-1] == '\n' {
			w.engine.log(w.name, string(w.pending))
			w.pending = w.pending[:0]
		}
	}
	return len(data), nil
}

func (e *Engine) log(name, line string) {
	e.logging.Lock()
	defer e.logging.Unlock()
	fmt.Fprintf(e.logs, "%s: %s\n", name, printable(strings.TrimRight(line, "\r\n")))
}

// printable keeps a pack's text from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
