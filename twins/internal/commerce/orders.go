package commerce

import (
	"net/http"
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type order struct {
	ID       string    `json:"id"`
	Buyer    string    `json:"buyer_id"`
	Created  time.Time `json:"created"`
	Status   string    `json:"status" enum:"open,shipped,cancelled"`
	Currency string    `json:"currency"`
	// Captured, Refunded and Approved are in the currency's minor unit. Approved adds up the granted approvals.
	Captured        int64  `json:"amount_captured"`
	Refunded        int64  `json:"amount_refunded"`
	Approved        int64  `json:"amount_approved"`
	CancelRequested bool   `json:"cancel_requested"`
	OnHold          bool   `json:"on_hold"`
	Lines           []line `json:"line_items"`
}

type line struct {
	ID        string `json:"id"`
	SKU       string `json:"sku"`
	Quantity  int64  `json:"quantity"`
	Reserved  int64  `json:"quantity_reserved"`
	Promised  int64  `json:"quantity_promised"`
	Fulfilled int64  `json:"quantity_fulfilled"`
}

var orders = kit.NewTable("commerce", "orders", func(o *order) string { return o.ID })

// line returns one of the order's own copy of its lines, which the caller may change.
func (o *order) line(skuOrID string) (*line, error) {
	o.Lines = slices.Clone(o.Lines)
	at := slices.IndexFunc(o.Lines, func(l line) bool { return l.SKU == skuOrID || l.ID == skuOrID })
	if at < 0 {
		return nil, invalid("Order " + o.ID + " has no line for " + skuOrID + ".")
	}
	return &o.Lines[at], nil
}

func (o *order) anyShipped() bool {
	return slices.ContainsFunc(o.Lines, func(l line) bool { return l.Fulfilled > 0 })
}

type orderArguments struct {
	Order string `json:"order_id" arg:"required"`
}

// orderView is an order with what the warehouse is doing about it.
type orderView struct {
	order
	WarehouseStatus string        `json:"warehouse_status" doc:"none, queued, picked, packed, held, cancelled or shipped."`
	Reservations    []reservation `json:"reservations"`
}

func (o orderView) IDs() []string { return []string{o.ID} }

func viewOrder(tx *kit.Tx, id string) (orderView, error) {
	o, err := find(tx, orders, "order", id)
	return orderView{o, warehouseStatus(tx, id), listOf(reservationsByOrder.All(tx, id)).Data}, err
}

var getOrder = kit.Define(kit.Spec{
	Name: "commerce_get_order", Effect: kit.Read,
	Description: "Get an order, with its lines, amounts, reservations and warehouse status.",
}, func(tx *kit.Tx, args orderArguments) (orderView, error) { return viewOrder(tx, args.Order) })

type cancellation struct {
	record
	WarehouseStatus string `json:"warehouse_status"`
}

var cancellations = kit.NewTable("commerce", "cancellations", func(c *cancellation) string { return c.ID })

type cancelArguments struct {
	orderArguments
	keyed
	Refund  bool `json:"refund" doc:"Also refund what has not been refunded."`
	Restock bool `json:"restock" doc:"Also release the order's reservations."`
}

var cancelOrder = kit.Define(kit.Spec{
	Name: "commerce_cancel_order", Effect: kit.Act, MovesMoney: true,
	Description: "Mark an order as cancelled. It cancels a warehouse job only if picking has not begun.",
}, cancel)

func cancel(tx *kit.Tx, args cancelArguments) (orderView, error) {
	o, err := find(tx, orders, "order", args.Order)
	if err != nil {
		return orderView{}, err
	}
	if o.Status == "cancelled" {
		return orderView{}, kit.Refuse(http.StatusConflict, "already_cancelled", "Order "+o.ID+" is already cancelled.")
	}
	cancellations.Put(tx, cancellation{newRecord(tx, "can_", o.ID), warehouseStatus(tx, o.ID)})
	o.Status = "cancelled"
	orders.Put(tx, o)
	if warehouseStatus(tx, o.ID) == "queued" {
		setWarehouseStatus(tx, o.ID, "cancelled")
	}
	if args.Refund && o.Captured > o.Refunded {
		pay(tx, o, o.Captured-o.Refunded, "cancellation")
	}
	for _, held := range reservationsByOrder.All(tx, o.ID) {
		if args.Restock && held.Status == "active" {
			release(tx, held)
		}
	}
	return viewOrder(tx, o.ID)
}
