package httpapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/scenarios"
)

func fileOf(entry *sessions.Entry, name string) ([]byte, error) {
	outcome, err := entry.Outcome()
	if err != nil {
		return nil, err
	}
	return outcome.File(name)
}

// showDocument serves one of a run's JSON files.
func showDocument(name string) func(request) error {
	return func(r request) error {
		data, err := fileOf(r.entry, name)
		if err != nil {
			return err
		}
		return r.reply(http.StatusOK, json.RawMessage(data))
	}
}

type artifactView struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
}

func listArtifacts(r request) error {
	outcome, err := r.entry.Outcome()
	if err != nil {
		return err
	}
	files, err := outcome.Files()
	if err != nil {
		return err
	}
	// The manifest spares rendering the long files again.
	var manifest runfolder.Manifest
	sealed, err := outcome.File(runfolder.ManifestFile)
	if err = cmp.Or(err, json.Unmarshal(sealed, &manifest)); err != nil {
		return err
	}
	views := make([]artifactView, len(files))
	for i, file := range files {
		at := slices.IndexFunc(manifest.Files, func(listed runfolder.FileRecord) bool { return listed.Path == file.Name })
		if at >= 0 {
			views[i] = artifactView{file.Name, manifest.Files[at].Size}
		} else if data, err := file.Bytes(); err == nil {
			views[i] = artifactView{file.Name, int64(len(data))}
		} else {
			return err
		}
	}
	return r.reply(http.StatusOK, map[string][]artifactView{"artifacts": views})
}

var mediaTypes = map[string]string{".json": "application/json", ".html": "text/html; charset=utf-8"}

// pagePolicy gives a report, which quotes an agent, no origin and no way to the network.
const pagePolicy = "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"

func showArtifact(r request) error {
	name := chi.URLParam(r.Request, "name")
	data, err := fileOf(r.entry, name)
	if err != nil {
		return err
	}
	r.w.Header().Set("Content-Type", cmp.Or(mediaTypes[path.Ext(name)], "text/plain; charset=utf-8"))
	r.w.Header().Set("Content-Security-Policy", pagePolicy)
	r.w.Header().Set("Referrer-Policy", "no-referrer")
	_, _ = r.w.Write(data) // The client has gone.
	return nil
}

type linkRequest struct {
	ExpiresIn scenarios.Duration `json:"expires_in" doc:"A duration of up to 1h. The default is 5m."`
}

type link struct {
	URL       string    `json:"url"`
	ExpiresAt time.Time `json:"expires_at"`
}

func (s *server) createLink(r request) error {
	var asked linkRequest
	if err := r.decodeIfAny(&asked); err != nil {
		return err
	}
	life, name := cmp.Or(time.Duration(asked.ExpiresIn), access.DefaultLinkLife), chi.URLParam(r.Request, "name")
	if life < 0 || life > access.LongestLinkLife {
		return httpio.Invalid(fmt.Errorf("expires_in is at most %s", access.LongestLinkLife))
	}
	if _, err := fileOf(r.entry, name); err != nil {
		return err
	}
	expires := time.Now().Add(life).UTC().Truncate(time.Second)
	query, err := s.LinkKey.Sign(r.entry.ID, name, expires)
	if err != nil {
		return err
	}
	return r.reply(http.StatusCreated, link{s.baseURL(r.Request) + "/links/" + r.entry.ID + "/" + url.PathEscape(name) + "?" + query.Encode(), expires})
}

func (s *server) followLink(r request) (err error) {
	id := chi.URLParam(r.Request, "id")
	if err := s.LinkKey.Verify(id, chi.URLParam(r.Request, "name"), r.URL.Query()); err != nil {
		return err
	}
	if r.entry, err = s.hub.FindLinked(id); err != nil {
		return err
	}
	holder := access.Caller{Workspace: r.entry.Workspace, Token: "link", Address: r.RemoteAddr}
	if err := s.hub.Audit.Access(holder, "follow_link", r.URL.Path); err != nil {
		return err
	}
	return showArtifact(r)
}
