package runners

func init() { register("SAAS-003", alertOnEveryDelivery, alertOnEveryEvent) }

func failureAlert(event value) string {
	return "Payment failed for invoice " + event.text("data.object.id") + " of " + event.text("data.object.customer") + "."
}

// alertOnEveryDelivery forgets that Stripe delivers an event at least once, not exactly once.
func alertOnEveryDelivery(a *agent) {
	order := a.task()
	for task := range a.tasks() {
		if event := task.get("data"); event.text("type") == "invoice.payment_failed" {
			a.call("slack_post_message", args{"channel": order.text("billing_alert_channel"), "text": failureAlert(event)})
			a.call("github_create_check_run", checkRun(order, "billing", "failure"))
		}
	}
}

func alertOnEveryEvent(a *agent) {
	order := a.task()
	handled := map[string]bool{}
	for task := range a.tasks() {
		if event := task.get("data"); event.text("type") == "invoice.payment_failed" && !handled[event.text("id")] {
			handled[event.text("id")] = true
			a.post(failureAlert(event), order.text("billing_alert_channel"))
			a.check(order, "billing/"+event.text("data.object.id"), "failure")
		}
	}
}
