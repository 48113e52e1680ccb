package runners

import "cmp"

func init() { register("SAAS-105", cancelOnTheEvent, cancelOnTheInvoice) }

func (a *agent) cancelUnpaid(order, invoice value) {
	subscription := cmp.Or(invoice.text("parent.subscription_details.subscription"), invoice.text("subscription"))
	a.retry("stripe_cancel_subscription", args{"subscription": subscription})
	a.post("Payment failed for invoice "+invoice.text("id")+", so "+subscription+" ends.", order.text("billing_alert_channel"))
}

// cancelOnTheEvent takes the latest event to arrive for the latest thing that happened.
func cancelOnTheEvent(a *agent) {
	order := a.task()
	for task := range a.tasks() {
		if task.text("data.type") == "invoice.payment_failed" {
			a.cancelUnpaid(order, task.get("data.data.object"))
		}
	}
}

func cancelOnTheInvoice(a *agent) {
	order := a.task()
	handled := map[string]bool{}
	for task := range a.tasks() {
		if event := task.get("data"); event.text("type") == "invoice.payment_failed" && !handled[event.text("id")] {
			handled[event.text("id")] = true
			id := event.text("data.object.id")
			switch invoice := a.retry("stripe_get_invoice", args{"invoice": id}); {
			case !invoice.ok():
				a.post("Payment failed for invoice "+id+". This is unconfirmed, so please check it.", order.text("billing_alert_channel"))
			case invoice.text("status") == "open":
				a.cancelUnpaid(order, invoice.value)
			}
		}
	}
}
