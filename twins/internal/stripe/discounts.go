package stripe

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// discount is one use of a coupon. It is in force for as long as its owner names it.
type discount struct {
	base
	Source          promotion `json:"source"`
	Customer        string    `json:"customer"`
	Subscription    nullable  `json:"subscription"`
	Invoice         nullable  `json:"invoice"`
	InvoiceItem     nullable  `json:"invoice_item"`
	CheckoutSession nullable  `json:"checkout_session"`
	PromotionCode   nullable  `json:"promotion_code"`
	Start           int64     `json:"start"`
	End             moment    `json:"end"`
	Coupon          coupon    `json:"coupon" doc:"As it was when it was redeemed. Deleting a coupon takes no discount away."`
}

var discounts = newCollection[discount]("discounts", "discount", "di_")

func (d discount) ended(tx *kit.Tx) bool { return d.End != 0 && d.End <= thisMoment(tx) }

// offerChoice names a coupon, by itself or through a promotion code.
type offerChoice struct {
	Coupon        nullable `json:"coupon"`
	PromotionCode nullable `json:"promotion_code" doc:"A promotion code's id."`
}

type discountChoice struct {
	offerChoice
	Discount string `json:"discount" doc:"An existing discount to keep."`
}

type discountChoices = kit.Optional[[]discountChoice]

// soleDiscount is how one discount was given before there could be several.
type soleDiscount struct {
	Coupon        kit.Optional[nullable] `json:"coupon" doc:"Only before API version 2025-03-31."`
	PromotionCode kit.Optional[nullable] `json:"promotion_code" doc:"Only before API version 2025-03-31."`
}

func (s soleDiscount) or(choices discountChoices) discountChoices {
	if !s.Coupon.Sent && !s.PromotionCode.Sent {
		return choices
	}
	return offerChoice{valueOr(s.Coupon.Value, ""), valueOr(s.PromotionCode.Value, "")}.alone()
}

func (o offerChoice) alone() discountChoices {
	if o == (offerChoice{}) {
		return discountChoices{Sent: true}
	}
	return discountChoices{Sent: true, Value: &[]discountChoice{{offerChoice: o}}}
}

// purchase is what a discount is asked for. A customer's own discount has no currency or amount yet.
type purchase struct {
	customer string
	currency currency
	amount   int64
}

// find returns the coupon, if it can be used for the purchase. prefix is where the choice is among the parameters.
func (o offerChoice) find(tx *kit.Tx, on purchase, prefix string) (coupon, error) {
	couponID, param := string(o.Coupon), prefix+"[coupon]"
	if o.PromotionCode != "" {
		param = prefix + "[promotion_code]"
		code, err := promotionCodes.find(tx, string(o.PromotionCode), param)
		if o.Coupon != "" {
			err = exclusive("coupon", "promotion_code")
		}
		if err := cmp.Or(err, code.checkUse(tx, on, param)); err != nil {
			return coupon{}, err
		}
		couponID = code.Promotion.Coupon
	}
	offer, err := coupons.find(tx, couponID, param)
	switch {
	case err != nil:
	case !offer.Valid:
		err = invalid("coupon_expired", param, "Coupon expired: "+offer.ID)
	case on.currency != "" && !matches(string(offer.Currency), on.currency):
		err = invalid("", param, "The coupon is in "+string(offer.Currency)+", and cannot discount an amount in "+string(on.currency)+".")
	}
	return offer, err
}

// chooseDiscounts applies a discounts argument to the list of the object that owner names.
func chooseDiscounts(tx *kit.Tx, field *[]string, choices discountChoices, owner discount, on purchase) error {
	if !choices.Sent {
		return nil
	}
	ids := []string{}
	for i, choice := range valueOr(choices.Value, nil) {
		if choice.Discount != "" {
			if discounts.at(tx, choice.Discount).Customer != on.customer {
				return noSuch("discount", choice.Discount, fmt.Sprintf("discounts[%d][discount]", i))
			}
			ids = append(ids, choice.Discount)
			continue
		}
		offer, err := choice.find(tx, on, fmt.Sprintf("discounts[%d]", i))
		if err != nil {
			return err
		}
		d := owner
		d.base, d.Customer, d.Start, d.PromotionCode = discounts.newBase(tx), on.customer, now(tx), choice.PromotionCode
		d.Coupon, d.Source = offer, promotion{"coupon", offer.ID}
		if offer.DurationInMonths != nil {
			d.End = moment(addMonths(d.Start, int64(*offer.DurationInMonths)))
		}
		discounts.Put(tx, d)
		ids = append(ids, d.ID)
	}
	*field = ids
	return nil
}

// redeem counts the discounts that are new. It is apart from choosing them, since a declined card redeems nothing.
func redeem(tx *kit.Tx, before, after []string) {
	for _, id := range after {
		if slices.Contains(before, id) {
			continue
		}
		d := discounts.at(tx, id)
		announceAside(tx, "customer.discount.created", d, nil)
		if code, found := promotionCodes.Get(tx, string(d.PromotionCode)); found {
			code.TimesRedeemed++
			code.Active = !code.spent(tx)
			promotionCodes.update(tx, code, "promotion_code.updated")
		}
		if offer, found := coupons.Get(tx, d.Source.Coupon); found {
			offer.TimesRedeemed++
			offer.Valid = offer.Valid && (offer.MaxRedemptions == nil || offer.TimesRedeemed < *offer.MaxRedemptions)
			if coupons.Put(tx, offer); !offer.Valid {
				deactivatePromotionsOf(tx, offer.ID)
			}
		}
	}
}

func announceWithdrawn(tx *kit.Tx, before, after []string) {
	for _, id := range before {
		if !slices.Contains(after, id) {
			announceAside(tx, "customer.discount.deleted", discounts.at(tx, id), nil)
		}
	}
}

func (c *customer) discountIDs() []string {
	if c.Discount == "" {
		return nil
	}
	return []string{string(c.Discount)}
}

// setDiscount replaces the customer's own discount. The caller stores the customer.
func (c *customer) setDiscount(tx *kit.Tx, choices discountChoices) error {
	before := c.discountIDs()
	ids := before
	if err := chooseDiscounts(tx, &ids, choices, discount{}, purchase{customer: c.ID}); err != nil {
		return err
	}
	if c.Discount = ""; len(ids) > 0 {
		c.Discount = nullable(ids[0])
	}
	announceWithdrawn(tx, before, ids)
	redeem(tx, before, ids)
	return nil
}

// orCustomers falls back on the customer's discount, which covers whatever has none of its own.
func orCustomers(tx *kit.Tx, own []string, customerID string) []string {
	if len(own) > 0 {
		return own
	}
	c := customers.at(tx, customerID)
	return discountsWhere(tx, c.discountIDs(), func(d discount) bool { return !d.ended(tx) })
}

// useUpCustomersDiscount takes away a customer's discount for one invoice, once an invoice has had it.
func useUpCustomersDiscount(tx *kit.Tx, inv invoice) {
	c := customers.at(tx, inv.Customer)
	if d := discounts.at(tx, string(c.Discount)); d.Coupon.Duration == "once" && inv.Subtotal > 0 && slices.Contains(inv.Discounts, d.ID) {
		dropCustomersDiscount(tx, c)
	}
}

func dropCustomersDiscount(tx *kit.Tx, c customer) {
	announceWithdrawn(tx, c.discountIDs(), nil)
	c.Discount = ""
	customers.update(tx, c, "customer.updated")
}

func discountsWhere(tx *kit.Tx, ids []string, keep func(discount) bool) []string {
	return slices.DeleteFunc(append([]string{}, ids...), func(id string) bool { return !keep(discounts.at(tx, id)) })
}

var discountOperations = []*kit.Operation{
	kit.Define(spec("stripe_delete_customer_discount", kit.Act, "Take away a customer's own discount.", "DELETE /v1/customers/{customer}/discount"),
		func(tx *kit.Tx, args customerLookup) (deletedDiscount, error) {
			c, err := customers.find(tx, args.Customer, inPath)
			if err := cmp.Or(err, needsDiscount(c.discountIDs(), "customer")); err != nil {
				return deletedDiscount{}, err
			}
			dropCustomersDiscount(tx, c)
			return withdrawn(discounts.at(tx, string(c.Discount))), nil
		}),
	kit.Define(spec("stripe_delete_subscription_discount", kit.Act, "Take away a subscription's discount.", "DELETE /v1/subscriptions/{subscription}/discount"),
		func(tx *kit.Tx, args subscriptionLookup) (deletedDiscount, error) {
			sub, err := subscriptions.find(tx, args.Subscription, inPath)
			if err := cmp.Or(err, needsDiscount(sub.Discounts, "subscription")); err != nil {
				return deletedDiscount{}, err
			}
			gone := withdrawn(discounts.at(tx, sub.Discounts[0]))
			sub.Discounts = []string{}
			saveSubscription(tx, sub)
			return gone, nil
		}),
}

type deletedDiscount struct {
	deleted
	Source promotion `json:"source"`
	Start  int64     `json:"start"`
}

func withdrawn(d discount) deletedDiscount {
	return deletedDiscount{deleted{d.ID, d.Object, true}, d.Source, d.Start}
}

func needsDiscount(ids []string, owner string) error {
	if len(ids) == 0 {
		return noSuch("discount on this "+owner, "", inPath)
	}
	return nil
}
