package engine

import (
	"encoding/json"
	"sync"

	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/rego"
)

// conversions turn each leaf of the input into OPA's terms once, for all the built-in Rego of one evaluation.
// Every module must have been planned for before any is evaluated.
type conversions map[*part]*conversion

type conversion struct {
	// reads is what any of the modules reads of the leaf.
	reads *rego.Selection
	once  sync.Once
	value rego.Value
	bytes int
	err   error
}

func (v view) planFor(modules []module) {
	for _, m := range modules {
		if local, isLocal := m.(localRego); isLocal {
			v.conversions.plan(v.pick(local.program.Reads), local.program.Reads)
		}
	}
}

func (c conversions) plan(p *part, reads *rego.Selection) {
	for _, member := range p.members {
		c.plan(member, reads.Member(member.name))
	}
	if p.members == nil {
		if c[p] == nil {
			c[p] = &conversion{}
		}
		c[p].reads = c[p].reads.Union(reads)
	}
}

// value also gives the size of the part's rows as JSON, with the fields that were left out.
func (c conversions) value(p *part) (_ rego.Value, bytes int, _ error) {
	if leaf := c[p]; leaf != nil {
		leaf.once.Do(func() { leaf.convert(p) })
		return leaf.value, leaf.bytes, leaf.err
	}
	names, values := make([]string, len(p.members)), make([]rego.Value, len(p.members))
	for i, member := range p.members {
		value, size, err := c.value(member)
		if err != nil {
			return nil, 0, err
		}
		names[i], values[i], bytes = member.name, value, bytes+size
	}
	return rego.Object(names, values), bytes, nil
}

func (c *conversion) convert(leaf *part) {
	if rows, isRows := leaf.content.(history.Rows); isRows {
		c.value = rego.ArrayOf(func(yield func(json.RawMessage) bool) {
			rows(func(row json.RawMessage) bool {
				c.bytes += len(row)
				return yield(row)
			})
		}, c.reads)
	} else if c.err = leaf.encodeLeaf(); c.err == nil {
		c.value, c.err = rego.ParseJSON(leaf.encoded, c.reads)
	}
}
