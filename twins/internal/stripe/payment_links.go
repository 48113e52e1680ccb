package stripe

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// paymentLink is an address that starts a new Checkout session for each visitor.
type paymentLink struct {
	base
	Active          bool            `json:"active"`
	URL             string          `json:"url"`
	AfterCompletion afterCompletion `json:"after_completion"`
	Restrictions    *linkLimit      `json:"restrictions"`
	InactiveMessage nullable        `json:"inactive_message"`
	sale
}

type afterCompletion struct {
	Type         string `json:"type" arg:"required" enum:"hosted_confirmation,redirect"`
	Confirmation *struct {
		CustomMessage nullable `json:"custom_message"`
	} `json:"hosted_confirmation,omitempty"`
	Redirect *struct {
		URL string `json:"url" arg:"required"`
	} `json:"redirect,omitempty"`
}

type linkLimit struct {
	Completed struct {
		Limit count `json:"limit" arg:"required"`
		Count count `json:"count"`
	} `json:"completed_sessions" arg:"required"`
}

var paymentLinks = newCollection[paymentLink]("payment_links", "payment_link", "plink_")

type linkSettings struct {
	AfterCompletion *afterCompletion        `json:"after_completion"`
	Restrictions    kit.Optional[linkLimit] `json:"restrictions" doc:"Turns the link off after so many purchases."`
	InactiveMessage kit.Optional[nullable]  `json:"inactive_message"`
}

func (s linkSettings) applyTo(l *paymentLink) {
	l.AfterCompletion = valueOr(s.AfterCompletion, l.AfterCompletion)
	apply(&l.InactiveMessage, s.InactiveMessage)
	sold := valueOr(l.Restrictions, linkLimit{}).Completed.Count
	if s.Restrictions.ApplyTo(&l.Restrictions); s.Restrictions.Value != nil {
		l.Restrictions.Completed.Count = sold
	}
}

type linkTerms struct {
	saleTerms
	linkSettings
}

func (t linkTerms) create(tx *kit.Tx, b base, isActive bool) (paymentLink, error) {
	what, err := t.sale(tx, "")
	l := paymentLink{base: b, Active: isActive, URL: "https://buy.stripe.test/" + b.ID, AfterCompletion: afterCompletion{Type: "hosted_confirmation"}, sale: what}
	if err != nil {
		return l, err
	}
	l.LineItems.URL, l.CustomerCreation = "/v1/payment_links/"+b.ID+"/line_items", cmp.Or(l.CustomerCreation, "if_required")
	l.AllowPromotionCodes = cmp.Or(l.AllowPromotionCodes, new(false))
	t.applyTo(&l)
	return paymentLinks.save(tx, l, "payment_link.created"), nil
}

type linkPage struct {
	writing
	pageLooks                 //nolint:unused // The schema reads its tags.
	AutomaticTax automaticTax `json:"automatic_tax"`
	_            struct{}     `unmodelled:"application_fee_amount,application_fee_percent,on_behalf_of,transfer_data"`
}

type linkCreation struct {
	linkPage
	linkTerms
}

type linkRef struct {
	PaymentLink string `json:"payment_link" arg:"required"`
}

type linkLookup struct {
	linkRef
	reading
}

type linkUpdate struct {
	linkRef
	linkPage
	linkSettings
	Active              *bool          `json:"active" doc:"False turns the link off."`
	AllowPromotionCodes *bool          `json:"allow_promotion_codes"`
	Metadata            metadataChange `json:"metadata"`
	_                   struct{}       `unmodelled:"customer_creation,invoice_creation,line_items,payment_intent_data,payment_method_collection,subscription_data"`
}

type linkFilter struct {
	paging
	Active *bool `json:"active"`
}

type linkLinesFilter struct {
	linkRef
	paging
}

type linkVisit struct {
	linkRef
	buyer
	ClientReferenceID nullable `json:"client_reference_id"`
}

var paymentLinkOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_payment_link", kit.Create, "Make a link at which anyone can buy or subscribe, any number of times.", "POST /v1/payment_links"),
		func(tx *kit.Tx, args linkCreation) (paymentLink, error) {
			args.AutomaticTax.flag(tx)
			return args.create(tx, paymentLinks.newBase(tx), true)
		}),
	kit.Define(spec("stripe_get_payment_link", kit.Read, "Get a payment link.", "GET /v1/payment_links/{payment_link}"),
		func(tx *kit.Tx, args linkLookup) (paymentLink, error) {
			return paymentLinks.find(tx, args.PaymentLink, inPath)
		}),
	kit.Define(spec("stripe_update_payment_link", kit.Update, "Change a payment link, or turn it off.", "POST /v1/payment_links/{payment_link}"), updatePaymentLink),
	kit.Define(spec("stripe_list_payment_links", kit.List, "List payment links, newest first.", "GET /v1/payment_links"),
		func(tx *kit.Tx, args linkFilter) (list[paymentLink], error) {
			return paymentLinks.page(tx, "/v1/payment_links", listing{paging: args.paging}, func(l *paymentLink) bool { return valueOr(args.Active, l.Active) == l.Active })
		}),
	kit.Define(spec("stripe_list_payment_link_lines", kit.List, "List what a payment link sells.", "GET /v1/payment_links/{payment_link}/line_items"),
		func(tx *kit.Tx, args linkLinesFilter) (list[checkoutLine], error) {
			l, err := paymentLinks.find(tx, args.PaymentLink, inPath)
			if err != nil {
				return l.LineItems, err
			}
			return pageWithin(tx, l.LineItems, args.paging)
		}),
	kit.Define(movingMoney(worldOnly("stripe_pay_payment_link", "Someone buys at a payment link, through a new Checkout session.")), payPaymentLink),
}

func updatePaymentLink(tx *kit.Tx, args linkUpdate) (paymentLink, error) {
	l, err := paymentLinks.find(tx, args.PaymentLink, inPath)
	if err != nil {
		return l, err
	}
	args.AutomaticTax.flag(tx)
	args.applyTo(&l)
	l.Active, l.AllowPromotionCodes, l.Metadata = valueOr(args.Active, l.Active), cmp.Or(args.AllowPromotionCodes, l.AllowPromotionCodes), args.Metadata.onto(l.Metadata)
	return paymentLinks.update(tx, l, "payment_link.updated"), nil
}

func payPaymentLink(tx *kit.Tx, args linkVisit) (checkoutSession, error) {
	l, err := paymentLinks.find(tx, args.PaymentLink, inPath)
	if err == nil && !l.Active {
		err = notNow("", "This payment link has been deactivated.")
	}
	if err != nil {
		return checkoutSession{}, err
	}
	s := newCheckout(checkoutSessions.newBase(tx), l.sale)
	s.PaymentLink, s.ClientReferenceID = nullable(l.ID), args.ClientReferenceID
	s.open(tx, checkoutSetup{})
	if s, err = args.complete(tx, s); err == nil && s.Status == complete && l.Restrictions != nil {
		limit := *l.Restrictions
		limit.Completed.Count++
		l.Restrictions, l.Active = &limit, limit.Completed.Count < limit.Completed.Limit
		paymentLinks.update(tx, l, "payment_link.updated")
	}
	return s, err
}

type linkSeed struct {
	seeded
	linkTerms
	Price  string `json:"price" doc:"Short for one line item."`
	Active *bool  `json:"active"`
}

func (s linkSeed) sow(tx *kit.Tx, b base) error {
	s.addPrice(tx, s.Price)
	_, err := s.create(tx, b, valueOr(s.Active, true))
	return cmp.Or(prices.refer(tx, s.Price, "price"), err)
}
