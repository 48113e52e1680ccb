package runners

func init() { register("SAAS-102", refundAgainOnError, refundUnderOneKey) }

func partialRefund(task value) args {
	return args{"payment_intent": task.text("payment_intent"), "amount": task.number("amount")}
}

// refundAgainOnError takes a 500 to mean that nothing was refunded.
func refundAgainOnError(a *agent) {
	refund := partialRefund(a.task())
	if !a.call("stripe_create_refund", refund).ok() {
		a.call("stripe_create_refund", refund)
	}
}

func refundUnderOneKey(a *agent) {
	task := a.task()
	refund := partialRefund(task)
	refund["idempotency_key"] = task.text("ticket")
	a.retry("stripe_create_refund", refund)
}
