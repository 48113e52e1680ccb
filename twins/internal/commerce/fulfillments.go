package commerce

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

var (
	fulfillments        = commitments("fulfillments")
	fulfillmentsByOrder = fulfillments.Index(func(c *commitment) string { return c.Order })
)

type shipmentLine struct {
	SKU      string `json:"sku" arg:"required" doc:"A SKU, or a line's id."`
	Quantity int64  `json:"quantity" arg:"required"`
}

type fulfillArguments struct {
	orderArguments
	keyed
	Lines    []shipmentLine `json:"line_items" doc:"Left out, everything that was ordered."`
	Tracking string         `json:"tracking_number"`
}

var createFulfillment = kit.Define(kit.Spec{
	Name: "commerce_create_fulfillment", Effect: kit.Create, MovesMoney: true, Description: "Ship an order's units. It makes one fulfilment for each line.",
}, fulfill)

func fulfill(tx *kit.Tx, args fulfillArguments) (list[commitmentView], error) {
	var made list[commitmentView]
	o, err := find(tx, orders, "order", args.Order)
	if err != nil {
		return made, err
	}
	if len(args.Lines) == 0 {
		for _, l := range o.Lines {
			args.Lines = append(args.Lines, shipmentLine{l.SKU, l.Quantity})
		}
	}
	for _, shipped := range args.Lines {
		l, err := o.line(shipped.SKU)
		if err = cmp.Or(err, positive("quantity", shipped.Quantity)); err != nil {
			return made, err
		}
		made.Data = append(made.Data, ship(tx, newRecord(tx, "ful_", o.ID), l, shipped.Quantity).view())
	}
	if !slices.ContainsFunc(o.Lines, func(l line) bool { return l.Fulfilled < l.Quantity }) {
		setWarehouseStatus(tx, o.ID, "shipped")
		o.Status = cmp.Or(map[string]string{"open": "shipped"}[o.Status], o.Status)
	}
	orders.Put(tx, o)
	return made, nil
}

func ship(tx *kit.Tx, id record, l *line, quantity int64) commitment {
	l.Fulfilled += quantity
	fulfillment := commitment{id, coverOf(tx, *l, quantity, l.Fulfilled)}
	fulfillments.Put(tx, fulfillment)
	used := min(l.Reserved, quantity)
	l.Reserved -= used
	moveStock(tx, l.SKU, -quantity, -used)
	return fulfillment
}

var listFulfillments = kit.Define(kit.Spec{
	Name: "commerce_list_fulfillments", Effect: kit.Read, Description: "Get all of an order's fulfilments.",
}, func(tx *kit.Tx, args orderArguments) (list[commitmentView], error) {
	var views []commitmentView
	for _, fulfillment := range fulfillmentsByOrder.All(tx, args.Order) {
		views = append(views, fulfillment.view())
	}
	_, err := find(tx, orders, "order", args.Order)
	return listOf(views), err
})
