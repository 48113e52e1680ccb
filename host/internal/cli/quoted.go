package cli

import (
	"io"
	"sync"
)

// quotedWriter keeps what an agent or a pack prints from being taken for a workflow command. GitHub's runner obeys a
// line that starts with "::" or has "##[" anywhere, on either stream. It is safe for concurrent use.
type quotedWriter struct {
	mu      sync.Mutex
	out     io.Writer
	midLine bool
	hashes  int
}

func (q *quotedWriter) Write(data []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	quoted := make([]byte, 0, len(data)+2)
	for _, b := range data {
		endsLine := b == '\n' || b == '\r'
		if !q.midLine && !endsLine {
			quoted = append(quoted, "| "...)
		}
		if b == '[' && q.hashes >= 2 {
			quoted = append(quoted, ' ')
		}
		if q.hashes++; b != '#' {
			q.hashes = 0
		}
		quoted, q.midLine = append(quoted, b), !endsLine
	}
	if _, err := q.out.Write(quoted); err != nil {
		return 0, err
	}
	return len(data), nil
}

// endLine keeps an unfinished line from swallowing the first annotation, where both streams go to one log.
func (q *quotedWriter) endLine() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.midLine {
		_, _ = io.WriteString(q.out, "\n") // There is nowhere left to report it.
	}
	q.midLine, q.hashes = false, 0
}

// quoteStderr is for a command that prints in that format. The function that it returns ends the last line.
func (a *app) quoteStderr(format string) (endLine func()) {
	if format != "github" {
		return func() {}
	}
	quoted := &quotedWriter{out: a.stderr}
	a.stderr = quoted
	return quoted.endLine
}
