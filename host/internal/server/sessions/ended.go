package sessions

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

// Without a store, ended sessions stay whole while they are among the newest that fit these bounds. Older ones are
// reduced to their verdicts, and those are bounded too.
const (
	mostWholeSessions = 256
	mostWholeSteps    = 20_000
	mostVerdicts      = 10_000
	// timeToFetch is how long a verdict that nobody has asked for is sure to be kept.
	timeToFetch = time.Hour
)

// ErrVerdictOnly is the answer to a request that needs the state of a session that has been reduced to its verdict.
var ErrVerdictOnly = httpio.Refuse(http.StatusGone, "session_released", "this session has ended, and only its verdict and its run's folder are kept; --store keeps all")

// verdictOnly is what is left of a reduced session.
type verdictOnly struct {
	row    store.Session
	status session.Status
	// report is gzipped JSON, and path the run's folder, if one was written.
	report []byte
	path   string
}

// IsWhole is false once the session has been reduced to its verdict. Its Session is then nil.
func (e *Entry) IsWhole() bool { return e.reduced == nil }

// Status returns the session at a glance.
func (e *Entry) Status() session.Status {
	if e.reduced != nil {
		return e.reduced.status
	}
	return e.Session.Status()
}

// NoteFetched says that the verdict has reached someone who may read it.
func (e *Entry) NoteFetched() { e.fetched.Store(true) }

// boundEnded applies the bounds, newest first.
func (h *Hub) boundEnded(ctx context.Context, now time.Time) {
	ended := slices.DeleteFunc(h.entries(), func(e *Entry) bool { return e.ended.Load() == nil })
	slices.SortFunc(ended, func(a, b *Entry) int { return b.ended.Load().Compare(*a.ended.Load()) })
	steps, unfetched := 0, 0
	for i, entry := range ended {
		switch {
		case i >= mostVerdicts && (entry.fetched.Load() || now.Sub(*entry.ended.Load()) > timeToFetch):
			h.forget(entry)
			continue
		case i >= mostVerdicts:
			unfetched++
		}
		if entry.IsWhole() && (i >= mostWholeSessions || steps > mostWholeSteps) && ctx.Err() == nil {
			if err := h.reduce(ctx, entry); err != nil {
				h.Log.Error("an ended session stays in memory", "session", entry.ID, "error", err)
			}
		}
		steps += entry.Status().Steps
	}
	h.backlogged.Store(unfetched >= mostVerdicts)
}

var errBacklog = &httpio.Refusal{
	Status: http.StatusTooManyRequests, Code: "quota_exceeded", RetryAfter: 5 * time.Second,
	Message: "too many verdicts wait to be fetched; fetch or delete some, or give the server a --store",
}

// reduce judges a session that was aborted or has expired first, so that no verdict is lost.
func (h *Hub) reduce(ctx context.Context, whole *Entry) error {
	outcome, err := whole.Complete(ctx)
	if err != nil {
		return err
	}
	var report bytes.Buffer
	packed := gzip.NewWriter(&report)
	if err := cmp.Or(json.NewEncoder(packed).Encode(outcome.Record.Report), packed.Close()); err != nil {
		return err
	}
	reduced := &Entry{
		Connection: agentapi.Connection{ID: whole.ID}, Workspace: whole.Workspace, hub: h,
		reduced: &verdictOnly{whole.describe(), whole.Status(), bytes.Clone(report.Bytes()), outcome.Path},
	}
	reduced.ended.Store(whole.ended.Load())
	reduced.fetched.Store(whole.fetched.Load())
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byID[whole.ID] == whole {
		h.byID[whole.ID] = reduced
		delete(h.bySecret, secret.Hash(whole.Endpoint.Secret))
	}
	return nil
}

func (v *verdictOnly) outcome() (*Outcome, error) {
	outcome := &Outcome{Record: &runfolder.Record{}, Path: v.path, Files: v.files}
	packed, err := gzip.NewReader(bytes.NewReader(v.report))
	if err != nil {
		return nil, err
	}
	return outcome, json.NewDecoder(packed).Decode(&outcome.Record.Report)
}

func (v *verdictOnly) files() ([]runfolder.File, error) {
	entries, err := os.ReadDir(v.path)
	if err != nil {
		return nil, ErrVerdictOnly
	}
	files := make([]runfolder.File, len(entries))
	for i, entry := range entries {
		files[i] = runfolder.File{Name: entry.Name(), Render: func(out io.Writer) error {
			data, err := runfolder.ReadFile(filepath.Join(v.path, entry.Name()))
			if err == nil {
				_, err = out.Write(data)
			}
			return err
		}}
	}
	return files, nil
}
