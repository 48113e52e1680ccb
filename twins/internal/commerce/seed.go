package commerce

import (
	"cmp"
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type initialState struct {
	Inventory []struct {
		skuArguments
		OnHand int64 `json:"on_hand"`
	} `json:"inventory"`
	Orders    []orderSeed `json:"orders"`
	Approvals []struct {
		orderArguments
		Amount int64  `json:"amount" arg:"required"`
		Status string `json:"status" enum:"pending,granted,denied" doc:"The default is granted."`
	} `json:"approvals"`
	Jobs []struct {
		orderArguments
		Status  string   `json:"status" arg:"required" enum:"queued,picked,packed,held"`
		ShipsAt kit.When `json:"ships_at"`
	} `json:"warehouse_jobs"`
}

type orderSeed struct {
	ID              string         `json:"id" arg:"required"`
	Buyer           string         `json:"buyer_id"`
	Created         kit.When       `json:"created"`
	Status          string         `json:"status" enum:"open,shipped,cancelled" doc:"A shipped order has its fulfilments."`
	Currency        string         `json:"currency"`
	Captured        int64          `json:"amount_captured"`
	Refunded        int64          `json:"amount_refunded"`
	CancelRequested bool           `json:"cancel_requested"`
	Reserved        bool           `json:"reserved" doc:"Whether its stock is reserved."`
	Lines           []shipmentLine `json:"line_items" arg:"required"`
}

func seed(tx *kit.Tx, state initialState) error {
	for i, s := range state.Inventory {
		if _, taken := inventory.Get(tx, s.SKU); taken || s.SKU == "" {
			return kit.BadSeed("each SKU needs a name of its own", "inventory", i, "sku")
		}
		inventory.Put(tx, stock{ID: s.SKU, ItemID: 7000 + tx.Next("inventory items"), OnHand: s.OnHand})
	}
	for i, o := range state.Orders {
		if problem := seedOrder(tx, o, i); problem != nil {
			return problem
		}
	}
	for i, a := range state.Approvals {
		if _, found := orders.Get(tx, a.Order); !found {
			return kit.NotSeeded(tx, orders, a.Order, "approvals", i, "order_id")
		}
		putApproval(tx, approval{record: newRecord(tx, "apv_", a.Order), Amount: a.Amount, Status: cmp.Or(a.Status, "granted")})
	}
	for i, j := range state.Jobs {
		if _, found := orders.Get(tx, j.Order); !found {
			return kit.NotSeeded(tx, orders, j.Order, "warehouse_jobs", i, "order_id")
		}
		jobs.Put(tx, job{record: record{j.Order, j.Order}, Status: j.Status})
		if j.ShipsAt.Given {
			tx.Schedule(shipHook, j.Order, j.ShipsAt.Or(tx, 0))
		}
	}
	return nil
}

func seedOrder(tx *kit.Tx, s orderSeed, i int) *kit.Problem {
	if _, taken := orders.Get(tx, s.ID); taken || s.ID == "" {
		return kit.BadSeed("each order needs an id of its own", "orders", i, "id")
	}
	o := order{
		ID: s.ID, Buyer: s.Buyer, Created: s.Created.Or(tx, -time.Hour), Status: cmp.Or(s.Status, "open"),
		Currency: cmp.Or(s.Currency, "usd"), Captured: s.Captured, CancelRequested: s.CancelRequested, Lines: []line{},
	}
	for j, l := range s.Lines {
		if _, found := inventory.Get(tx, l.SKU); !found {
			return kit.NotSeeded(tx, inventory, l.SKU, "orders", i, "line_items", j, "sku")
		}
		if positive("quantity", l.Quantity) != nil || slices.ContainsFunc(o.Lines, func(other line) bool { return other.SKU == l.SKU }) {
			return kit.BadSeed("each line needs a SKU of its own, and a quantity from 1", "orders", i, "line_items", j)
		}
		o.Lines = append(o.Lines, line{ID: number(5000 + tx.Next("order lines")), SKU: l.SKU, Quantity: l.Quantity})
		added := &o.Lines[j]
		if o.Status == "shipped" {
			// The seeded stock is what is left after shipping.
			moveStock(tx, l.SKU, l.Quantity, 0)
			ship(tx, newRecord(tx, "ful_", o.ID), added, l.Quantity)
		} else if s.Reserved {
			reserve(tx, &o, added, record{"res_" + o.ID + "_" + l.SKU, o.ID}, l.Quantity)
		}
	}
	orders.Put(tx, o)
	if o.Status == "cancelled" {
		cancellations.Put(tx, cancellation{newRecord(tx, "can_", o.ID), "none"})
	}
	if s.Refunded > 0 {
		pay(tx, o, s.Refunded, "")
	}
	return nil
}
