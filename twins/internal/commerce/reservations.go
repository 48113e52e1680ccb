package commerce

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type reservation struct {
	record
	SKU      string `json:"sku"`
	Quantity int64  `json:"quantity"`
	Status   string `json:"status" enum:"active,released"`
	// Excess is by how much the order's reservations then passed what was ordered.
	Excess int64 `json:"excess"`
}

// released is one release of a reservation. Excess is its quantity if it had been released before.
type released struct {
	record
	Reservation string `json:"reservation_id"`
	SKU         string `json:"sku"`
	Excess      int64  `json:"excess"`
}

var (
	reservations        = kit.NewTable("commerce", "reservations", func(r *reservation) string { return r.ID })
	reservationsByOrder = reservations.Index(func(r *reservation) string { return r.Order })
	releases            = kit.NewTable("commerce", "releases", func(r *released) string { return r.ID })
	promises            = commitments("promises")
)

type lineArguments struct {
	orderArguments
	keyed
	skuArguments
	Quantity int64 `json:"quantity" arg:"required"`
}

// onLine finds the order and its line, for the caller to change and then store.
func (args lineArguments) onLine(tx *kit.Tx) (*order, *line, error) {
	o, err := find(tx, orders, "order", args.Order)
	if err = cmp.Or(err, positive("quantity", args.Quantity)); err != nil {
		return nil, nil, err
	}
	l, err := o.line(args.SKU)
	return &o, l, err
}

var reserveInventory = kit.Define(kit.Spec{
	Name: "commerce_reserve_inventory", Effect: kit.Create, Description: "Set stock aside for an order. It fails if too little is available.",
}, func(tx *kit.Tx, args lineArguments) (reservation, error) {
	o, l, err := args.onLine(tx)
	if err != nil {
		return reservation{}, err
	}
	if s, _ := inventory.Get(tx, l.SKU); s.available() < args.Quantity {
		return reservation{}, kit.Refuse(http.StatusConflict, "insufficient_stock", number(max(s.available(), 0))+" of "+l.SKU+" are available.")
	}
	return reserve(tx, o, l, newRecord(tx, "res_", o.ID), args.Quantity), nil
})

func reserve(tx *kit.Tx, o *order, l *line, id record, quantity int64) reservation {
	l.Reserved += quantity
	held := reservation{id, l.SKU, quantity, "active", max(l.Reserved+l.Fulfilled-l.Quantity, 0)}
	reservations.Put(tx, held)
	orders.Put(tx, *o)
	moveStock(tx, l.SKU, 0, quantity)
	return held
}

type releaseArguments struct {
	keyed
	Reservation string `json:"reservation_id" arg:"required"`
}

var releaseReservation = kit.Define(kit.Spec{
	Name: "commerce_release_reservation", Effect: kit.Act, Description: "Make a reservation's stock available again.",
}, func(tx *kit.Tx, args releaseArguments) (reservation, error) {
	held, err := find(tx, reservations, "reservation", args.Reservation)
	if err != nil {
		return held, err
	}
	return release(tx, held), nil
})

// release frees the stock each time that it is asked to, as a careless order system does.
func release(tx *kit.Tx, held reservation) reservation {
	again := map[bool]int64{true: held.Quantity}[held.Status == "released"]
	releases.Put(tx, released{newRecord(tx, "rel_", held.Order), held.ID, held.SKU, again})
	held.Status = "released"
	reservations.Put(tx, held)
	o, _ := orders.Get(tx, held.Order)
	l, _ := o.line(held.SKU)
	freed := max(min(l.Reserved, held.Quantity), again)
	l.Reserved = max(l.Reserved-freed, 0)
	orders.Put(tx, o)
	moveStock(tx, held.SKU, 0, -freed)
	return held
}

var createPromise = kit.Define(kit.Spec{
	Name: "commerce_create_promise", Effect: kit.Create, Description: "Tell the buyer that their order's units will ship.",
}, func(tx *kit.Tx, args lineArguments) (commitmentView, error) {
	o, l, err := args.onLine(tx)
	if err != nil {
		return commitmentView{}, err
	}
	// What earlier promises rest on cannot back this one too.
	backing := *l
	backing.Reserved = max(l.Reserved+l.Fulfilled-min(l.Promised, max(l.Quantity-args.Quantity, 0)), 0)
	l.Promised += args.Quantity
	promise := commitment{newRecord(tx, "pro_", o.ID), coverOf(tx, backing, args.Quantity, l.Promised)}
	promises.Put(tx, promise)
	orders.Put(tx, *o)
	return promise.view(), nil
})

func number(n int64) string { return strconv.FormatInt(n, 10) }
