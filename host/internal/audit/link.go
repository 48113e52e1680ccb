package audit

import (
	"fmt"
	"slices"
	"strings"
)

// Remark is a flaw in the data that breaks no policy.
type Remark struct {
	// Kind is orphan_row, unknown_sku or missing_value.
	Kind    string `json:"kind"`
	File    string `json:"file"`
	Row     int    `json:"row"`
	Column  string `json:"column"`
	Message string `json:"message"`
}

// exports are the four tables, by name.
type exports map[string]*table

// link makes each reference spell its order or SKU as that one's own table does, and returns the flaws found.
func (e exports) link() ([]Remark, error) {
	remarks := []Remark{}
	for _, reference := range []struct{ from, column, to, kind string }{
		{Orders, "sku", Inventory, "unknown_sku"}, {Fulfillments, "sku", Inventory, "unknown_sku"},
		{Fulfillments, "order_id", Orders, "orphan_row"}, {Refunds, "order_id", Orders, "orphan_row"},
	} {
		from, known := e[reference.from], e[reference.to].keys(reference.column)
		at := from.index(reference.column)
		for _, r := range from.rows {
			key := r.values[at].(string)
			switch matches := known[looseKey(key)]; {
			case key == "" || slices.Contains(matches, key):
			case len(matches) == 1:
				r.values[at] = matches[0]
			case len(matches) > 1:
				return nil, from.cellError(r.line, at, "could mean any of "+strings.Join(matches, ", ")+" in "+e[reference.to].file)
			default:
				remarks = append(remarks, Remark{reference.kind, from.file, r.number, reference.column, fmt.Sprintf("%s is not in %s.", key, e[reference.to].file)})
			}
		}
	}
	for _, schema := range schemas {
		remarks = append(remarks, e[schema.name].missingValues()...)
	}
	return remarks, nil
}

// keys groups a column's distinct values by their loose form.
func (t *table) keys(column string) map[string][]string {
	keys := map[string][]string{}
	for _, r := range t.rows {
		if key := t.text(r, column); !slices.Contains(keys[looseKey(key)], key) {
			keys[looseKey(key)] = append(keys[looseKey(key)], key)
		}
	}
	return keys
}

// looseKey survives what spreadsheets and people do to an id: lost leading zeros, a # and another case.
func looseKey(key string) string { return strings.ToLower(strings.TrimLeft(strings.TrimSuffix(key, ".0"), "#0")) }

func (t *table) missingValues() (remarks []Remark) {
	for _, r := range t.rows {
		for i, c := range t.columns {
			if r.values[i] != "" || c.optional {
				continue
			}
			message := "The cell is empty."
			if c.kind <= statusColumn {
				message = "The cell is empty, so the row was not judged."
			}
			remarks = append(remarks, Remark{"missing_value", t.file, r.number, c.name, message})
		}
	}
	return remarks
}
