package judge

import (
	"context"
	"encoding/json"
	"fmt"

	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
)

// Pin holds a panel's packs, bytes and all, in a form that survives JSON.
type Pin struct {
	Packs []PinnedPack `json:"packs"`
}

// PinnedPack is one pack of a Pin.
type PinnedPack struct {
	Digest   string                     `json:"digest"`
	Source   string                     `json:"source"`
	Settings map[string]json.RawMessage `json:"settings,omitempty"`
	Contents policypacks.Contents       `json:"contents"`
}

// Pin lets another process make the same panel, whatever has become of the packs' files.
func (p *Panel) Pin() Pin {
	pin := Pin{Packs: make([]PinnedPack, len(p.seats))}
	for i, s := range p.seats {
		pin.Packs[i] = PinnedPack{s.Pack.Digest, s.Pack.Source, s.Settings, s.Pack.Contents}
	}
	return pin
}

// PanelFromPin makes a pinned panel again. A pack is trusted only if it is, byte for byte, built in today.
func (l *Library) PanelFromPin(ctx context.Context, scenario *scenarios.Scenario, pin Pin) (*Panel, error) {
	return l.assemble(ctx, scenario, len(pin.Packs), func(i int) (Member, error) {
		pinned := pin.Packs[i]
		restored, err := policypacks.Restore(pinned.Contents, l.options.Limits.Files())
		if err != nil {
			return Member{}, err
		}
		if restored.Digest != pinned.Digest {
			return Member{}, fmt.Errorf("the stored copy of pack %s does not match its digest", restored.ID)
		}
		builtin, err := l.builtin(restored.ID)
		pack := &Pack{Pack: restored, Source: pinned.Source, Builtin: builtin != nil && builtin.Digest == restored.Digest}
		return Member{pack, pinned.Settings}, err
	})
}

// Drift is a pack that is not what it was when it judged a run.
type Drift struct {
	Then, Now PackRecord
}

// PanelFromRecords makes a panel of the packs that judged a stored run, as they are today, and says which differ.
func (l *Library) PanelFromRecords(ctx context.Context, scenario *scenarios.Scenario, records []PackRecord) (*Panel, []Drift, error) {
	today := make([]PackRecord, len(records))
	panel, err := l.assemble(ctx, scenario, len(records), func(i int) (Member, error) {
		pack, err := l.Resolve(ctx, scenarios.PackRef{Pack: records[i].Source})
		if err != nil && IsPath(records[i].Source) {
			// The run may come from another machine, where the same pack had another path.
			if byID, idErr := l.Resolve(ctx, scenarios.PackRef{Pack: records[i].ID}); idErr == nil {
				pack, err = byID, nil
			}
		}
		if err != nil {
			return Member{}, fmt.Errorf("pack %s: %w", records[i].ID, err)
		}
		today[i] = PackRecord{pack.ID, pack.Version, pack.Digest, pack.Source, records[i].Settings}
		return Member{pack, records[i].Settings}, nil
	})
	if err != nil {
		return nil, nil, err
	}
	var drifts []Drift
	for i, record := range records {
		if today[i].Digest != record.Digest {
			drifts = append(drifts, Drift{record, today[i]})
		}
	}
	return panel, drifts, nil
}
