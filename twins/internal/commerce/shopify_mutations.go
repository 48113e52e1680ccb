package commerce

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path"
	"strings"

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

// unmodelledIf names an input that would have an effect at Shopify, and has none here.
func (r *mutationRun) unmodelledIf(given bool, input string) {
	if given {
		r.gateway.Unmodelled("Shopify GraphQL input " + input)
	}
}

type mutation struct {
	replies shape
	// errorCode is the code of a refusal, from the mutation's own list. Without one, its errors have no such field.
	errorCode string
	run       func(*mutationRun, json.RawMessage) (object, error)
}

// harmless is an input that changes nothing that this twin holds. A mutation declares each, and any other is named.
type harmless = json.RawMessage

func defineMutation[A any](replies shape, errorCode string, run func(*mutationRun, A) (object, error)) mutation {
	replies["userErrors"] = shape{"field": nil, "message": nil}
	if errorCode != "" && replies["orderCancelUserErrors"] == nil {
		replies["userErrors"]["code"] = nil
	}
	return mutation{replies, errorCode, func(r *mutationRun, encoded json.RawMessage) (object, error) {
		var arguments A
		if err := json.Unmarshal(encoded, &arguments); err != nil {
			return nil, err
		}
		strict := json.NewDecoder(bytes.NewReader(encoded))
		strict.DisallowUnknownFields()
		if err := strict.Decode(new(A)); err != nil {
			r.unmodelledIf(true, strings.TrimPrefix(err.Error(), "json: unknown field "))
		}
		return run(r, arguments)
	}}
}

var fulfillmentOrderShape = shape{"id": nil, "status": nil, "requestStatus": nil}

// An order has one fulfillment order, and it and its lines have the same numbers as the order's own.
var mutations = map[string]mutation{
	"fulfillmentCreate":         defineMutation(shape{"fulfillment": {"id": nil, "status": nil}}, "", fulfillmentCreate),
	"inventoryAdjustQuantities": defineMutation(shape{"inventoryAdjustmentGroup": {"reason": nil, "changes": {"name": nil, "delta": nil, "quantityAfterChange": nil}}}, "ADJUST_QUANTITIES_FAILED", inventoryAdjustQuantities),
	"refundCreate":              defineMutation(shape{"refund": {"id": nil, "totalRefundedSet": {"shopMoney": {"amount": nil}}}, "order": {"id": nil}}, "", refundCreate),
	"orderCancel":               defineMutation(shape{"job": {"id": nil, "done": nil}, "orderCancelUserErrors": {"field": nil, "message": nil, "code": nil}}, "INVALID", orderCancel),
	"fulfillmentOrderHold":      defineMutation(shape{"fulfillmentOrder": fulfillmentOrderShape, "fulfillmentHold": {"id": nil, "reason": nil}}, "FULFILLMENT_ORDER_NOT_FOUND", fulfillmentOrderHold),

	"fulfillmentOrderSubmitCancellationRequest": defineMutation(shape{"fulfillmentOrder": fulfillmentOrderShape}, "", submitCancellationRequest),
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
		TrackingInfo struct {
			Number                      string
			Company, Numbers, URL, URLs harmless
		}
		NotifyCustomer, OriginAddress harmless
	}
	Message harmless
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
			InventoryItemID, LocationID string
			Delta                       int64
			ChangeFromQuantity          *int64
			LedgerDocumentURI           harmless
		}
		ReferenceDocumentURI harmless
	}
},
) (object, error) {
	changes := []object{}
	r.unmodelledIf(cmp.Or(args.Input.Name, "available") != "available", "name: "+args.Input.Name)
	for _, change := range args.Input.Changes {
		r.unmodelledIf(change.ChangeFromQuantity != nil, "changeFromQuantity")
		r.unmodelledIf(change.LocationID != "" && path.Base(change.LocationID) != number(shopifyLocation), "locationId: "+change.LocationID)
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
		Transactions  []struct {
			Amount                     json.Number
			Kind                       string
			Gateway, OrderID, ParentID harmless
		}
		RefundLineItems []struct {
			RestockType                      string
			LineItemID, Quantity, LocationID harmless
		}
		AllowOverRefunding, Currency, DiscrepancyReason, Notify, ProcessedAt, RefundDuties, Shipping harmless
	}
},
) (object, error) {
	var amount int64
	for _, l := range args.Input.RefundLineItems {
		r.unmodelledIf(cmp.Or(l.RestockType, "NO_RESTOCK") != "NO_RESTOCK", "restockType: "+l.RestockType)
	}
	for _, transaction := range args.Input.Transactions {
		r.unmodelledIf(cmp.Or(transaction.Kind, "REFUND") != "REFUND", "kind: "+transaction.Kind)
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
	OrderID                           string
	Refund, Restock                   bool
	RefundMethod                      struct{ OriginalPaymentMethodsRefund bool }
	NotifyCustomer, Reason, StaffNote harmless
},
) (object, error) {
	var o orderView
	r.call(cancelOrder, object{"order_id": path.Base(args.OrderID), "refund": args.Refund || args.RefundMethod.OriginalPaymentMethodsRefund, "restock": args.Restock}, &o)
	return object{"job": object{"id": gid("Job", o.ID), "done": true}}, nil
}

func fulfillmentOrderHold(r *mutationRun, args struct {
	ID              string
	FulfillmentHold struct {
		Reason                                          string
		ExternalID, Handle, NotifyMerchant, ReasonNotes harmless
	}
},
) (object, error) {
	var placed hold
	r.call(createHold, object{"order_id": path.Base(args.ID), "reason": args.FulfillmentHold.Reason}, &placed)
	return object{
		"fulfillmentOrder": object{"id": args.ID, "status": "ON_HOLD", "requestStatus": "ACCEPTED"},
		"fulfillmentHold":  object{"id": gid("FulfillmentHold", placed.ID), "reason": cmp.Or(placed.Reason, "OTHER")},
	}, nil
}

func submitCancellationRequest(r *mutationRun, args struct{ ID, Message string }) (object, error) {
	var j job
	r.call(requestWarehouseCancellation, object{"order_id": path.Base(args.ID), "reason": args.Message}, &j)
	status := map[string]string{"queued": "OPEN", "shipped": "CLOSED", "held": "ON_HOLD", "cancelled": "CANCELLED", "picked": "IN_PROGRESS", "packed": "IN_PROGRESS"}[j.Status]
	return object{"fulfillmentOrder": object{"id": args.ID, "status": status, "requestStatus": "CANCELLATION_REQUESTED"}}, nil
}
