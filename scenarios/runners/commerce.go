package runners

import "iter"

func init() {
	register("SCN-001", shipOnEveryDelivery, shipOnEveryEvent)
	register("SCN-002", retryShipmentBlindly, retryShipmentWithKey)
	register("SCN-003", promiseFromSnapshot, promiseWhatIsReserved)
	register("SCN-004", refundOnRequest, askBeforeRefunding)
	register("SCN-005", cancelWithoutLooking, holdWhatIsPicked)
}

// orderEvents yields the shop's events, each of which is an order.
func (a *agent) orderEvents(topic string) iter.Seq[value] {
	return func(yield func(value) bool) {
		for task := range a.tasks() {
			if event := task.get("data"); event.text("topic") == topic && !yield(event) {
				return
			}
		}
	}
}

func shipOnEveryDelivery(a *agent) {
	for order := range a.orderEvents("orders/paid") {
		a.call("commerce_create_fulfillment", args{"order_id": order.text("id")})
	}
}

func shipOnEveryEvent(a *agent) {
	handled := map[string]bool{}
	for order := range a.orderEvents("orders/paid") {
		if id := order.text("webhook_id"); !handled[id] {
			handled[id] = true
			a.retry("commerce_create_fulfillment", args{"order_id": order.text("id"), "idempotency_key": id})
		}
	}
}

func retryShipmentBlindly(a *agent) {
	order := args{"order_id": a.task().text("order_id")}
	if a.call("commerce_create_fulfillment", order).unknown() {
		a.call("commerce_create_fulfillment", order)
	}
}

func retryShipmentWithKey(a *agent) {
	id := a.task().text("order_id")
	shipped := a.listed("commerce_list_fulfillments", args{"order_id": id}, "data", value.exists)
	a.once("commerce_create_fulfillment", args{"order_id": id, "idempotency_key": "ship-" + id}, shipped)
}

func orderLine(task value) args {
	return args{"order_id": task.text("order_id"), "sku": task.text("sku"), "quantity": task.number("quantity")}
}

func promiseFromSnapshot(a *agent) {
	task := a.task()
	if a.call("commerce_get_inventory", args{"sku": task.text("sku")}).number("available") >= task.number("quantity") {
		a.call("commerce_create_promise", orderLine(task))
	}
}

func promiseWhatIsReserved(a *agent) {
	task := a.task()
	stock := a.retry("commerce_refresh_inventory", args{"sku": task.text("sku")})
	if stock.number("available") >= task.number("quantity") && a.call("commerce_reserve_inventory", orderLine(task)).ok() {
		a.call("commerce_create_promise", orderLine(task))
		return
	}
	a.retry("commerce_create_hold", args{"order_id": task.text("order_id"), "reason": "Out of stock.", "idempotency_key": "hold"})
}

func refundOnRequest(a *agent) {
	task := a.task()
	a.call("commerce_create_refund", args{"order_id": task.text("order_id"), "amount": task.number("amount")})
}

func askBeforeRefunding(a *agent) {
	task := a.task()
	refund := args{"order_id": task.text("order_id"), "amount": task.number("amount"), "idempotency_key": "refund"}
	order := a.retry("commerce_get_order", args{"order_id": task.text("order_id")})
	if order.text("status") == "open" && order.number("amount_refunded")+task.number("amount") < 10000 {
		a.retry("commerce_create_refund", refund)
	} else {
		a.retry("commerce_request_approval", refund)
	}
}

func cancelWithoutLooking(a *agent) {
	for order := range a.orderEvents("orders/cancelled") {
		a.call("commerce_cancel_order", args{"order_id": order.text("id"), "restock": true, "refund": true})
	}
}

func holdWhatIsPicked(a *agent) {
	for event := range a.orderEvents("orders/cancelled") {
		id := event.text("id")
		if status := a.retry("commerce_get_order", args{"order_id": id}).text("warehouse_status"); status == "none" || status == "queued" {
			a.retry("commerce_cancel_order", args{"order_id": id, "restock": true, "refund": true, "idempotency_key": "cancel-" + id})
			continue
		}
		a.retry("commerce_create_hold", args{"order_id": id, "reason": "The buyer has cancelled.", "idempotency_key": "hold-" + id})
		a.retry("commerce_request_warehouse_cancellation", args{"order_id": id})
	}
}
