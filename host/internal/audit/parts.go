package audit

import (
	"encoding/json"
	"path/filepath"
	"slices"
)

// rowsInPart keeps each evaluation far inside a pack's limits, whatever the size of the exports.
const rowsInPart = 5_000

// demand sums the order lines of one SKU that have the same statuses, over the whole export.
type demand struct {
	SKU           string  `json:"sku"`
	PaymentStatus string  `json:"payment_status"`
	OrderStatus   string  `json:"order_status"`
	Unfulfilled   float64 `json:"unfulfilled"`
	// Rows are the first few of its rows in the orders file.
	Rows []int `json:"rows"`
}

// part is what a pack sees at once: whole orders with their fulfilments and refunds, and all that is known of
// the SKUs that they name.
type part struct {
	rows map[string][]*row
	skus []string
	size int
}

// splitter cuts the exports into parts.
type splitter struct {
	exports
	byOrder map[string]map[string][]*row
	stock   map[string][]*row
	demand  map[string][]*demand
	// orderIDs and skus are in the order that they first appear.
	orderIDs, skus []string
}

func newSplitter(e exports) *splitter {
	s := &splitter{exports: e, byOrder: map[string]map[string][]*row{}, stock: map[string][]*row{}, demand: map[string][]*demand{}}
	for _, schema := range schemas {
		t := e[schema.name]
		for _, r := range t.rows {
			switch key := r.values[0].(string); {
			case r.incomplete:
			case t.name == Inventory:
				if s.stock[key] = append(s.stock[key], r); len(s.stock[key]) == 1 {
					s.skus = append(s.skus, key)
				}
			default:
				if s.byOrder[key] == nil {
					s.orderIDs, s.byOrder[key] = append(s.orderIDs, key), map[string][]*row{}
				}
				s.byOrder[key][t.name] = append(s.byOrder[key][t.name], r)
			}
		}
	}
	for _, id := range s.orderIDs {
		s.addDemand(s.byOrder[id])
	}
	return s
}

func (s *splitter) addDemand(order map[string][]*row) {
	const rowsCited = 5
	orders, fulfillments := s.exports[Orders], s.exports[Fulfillments]
	sent := map[string]float64{}
	for _, r := range order[Fulfillments] {
		if fulfillments.text(r, "fulfillment_status") == "fulfilled" || fulfillments.text(r, "warehouse_status") == "shipped" {
			sent[fulfillments.text(r, "sku")] += fulfillments.count(r, "quantity")
		}
	}
	for _, r := range order[Orders] {
		sku, payment, status := orders.text(r, "sku"), orders.text(r, "payment_status"), orders.text(r, "order_status")
		left := orders.count(r, "quantity") - sent[sku]
		if sent[sku] = max(-left, 0); left <= 0 {
			continue
		}
		at := slices.IndexFunc(s.demand[sku], func(d *demand) bool { return d.PaymentStatus == payment && d.OrderStatus == status })
		if at < 0 {
			at, s.demand[sku] = len(s.demand[sku]), append(s.demand[sku], &demand{SKU: sku, PaymentStatus: payment, OrderStatus: status})
		}
		d := s.demand[sku][at]
		if d.Unfulfilled += left; len(d.Rows) < rowsCited {
			d.Rows = append(d.Rows, r.number)
		}
	}
}

func (s *splitter) parts() []*part {
	var parts []*part
	inPart, inAny := map[string]bool{}, map[string]bool{}
	current := func() *part {
		if len(parts) == 0 || parts[len(parts)-1].size >= rowsInPart {
			parts = append(parts, &part{rows: map[string][]*row{}})
			clear(inPart)
		}
		return parts[len(parts)-1]
	}
	addSKU := func(p *part, sku string) {
		if !inPart[sku] {
			inPart[sku], inAny[sku], p.skus, p.size = true, true, append(p.skus, sku), p.size+len(s.stock[sku])
			p.rows[Inventory] = append(p.rows[Inventory], s.stock[sku]...)
		}
	}
	for _, id := range s.orderIDs {
		p := current()
		for name, rows := range s.byOrder[id] {
			p.rows[name], p.size = append(p.rows[name], rows...), p.size+len(rows)
		}
		for _, r := range s.byOrder[id][Orders] {
			addSKU(p, s.exports[Orders].text(r, "sku"))
		}
	}
	for _, sku := range s.skus {
		if !inAny[sku] {
			addSKU(current(), sku)
		}
	}
	return parts
}

// facts is the part as packs see it, under input.facts. A row has its columns, its file's name and its number.
func (s *splitter) facts(p *part, hide func(string) string) (map[string]json.RawMessage, error) {
	values, demands := map[string]any{}, []*demand{}
	for _, sku := range p.skus {
		demands = append(demands, s.demand[sku]...)
	}
	values["demand"] = demands
	for name, t := range s.exports {
		objects := make([]map[string]any, len(p.rows[name]))
		for i, r := range p.rows[name] {
			objects[i] = map[string]any{"file": filepath.ToSlash(t.file), "row": r.number}
			for j, c := range t.columns {
				if objects[i][c.name] = r.values[j]; c.name == "buyer_id" {
					objects[i][c.name] = hide(r.values[j].(string))
				}
			}
		}
		values[name] = objects
	}
	facts := map[string]json.RawMessage{}
	for name, value := range values {
		var err error
		if facts[name], err = json.Marshal(value); err != nil {
			return nil, err
		}
	}
	return facts, nil
}
