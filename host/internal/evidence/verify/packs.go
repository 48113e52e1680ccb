package verify

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
)

// findPacks returns today's packs for those of the manifest, or false if it has objected to them. known is the
// scenario as it is outside the folder, if it is known.
func (c *check) findPacks(ctx context.Context, known *scenarios.Scenario) ([]*engine.Pack, bool) {
	before := len(c.Problems)
	refs := c.checkPackList(cmp.Or(known, c.record.Trace.Scenario))
	for _, required := range c.Packs {
		if !slices.ContainsFunc(c.manifest.Packs, func(p judge.PackRecord) bool { return p.ID == required.ID }) {
			c.object(Refused, runfolder.ManifestFile, "the pack %s, which --pack or --project names, did not judge this run", required.ID)
		}
	}
	if len(c.Problems) > before {
		return nil, false
	}
	var packs []*engine.Pack
	for i, record := range c.manifest.PacksFrom(c.Path) {
		var pack *engine.Pack
		var err error
		// What the verifier names, or the product ships, comes before where the manifest says to look.
		switch at := slices.IndexFunc(c.Packs, func(p *engine.Pack) bool { return p.ID == record.ID }); {
		case at >= 0:
			pack = c.Packs[at]
		case i < len(refs) && (known != nil || isBuiltin(c.Library, refs[i].Pack)):
			pack, err = c.Library.Resolve(ctx, refs[i])
		default:
			pack, err = c.search(ctx, record)
		}
		if err != nil {
			c.object(CannotTell, runfolder.ManifestFile, "the pack %s cannot be found (%v); name it with --pack", record.ID, err)
		} else if pack, err = pack.With(record.Settings); err != nil {
			c.object(CannotTell, runfolder.ManifestFile, "the run cannot be judged again: %v", err)
		}
		packs = append(packs, pack)
	}
	return packs, len(c.Problems) == before
}

func isBuiltin(library *judge.Library, id string) bool {
	packs, _ := library.Builtins() // A broken one is reported when it is resolved.
	return slices.ContainsFunc(packs, func(p *engine.Pack) bool { return p.ID == id })
}

// checkPackList checks that the manifest starts with the scenario's packs, in their order and with their settings,
// as a rule set lists them. It returns them without repeats.
func (c *check) checkPackList(scenario *scenarios.Scenario) (refs []scenarios.PackRef) {
	records := c.manifest.Packs
	settings := make([]map[string]json.RawMessage, len(records))
	for _, ref := range scenario.PolicyPacks {
		at := slices.IndexFunc(refs, func(earlier scenarios.PackRef) bool { return path.Clean(earlier.Pack) == path.Clean(ref.Pack) })
		if at < 0 {
			at = slices.IndexFunc(records[:len(refs)], func(earlier judge.PackRecord) bool { return earlier.ID == ref.Pack })
		}
		if at < 0 {
			at, refs = len(refs), append(refs, ref)
		}
		if at >= len(records) || records[at].ID != ref.Pack && isBuiltin(c.Library, ref.Pack) {
			c.object(False, runfolder.ManifestFile, "it leaves out the pack %s, which the scenario names", ref.Pack)
			return nil
		}
		if settings[at] == nil {
			settings[at] = map[string]json.RawMessage{}
		}
		maps.Copy(settings[at], ref.Settings)
	}
	for i, record := range records {
		want := map[string]json.RawMessage{}
		maps.Copy(want, cmp.Or(c.Terms, &judge.Terms{}).Settings[record.ID])
		maps.Copy(want, settings[i])
		if !maps.EqualFunc(record.Settings, want, func(a, b json.RawMessage) bool { return sameJSON(a, b) }) {
			c.object(False, runfolder.ManifestFile, "the settings of the pack %s are not the scenario's", record.ID)
		}
	}
	return refs
}

// search returns the pack with the record's digest, or failing that, the first with its id.
func (c *check) search(ctx context.Context, record judge.PackRecord) (*engine.Pack, error) {
	var namesake *engine.Pack
	var firstErr error
	for _, place := range c.places(record) {
		switch pack, err := c.Library.Resolve(ctx, scenarios.PackRef{Pack: place}); {
		case err != nil:
			firstErr = cmp.Or(firstErr, err)
		case pack.Digest == record.Digest:
			return pack, nil
		case pack.ID == record.ID:
			namesake = cmp.Or(namesake, pack)
		}
	}
	if namesake != nil {
		return namesake, nil
	}
	return nil, cmp.Or(firstErr, errors.New("another pack is in its place"))
}

// places lists where a pack may be. The project may have been checked out elsewhere, so each tail of the pack's
// old path is tried from the working directory, and from beside the folder of runs.
func (c *check) places(record judge.PackRecord) []string {
	if !judge.IsPath(record.Source) {
		return []string{record.Source}
	}
	candidates := []string{record.Source}
	parts := strings.FieldsFunc(record.Source, func(r rune) bool { return r == '/' || r == '\\' })
	for i := range parts {
		tail := filepath.Join(parts[i:]...)
		candidates = append(candidates, tail, filepath.Join(c.Path, "..", "..", tail))
	}
	places := slices.DeleteFunc(candidates, func(name string) bool {
		info, err := os.Stat(name)
		return err != nil || !info.Mode().IsRegular()
	})
	if judge.IsPath(record.ID) {
		return places
	}
	return append(places, record.ID)
}
