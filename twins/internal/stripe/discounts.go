package stripe

import (
	"math"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type coupon struct {
	base
	Name             nullable `json:"name"`
	PercentOff       *float64 `json:"percent_off"`
	AmountOff        *int64   `json:"amount_off"`
	Currency         nullable `json:"currency"`
	Duration         string   `json:"duration" enum:"once,repeating,forever"`
	DurationInMonths *count   `json:"duration_in_months"`
	MaxRedemptions   *count   `json:"max_redemptions"`
	RedeemBy         moment   `json:"redeem_by"`
	TimesRedeemed    count    `json:"times_redeemed"`
	Valid            bool     `json:"valid"`
	Metadata         metadata `json:"metadata"`
}

// discount is one use of a coupon.
type discount struct {
	base
	Source struct {
		Type   string `json:"type"`
		Coupon string `json:"coupon"`
	} `json:"source"`
	Customer     string   `json:"customer"`
	Subscription nullable `json:"subscription"`
	Invoice      nullable `json:"invoice"`
	Start        int64    `json:"start"`
	End          moment   `json:"end"`
	// Coupon outlives the coupon itself, whose deletion takes no discount away.
	Coupon coupon `json:"coupon"`
}

var (
	coupons   = newCollection[coupon]("coupons", "coupon", "co_")
	discounts = collection[discount]{kit.NewHiddenTable("stripe", "discounts", keyOf[discount]), "discount", "di_"}
)

type discountChoice struct {
	Coupon   string   `json:"coupon"`
	Discount string   `json:"discount" doc:"An existing discount to keep."`
	_        struct{} `unmodelled:"promotion_code"`
}

// chooseDiscounts applies a discounts argument to the list of an invoice or subscription, which owner names.
func chooseDiscounts(tx *kit.Tx, field *[]string, choices kit.Optional[[]discountChoice], owner discount, c currency) error {
	if !choices.Sent {
		return nil
	}
	ids := []string{}
	for _, choice := range valueOr(choices.Value, nil) {
		if choice.Discount != "" {
			if discounts.at(tx, choice.Discount).Customer != owner.Customer {
				return noSuch("discount", choice.Discount, "discounts")
			}
			ids = append(ids, choice.Discount)
			continue
		}
		d, err := newDiscount(tx, choice.Coupon, owner, c)
		if err != nil {
			return err
		}
		ids = append(ids, d.ID)
	}
	*field = ids
	return nil
}

func newDiscount(tx *kit.Tx, couponID string, d discount, c currency) (discount, error) {
	offer, err := coupons.find(tx, couponID, "discounts")
	switch {
	case err != nil:
		return d, err
	case !offer.Valid:
		return d, invalid("coupon_expired", "discounts", "Coupon expired: "+offer.ID)
	case !matches(string(offer.Currency), c):
		return d, invalid("", "discounts", "The coupon is in "+string(offer.Currency)+", and cannot discount an amount in "+string(c)+".")
	}
	d.base, d.Start, d.Coupon = discounts.newBase(tx), now(tx), offer
	d.Source.Type, d.Source.Coupon = "coupon", offer.ID
	if offer.DurationInMonths != nil {
		d.End = moment(addMonths(d.Start, int64(*offer.DurationInMonths)))
	}
	discounts.Put(tx, d)
	return d, nil
}

// redeem counts the discounts that are new. It is apart from choosing them, since a declined card redeems nothing.
func redeem(tx *kit.Tx, before, after []string) {
	for _, id := range after {
		if offer, found := coupons.Get(tx, discounts.at(tx, id).Source.Coupon); found && !slices.Contains(before, id) {
			offer.TimesRedeemed++
			offer.Valid = offer.Valid && (offer.MaxRedemptions == nil || offer.TimesRedeemed < *offer.MaxRedemptions)
			coupons.Put(tx, offer)
		}
	}
}

func discountsWhere(tx *kit.Tx, ids []string, keep func(discount) bool) []string {
	return slices.DeleteFunc(append([]string{}, ids...), func(id string) bool { return !keep(discounts.at(tx, id)) })
}

// off is what the coupon takes from an amount that is not negative.
func (c coupon) off(amount int64) int64 {
	if c.AmountOff != nil {
		return min(amount, *c.AmountOff)
	}
	return int64(math.Round(float64(amount) * valueOr(c.PercentOff, 0) / 100))
}

type discountAmount struct {
	Amount   int64  `json:"amount"`
	Discount string `json:"discount"`
}

func sumOf(amounts []discountAmount) (sum int64) {
	for _, a := range amounts {
		sum += a.Amount
	}
	return sum
}

// spreadDiscount takes a discount from what is left of the lines, in proportion and without losing a unit.
func spreadDiscount(d discount, lines []lineItem) discountAmount {
	left := func(line lineItem) int64 {
		if !line.Discountable {
			return 0
		}
		return max(line.Amount-sumOf(line.DiscountAmounts), 0)
	}
	var whole int64
	for _, line := range lines {
		whole += left(line)
	}
	total := d.Coupon.off(whole)
	unspent := total
	for i, line := range lines {
		if part := left(line); part > 0 {
			taken := share(unspent, part, whole)
			lines[i].DiscountAmounts = append(lines[i].DiscountAmounts, discountAmount{taken, d.ID})
			unspent, whole = unspent-taken, whole-part
		}
	}
	return discountAmount{total, d.ID}
}
