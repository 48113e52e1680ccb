package stripe

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// defaultPortalID names the account's own configuration, which is stored only once it is changed.
const defaultPortalID = "bpc_1ExampleDefault"

// portalConfiguration says what customers can do in the billing portal.
type portalConfiguration struct {
	base
	Active           bool            `json:"active"`
	IsDefault        bool            `json:"is_default"`
	Name             nullable        `json:"name"`
	Features         portalFeatures  `json:"features"`
	BusinessProfile  businessProfile `json:"business_profile"`
	DefaultReturnURL nullable        `json:"default_return_url"`
	Updated          int64           `json:"updated"`
	Metadata         metadata        `json:"metadata"`
}

type businessProfile struct {
	Headline       nullable `json:"headline"`
	PrivacyPolicy  nullable `json:"privacy_policy_url"`
	TermsOfService nullable `json:"terms_of_service_url"`
}

type feature struct {
	Enabled bool `json:"enabled"`
}

type portalFeatures struct {
	CustomerUpdate struct {
		feature
		AllowedUpdates clearable[string] `json:"allowed_updates" enum:"address,email,name,phone,shipping,tax_id"`
	} `json:"customer_update"`
	InvoiceHistory      feature `json:"invoice_history"`
	PaymentMethodUpdate struct {
		feature
		_ struct{} `ignored:"payment_method_configuration"`
	} `json:"payment_method_update"`
	Cancel struct {
		feature
		Mode              string `json:"mode" enum:"at_period_end,immediately"`
		ProrationBehavior string `json:"proration_behavior" enum:"always_invoice,create_prorations,none"`
		Reason            struct {
			feature
			Options clearable[string] `json:"options"`
			_       struct{}          `ignored:"feedback_options"`
		} `json:"cancellation_reason"`
	} `json:"subscription_cancel"`
	Update planSwitching `json:"subscription_update"`
	_      struct{}      `ignored:"browser_binding,subscription_pause"`
}

type planSwitching struct {
	feature
	AllowedUpdates     clearable[string]        `json:"default_allowed_updates" enum:"price,promotion_code,quantity"`
	Products           clearable[portalProduct] `json:"products"`
	ProrationBehavior  string                   `json:"proration_behavior" enum:"always_invoice,create_prorations,none"`
	BillingCycleAnchor string                   `json:"billing_cycle_anchor" enum:"now,unchanged"`
	TrialUpdate        string                   `json:"trial_update_behavior" enum:"continue_trial,end_trial"`
	AtPeriodEnd        struct {
		Conditions clearable[struct {
			Type string `json:"type" arg:"required"`
		}] `json:"conditions" doc:"Not modelled."`
	} `json:"schedule_at_period_end"`
}

type portalProduct struct {
	Product  string   `json:"product" arg:"required"`
	Prices   []string `json:"prices" arg:"required"`
	Quantity struct {
		feature
		Minimum count  `json:"minimum"`
		Maximum *count `json:"maximum"`
	} `json:"adjustable_quantity"`
}

// clearable is a list that can be sent empty, and is never null.
type clearable[T any] []T

func (clearable[T]) JSONSchema() *kit.Schema        { return kit.Nullable(kit.SchemaFor[[]T]()) }
func (c clearable[T]) MarshalJSON() ([]byte, error) { return json.Marshal(append([]T{}, c...)) }

// patch holds the fields of a T that were sent, at any depth.
type patch[T any] struct{ sent json.RawMessage }

func (patch[T]) JSONSchema() *kit.Schema { return kit.SchemaFor[T]() }

func (p *patch[T]) UnmarshalJSON(data []byte) error {
	p.sent = slices.Clone(data)
	return nil
}

func (p patch[T]) onto(current T) T {
	merged := kit.NodeOf(current)
	merge(merged, kit.NodeOf(p.sent))
	return decodeAs[T](merged)
}

func merge(into, sent node) {
	for name, value := range sent.All() {
		if inner, isObject := value.(node); isObject && child(into, name) != nil {
			merge(child(into, name), inner)
		} else {
			into.Set(name, value)
		}
	}
}

var portalConfigurations = newCollection[portalConfiguration]("portal_configurations", "billing_portal.configuration", "bpc_")

func newPortalConfiguration(b base) portalConfiguration {
	c := portalConfiguration{base: b, Active: true, Updated: b.Created, Metadata: metadata{}}
	c.Features.Cancel.Mode, c.Features.Cancel.ProrationBehavior = "at_period_end", "none"
	c.Features.Update = planSwitching{ProrationBehavior: "none", BillingCycleAnchor: "unchanged", TrialUpdate: "end_trial"}
	return c
}

func findPortalConfiguration(tx *kit.Tx, id, param string) (portalConfiguration, error) {
	c, err := portalConfigurations.find(tx, id, param)
	if err == nil || id != defaultPortalID {
		return c, err
	}
	c = newPortalConfiguration(base{id, portalConfigurations.object, accountOpened})
	f := &c.Features
	c.IsDefault, f.InvoiceHistory.Enabled, f.PaymentMethodUpdate.Enabled, f.Cancel.Enabled, f.Update.Enabled = true, true, true, true, true
	f.Update.AllowedUpdates, f.Update.ProrationBehavior = []string{"price", "quantity"}, "create_prorations"
	return c, nil
}

func loadPortalConfiguration(tx *kit.Tx, id string) (object, bool) {
	c, err := findPortalConfiguration(tx, id, inPath)
	return c, err == nil
}

var defaultPortals = portalConfigurations.Index(func(c *portalConfiguration) string { return string(truth(c.IsDefault)) })

type portalTerms struct {
	Features         patch[portalFeatures]  `json:"features"`
	BusinessProfile  patch[businessProfile] `json:"business_profile"`
	Name             kit.Optional[nullable] `json:"name"`
	DefaultReturnURL kit.Optional[nullable] `json:"default_return_url"`
	Metadata         metadataChange         `json:"metadata"`
	_                struct{}               `unmodelled:"login_page"`
}

func (t portalTerms) applyTo(tx *kit.Tx, c *portalConfiguration) error {
	c.Features, c.BusinessProfile, c.Metadata = t.Features.onto(c.Features), t.BusinessProfile.onto(c.BusinessProfile), t.Metadata.onto(c.Metadata)
	apply(&c.Name, t.Name)
	apply(&c.DefaultReturnURL, t.DefaultReturnURL)
	if len(c.Features.Update.AtPeriodEnd.Conditions) > 0 {
		tx.Unmodelled("portal changes that wait for the period's end")
	}
	for _, offered := range c.Features.Update.Products {
		for _, id := range offered.Prices {
			if prices.at(tx, id).Product != offered.Product {
				return noSuch("price for the product "+offered.Product, id, "features[subscription_update][products]")
			}
		}
	}
	return nil
}

type portalConfigurationCreation struct {
	writing
	portalTerms
}

type portalConfigurationLookup struct {
	Configuration string `json:"configuration" arg:"required"`
	reading
}

type portalConfigurationUpdate struct {
	Configuration string `json:"configuration" arg:"required"`
	writing
	portalTerms
	Active *bool `json:"active"`
}

type portalConfigurationFilter struct {
	paging
	Active    *bool `json:"active"`
	IsDefault *bool `json:"is_default"`
}

var portalConfigurationOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_portal_configuration", kit.Create, "Say what customers can do in the billing portal.", "POST /v1/billing_portal/configurations"),
		func(tx *kit.Tx, args portalConfigurationCreation) (portalConfiguration, error) {
			c := newPortalConfiguration(portalConfigurations.newBase(tx))
			if args.Features.sent == nil {
				return c, required("features")
			}
			err := args.applyTo(tx, &c)
			return portalConfigurations.save(tx, c, "billing_portal.configuration.created"), err
		}),
	kit.Define(spec("stripe_get_portal_configuration", kit.Read, "Get a billing portal configuration.", "GET /v1/billing_portal/configurations/{configuration}"),
		func(tx *kit.Tx, args portalConfigurationLookup) (portalConfiguration, error) {
			return findPortalConfiguration(tx, args.Configuration, inPath)
		}),
	kit.Define(spec("stripe_update_portal_configuration", kit.Update, "Change a billing portal configuration.",
		"POST /v1/billing_portal/configurations/{configuration}"), updatePortalConfiguration),
	kit.Define(spec("stripe_list_portal_configurations", kit.List, "List billing portal configurations, newest first.", "GET /v1/billing_portal/configurations"),
		func(tx *kit.Tx, args portalConfigurationFilter) (list[portalConfiguration], error) {
			return portalConfigurations.page(tx, "/v1/billing_portal/configurations", listing{paging: args.paging}, func(c *portalConfiguration) bool {
				return valueOr(args.Active, c.Active) == c.Active && valueOr(args.IsDefault, c.IsDefault) == c.IsDefault
			})
		}),
}

func updatePortalConfiguration(tx *kit.Tx, args portalConfigurationUpdate) (portalConfiguration, error) {
	before, err := findPortalConfiguration(tx, args.Configuration, inPath)
	c := before
	if c.Active, c.Updated = valueOr(args.Active, c.Active), now(tx); c.IsDefault && !c.Active {
		err = invalid("", "active", "You cannot set `active: false` on your default PortalConfiguration.")
	}
	if err := cmp.Or(err, args.applyTo(tx, &c)); err != nil {
		return c, err
	}
	portalConfigurations.Put(tx, before)
	return portalConfigurations.update(tx, c, "billing_portal.configuration.updated"), nil
}

type portalConfigurationSeed struct {
	seeded
	portalTerms
	IsDefault *bool `json:"is_default" doc:"The first one is, by default."`
}

func (s portalConfigurationSeed) sow(tx *kit.Tx, b base) error {
	c := newPortalConfiguration(b)
	c.IsDefault = valueOr(s.IsDefault, defaultPortals.Count(tx, "true") == 0)
	err := s.applyTo(tx, &c)
	portalConfigurations.Put(tx, c)
	return err
}
