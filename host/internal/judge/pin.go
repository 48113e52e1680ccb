package judge

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/twincheck/twincheck/host/engine"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
)

// Pin holds a rule set's packs, bytes and all, in a form that survives JSON.
type Pin struct {
	Packs []PinnedPack `json:"packs"`
	Terms *Terms       `json:"terms,omitempty"`
}

// PinnedPack is one pack of a Pin.
type PinnedPack struct {
	Digest   string                     `json:"digest"`
	Source   string                     `json:"source"`
	Settings map[string]json.RawMessage `json:"settings,omitempty"`
	Contents policypacks.Contents       `json:"contents"`
}

// Pin lets another process make the same rule set, whatever has become of the packs' files.
func (s *RuleSet) Pin() Pin {
	pin := Pin{Packs: make([]PinnedPack, len(s.packs)), Terms: s.terms}
	for i, pack := range s.packs {
		pin.Packs[i] = PinnedPack{pack.Digest, pack.Source, pack.Overrides, pack.Contents}
	}
	return pin
}

// RuleSetFromPin makes a pinned rule set again. It compiles nothing, so that a session opens whatever today's check
// says of its packs: a mistake in one is the error of its verdict.
func (l *Library) RuleSetFromPin(_ context.Context, scenario *scenarios.Scenario, pin Pin) (*RuleSet, error) {
	packs := make([]*engine.Pack, len(pin.Packs))
	for i, pinned := range pin.Packs {
		pack, err := l.Restore(pinned.Contents)
		if err != nil {
			return nil, err
		}
		if pack.Digest != pinned.Digest {
			return nil, fmt.Errorf("the stored copy of pack %s does not match its digest", pack.ID)
		}
		pack.Source = pinned.Source
		if packs[i], err = pack.With(pinned.Settings); err != nil {
			return nil, err
		}
	}
	return &RuleSet{engine: l.Engine, scenario: scenario, packs: packs, terms: pin.Terms}, nil
}
