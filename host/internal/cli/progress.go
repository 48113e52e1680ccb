package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// progress is a bar on a terminal, and nothing elsewhere. It is safe for concurrent use.
type progress struct {
	mu  sync.Mutex
	out io.Writer
}

func (a *app) newProgress() *progress {
	if !prose.IsTerminal(a.stderr) {
		return &progress{out: io.Discard}
	}
	return &progress{out: a.stderr}
}

func (p *progress) show(done, total int, note string) {
	const width = 24
	p.mu.Lock()
	defer p.mu.Unlock()
	filled := min(width, width*done/max(total, 1))
	fmt.Fprintf(p.out, "\r\x1b[K%s%s %d/%d %s", strings.Repeat("█", filled), strings.Repeat("░", width-filled), done, total, prose.Clip(prose.Plain(note), 40))
}

func (p *progress) clear() { fmt.Fprint(p.out, "\r\x1b[K") }
