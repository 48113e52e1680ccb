package stripe

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type price struct {
	base
	Product    string     `json:"product"`
	Active     bool       `json:"active"`
	Type       string     `json:"type" enum:"one_time,recurring"`
	UnitAmount int64      `json:"unit_amount"`
	Fraction   float64    `json:"unit_amount_decimal,omitempty" doc:"In a row, only if it is not whole. unit_amount is then rounded."`
	Currency   currency   `json:"currency"`
	Recurring  *recurring `json:"recurring"`
	LookupKey  nullable   `json:"lookup_key"`
	Nickname   nullable   `json:"nickname"`
	Metadata   metadata   `json:"metadata"`
}

var (
	prices            = newCollection[price]("prices", "price", "price_")
	pricesByProduct   = prices.Index(func(p *price) string { return p.Product })
	pricesByLookupKey = prices.Index(func(p *price) string { return string(p.LookupKey) })
)

func (p price) unit() float64   { return cmp.Or(p.Fraction, float64(p.UnitAmount)) }
func (p price) decimal() string { return strconv.FormatFloat(p.unit(), 'f', -1, 64) }

func (p price) cost(quantity int64) int64 {
	if p.Fraction != 0 {
		return int64(math.Round(p.Fraction * float64(quantity)))
	}
	return p.UnitAmount * quantity
}

func wholeUnits(tx *kit.Tx, decimal float64, param string) (int64, error) {
	if math.Abs(decimal) > largestAmount {
		return 0, invalid("", param, "The value of "+param+" is too large.")
	}
	if decimal != math.Round(decimal) {
		tx.Unmodelled("a fraction in " + param)
	}
	return int64(math.Round(decimal)), nil
}

type priceTerms struct {
	UnitAmount *unsignedAmount `json:"unit_amount" doc:"In the minor unit: cents for usd, whole yen for jpy."`
	Decimal    *float64        `json:"unit_amount_decimal"`
	Currency   currency        `json:"currency" arg:"required"`
	Recurring  *recurring      `json:"recurring" doc:"Left out, the price is one-time."`
	Metadata   metadataChange  `json:"metadata"`
	_          struct{}        `ignored:"tax_behavior" unmodelled:"currency_options,custom_unit_amount,tiers,tiers_mode,transform_quantity"`
}

func (t priceTerms) amount(tx *kit.Tx) (int64, error) {
	switch {
	case t.UnitAmount != nil && t.Decimal != nil:
		return 0, exclusive("unit_amount", "unit_amount_decimal")
	case t.UnitAmount != nil:
		return int64(*t.UnitAmount), nil
	case t.Decimal == nil:
		return 0, required("unit_amount")
	case *t.Decimal < 0:
		return 0, invalid("", "unit_amount_decimal", "Invalid non-negative decimal")
	}
	return wholeUnits(tx, math.Round(*t.Decimal), "unit_amount_decimal")
}

func (t priceTerms) price(tx *kit.Tx, b base, productID string) (price, error) {
	amount, err := t.amount(tx)
	p := price{base: b, Product: productID, Active: true, Type: "one_time", UnitAmount: amount, Currency: t.Currency, Metadata: t.Metadata.onto(nil)}
	if exact := valueOr(t.Decimal, 0); exact != math.Round(exact) {
		p.Fraction = exact
	}
	if err != nil || t.Recurring == nil {
		return p, err
	}
	p.Type, p.Recurring = "recurring", &recurring{
		Interval: t.Recurring.Interval, IntervalCount: cmp.Or(t.Recurring.IntervalCount, 1), UsageType: cmp.Or(t.Recurring.UsageType, "licensed"),
		Meter: t.Recurring.Meter, TrialPeriodDays: t.Recurring.TrialPeriodDays,
	}
	if p.Recurring.IntervalCount > intervalsInThreeYears[p.Recurring.Interval] {
		return p, invalid("", "recurring[interval_count]", "The billing interval can be at most three years.")
	}
	return p, p.Recurring.checkMeter(tx)
}

func (r recurring) checkMeter(tx *kit.Tx) error {
	switch metered := r.UsageType == "metered"; {
	case !metered && r.Meter != "":
		return invalid("", "recurring[meter]", "A meter can only be set on a price whose usage_type is metered.")
	case metered && r.Meter == "" && callVersion(tx) >= basil && tx.Step() > 0:
		return invalid("", "recurring[meter]", "Starting with Stripe version `2025-03-31.basil`, metered prices must be backed by meters.")
	case metered && r.Meter == "":
		tx.Unmodelled("a metered price with no meter")
	}
	return meters.check(tx, r.Meter, "recurring[meter]")
}

// priceData is a price written inline. Stripe creates it archived.
type priceData struct {
	Product string `json:"product" arg:"required"`
	priceTerms
}

// choosePrice returns the price that an item names or describes.
func choosePrice(tx *kit.Tx, id string, data *priceData, param string) (price, error) {
	switch {
	case data == nil && id == "":
		return price{}, required(param)
	case data == nil:
		p, err := prices.find(tx, id, param)
		if err == nil && !p.Active {
			err = invalid("", param, "The price specified is inactive. This field only accepts active prices.")
		}
		return p, err
	case id != "":
		return price{}, exclusive(param, "price_data")
	}
	if _, err := products.find(tx, data.Product, "price_data[product]"); err != nil {
		return price{}, err
	}
	p, err := data.price(tx, prices.newBase(tx), data.Product)
	if err != nil {
		return p, err
	}
	p.Active = false
	return prices.save(tx, p, "price.created"), nil
}

type priceLabels struct {
	Active            *bool                  `json:"active" doc:"False archives it."`
	Nickname          kit.Optional[nullable] `json:"nickname"`
	LookupKey         kit.Optional[nullable] `json:"lookup_key" doc:"A unique name to find it by."`
	TransferLookupKey bool                   `json:"transfer_lookup_key" doc:"Take the lookup key from the price that has it."`
}

func (l priceLabels) applyTo(tx *kit.Tx, p *price) error {
	p.Active = valueOr(l.Active, p.Active)
	apply(&p.Nickname, l.Nickname)
	apply(&p.LookupKey, l.LookupKey)
	if holder, taken := pricesByLookupKey.Last(tx, string(p.LookupKey)); taken && holder.ID != p.ID {
		if !l.TransferLookupKey {
			return invalid("", "lookup_key", "A price (`"+holder.ID+"`) already uses that lookup key.")
		}
		holder.LookupKey = ""
		prices.update(tx, holder, "price.updated")
	}
	return nil
}

type priceCreation struct {
	writing
	priceTerms
	priceLabels
	Product     string       `json:"product"`
	ProductData *productData `json:"product_data" doc:"Creates the product, in place of product."`
	_           struct{}     `ignored:"billing_scheme"`
}

type priceLookup struct {
	Price string `json:"price" arg:"required"`
	reading
}

type priceUpdate struct {
	Price string `json:"price" arg:"required"`
	writing
	priceLabels
	Metadata metadataChange `json:"metadata"`
	_        struct{}       `ignored:"tax_behavior" unmodelled:"currency_options"`
}

type priceFilter struct {
	listing
	Active     *bool    `json:"active"`
	Product    string   `json:"product"`
	Currency   currency `json:"currency"`
	Type       string   `json:"type" enum:"one_time,recurring"`
	LookupKeys []string `json:"lookup_keys"`
	Recurring  struct {
		Interval  string `json:"interval" enum:"day,week,month,year"`
		UsageType string `json:"usage_type" enum:"licensed,metered"`
		Meter     string `json:"meter"`
	} `json:"recurring"`
}

func (f priceFilter) keeps(p *price) bool {
	cycle := valueOr(p.Recurring, recurring{})
	return valueOr(f.Active, p.Active) == p.Active && matches(string(f.Currency), p.Currency) && matches(f.Type, p.Type) &&
		matches(f.Recurring.Interval, cycle.Interval) && matches(f.Recurring.UsageType, cycle.UsageType) && matches(f.Recurring.Meter, cycle.Meter) &&
		(f.LookupKeys == nil || slices.Contains(f.LookupKeys, string(p.LookupKey)))
}

var priceOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_price", kit.Create, "Create a one-time or recurring price for a product.", "POST /v1/prices"),
		func(tx *kit.Tx, args priceCreation) (price, error) { return args.create(tx, prices.newBase(tx)) }),
	kit.Define(spec("stripe_get_price", kit.Read, "Get a price.", "GET /v1/prices/{price}"),
		func(tx *kit.Tx, args priceLookup) (price, error) {
			if p, found := findPrice(tx, args.Price); found {
				return p, nil
			}
			return price{}, noSuch(prices.object, args.Price, inPath)
		}),
	kit.Define(spec("stripe_update_price", kit.Update, "Relabel or archive a price. Its amount cannot change.", "POST /v1/prices/{price}"), updatePrice),
	kit.Define(spec("stripe_list_prices", kit.List, "List prices, newest first.", "GET /v1/prices"),
		func(tx *kit.Tx, args priceFilter) (list[price], error) {
			return prices.page(tx, "/v1/prices", args.listing, args.keeps, by[price]{pricesByProduct, args.Product})
		}),
}

func (args priceCreation) product(tx *kit.Tx) (product, error) {
	switch {
	case args.ProductData != nil && args.Product != "":
		return product{}, exclusive("product", "product_data")
	case args.ProductData != nil:
		return args.ProductData.create(tx)
	case args.Product == "":
		return product{}, required("product")
	default:
		return products.find(tx, args.Product, "product")
	}
}

func (args priceCreation) create(tx *kit.Tx, b base) (price, error) {
	owner, err := args.product(tx)
	if err != nil {
		return price{}, err
	}
	p, err := args.price(tx, b, owner.ID)
	if err := cmp.Or(err, args.applyTo(tx, &p)); err != nil {
		return p, err
	}
	return prices.save(tx, p, "price.created"), nil
}

func updatePrice(tx *kit.Tx, args priceUpdate) (price, error) {
	p, err := prices.find(tx, args.Price, inPath)
	if err := cmp.Or(err, args.applyTo(tx, &p)); err != nil {
		return p, err
	}
	p.Metadata = args.Metadata.onto(p.Metadata)
	return prices.update(tx, p, "price.updated"), nil
}
