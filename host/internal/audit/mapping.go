package audit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/twincheck/twincheck/host/userfile"
)

// mapping adapts the audit to an export's own words.
type mapping struct {
	Orders       map[string]string `json:"orders"`
	Inventory    map[string]string `json:"inventory"`
	Fulfillments map[string]string `json:"fulfillments"`
	Refunds      map[string]string `json:"refunds"`
	// Statuses maps a status column, and a spelling in it, to one of the audit's statuses.
	Statuses map[string]map[string]string `json:"statuses"`
	// Decimal settles numbers such as 1,000.
	Decimal string `json:"decimal" enum:"point,comma"`
	// Settings override those of the audit's own pack.
	Settings map[string]json.RawMessage `json:"settings"`
}

func (m *mapping) headers(table string) map[string]string {
	return map[string]map[string]string{Orders: m.Orders, Inventory: m.Inventory, Fulfillments: m.Fulfillments, Refunds: m.Refunds}[table]
}

func loadMapping(path string, limits userfile.Limits) (*mapping, error) {
	m := &mapping{}
	if path == "" {
		return m, nil
	}
	data, err := readFile(path, cmp.Or(limits.Bytes, userfile.DefaultBytes), "--max-file-size")
	if err != nil {
		return nil, fmt.Errorf("read the mapping: %w", err)
	}
	document, err := userfile.Parse(path, data, limits)
	if err != nil {
		return nil, err
	}
	if err := document.Decode(m); err != nil {
		return nil, err
	}
	return m, m.validate(document)
}

func (m *mapping) validate(document *userfile.Value) error {
	check := func(what, name string, valid []string, path ...any) error {
		if slices.Contains(valid, name) {
			return nil
		}
		return document.At(path...).Errorf("unknown %s %q%s", what, name, userfile.Suggest(name, valid))
	}
	for _, schema := range schemas {
		var names []string
		for _, c := range schema.columns {
			names = append(names, c.name)
		}
		for _, name := range slices.Sorted(maps.Keys(m.headers(schema.name))) {
			if err := check("column", name, names, schema.name, name); err != nil {
				return err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Statuses)) {
		if err := check("status column", name, slices.Sorted(maps.Keys(statuses)), "statuses", name); err != nil {
			return err
		}
		for _, spelling := range slices.Sorted(maps.Keys(m.Statuses[name])) {
			if err := check("status", m.Statuses[name][spelling], slices.Sorted(maps.Keys(statuses[name])), "statuses", name, spelling); err != nil {
				return err
			}
		}
	}
	return nil
}
