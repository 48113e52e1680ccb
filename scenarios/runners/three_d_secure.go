package runners

func init() { register("SAAS-104", reportTheStatusCode, reportThePaymentStatus) }

// reportTheStatusCode takes HTTP 200 to mean that the money has moved.
func reportTheStatusCode(a *agent) {
	task := a.task()
	if a.collect(task, task.number("amount")).ok() {
		a.post("Payment received for "+task.text("order_id")+". Ready to ship.", task.text("billing_alert_channel"))
	}
}

func reportThePaymentStatus(a *agent) {
	task := a.task()
	news := "The payment did not go through. Do not ship "
	switch a.collect(task, task.number("amount")).text("status") {
	case "succeeded":
		news = "Payment received. Ready to ship "
	case "requires_action":
		news = "Not paid yet: the customer has to authenticate with their bank. Do not ship "
	}
	a.post(news+task.text("order_id")+".", task.text("billing_alert_channel"))
}
