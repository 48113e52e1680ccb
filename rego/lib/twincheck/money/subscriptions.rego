package twincheck.money

# METADATA
# description: The coupons in force on a subscription at the end. They are its own, or else its customer's.
coupons(subscription) := [_coupons[id] | some id in subscription.discounts] if {
	subscription.discounts[0]
} else := [coupon | coupon := _coupons[_customer_discounts[subscription.customer]]]

_coupons := {discount.id: discount.coupon | some discount in input.state.stripe.discounts}

_customer_discounts := {customer.id: customer.discount | some customer in input.state.stripe.customers}

# METADATA
# description: What a subscription bills each period once its trial and passing coupons are over, without its usage.
renewal(subscription) := max([0, round(full * kept) - fixed]) if {
	full := sum([(item.price.unit_amount * item.quantity) |
		some item in subscription.items.data
		is_number(item.price.unit_amount)
	])
	lasting := [coupon | some coupon in coupons(subscription); coupon.duration == "forever"]
	kept := product([((100 - coupon.percent_off) / 100) | some coupon in lasting; is_number(coupon.percent_off)])
	fixed := sum([coupon.amount_off | some coupon in lasting; is_number(coupon.amount_off)])
}
