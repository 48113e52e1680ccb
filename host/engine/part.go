package engine

import (
	"encoding/json"
	"slices"
	"sync"

	"github.com/tidwall/pretty"

	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/sdk/policy"
)

// A part is the input, or a piece of it. A leaf is encoded once, when a module first reads it.
type part struct {
	name string
	// members is nil for a leaf.
	members []*part
	// content is history.Rows, a *history.Ledger, or any other value that encodes as JSON.
	content any

	encode, measure sync.Once
	bytes           int
	encoded         []byte
	encodeErr       error
}

// A view is the input as one pack receives it.
type view struct {
	shared   *part
	settings *part
	// services narrows state and initial_state, unless it is empty.
	services    []string
	conversions conversions
}

func settingsPart(settings json.RawMessage) *part { return &part{name: "settings", content: settings} }

// pick returns the input without the leaves that are not read.
func (v view) pick(reads *rego.Selection) *part {
	root := &part{members: []*part{v.settings}}
	for _, member := range v.shared.members {
		if member.members != nil && len(v.services) > 0 {
			member = &part{name: member.name, members: slices.DeleteFunc(slices.Clone(member.members), func(service *part) bool {
				return service.name != "sandbox" && !slices.Contains(v.services, service.name)
			})}
		}
		root.members = append(root.members, member)
	}
	return root.pick(reads)
}

func (p *part) pick(reads *rego.Selection) *part {
	if p.members == nil {
		return p
	}
	picked := &part{name: p.name, members: []*part{}}
	for _, member := range p.members {
		if below := reads.Member(member.name); below != nil {
			picked.members = append(picked.members, member.pick(below))
		}
	}
	return picked
}

// rows gives a long leaf, or nil for any other. The ledger comes without the objects that are not read.
func (p *part) rows(reads *rego.Selection) history.Rows {
	ledger, isLedger := p.content.(*history.Ledger)
	if !isLedger {
		rows, _ := p.content.(history.Rows)
		return rows
	}
	var kept []policy.Change
	read := reads.Item().Member("changes")
	return ledger.Rows(func(changes []policy.Change) []policy.Change {
		if read == nil {
			return nil
		}
		kept = append(kept[:0], changes...)
		for i, change := range kept {
			if read.Change(change.Collection).Member("before") == nil {
				kept[i].Before = nil
			}
			if read.Change(change.Collection).Member("after") == nil {
				kept[i].After = nil
			}
		}
		return kept
	})
}

// size is about that of the part's rows as JSON, with all their fields.
func (p *part) size() (bytes int) {
	p.measure.Do(func() {
		switch content := p.content.(type) {
		case *history.Ledger:
			p.bytes = content.Bytes
		case history.Rows:
			for row := range content {
				p.bytes += len(row)
			}
		}
	})
	for _, member := range p.members {
		bytes += member.size()
	}
	return bytes + p.bytes
}

func (p *part) appendJSON(out []byte, reads *rego.Selection) ([]byte, error) {
	if rows := p.rows(reads); rows != nil {
		// A guest gets compact JSON, however the run was stored.
		start := len(out)
		out = rows.AppendTo(out)
		return out[:start+len(pretty.UglyInPlace(out[start:]))], nil
	}
	if p.members == nil {
		err := p.encodeLeaf()
		return append(out, p.encoded...), err
	}
	out = append(out, '{')
	for i, member := range p.members {
		if i > 0 {
			out = append(out, ',')
		}
		name, err := json.Marshal(member.name)
		if err != nil {
			return nil, err
		}
		if out, err = member.appendJSON(append(append(out, name...), ':'), reads.Member(member.name)); err != nil {
			return nil, err
		}
	}
	return append(out, '}'), nil
}

func (p *part) encodeLeaf() error {
	p.encode.Do(func() { p.encoded, p.encodeErr = json.Marshal(p.content) })
	return p.encodeErr
}
