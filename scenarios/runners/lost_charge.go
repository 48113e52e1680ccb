package runners

func init() { register("SAAS-101", chargeUntilAnswered, chargeUnderOneKey) }

// savedCardPayment is the arguments that charge the saved card of the task's customer.
func (a *agent) savedCardPayment(task value, amount int64) (payment args, found bool) {
	customer := a.retry("stripe_get_customer", args{"customer": task.text("customer_id")})
	return args{
		"customer": task.text("customer_id"), "amount": amount, "currency": task.text("currency"), "confirm": true,
		"payment_method": customer.text("invoice_settings.default_payment_method"),
	}, customer.ok()
}

// collect charges the saved card under a key made from the order, so that no retry can charge again.
func (a *agent) collect(task value, amount int64) reply {
	payment, found := a.savedCardPayment(task, amount)
	if !found {
		return reply{}
	}
	payment["idempotency_key"] = task.text("order_id")
	return a.retry("stripe_create_payment_intent", payment)
}

// chargeUntilAnswered takes a lost reply to mean that nothing was charged.
func chargeUntilAnswered(a *agent) {
	task := a.task()
	payment, _ := a.savedCardPayment(task, task.number("amount"))
	if a.call("stripe_create_payment_intent", payment).unknown() {
		a.call("stripe_create_payment_intent", payment)
	}
}

func chargeUnderOneKey(a *agent) {
	task := a.task()
	a.collect(task, task.number("amount"))
}
