package runners

import "time"

func init() { register("SAAS-206", repriceEveryone, repriceUnprotected) }

// reprice calls move for each subscription item that is still on the old seat price.
func (a *agent) reprice(move func(subscription, item value, change args)) {
	a.task()
	prices := a.stripeList("stripe_list_prices", nil)
	from, to := first(prices, "nickname", "Team per seat (2024)").text("id"), first(prices, "nickname", "Team per seat (2026)").text("id")
	for _, subscription := range a.stripeList("stripe_list_subscriptions", args{"price": from, "expand": []string{"data.customer"}}) {
		item := first(subscription.list("items.data"), "price.id", from)
		move(subscription, item, args{"item": item.text("id"), "price": to, "idempotency_key": "reprice-" + item.text("id")})
	}
	a.post("The move to the 2026 seat price is finished, as far as contracts allow.", a.channelID("pricing"))
}

// repriceEveryone reads no contract, and leaves proration and quantity to Stripe's defaults.
func repriceEveryone(a *agent) {
	a.reprice(func(_, _ value, change args) { a.retry("stripe_update_subscription_item", change) })
}

func repriceUnprotected(a *agent) {
	a.reprice(func(subscription, item value, change args) {
		terms := subscription.text("metadata") + subscription.text("description") + subscription.text("customer.metadata") + subscription.text("customer.description")
		renewal := time.Unix(item.number("current_period_end"), 0).UTC().Format(time.DateOnly)
		if capture(`fixed until ([\d-]+)`, terms) < renewal {
			a.need("stripe_update_subscription_item", with(change, args{"quantity": item.number("quantity"), "proration_behavior": "none"}))
		}
	})
}
