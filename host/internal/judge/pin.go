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
