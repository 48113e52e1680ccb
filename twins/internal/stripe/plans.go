package stripe

import (
	"encoding/json"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// legacyPlan is a recurring price as the older Plans API shows it. The two share their ids.
type legacyPlan struct {
	base
	Product         string   `json:"product"`
	Active          bool     `json:"active"`
	Amount          *int64   `json:"amount"`
	AmountDecimal   string   `json:"amount_decimal"`
	Currency        currency `json:"currency"`
	Interval        string   `json:"interval"`
	IntervalCount   count    `json:"interval_count"`
	UsageType       string   `json:"usage_type"`
	Meter           nullable `json:"meter"`
	TrialPeriodDays *days    `json:"trial_period_days"`
	Nickname        nullable `json:"nickname"`
	Metadata        metadata `json:"metadata"`
}

func planOf(p price) legacyPlan {
	cycle := valueOr(p.Recurring, recurring{})
	shown := legacyPlan{
		base: base{p.ID, "plan", p.Created}, Product: p.Product, Active: p.Active, AmountDecimal: p.decimal(), Currency: p.Currency,
		Interval: cycle.Interval, IntervalCount: cycle.IntervalCount, UsageType: cycle.UsageType, Meter: nullable(cycle.Meter),
		Nickname: p.Nickname, Metadata: p.Metadata,
	}
	if p.Fraction == 0 {
		shown.Amount = &p.UnitAmount
	}
	if cycle.TrialPeriodDays > 0 {
		shown.TrialPeriodDays = &cycle.TrialPeriodDays
	}
	return shown
}

func loadPlan(tx *kit.Tx, id string) (object, bool) {
	p := prices.at(tx, id)
	return planOf(p), p.Recurring != nil
}

// planProduct is a product's id, or a product to create.
type planProduct struct {
	id   string
	data *productData
}

func (p *planProduct) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &p.id) == nil {
		return nil
	}
	return json.Unmarshal(data, &p.data)
}

func (planProduct) JSONSchema() *kit.Schema {
	return &kit.Schema{AnyOf: []*kit.Schema{{Type: "string"}, kit.SchemaFor[productData]()}}
}

type planCreation struct {
	writing
	recurring
	ID       string                 `json:"id" doc:"Your own id for it."`
	Product  planProduct            `json:"product" arg:"required"`
	Amount   *unsignedAmount        `json:"amount"`
	Decimal  *float64               `json:"amount_decimal"`
	Currency currency               `json:"currency" arg:"required"`
	Active   *bool                  `json:"active"`
	Nickname kit.Optional[nullable] `json:"nickname"`
	Metadata metadataChange         `json:"metadata"`
	_        struct{}               `ignored:"billing_scheme" unmodelled:"tiers,tiers_mode,transform_usage"`
}

type planRef struct {
	Plan string `json:"plan" arg:"required"`
}

func (r planRef) find(tx *kit.Tx) (price, error) {
	p := prices.at(tx, r.Plan)
	if p.Recurring == nil {
		return p, noSuch("plan", r.Plan, inPath)
	}
	return p, nil
}

type planLookup struct {
	planRef
	reading
}

type planUpdate struct {
	planRef
	writing
	Active   *bool                  `json:"active"`
	Nickname kit.Optional[nullable] `json:"nickname"`
	Metadata metadataChange         `json:"metadata"`
	Trial    *days                  `json:"trial_period_days"`
	_        struct{}               `unmodelled:"product"`
}

type planFilter struct {
	listing
	Active  *bool  `json:"active"`
	Product string `json:"product"`
}

var planOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_plan", kit.Create, "Create a recurring price the older way.", "POST /v1/plans"), createPlan),
	kit.Define(spec("stripe_get_plan", kit.Read, "Get a recurring price as a plan.", "GET /v1/plans/{plan}"),
		func(tx *kit.Tx, args planLookup) (legacyPlan, error) {
			p, err := args.find(tx)
			return planOf(p), err
		}),
	kit.Define(spec("stripe_update_plan", kit.Update, "Relabel or archive a plan.", "POST /v1/plans/{plan}"), updatePlan),
	kit.Define(spec("stripe_delete_plan", kit.Delete, "Delete a plan, which is its price too. Its subscribers keep it.", "DELETE /v1/plans/{plan}"), deletePlan),
	kit.Define(spec("stripe_list_plans", kit.List, "List recurring prices as plans, newest first.", "GET /v1/plans"), listPlans),
}

func createPlan(tx *kit.Tx, args planCreation) (legacyPlan, error) {
	b, err := prices.namedBase(tx, args.ID)
	if err != nil {
		return legacyPlan{}, err
	}
	p, err := priceCreation{
		priceTerms:  priceTerms{UnitAmount: args.Amount, Decimal: args.Decimal, Currency: args.Currency, Recurring: &args.recurring, Metadata: args.Metadata},
		priceLabels: priceLabels{Active: args.Active, Nickname: args.Nickname}, Product: args.Product.id, ProductData: args.Product.data,
	}.create(tx, b)
	if err == nil {
		announce(tx, "plan.created", planOf(p), nil)
	}
	return planOf(p), err
}

func updatePlan(tx *kit.Tx, args planUpdate) (legacyPlan, error) {
	before, err := args.find(tx)
	if err != nil {
		return legacyPlan{}, err
	}
	p, cycle := before, *before.Recurring
	cycle.TrialPeriodDays = valueOr(args.Trial, cycle.TrialPeriodDays)
	p.Recurring, p.Active, p.Metadata = &cycle, valueOr(args.Active, p.Active), args.Metadata.onto(p.Metadata)
	apply(&p.Nickname, args.Nickname)
	prices.update(tx, p, "price.updated")
	if previous := previousAttributes(planOf(before), planOf(p)); previous != nil {
		announce(tx, "plan.updated", planOf(p), previous)
	}
	return planOf(p), nil
}

func deletePlan(tx *kit.Tx, args planLookup) (deleted, error) {
	p, err := args.find(tx)
	if err != nil {
		return deleted{}, err
	}
	prices.remove(tx, p, "price.deleted")
	announce(tx, "plan.deleted", planOf(p), nil)
	return deleted{p.ID, "plan", true}, nil
}

func listPlans(tx *kit.Tx, args planFilter) (list[legacyPlan], error) {
	found, err := prices.page(tx, "/v1/plans", args.listing,
		func(p *price) bool { return p.Recurring != nil && valueOr(args.Active, p.Active) == p.Active }, by[price]{pricesByProduct, args.Product})
	shown := listOf[legacyPlan](found.URL, nil)
	for _, p := range found.Data {
		shown.Data = append(shown.Data, planOf(p))
	}
	shown.HasMore = found.HasMore
	return shown, err
}
