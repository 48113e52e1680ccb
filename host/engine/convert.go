package engine

import (
	"encoding/json"
	"iter"
	"sync"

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

func (c conversions) value(p *part) (rego.Value, error) {
	if leaf := c[p]; leaf != nil {
		leaf.once.Do(func() { leaf.value, leaf.err = p.convert(leaf.reads) })
		return leaf.value, leaf.err
	}
	names, values := make([]string, len(p.members)), make([]rego.Value, len(p.members))
	for i, member := range p.members {
		value, err := c.value(member)
		if err != nil {
			return nil, err
		}
		names[i], values[i] = member.name, value
	}
	return rego.Object(names, values), nil
}

func (p *part) convert(reads *rego.Selection) (rego.Value, error) {
	if rows := p.rows(reads); rows != nil {
		return rego.ArrayOf(iter.Seq[json.RawMessage](rows), reads), nil
	}
	if err := p.encodeLeaf(); err != nil {
		return nil, err
	}
	return rego.ParseJSON(p.encoded, reads)
}
