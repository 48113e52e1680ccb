package httpapi

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
)

func (s *server) listScenarios(r request) error {
	listings, err := s.hub.ListScenarios(r.caller.Workspace)
	return r.answer(http.StatusOK, map[string][]sessions.Listing{"scenarios": listings}, err)
}

func (s *server) listPacks(r request) error {
	packs, err := s.hub.ListPacks(r.caller.Workspace)
	return r.answer(http.StatusOK, map[string][]judge.PackInfo{"packs": packs}, err)
}

func (s *server) uploadScenario(r request) error {
	listing, err := s.hub.UploadScenario(r.Context(), r.caller, r.body)
	return r.answer(http.StatusCreated, listing, err)
}

// PackUpload is the body of POST /packs.
type PackUpload struct {
	Manifest string            `json:"manifest,omitempty" doc:"The manifest's path among the files. The default is pack.yaml."`
	Files    map[string][]byte `json:"files" arg:"required" doc:"Each file in base64, by its slash-separated path."`
}

func (s *server) uploadPack(r request) error {
	var upload PackUpload
	if err := r.decode(&upload); err != nil {
		return err
	}
	info, err := s.hub.UploadPack(r.Context(), r.caller, judge.Files{Manifest: upload.Manifest, Content: upload.Files})
	return r.answer(http.StatusCreated, info, err)
}

func (s *server) deleteUpload(kind string) func(request) error {
	return func(r request) error {
		return r.done(s.hub.DeleteUpload(r.caller, kind, chi.URLParam(r.Request, kind)))
	}
}
