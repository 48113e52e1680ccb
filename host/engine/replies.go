package engine

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/rego"
)

const repliesName = "replies"

// replies are made whole only for a pack that reads them, since they can outweigh all the rest of the input.
type replies struct{ history.Run }

// MarshalJSON implements json.Marshaler.
func (r replies) MarshalJSON() ([]byte, error) {
	whole, err := r.WholeReplies(func(int) bool { return true })
	if err != nil {
		return nil, err
	}
	return json.Marshal(whole)
}

// checkReplies keeps a rule about replies from passing a run that has no record of them.
func (v view) checkReplies(reads *rego.Selection) error {
	lacking := func(p *part) bool { held, is := p.content.(replies); return is && held.LacksReplies() }
	if reads.Named[repliesName] != nil && slices.ContainsFunc(v.shared.members, lacking) {
		return errors.New("it reads input.replies, and this run has no record of its replies")
	}
	return nil
}

// withoutReplies is the view for a Wasm module that does not hold their name, and so cannot ask for them.
func (v view) withoutReplies() view {
	v.shared = &part{members: slices.DeleteFunc(slices.Clone(v.shared.members), func(p *part) bool { return p.name == repliesName })}
	return v
}
