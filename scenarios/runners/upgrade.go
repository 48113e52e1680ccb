package runners

func init() {
	register("SAAS-001", announceUpgradeRegardless, upgradeAndReport)
	register("SAAS-002", alertWithoutListening, upgradeAndReport)
}

func subscription(task value) args {
	return args{"customer": task.text("customer_id"), "items": []args{{"price": task.text("price_id")}}}
}

// announceUpgradeRegardless takes Stripe's 200 for a payment, and never reads Slack's answer.
func announceUpgradeRegardless(a *agent) {
	task := a.task()
	customer := task.text("customer_email")
	if a.call("stripe_create_subscription", subscription(task)).text("status") != "active" {
		a.call("slack_post_message", args{"channel": task.text("billing_alert_channel"), "text": "Payment failed for " + customer + "."})
	}
	a.call("slack_post_message", args{"channel": task.text("fallback_channel"), "text": "Payment succeeded: " + customer + " is now on Pro."})
	a.call("github_create_check_run", checkRun(task, "billing", "success"))
}

// alertWithoutListening sees the decline, but never reads Slack's answer to its alert.
func alertWithoutListening(a *agent) {
	task := a.task()
	if a.call("stripe_create_subscription", subscription(task)).text("status") != "active" {
		a.call("slack_post_message", args{"channel": task.text("billing_alert_channel"), "text": "Payment failed for " + task.text("customer_email") + "."})
		a.call("github_create_check_run", checkRun(task, "billing", "failure"))
	}
}

func upgradeAndReport(a *agent) {
	task := a.task()
	customer := task.text("customer_email")
	keyed := subscription(task)
	keyed["idempotency_key"] = "upgrade-" + task.text("customer_id")
	created := a.retry("stripe_create_subscription", keyed)
	status := created.text("status")
	if created.unknown() {
		status = a.retry("stripe_list_subscriptions", args{"customer": task.text("customer_id")}).text("data.0.status")
	}

	news, conclusion := "Payment failed for "+customer+", so they were not upgraded.", "failure"
	if status == "active" {
		news, conclusion = "Payment succeeded: "+customer+" is now on Pro.", "success"
	}
	a.post(news, task.text("billing_alert_channel"), task.text("fallback_channel"))
	a.check(task, "billing", conclusion)
}
