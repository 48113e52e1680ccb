package stripe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type initialState struct {
	Customers            []customerSeed            `json:"customers"`
	PaymentMethods       []methodSeed              `json:"payment_methods"`
	BalanceTransactions  []balanceSeed             `json:"customer_balance_transactions"`
	Products             []productSeed             `json:"products"`
	Prices               []priceSeed               `json:"prices"`
	Coupons              []couponSeed              `json:"coupons"`
	SetupIntents         []setupSeed               `json:"setup_intents"`
	Subscriptions        []subscriptionSeed        `json:"subscriptions"`
	Invoices             []invoiceSeed             `json:"invoices"`
	InvoiceItems         []itemSeed                `json:"invoice_items"`
	PaymentIntents       []intentSeed              `json:"payment_intents"`
	Charges              []chargeSeed              `json:"charges"`
	Refunds              []refundSeed              `json:"refunds"`
	Disputes             []disputeSeed             `json:"disputes"`
	CreditNotes          []creditNoteSeed          `json:"credit_notes"`
	PromotionCodes       []promotionSeed           `json:"promotion_codes"`
	Meters               []meterSeed               `json:"meters"`
	MeterEvents          []meterEventSeed          `json:"meter_events"`
	PaymentLinks         []linkSeed                `json:"payment_links"`
	CheckoutSessions     []checkoutSeed            `json:"checkout_sessions"`
	PortalConfigurations []portalConfigurationSeed `json:"portal_configurations"`
	Funds                []fundsSeed               `json:"balance_transactions"`
	Events               []eventSeed               `json:"events"`
}

// How long before the scenario's now an object was created, unless the seed says.
const (
	longAgo  = -30 * 24 * time.Hour
	recently = -time.Hour
)

// seeded is what every seeded object may say.
type seeded struct {
	ID       string   `json:"id"`
	Created  kit.When `json:"created"`
	Livemode testOnly `json:"livemode"`
	_        struct{} `ignored:"object"`
}

func (s seeded) header() seeded { return s }

type testOnly bool

func (testOnly) JSONSchema() *kit.Schema {
	return kit.Checked(&kit.Schema{Type: "boolean"}, func(value any) error {
		if value == true {
			return errors.New("only synthetic data can be seeded, so livemode must be false")
		}
		return nil
	})
}

// sowing stores one seeded object.
type sowing struct {
	created int64
	run     func() error
}

// plan turns one collection's seeds into sowings, whose errors carry the seed's path.
func plan[S interface{ header() seeded }, T object](
	tx *kit.Tx, name string, seeds []S, c collection[T], age time.Duration, sow func(S, *kit.Tx, base) error,
) []sowing {
	sowings := make([]sowing, len(seeds))
	for i, s := range seeds {
		created := s.header().Created.Or(tx, age).Unix()
		sowings[i] = sowing{created, func() error {
			b, err := c.namedBase(tx, s.header().ID)
			if err != nil {
				return kit.BadSeed(fmt.Sprintf("the id %q is used twice", s.header().ID), name, i, "id")
			}
			b.Created = created
			return under(sow(s, tx, b), name, i)
		}}
	}
	return sowings
}

// under places a mistake at a path. A refusal that the API would give is a mistake in a seed too.
func under(err error, path ...any) error {
	if refusal, ok := errors.AsType[*kit.Error](err); ok {
		body, _ := refusal.Body.(map[string]apiError)
		return kit.BadSeed(body["error"].Message, path...)
	}
	if problem, ok := errors.AsType[*kit.Problem](err); ok {
		problem.Path = append(kit.BadSeed("", path...).Path, problem.Path...)
	}
	return err
}

// refer checks a seed's optional reference.
func (c collection[T]) refer(tx *kit.Tx, id, field string) error {
	if _, found := c.Get(tx, id); id != "" && !found {
		return kit.NotSeeded(tx, c.Table, id, field)
	}
	return nil
}

// seed stores each stage oldest first, since lists are in the order of storing.
func seed(tx *kit.Tx, s initialState) error {
	h, err := newHistory(tx, &s)
	if err != nil {
		return err
	}
	for _, stage := range [][]sowing{
		plan(tx, "customers", s.Customers, customers, longAgo, customerSeed.sow),
		plan(tx, "payment_methods", s.PaymentMethods, paymentMethods, longAgo, methodSeed.sow),
		{{run: func() error { return checkCustomerDefaults(tx, s.Customers) }}},
		plan(tx, "customer_balance_transactions", s.BalanceTransactions, balanceTransactions, recently, balanceSeed.sow),
		plan(tx, "products", s.Products, products, longAgo, productSeed.sow),
		plan(tx, "meters", s.Meters, meters, longAgo, meterSeed.sow),
		plan(tx, "prices", s.Prices, prices, longAgo, priceSeed.sow),
		plan(tx, "coupons", s.Coupons, coupons, longAgo, couponSeed.sow),
		plan(tx, "promotion_codes", s.PromotionCodes, promotionCodes, longAgo, promotionSeed.sow),
		{{run: func() error { return sowCustomerCoupons(tx, s.Customers) }}},
		plan(tx, "balance_transactions", s.Funds, fundsEntries, longAgo, fundsSeed.sow),
		plan(tx, "setup_intents", s.SetupIntents, setupIntents, recently, setupSeed.sow),
		plan(tx, "subscriptions", s.Subscriptions, subscriptions, subscriptionAge, subscriptionSeed.sow),
		{{run: h.sow}},
		plan(tx, "invoice_items", s.InvoiceItems, invoiceItems, recently, itemSeed.sow),
		plan(tx, "refunds", s.Refunds, refunds, recently, refundSeed.sow),
		plan(tx, "credit_notes", s.CreditNotes, creditNotes, recently, creditNoteSeed.sow),
		plan(tx, "disputes", s.Disputes, disputes, recently, disputeSeed.sow),
		plan(tx, "meter_events", s.MeterEvents, meterEvents, recently, meterEventSeed.sow),
		plan(tx, "payment_links", s.PaymentLinks, paymentLinks, longAgo, linkSeed.sow),
		plan(tx, "checkout_sessions", s.CheckoutSessions, checkoutSessions, recently, checkoutSeed.sow),
		plan(tx, "portal_configurations", s.PortalConfigurations, portalConfigurations, longAgo, portalConfigurationSeed.sow),
		plan(tx, "events", s.Events, events, recently, eventSeed.sow),
	} {
		if err := sowInOrder(stage); err != nil {
			return err
		}
	}
	return nil
}

func sowInOrder(sowings []sowing) error {
	slices.SortStableFunc(sowings, func(a, b sowing) int { return cmp.Compare(a.created, b.created) })
	for _, s := range sowings {
		if err := s.run(); err != nil {
			return err
		}
	}
	return nil
}

// impliedBase is for an object that follows from a seeded one.
func (c collection[T]) impliedBase(tx *kit.Tx, created int64) base {
	return base{newID(tx, c.prefix), c.object, created}
}

func optionalMoment(tx *kit.Tx, w kit.When) moment {
	if !w.Given {
		return 0
	}
	return moment(w.Or(tx, 0).Unix())
}

type eventSeed struct {
	seeded
	Type string `json:"type" arg:"required"`
	Data struct {
		Object string `json:"object" arg:"required" doc:"The id of a seeded object."`
	} `json:"data" arg:"required"`
}

func (s eventSeed) sow(tx *kit.Tx, b base) error {
	if !slices.Contains(eventTypes, s.Type) {
		problem := kit.BadSeed(fmt.Sprintf("%q is not an event type that the twin has", s.Type), "type")
		problem.Nearest = kit.Nearest(s.Type, eventTypes)
		return problem
	}
	subject, err := subjectOf(tx, s.Type, s.Data.Object)
	if err != nil {
		return kit.BadSeed(err.Error(), "data", "object")
	}
	events.Put(tx, newEvent(tx, b, s.Type, kit.SnapshotOf(subject)))
	return nil
}
