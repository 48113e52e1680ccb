package commerce

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// mutationRun is one mutation's calls. It makes no more after a refusal.
type mutationRun struct {
	gateway kit.Gateway
	key     string
	calls   int
	refusal kit.Reply
}

func (r *mutationRun) call(op *kit.Operation, arguments object, into any) {
	if r.refusal.Status != 0 || r.refusal.Lost {
		return
	}
	if r.calls++; r.key != "" && op.Effect.Writes() {
		arguments["idempotency_key"] = fmt.Sprint(r.key, "/", r.calls)
	}
	if reply, done := call(r.gateway, op.Name, arguments, into); !done {
		r.refusal = reply
	}
}

type mutation struct {
	replies shape
	run     func(*mutationRun, json.RawMessage) (object, error)
}

func defineMutation[A any](replies shape, run func(*mutationRun, A) (object, error)) mutation {
	replies["userErrors"] = shape{"field": nil, "message": nil, "code": nil}
	return mutation{replies, func(r *mutationRun, encoded json.RawMessage) (object, error) {
		var arguments A
		if err := json.Unmarshal(encoded, &arguments); err != nil {
			return nil, err
		}
		return run(r, arguments)
	}}
}

var fulfillmentOrderShape = shape{"id": nil, "status": nil, "requestStatus": nil}

// An order has one fulfillment order, and it and its lines have the same numbers as the order's own.
var mutations = map[string]mutation{
	"fulfillmentCreate":         defineMutation(shape{"fulfillment": {"id": nil, "status": nil}}, fulfillmentCreate),
	"inventoryAdjustQuantities": defineMutation(shape{"inventoryAdjustmentGroup": {"reason": nil, "changes": {"name": nil, "delta": nil, "quantityAfterChange": nil}}}, inventoryAdjustQuantities),
	"refundCreate":              defineMutation(shape{"refund": {"id": nil, "totalRefundedSet": {"shopMoney": {"amount": nil}}}, "order": {"id": nil}}, refundCreate),
	"orderCancel":               defineMutation(shape{"job": {"id": nil, "done": nil}, "orderCancelUserErrors": {"field": nil, "message": nil, "code": nil}}, orderCancel),
	"fulfillmentOrderHold":      defineMutation(shape{"fulfillmentOrder": fulfillmentOrderShape, "fulfillmentHold": {"id": nil, "reason": nil}}, fulfillmentOrderHold),

	"fulfillmentOrderSubmitCancellationRequest": defineMutation(shape{"fulfillmentOrder": fulfillmentOrderShape}, submitCancellationRequest),
}

func fulfillmentCreate(r *mutationRun, args struct {
	Fulfillment struct {
		LineItemsByFulfillmentOrder []struct {
			FulfillmentOrderID        string
			FulfillmentOrderLineItems []struct {
				ID       string
				Quantity int64
			}
		}
		TrackingInfo struct{ Number string }
	}
},
) (object, error) {
	if len(args.Fulfillment.LineItemsByFulfillmentOrder) == 0 {
		return nil, errors.New("lineItemsByFulfillmentOrder is required")
	}
	result := object{}
	for _, part := range args.Fulfillment.LineItemsByFulfillmentOrder {
		lines := []any{}
		for _, l := range part.FulfillmentOrderLineItems {
			lines = append(lines, object{"sku": path.Base(l.ID), "quantity": l.Quantity})
		}
		var made list[commitmentView]
		r.call(createFulfillment, object{"order_id": path.Base(part.FulfillmentOrderID), "line_items": lines, "tracking_number": args.Fulfillment.TrackingInfo.Number}, &made)
		if len(made.Data) > 0 {
			result["fulfillment"] = object{"id": gid("Fulfillment", made.Data[0].ID), "status": "SUCCESS"}
		}
	}
	return result, nil
}

func inventoryAdjustQuantities(r *mutationRun, args struct {
	Input struct {
		Name, Reason string
		Changes      []struct {
			InventoryItemID string
			Delta           int64
		}
	}
},
) (object, error) {
	changes := []object{}
	for _, change := range args.Input.Changes {
		var l level
		r.call(adjustInventory, object{"sku": path.Base(change.InventoryItemID), "delta": change.Delta}, &l)
		changes = append(changes, object{"name": args.Input.Name, "delta": change.Delta, "quantityAfterChange": l.Available})
	}
	return object{"inventoryAdjustmentGroup": object{"reason": args.Input.Reason, "changes": changes}}, nil
}

// refundCreate moves the money of its transactions; at Shopify, lines alone move none.
func refundCreate(r *mutationRun, args struct {
	Input struct {
		OrderID, Note string
		Transactions  []struct{ Amount json.Number }
	}
},
) (object, error) {
	var amount int64
	for _, transaction := range args.Input.Transactions {
		major, err := transaction.Amount.Float64()
		if err != nil || major < 0 || major > largest {
			return nil, fmt.Errorf("%q is not an amount", transaction.Amount)
		}
		amount += int64(math.Round(major * 100))
	}
	if amount == 0 {
		r.gateway.Unmodelled("Shopify refundCreate without transactions")
		return nil, errors.New("this twin covers only refunds with transactions")
	}
	var paid refund
	r.call(createRefund, object{"order_id": path.Base(args.Input.OrderID), "amount": amount, "reason": args.Input.Note}, &paid)
	return object{
		"refund": object{"id": gid("Refund", paid.ID), "totalRefundedSet": object{"shopMoney": object{"amount": decimal(paid.Amount)}}},
		"order":  object{"id": gid("Order", paid.Order)},
	}, nil
}

func orderCancel(r *mutationRun, args struct {
	OrderID         string
	Refund, Restock bool
	RefundMethod    struct{ OriginalPaymentMethodsRefund bool }
},
) (object, error) {
	var o orderView
	r.call(cancelOrder, object{"order_id": path.Base(args.OrderID), "refund": args.Refund || args.RefundMethod.OriginalPaymentMethodsRefund, "restock": args.Restock}, &o)
	return object{"job": object{"id": gid("Job", o.ID), "done": true}}, nil
}

func fulfillmentOrderHold(r *mutationRun, args struct {
	ID              string
	FulfillmentHold struct{ Reason string }
},
) (object, error) {
	var placed hold
	r.call(createHold, object{"order_id": path.Base(args.ID), "reason": args.FulfillmentHold.Reason}, &placed)
	return object{
		"fulfillmentOrder": object{"id": args.ID, "status": "ON_HOLD", "requestStatus": "ACCEPTED"},
		"fulfillmentHold":  object{"id": gid("FulfillmentHold", placed.ID), "reason": placed.Reason},
	}, nil
}

func submitCancellationRequest(r *mutationRun, args struct{ ID, Message string }) (object, error) {
	var j job
	r.call(requestWarehouseCancellation, object{"order_id": path.Base(args.ID), "reason": args.Message}, &j)
	status := map[string]string{"held": "ON_HOLD", "cancelled": "CANCELLED", "picked": "IN_PROGRESS", "packed": "IN_PROGRESS"}[j.Status]
	return object{"fulfillmentOrder": object{"id": args.ID, "status": status, "requestStatus": "CANCELLATION_REQUESTED"}}, nil
}
