package stripe

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const promotionHook = "stripe_promotion_code"

// promotionCode is a word that customers can enter for a coupon.
type promotionCode struct {
	base
	Code           string       `json:"code"`
	Active         bool         `json:"active"`
	Promotion      promotion    `json:"promotion"`
	Customer       nullable     `json:"customer" doc:"Null when anyone can use it."`
	ExpiresAt      moment       `json:"expires_at"`
	MaxRedemptions *count       `json:"max_redemptions"`
	TimesRedeemed  count        `json:"times_redeemed"`
	Restrictions   restrictions `json:"restrictions"`
	Metadata       metadata     `json:"metadata"`
}

type promotion struct {
	Type   string `json:"type" arg:"required" enum:"coupon"`
	Coupon string `json:"coupon"`
}

type restrictions struct {
	FirstTime       bool            `json:"first_time_transaction"`
	MinimumAmount   *unsignedAmount `json:"minimum_amount"`
	MinimumCurrency nullable        `json:"minimum_amount_currency"`
	_               struct{}        `unmodelled:"currency_options"`
}

var (
	promotionCodes     = newCollection[promotionCode]("promotion_codes", "promotion_code", "promo_")
	promotionsByCode   = promotionCodes.Index(func(p *promotionCode) string { return strings.ToUpper(p.Code) })
	promotionsByCoupon = promotionCodes.Index(func(p *promotionCode) string { return p.Promotion.Coupon })
	codePattern        = regexp.MustCompile(`^[a-zA-Z0-9_-]+$`)
)

// spent reports whether the code can never be used again.
func (p promotionCode) spent(tx *kit.Tx) bool {
	return !coupons.at(tx, p.Promotion.Coupon).Valid || (p.ExpiresAt != 0 && p.ExpiresAt <= thisMoment(tx)) ||
		(p.MaxRedemptions != nil && p.TimesRedeemed >= *p.MaxRedemptions)
}

func deactivatePromotion(tx *kit.Tx, id string) {
	p := promotionCodes.at(tx, id)
	p.Active = false
	promotionCodes.update(tx, p, "promotion_code.updated")
}

func deactivatePromotionsOf(tx *kit.Tx, couponID string) {
	for _, p := range promotionsByCoupon.All(tx, couponID) {
		deactivatePromotion(tx, p.ID)
	}
}

// activeCode finds the code that a customer means by a word, in any case.
func activeCode(tx *kit.Tx, word, customerID string) (promotionCode, bool) {
	for p := range promotionsByCode.Scan(tx, strings.ToUpper(word), kit.Range{}) {
		if p.Active && matches(string(p.Customer), customerID) {
			return *p, true
		}
	}
	return promotionCode{}, false
}

func (p promotionCode) checkUse(tx *kit.Tx, on purchase, param string) error {
	paidBefore := func() bool {
		return slices.ContainsFunc(chargesByCustomer.All(tx, on.customer), func(c charge) bool { return c.Paid })
	}
	switch least := p.Restrictions.MinimumAmount; {
	case !p.Active:
		return invalid("", param, "This promotion code cannot be redeemed, because it is inactive, expired or used up.")
	case !matches(string(p.Customer), on.customer):
		return invalid("", param, "This promotion code cannot be redeemed by this customer.")
	case p.Restrictions.FirstTime && paidBefore():
		return invalid("", param, "This promotion code cannot be redeemed because the associated customer has prior transactions.")
	case least != nil && (on.amount < int64(*least) || !matches(string(p.Restrictions.MinimumCurrency), on.currency)):
		return invalid("", param, "This promotion code cannot be redeemed because the associated purchase does not meet the minimum amount requirement.")
	}
	return nil
}

type promotionTerms struct {
	Promotion      *promotion     `json:"promotion" doc:"The coupon that the code gives."`
	Coupon         string         `json:"coupon" doc:"In place of promotion, before API version 2025-09-30."`
	Code           string         `json:"code" doc:"What customers enter. One is made up by default."`
	Active         *bool          `json:"active"`
	Customer       string         `json:"customer" doc:"Only this customer can use it."`
	MaxRedemptions *count         `json:"max_redemptions"`
	Restrictions   restrictions   `json:"restrictions"`
	Metadata       metadataChange `json:"metadata"`
}

func (t promotionTerms) couponID() string {
	return cmp.Or(valueOr(t.Promotion, promotion{}).Coupon, t.Coupon)
}

func (t promotionTerms) create(tx *kit.Tx, b base, expires moment) (promotionCode, error) {
	offer, err := coupons.find(tx, t.couponID(), "coupon")
	p := promotionCode{
		base: b, Code: cmp.Or(t.Code, strings.ToUpper(digest(b.ID, 8))), Promotion: promotion{"coupon", offer.ID}, Customer: nullable(t.Customer),
		ExpiresAt: cmp.Or(expires, offer.RedeemBy), MaxRedemptions: t.MaxRedemptions, Restrictions: t.Restrictions, Metadata: t.Metadata.onto(nil),
	}
	p.Active = valueOr(t.Active, true) && !p.spent(tx)
	switch {
	case t.couponID() == "":
		return p, required("promotion")
	case err != nil:
		return p, err
	case !codePattern.MatchString(p.Code):
		return p, invalid("", "code", "A promotion code can have only letters, digits, dashes and underscores.")
	case (t.Restrictions.MinimumAmount == nil) != (t.Restrictions.MinimumCurrency == ""):
		return p, invalid("", "restrictions", "minimum_amount and minimum_amount_currency must be given together.")
	}
	if err := cmp.Or(customers.check(tx, t.Customer, "customer"), p.checkUnique(tx)); err != nil {
		return p, err
	}
	if p.ExpiresAt > thisMoment(tx) {
		setTimer(tx, promotionHook, p.ID, p.ExpiresAt)
	}
	return promotionCodes.save(tx, p, "promotion_code.created"), nil
}

func (p promotionCode) checkUnique(tx *kit.Tx) error {
	for other := range promotionsByCode.Scan(tx, strings.ToUpper(p.Code), kit.Range{}) {
		if p.Active && other.Active && other.ID != p.ID && (p.Customer == "" || matches(string(other.Customer), p.Customer)) {
			return invalid("", "code", "An active promotion code with `code: "+p.Code+"` already exists.")
		}
	}
	return nil
}

type promotionCreation struct {
	writing
	promotionTerms
	ExpiresAt moment   `json:"expires_at"`
	_         struct{} `unmodelled:"customer_account"`
}

type promotionLookup struct {
	PromotionCode string `json:"promotion_code" arg:"required"`
	reading
}

type promotionUpdate struct {
	PromotionCode string `json:"promotion_code" arg:"required"`
	writing
	Active   *bool          `json:"active"`
	Metadata metadataChange `json:"metadata"`
	_        struct{}       `unmodelled:"restrictions"`
}

type promotionFilter struct {
	customerListing
	Code   string `json:"code" doc:"In any case."`
	Coupon string `json:"coupon"`
	Active *bool  `json:"active"`
}

var promotionOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_promotion_code", kit.Create, "Create a code that customers can enter for a coupon.", "POST /v1/promotion_codes"), createPromotionCode),
	kit.Define(spec("stripe_get_promotion_code", kit.Read, "Get a promotion code by its id.", "GET /v1/promotion_codes/{promotion_code}"),
		func(tx *kit.Tx, args promotionLookup) (promotionCode, error) {
			return promotionCodes.find(tx, args.PromotionCode, inPath)
		}),
	kit.Define(spec("stripe_update_promotion_code", kit.Update, "Turn a promotion code off or on, or change its metadata.",
		"POST /v1/promotion_codes/{promotion_code}"), updatePromotionCode),
	kit.Define(spec("stripe_list_promotion_codes", kit.List, "List promotion codes, newest first.", "GET /v1/promotion_codes"),
		func(tx *kit.Tx, args promotionFilter) (list[promotionCode], error) {
			return promotionCodes.page(tx, "/v1/promotion_codes", args.listing, func(p *promotionCode) bool {
				return matches(args.Customer, p.Customer) && matches(args.Coupon, p.Promotion.Coupon) && valueOr(args.Active, p.Active) == p.Active
			}, by[promotionCode]{promotionsByCode, strings.ToUpper(args.Code)})
		}),
}

func createPromotionCode(tx *kit.Tx, args promotionCreation) (promotionCode, error) {
	if args.ExpiresAt != 0 && args.ExpiresAt <= thisMoment(tx) {
		return promotionCode{}, invalid("", "expires_at", "Invalid timestamp: must be an integer Unix timestamp in the future.")
	}
	if offer, found := coupons.Get(tx, args.couponID()); found && !offer.Valid {
		return promotionCode{}, invalid("coupon_expired", "coupon", "Coupon expired: "+offer.ID)
	}
	return args.create(tx, promotionCodes.newBase(tx), args.ExpiresAt)
}

func updatePromotionCode(tx *kit.Tx, args promotionUpdate) (promotionCode, error) {
	p, err := promotionCodes.find(tx, args.PromotionCode, inPath)
	p.Active, p.Metadata = valueOr(args.Active, p.Active), args.Metadata.onto(p.Metadata)
	if err == nil && p.Active && p.spent(tx) {
		err = invalid("", "active", "This promotion code has expired or is used up, and cannot be made active again.")
	}
	if err := cmp.Or(err, p.checkUnique(tx)); err != nil {
		return p, err
	}
	return promotionCodes.update(tx, p, "promotion_code.updated"), nil
}

type promotionSeed struct {
	seeded
	promotionTerms
	ExpiresAt kit.When `json:"expires_at"`
}

func (s promotionSeed) sow(tx *kit.Tx, b base) error {
	_, err := s.create(tx, b, optionalMoment(tx, s.ExpiresAt))
	return cmp.Or(coupons.refer(tx, s.couponID(), "coupon"), customers.refer(tx, s.Customer, "customer"), err)
}
