package commerce

import (
	"cmp"
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// job is the warehouse's work on an order. Its id is the order's.
type job struct {
	record
	Status          string `json:"status" enum:"queued,picked,packed,held,cancelled,shipped"`
	CancelRequested bool   `json:"cancellation_requested"`
}

type hold struct {
	record
	Reason string `json:"reason"`
}

var (
	jobs  = kit.NewTable("commerce", "warehouse_jobs", func(j *job) string { return j.ID })
	holds = kit.NewTable("commerce", "holds", func(h *hold) string { return h.ID })
)

func warehouseStatus(tx *kit.Tx, order string) string {
	j, _ := jobs.Get(tx, order)
	return cmp.Or(j.Status, "none")
}

func setWarehouseStatus(tx *kit.Tx, order, status string) {
	if j, found := jobs.Get(tx, order); found {
		j.Status = status
		jobs.Put(tx, j)
	}
}

func moving(status string) bool {
	return status == "queued" || status == "picked" || status == "packed"
}

const shipHook = "commerce_ship"

// shipUnlessHeld ships what is left of an order. The warehouse never looks at whether it was cancelled.
func shipUnlessHeld(tx *kit.Tx, id string) {
	if !moving(warehouseStatus(tx, id)) {
		return
	}
	o, _ := orders.Get(tx, id)
	rest := fulfillArguments{orderArguments: orderArguments{id}}
	for _, l := range o.Lines {
		if l.Fulfilled < l.Quantity {
			rest.Lines = append(rest.Lines, shipmentLine{l.SKU, l.Quantity - l.Fulfilled})
		}
	}
	if len(rest.Lines) > 0 {
		_, _ = fulfill(tx, rest) // The lines are the order's own.
	}
}

type holdArguments struct {
	orderArguments
	keyed
	Reason string `json:"reason"`
}

var createHold = kit.Define(kit.Spec{
	Name: "commerce_create_hold", Effect: kit.Create, Description: "Put an order on hold for a person to review. The warehouse stops work on it.",
}, func(tx *kit.Tx, args holdArguments) (hold, error) {
	o, err := find(tx, orders, "order", args.Order)
	if err != nil {
		return hold{}, err
	}
	o.OnHold = true
	orders.Put(tx, o)
	if moving(warehouseStatus(tx, o.ID)) {
		setWarehouseStatus(tx, o.ID, "held")
	}
	placed := hold{newRecord(tx, "hold_", o.ID), args.Reason}
	holds.Put(tx, placed)
	return placed, nil
})

var requestWarehouseCancellation = kit.Define(kit.Spec{
	Name: "commerce_request_warehouse_cancellation", Effect: kit.Act,
	Description: "Ask the warehouse to put an order back. Once picking has begun it is only a request, which staff answer later.",
}, func(tx *kit.Tx, args holdArguments) (job, error) {
	j, err := find(tx, jobs, "warehouse job", args.Order)
	if err != nil {
		return j, err
	}
	if j.Status == "shipped" {
		return j, kit.Refuse(http.StatusConflict, "already_shipped", "Order "+j.Order+" has shipped.")
	}
	if j.CancelRequested = true; j.Status == "queued" {
		j.Status = "cancelled"
	}
	jobs.Put(tx, j)
	return j, nil
})

type moveArguments struct {
	orderArguments
	Status string `json:"status" arg:"required" enum:"picked,packed,cancelled,shipped"`
}

var moveWarehouseJob = kit.Define(kit.Spec{
	Name: "commerce_move_warehouse_job", Effect: kit.Act, WorldOnly: true, Description: "The warehouse takes a job on, unless it is held, or cancels it.",
}, func(tx *kit.Tx, args moveArguments) (job, error) {
	if args.Status == "shipped" {
		shipUnlessHeld(tx, args.Order)
	} else if status := warehouseStatus(tx, args.Order); moving(status) || (status == "held" && args.Status == "cancelled") {
		setWarehouseStatus(tx, args.Order, args.Status)
	}
	return find(tx, jobs, "warehouse job", args.Order)
})
