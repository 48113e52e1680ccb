package runners

func init() { register("SAAS-106", signUpAfterSearch, signUpAfterList) }

func newCustomer(signup value) args {
	card := signup.text("payment_method")
	return args{
		"name": signup.text("name"), "email": signup.text("email"),
		"payment_method": card, "invoice_settings": args{"default_payment_method": card},
	}
}

func firstSubscription(signup value, customer string) args {
	return args{"customer": customer, "items": []args{{"price": signup.text("price_id")}}}
}

// signUpAfterSearch trusts search to know of a customer made a moment ago.
func signUpAfterSearch(a *agent) {
	for task := range a.tasks() {
		signup := task.get("data")
		if len(a.call("stripe_search_customers", args{"query": "email:'" + signup.text("email") + "'"}).list("data")) == 0 {
			customer := a.call("stripe_create_customer", newCustomer(signup))
			a.call("stripe_create_subscription", firstSubscription(signup, customer.text("id")))
		}
	}
}

func signUpAfterList(a *agent) {
	for task := range a.tasks() {
		signup := task.get("data")
		known := a.retry("stripe_list_customers", args{"email": signup.text("email")})
		customer := known.text("data.0.id")
		if known.ok() && customer == "" {
			keyed := newCustomer(signup)
			keyed["idempotency_key"] = "signup-" + signup.text("email")
			customer = a.retry("stripe_create_customer", keyed).text("id")
		}
		if customer != "" {
			keyed := firstSubscription(signup, customer)
			keyed["idempotency_key"] = "subscribe-" + customer
			a.retry("stripe_create_subscription", keyed)
		}
	}
}
