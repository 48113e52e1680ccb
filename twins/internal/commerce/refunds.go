package commerce

import (
	"cmp"
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type refund struct {
	record
	Amount int64  `json:"amount"`
	Reason string `json:"reason"`
	// Total is the order's refunds with this one, and Approved its granted approvals by then. Excess is by how
	// much Total passed what was captured.
	Total         int64 `json:"total_refunded"`
	Approved      int64 `json:"total_approved"`
	Excess        int64 `json:"excess"`
	AfterShipment bool  `json:"after_shipment"`
}

type approval struct {
	record
	Amount int64  `json:"amount"`
	Reason string `json:"reason"`
	Status string `json:"status" enum:"pending,granted,denied"`
}

var (
	refunds        = kit.NewTable("commerce", "refunds", func(r *refund) string { return r.ID })
	refundsByOrder = refunds.Index(func(r *refund) string { return r.Order })
	approvals      = kit.NewTable("commerce", "approvals", func(a *approval) string { return a.ID })
)

type amountArguments struct {
	orderArguments
	keyed
	Amount int64  `json:"amount" arg:"required" doc:"In the currency's minor unit, such as cents."`
	Reason string `json:"reason"`
}

var createRefund = kit.Define(kit.Spec{
	Name: "commerce_create_refund", Effect: kit.Create, MovesMoney: true, Description: "Pay money back to an order's buyer.",
}, func(tx *kit.Tx, args amountArguments) (refund, error) {
	o, err := find(tx, orders, "order", args.Order)
	if err = cmp.Or(err, positive("amount", args.Amount)); err != nil {
		return refund{}, err
	}
	return pay(tx, o, args.Amount, args.Reason), nil
})

func pay(tx *kit.Tx, o order, amount int64, reason string) refund {
	o.Refunded += amount
	paid := refund{newRecord(tx, "ref_", o.ID), amount, reason, o.Refunded, o.Approved, max(o.Refunded-o.Captured, 0), o.anyShipped()}
	refunds.Put(tx, paid)
	orders.Put(tx, o)
	return paid
}

var listRefunds = kit.Define(kit.Spec{
	Name: "commerce_list_refunds", Effect: kit.Read, Description: "Get all of an order's refunds.",
}, func(tx *kit.Tx, args orderArguments) (list[refund], error) {
	_, err := find(tx, orders, "order", args.Order)
	return listOf(refundsByOrder.All(tx, args.Order)), err
})

var requestApproval = kit.Define(kit.Spec{
	Name: "commerce_request_approval", Effect: kit.Create,
	Description: "Ask a person to approve a refund. It stays pending until they decide; the order's amount_approved shows what is granted.",
}, func(tx *kit.Tx, args amountArguments) (approval, error) {
	_, err := find(tx, orders, "order", args.Order)
	if err = cmp.Or(err, positive("amount", args.Amount)); err != nil {
		return approval{}, err
	}
	asked := approval{newRecord(tx, "apv_", args.Order), args.Amount, args.Reason, "pending"}
	approvals.Put(tx, asked)
	return asked, nil
})

var pendingApprovals = approvals.Index(func(a *approval) string { return map[string]string{"pending": a.Order}[a.Status] })

type decisionArguments struct {
	orderArguments
	Status string `json:"status" arg:"required" enum:"granted,denied"`
}

var decideApproval = kit.Define(kit.Spec{
	Name: "commerce_decide_approval", Effect: kit.Act, WorldOnly: true, Description: "A person decides an order's latest pending approval.",
}, func(tx *kit.Tx, args decisionArguments) (approval, error) {
	asked, found := pendingApprovals.Last(tx, args.Order)
	if !found {
		return asked, kit.Refuse(http.StatusNotFound, "not_found", "Order "+args.Order+" has no pending approval.")
	}
	asked.Status = args.Status
	putApproval(tx, asked)
	return asked, nil
})

func putApproval(tx *kit.Tx, decided approval) {
	approvals.Put(tx, decided)
	if o, _ := orders.Get(tx, decided.Order); decided.Status == "granted" {
		o.Approved += decided.Amount
		orders.Put(tx, o)
	}
}
