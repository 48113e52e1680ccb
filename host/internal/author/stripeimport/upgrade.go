package stripeimport

// renamed gives, by kind of object, the names that older API versions had for today's fields.
var renamed = map[string]map[string]string{
	"customer":       {"account_balance": "balance"},
	"invoice":        {"date": "created", "billing": "collection_method"},
	"invoiceitem":    {"date": "created"},
	"plan":           {"amount": "unit_amount"},
	"subscription":   {"billing": "collection_method", "start": "start_date"},
	"payment_intent": {"source": "payment_method"},
}

var renamedStatuses = map[string]string{
	"payment_intent requires_source":        "requires_payment_method",
	"payment_intent requires_source_action": "requires_action",
	"charge paid":                           "succeeded",
}

// upgrade adds the fields that the twin seeds from, wherever the object's API version keeps them.
func upgrade(o object) {
	kind := text(o, "object")
	for old, current := range renamed[kind] {
		fill(o, current, o[old])
	}
	if status := renamedStatuses[kind+" "+text(o, "status")]; status != "" {
		o["status"] = status
	}
	switch kind {
	case "customer":
		if o["default_source"] != nil {
			o["card"] = "pm_card_visa"
		}
	case "plan":
		o["object"] = "price"
		fill(o, "recurring", object{"interval": o["interval"], "interval_count": o["interval_count"]})
	case "subscription":
		upgradeSubscription(o)
	case "subscription_item", "line_item", "invoiceitem":
		fill(o, "price", child(child(o, "pricing"), "price_details")["price"])
		fill(o, "price", o["plan"])
	case "invoice":
		fill(o, "subscription", child(child(o, "parent"), "subscription_details")["subscription"])
		fill(o, "payment_intent", child(first(o["payments"]), "payment")["payment_intent"])
		if o["paid"] == true {
			fill(o, "status", "paid")
		}
	case "payment_intent":
		fill(o, "latest_charge", first(o["charges"])["id"])
	}
}

func upgradeSubscription(o object) {
	if o["plan"] != nil {
		fill(o, "items", []any{object{"price": o["plan"], "quantity": o["quantity"]}})
	}
	fill(o, "coupon", child(o, "discount")["coupon"])
	fill(o, "coupon", child(first(o["discounts"]), "source")["coupon"])
	// The period moved from the subscription to its items in 2025.
	item := first(o["items"])
	fill(o, "current_period_start", item["current_period_start"])
	fill(o, "current_period_end", item["current_period_end"])
}

func fill(o object, key string, value any) {
	if o[key] == nil && value != nil {
		o[key] = value
	}
}

func first(list any) (item object) {
	if items, _ := itemsOf(list); len(items) > 0 {
		item, _ = items[0].(object)
	}
	return item
}
