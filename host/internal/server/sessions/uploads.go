package sessions

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/store"
	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
)

// uploadedSource is the source of a workspace's own pack.
const uploadedSource = "uploaded"

// UploadScenario checks a scenario, and adds it to the caller's workspace in place of any with its id.
func (h *Hub) UploadScenario(ctx context.Context, caller access.Caller, text []byte) (Listing, error) {
	scenario, err := scenarios.Parse("scenario.yaml", text, h.Limits.Files())
	if err != nil {
		return Listing{}, h.refuseUpload(caller, "upload_scenario", text, err)
	}
	if _, err := h.rulesFor(ctx, caller.Workspace, scenario, true, nil); err != nil {
		return Listing{}, err
	}
	data, err := encodeStored(scenario)
	if err == nil {
		err = h.putUpload(caller, store.Scenario, store.File{Name: scenario.ID, Data: data}, data)
	}
	return listingsOf([]*scenarios.Scenario{scenario})[0], err
}

// UploadPack compiles a pack in a worker, and adds it to the caller's workspace in place of any with its id.
func (h *Hub) UploadPack(ctx context.Context, caller access.Caller, files judge.Files) (judge.PackInfo, error) {
	var text []byte
	for _, content := range files.Content {
		text = append(append(text, content...), '\n')
	}
	pack, err := h.Packs.FromFiles(uploadedSource, files)
	if _, keys := secret.Mask(string(text)); err == nil && keys > 0 {
		err = errors.New("the pack holds a live-looking key, and twincheck takes synthetic data only")
	}
	if err != nil {
		return judge.PackInfo{}, h.refuseUpload(caller, "upload_pack", text, err)
	}
	if slices.ContainsFunc(h.serverPacks(), func(info judge.PackInfo) bool { return info.ID == pack.ID }) {
		return judge.PackInfo{}, httpio.Refuse(http.StatusConflict, "already_exists", "the server has a pack with the id %s; choose another", pack.ID)
	}
	if err := h.Packs.Compile(ctx, pack); err != nil {
		return judge.PackInfo{}, h.invalid(err)
	}
	data, err := encodeStored(pack.Contents)
	if err == nil {
		err = h.putUpload(caller, store.Pack, store.File{Name: pack.ID, Data: data}, pack.Contents.Manifest.Data)
	}
	return infoOf(pack), err
}

func (h *Hub) refuseUpload(caller access.Caller, action string, text []byte, cause error) error {
	if _, keys := secret.Mask(string(text)); keys > 0 {
		warning := caller.Event(store.Warning, "sensitive_data", action)
		warning.Detail = secret.LiveKey
		if err := h.Store.Log(warning); err != nil {
			return err
		}
	}
	return httpio.Invalid(cause)
}

// putUpload warns of any personal data in text.
func (h *Hub) putUpload(caller access.Caller, kind string, file store.File, text []byte) error {
	if !regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,99}$`).MatchString(file.Name) {
		return httpio.Invalid(fmt.Errorf("the id %q must be up to 100 letters, digits, dots, dashes and underscores", file.Name))
	}
	events := []store.Event{caller.Event(store.Admin, "upload_"+kind, file.Name)}
	for _, found := range secret.PersonalData(text) {
		warning := caller.Event(store.Warning, "sensitive_data", file.Name)
		warning.Detail = found
		events = append(events, warning)
	}
	masked, _ := secret.Mask(string(file.Data))
	most := h.Quotas.For(caller.Workspace).UploadBytes
	err := h.Store.PutUpload(caller.Workspace, kind, store.File{Name: file.Name, Data: []byte(masked)}, most, events...)
	if errors.Is(err, store.ErrOverQuota) {
		return httpio.Refuse(http.StatusRequestEntityTooLarge, "quota_exceeded", "the workspace's uploads would be larger than %d bytes (--max-uploads-size)", most)
	}
	return err
}

// DeleteUpload removes one of the workspace's scenarios or packs.
func (h *Hub) DeleteUpload(caller access.Caller, kind, id string) error {
	err := h.Store.DeleteUpload(caller.Workspace, kind, id, caller.Event(store.Admin, "delete_"+kind, id))
	return orRefuse(err, httpio.Refuse(http.StatusNotFound, kind+"_not_found", "the workspace has uploaded no %s with the id %q", kind, id))
}

// uploads reads all that a workspace has of one kind.
func uploads[T any](h *Hub, workspace, kind string, read func([]byte) (T, error)) ([]T, error) {
	if h.Store == nil {
		return nil, nil
	}
	files, err := h.Store.Uploads(workspace, kind)
	found := make([]T, len(files))
	for i := 0; i < len(files) && err == nil; i++ {
		found[i], err = read(files[i].Data)
	}
	return found, err
}

// UploadedScenarios returns the workspace's own scenarios.
func (h *Hub) UploadedScenarios(workspace string) ([]*scenarios.Scenario, error) {
	return uploads(h, workspace, store.Scenario, decodeStored[*scenarios.Scenario])
}

// UploadedPacks returns the workspace's own packs.
func (h *Hub) UploadedPacks(workspace string) ([]*engine.Pack, error) {
	return uploads(h, workspace, store.Pack, h.restorePack)
}

func (h *Hub) restorePack(data []byte) (*engine.Pack, error) {
	contents, err := decodeStored[policypacks.Contents](data)
	if err != nil {
		return nil, err
	}
	pack, err := policypacks.Restore(contents, h.Limits.Files())
	return &engine.Pack{Pack: pack, Source: uploadedSource}, err
}

// ListScenarios lists the workspace's scenarios, then the server's.
func (h *Hub) ListScenarios(workspace string) ([]Listing, error) {
	own, err := h.UploadedScenarios(workspace)
	if err != nil {
		return nil, err
	}
	builtins, err := library()
	return listingsOf(slices.Concat(own, h.Scenarios.own, builtins)), err
}

// findScenario looks in the workspace first.
func (h *Hub) findScenario(workspace, idOrName string) (scenario *scenarios.Scenario, uploaded bool, err error) {
	if h.Store == nil {
		scenario, err = h.Scenarios.Find(idOrName)
		return scenario, false, err
	}
	if scenario, err = h.uploadedScenario(workspace, idOrName); !errors.Is(err, store.ErrNotFound) {
		return scenario, true, err
	}
	if scenario, err = h.Scenarios.Find(idOrName); !errors.Is(err, ErrUnknownScenario) {
		return scenario, false, err
	}
	known, err := h.ListScenarios(workspace)
	if err != nil {
		return nil, false, err
	}
	if at := slices.IndexFunc(known, func(l Listing) bool { return l.Name == idOrName }); at >= 0 {
		scenario, err = h.uploadedScenario(workspace, known[at].ID)
		return scenario, true, err
	}
	return nil, false, unknownScenario(idOrName, known)
}

func (h *Hub) uploadedScenario(workspace, id string) (*scenarios.Scenario, error) {
	data, err := h.Store.Upload(workspace, store.Scenario, id)
	if err != nil {
		return nil, err
	}
	return cached(h.uploaded, sha256.Sum256(data), func() (*scenarios.Scenario, error) { return decodeStored[*scenarios.Scenario](data) })
}

// ListPacks lists the workspace's packs, then the server's.
func (h *Hub) ListPacks(workspace string) ([]judge.PackInfo, error) {
	own, err := h.UploadedPacks(workspace)
	var infos []judge.PackInfo
	for _, pack := range own {
		if err == nil {
			infos = append(infos, infoOf(pack))
		}
	}
	return append(infos, h.serverPacks()...), err
}

func (h *Hub) serverPacks() []judge.PackInfo {
	infos, err := h.Packs.List()
	if err != nil {
		h.Log.Warn("some packs cannot be read", "error", err)
	}
	for i := range infos {
		if h.HidePaths && infos[i].Source != "built-in" {
			infos[i].Source = "server"
		}
	}
	return infos
}

func infoOf(pack *engine.Pack) judge.PackInfo {
	return judge.PackInfo{ID: pack.ID, Version: pack.Version, Summary: pack.Summary, Engine: pack.Engine(), Source: uploadedSource, Policies: pack.PolicyIDs()}
}

// findPack takes only an id that ListPacks shows, so that no caller can name a file or a registry.
func (h *Hub) findPack(ctx context.Context, workspace, id string) (*engine.Pack, error) {
	if h.Store != nil {
		if data, err := h.Store.Upload(workspace, store.Pack, id); err == nil {
			return h.restorePack(data)
		} else if !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
	}
	if slices.ContainsFunc(h.serverPacks(), func(info judge.PackInfo) bool { return info.ID == id }) {
		pack, err := h.Packs.Resolve(ctx, scenarios.PackRef{Pack: id})
		return pack, h.invalid(err)
	}
	known, err := h.ListPacks(workspace)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, info := range known {
		ids = append(ids, info.ID)
	}
	return nil, httpio.Invalid(fmt.Errorf("unknown pack %q%s; a server takes packs by id, never by path or registry", id, userfile.Suggest(id, ids)))
}
