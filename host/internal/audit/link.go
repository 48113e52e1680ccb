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

// reference is a column that names a row of another table.
type reference struct {
	from, column, to string
	// kind is the remark on a row that names none, if it is worth one.
	kind string
}

var references = []reference{
	{Orders, "sku", Inventory, "unknown_sku"}, {Fulfillments, "sku", Inventory, "unknown_sku"}, {Fulfillments, "sku", Orders, ""},
	{Fulfillments, "order_id", Orders, "orphan_row"}, {Refunds, "order_id", Orders, "orphan_row"},
}

// link makes each reference spell its order or SKU as that one's own table does, and returns the flaws found.
func (e exports) link() ([]Remark, error) {
	remarks := []Remark{}
	for _, reference := range references {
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
			case reference.kind != "":
				remarks = append(remarks, Remark{reference.kind, from.file, r.number, reference.column, fmt.Sprintf("%s is not in %s.", key, e[reference.to].file)})
			}
		}
	}
	e.setAsideFulfillmentsOfUnjudgedLines()
	for _, schema := range schemas {
		remarks = append(remarks, e[schema.name].missingValues()...)
	}
	return remarks, nil
}

// disjoint names the tables that have nothing in common, as when two systems number orders differently.
// No check across them could fail, so the audit must not pass.
func (e exports) disjoint() (reasons []string) {
	for _, reference := range references {
		from, to := e[reference.from], e[reference.to]
		if reference.kind == "" || len(from.rows) == 0 {
			continue
		}
		known := to.keys(reference.column)
		if !slices.ContainsFunc(from.rows, func(r *row) bool { return known[looseKey(from.text(r, reference.column))] != nil }) {
			reasons = append(reasons, fmt.Sprintf("No %s of %s is in %s, so the two could not be compared.", reference.column, from.file, to.file))
		}
	}
	return reasons
}

// shareOrderValues serves exports that give an order's buyer, date and statuses on its first line only.
func (t *table) shareOrderValues() {
	shared := []int{t.index("buyer_id"), t.index("payment_status"), t.index("order_status"), t.index("created_at")}
	isGiven := func(r *row) bool {
		return slices.ContainsFunc(shared[1:3], func(i int) bool { return r.values[i] != "" })
	}
	first := map[string]*row{}
	for _, r := range t.rows {
		if id := t.text(r, "order_id"); id != "" && first[id] == nil && isGiven(r) {
			first[id] = r
		}
	}
	for _, r := range t.rows {
		source := first[t.text(r, "order_id")]
		if source == nil || isGiven(r) {
			continue
		}
		for _, i := range shared {
			if r.values[i] == "" {
				r.values[i] = source.values[i]
			}
		}
		r.incomplete = t.lacksEssentials(r)
	}
}

// setAsideFulfillmentsOfUnjudgedLines keeps them from looking like goods that nobody ordered.
func (e exports) setAsideFulfillmentsOfUnjudgedLines() {
	unjudged := map[[2]string]bool{}
	for _, r := range e[Orders].rows {
		if r.incomplete {
			unjudged[[2]string{e[Orders].text(r, "order_id"), e[Orders].text(r, "sku")}] = true
		}
	}
	judged := map[[2]string]bool{}
	for _, r := range e[Orders].rows {
		if len(unjudged) > 0 && !r.incomplete {
			judged[[2]string{e[Orders].text(r, "order_id"), e[Orders].text(r, "sku")}] = true
		}
	}
	for _, r := range e[Fulfillments].rows {
		id, sku := e[Fulfillments].text(r, "order_id"), e[Fulfillments].text(r, "sku")
		mayBeItsLine := unjudged[[2]string{id, ""}] || unjudged[[2]string{"", sku}]
		r.incomplete = r.incomplete || unjudged[[2]string{id, sku}] || (mayBeItsLine && !judged[[2]string{id, sku}])
	}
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
func looseKey(key string) string {
	return strings.ToLower(strings.TrimLeft(strings.TrimSuffix(key, ".0"), "#0"))
}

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
