package sessions

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"sync"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

// Outcome is a completed session's run, and the folder that it was written to, if any.
type Outcome struct {
	// Record has only its Report when the run was read back from a store: the files are the history.
	Record *runfolder.Record
	Path   string
	Files  func() ([]runfolder.File, error)
}

// File returns one of the run's files.
func (o *Outcome) File(name string) ([]byte, error) {
	files, err := o.Files()
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if file.Name == name {
			return file.Bytes()
		}
	}
	return nil, httpio.Refuse(http.StatusNotFound, "artifact_not_found", "the run has no file called %q", name)
}

// ErrNotComplete is the answer to a request for the verdict of a session that has none yet.
var ErrNotComplete = errors.New("the session is not complete yet")

// Complete closes the session and judges it, once.
func (e *Entry) Complete(ctx context.Context) (*Outcome, error) {
	if err := e.end(""); err != nil {
		return nil, err
	}
	e.judging.Lock()
	defer e.judging.Unlock()
	if outcome, err := e.knownOutcome(); !errors.Is(err, ErrNotComplete) {
		return outcome, err
	}
	// A caller that hangs up must not turn the verdict into an error.
	record, err := e.judge(context.WithoutCancel(ctx))
	if err != nil {
		return nil, err
	}
	outcome, err := e.keep(record)
	if errors.Is(err, store.ErrExists) {
		return e.knownOutcome() // Another replica judged it first.
	} else if err != nil {
		return nil, err
	}
	e.hub.counts.judge(record.Report.Status)
	e.hub.Log.Info("session judged", "session", e.ID, "scenario", record.Trace.Scenario.ID, "status", record.Report.Status, "path", outcome.Path)
	e.outcome.Store(outcome)
	return outcome, nil
}

func (e *Entry) judge(ctx context.Context) (*runfolder.Record, error) {
	rules, err := e.ruleSet(ctx)
	if err != nil {
		return nil, err
	}
	played := e.Trace(trace.Ending{}, e.private)
	record := &runfolder.Record{
		Trace: played, Report: rules.Judge(ctx, played), Packs: rules.Records(),
		Reproduce: prose.ShellCommand("twincheck", "run", played.Scenario.ID, "--seed", played.Seed, "--", "YOUR_AGENT"),
	}
	if record.Report.Status == judge.Error {
		for i, reason := range record.Report.Reasons {
			record.Report.Reasons[i] = e.hub.withoutPaths(reason)
		}
	}
	for i := range record.Packs {
		if e.hub.Store != nil {
			record.Packs[i].Source = record.Packs[i].ID
		}
	}
	return record, nil
}

// keep stores the run, and writes its folder. Beside a store, the folder is only a copy.
func (e *Entry) keep(record *runfolder.Record) (*Outcome, error) {
	h, runID := e.hub, runfolder.NewRunID(record.Trace.Scenario.ID)
	var files []runfolder.File
	outcome := &Outcome{Record: record, Files: func() ([]runfolder.File, error) { return files, nil }}
	render := func(sink runfolder.Sink) (err error) {
		files, err = record.Files(runID, sink)
		return err
	}
	if h.Out != "" && e.Workspace == store.DefaultWorkspace {
		outcome.Path = filepath.Join(h.Out, runID)
	}
	switch {
	case h.Store == nil && outcome.Path == "":
		outcome.Files = sync.OnceValues(func() ([]runfolder.File, error) { return record.Files(runID, runfolder.Discard) })
		return outcome, nil
	case h.Store == nil:
		return outcome, runfolder.WriteFolder(outcome.Path, render)
	}
	var stored []store.File
	err := render(func(file runfolder.File) error {
		data, err := file.Bytes()
		stored = append(stored, store.File{Name: file.Name, Data: data})
		return err
	})
	if err == nil {
		err = h.Store.Judge(e.ID, string(record.Report.Status), stored)
	}
	if err == nil && outcome.Path != "" {
		if err := writeCopy(outcome.Path, stored); err != nil {
			h.Log.Warn("the run is stored, but its folder was not written", "session", e.ID, "error", err)
			outcome.Path = ""
		}
	}
	return outcome, err
}

func writeCopy(path string, stored []store.File) error {
	return runfolder.WriteFolder(path, func(sink runfolder.Sink) error {
		for _, file := range stored {
			if err := sink(runfolder.FileOf(file.Name, file.Data)); err != nil {
				return err
			}
		}
		return nil
	})
}

// Outcome returns what Complete found.
func (e *Entry) Outcome() (*Outcome, error) {
	e.judging.Lock()
	defer e.judging.Unlock()
	return e.knownOutcome()
}

func (e *Entry) knownOutcome() (*Outcome, error) {
	if e.reduced != nil {
		return e.reduced.outcome()
	}
	if outcome := e.outcome.Load(); outcome != nil {
		return outcome, nil
	}
	if e.hub.Store == nil {
		return nil, ErrNotComplete
	}
	stored, err := e.hub.Store.Artifacts(e.ID)
	if err != nil {
		return nil, err
	} else if len(stored) == 0 {
		return nil, ErrNotComplete
	}
	files := make([]runfolder.File, len(stored))
	for i, file := range stored {
		files[i] = runfolder.FileOf(file.Name, file.Data)
	}
	outcome := &Outcome{Record: &runfolder.Record{}, Files: func() ([]runfolder.File, error) { return files, nil }}
	report, err := outcome.File(runfolder.ReportFile)
	if err == nil {
		err = json.Unmarshal(report, &outcome.Record.Report)
	}
	if err != nil {
		return nil, fmt.Errorf("the stored verdict of %s: %s", e.ID, err.Error())
	}
	e.outcome.Store(outcome)
	return outcome, nil
}
