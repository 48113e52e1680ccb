package httpapi

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

// exporter writes all that a workspace holds as a zip file. It keeps its first error.
type exporter struct {
	hub     *sessions.Hub
	caller  access.Caller
	archive *zip.Writer
	err     error
}

func (s *server) export(r request, workspace store.Workspace) error {
	tokens, err := s.hub.Store.Tokens(workspace.ID)
	if err != nil {
		return err
	}
	r.w.Header().Set("Content-Type", "application/zip")
	r.w.Header().Set("Content-Disposition", `attachment; filename="`+workspace.Name+`.zip"`)
	e := &exporter{hub: s.hub, caller: r.caller, archive: zip.NewWriter(r.w)}
	e.document("workspace.json", workspace)
	e.document("tokens.json", tokens)
	e.uploads()
	e.sessions()
	e.audit()
	if !e.ok(nil) || !e.ok(e.archive.Close()) {
		s.hub.Log.Warn("an export was cut short", "workspace", workspace.ID, "error", e.err)
		panic(http.ErrAbortHandler) // A dropped connection cannot pass for a whole file.
	}
	return nil
}

func (e *exporter) ok(err error) bool {
	if e.err == nil {
		e.err = err
	}
	return e.err == nil
}

func (e *exporter) file(name string, data []byte) {
	if out, err := e.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}); e.ok(err) {
		_, err = out.Write(data)
		e.ok(err)
	}
}

func (e *exporter) document(name string, value any) {
	if data, err := runfolder.Encode(value); e.ok(err) {
		e.file(name, data)
	}
}

func (e *exporter) uploads() {
	scenarios, err := e.hub.UploadedScenarios(e.caller.Workspace)
	for i := 0; e.ok(err) && i < len(scenarios); i++ {
		e.document("scenarios/"+scenarios[i].ID+".yaml", scenarios[i])
	}
	packs, err := e.hub.UploadedPacks(e.caller.Workspace)
	for i := 0; e.ok(err) && i < len(packs); i++ {
		pack := packs[i]
		e.file(path.Join("policy_packs", pack.ID, pack.Contents.Manifest.Name), pack.Contents.Manifest.Data)
		for _, module := range pack.Contents.Modules {
			e.file(path.Join("policy_packs", pack.ID, strings.TrimPrefix(path.Clean("/"+pack.Path(module)), "/")), module.Data)
		}
	}
}

func (e *exporter) sessions() {
	for after := ""; ; {
		rows, err := e.hub.List(e.caller, after, PageSize)
		if !e.ok(err) || len(rows) == 0 {
			return
		}
		for _, row := range rows {
			e.session(row)
			after = row.ID
		}
	}
}

// session writes a judged session's run folder, and the trace so far of any other.
func (e *exporter) session(row store.Session) {
	folder := "sessions/" + row.ID + "/"
	files, err := e.hub.Store.Artifacts(row.ID)
	if !e.ok(err) {
		return
	}
	e.document("sessions/"+row.ID+".json", row)
	for _, file := range files {
		e.file(folder+file.Name, file.Data)
	}
	if len(files) == 0 {
		if entry, err := e.hub.Find(e.caller, row.ID); !errors.Is(err, httpio.ErrNoSession) && e.ok(err) {
			e.document(folder+runfolder.TraceFile, entry.Trace(trace.Ending{}, entry.Private()))
		}
	}
}

func (e *exporter) audit() {
	out, err := e.archive.CreateHeader(&zip.FileHeader{Name: "audit.jsonl", Method: zip.Deflate, Modified: time.Now()})
	for after := int64(0); e.ok(err); {
		var events []store.Event
		if events, err = e.hub.Store.Events(e.caller.Workspace, after, PageSize); e.ok(err) && len(events) == 0 {
			return
		}
		for _, event := range events {
			e.ok(json.NewEncoder(out).Encode(event))
			after = event.ID
		}
	}
}
