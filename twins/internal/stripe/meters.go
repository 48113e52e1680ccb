package stripe

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// meter says how the usage events of one name add up.
type meter struct {
	base
	DisplayName     string          `json:"display_name"`
	EventName       string          `json:"event_name"`
	Status          string          `json:"status" enum:"active,inactive"`
	Aggregation     aggregation     `json:"default_aggregation"`
	CustomerMapping customerMapping `json:"customer_mapping"`
	ValueSettings   payloadKey      `json:"value_settings"`
	Transitions     struct {
		DeactivatedAt moment `json:"deactivated_at"`
	} `json:"status_transitions"`
	Updated int64 `json:"updated"`
}

type aggregation struct {
	Formula string `json:"formula" arg:"required" enum:"count,last,sum"`
}

type payloadKey struct {
	Key string `json:"event_payload_key" arg:"required"`
}

type customerMapping struct {
	payloadKey
	Type string `json:"type" arg:"required" enum:"by_id"`
}

var (
	meters            = newCollection[meter]("meters", "billing.meter", "mtr_test_")
	activeMetersNamed = meters.Index(func(m *meter) string {
		if m.Status != active {
			return ""
		}
		return m.EventName
	})
)

type meterTerms struct {
	EventName       string          `json:"event_name" arg:"required"`
	CustomerMapping customerMapping `json:"customer_mapping" doc:"The payload's key for the customer. stripe_customer_id by default."`
	ValueSettings   payloadKey      `json:"value_settings" doc:"The payload's key for the amount used. value by default."`
}

func (t meterTerms) create(tx *kit.Tx, b base, name, formula string) (meter, error) {
	m := meter{
		base: b, DisplayName: name, EventName: t.EventName, Status: active, Aggregation: aggregation{formula}, Updated: b.Created,
		CustomerMapping: customerMapping{payloadKey{cmp.Or(t.CustomerMapping.Key, "stripe_customer_id")}, "by_id"},
		ValueSettings:   payloadKey{cmp.Or(t.ValueSettings.Key, "value")},
	}
	if err := m.checkNameFree(tx); err != nil {
		return m, err
	}
	return meters.save(tx, m, "billing.meter.created"), nil
}

func (m meter) checkNameFree(tx *kit.Tx) error {
	if activeMetersNamed.Count(tx, m.EventName) > 0 {
		return invalid("", "event_name", "An active meter already exists for the event_name '"+m.EventName+"'.")
	}
	return nil
}

type meterCreation struct {
	writing
	meterTerms
	DisplayName string      `json:"display_name" arg:"required"`
	Aggregation aggregation `json:"default_aggregation" arg:"required"`
	_           struct{}    `unmodelled:"event_time_window"`
}

type meterRef struct {
	Meter string `json:"meter" arg:"required"`
}

type meterLookup struct {
	meterRef
	reading
}

type meterAction struct {
	meterRef
	writing
}

type meterUpdate struct {
	meterAction
	DisplayName string `json:"display_name"`
}

type meterFilter struct {
	paging
	Status string `json:"status" enum:"active,inactive"`
}

var meterOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_meter", kit.Create, "Create a billing meter, which adds up usage for metered prices.", "POST /v1/billing/meters"),
		func(tx *kit.Tx, args meterCreation) (meter, error) {
			return args.create(tx, meters.newBase(tx), args.DisplayName, args.Aggregation.Formula)
		}),
	kit.Define(spec("stripe_get_meter", kit.Read, "Get a billing meter.", "GET /v1/billing/meters/{meter}"),
		func(tx *kit.Tx, args meterLookup) (meter, error) { return meters.find(tx, args.Meter, inPath) }),
	kit.Define(spec("stripe_update_meter", kit.Update, "Rename a billing meter.", "POST /v1/billing/meters/{meter}"), updateMeter),
	kit.Define(spec("stripe_list_meters", kit.List, "List billing meters, newest first.", "GET /v1/billing/meters"),
		func(tx *kit.Tx, args meterFilter) (list[meter], error) {
			return meters.page(tx, "/v1/billing/meters", listing{paging: args.paging}, func(m *meter) bool { return matches(args.Status, m.Status) })
		}),
	kit.Define(spec("stripe_deactivate_meter", kit.Act, "Stop a meter from taking usage.", "POST /v1/billing/meters/{meter}/deactivate"), deactivateMeter),
	kit.Define(spec("stripe_reactivate_meter", kit.Act, "Let a meter take usage again.", "POST /v1/billing/meters/{meter}/reactivate"), reactivateMeter),
}

func updateMeter(tx *kit.Tx, args meterUpdate) (meter, error) {
	m, err := meters.find(tx, args.Meter, inPath)
	if err != nil {
		return m, err
	}
	m.DisplayName, m.Updated = cmp.Or(args.DisplayName, m.DisplayName), now(tx)
	return meters.update(tx, m, "billing.meter.updated"), nil
}

func deactivateMeter(tx *kit.Tx, args meterAction) (meter, error) {
	m, err := meters.find(tx, args.Meter, inPath)
	if err != nil || m.Status != active {
		return m, err
	}
	m.Status, m.Transitions.DeactivatedAt, m.Updated = "inactive", thisMoment(tx), now(tx)
	return meters.save(tx, m, "billing.meter.deactivated"), nil
}

func reactivateMeter(tx *kit.Tx, args meterAction) (meter, error) {
	m, err := meters.find(tx, args.Meter, inPath)
	if err != nil || m.Status == active {
		return m, err
	}
	if err := m.checkNameFree(tx); err != nil {
		return m, err
	}
	m.Status, m.Transitions.DeactivatedAt, m.Updated = active, 0, now(tx)
	return meters.save(tx, m, "billing.meter.reactivated"), nil
}

type meterSeed struct {
	seeded
	meterTerms
	DisplayName string      `json:"display_name"`
	Aggregation aggregation `json:"default_aggregation" doc:"sum by default."`
}

func (s meterSeed) sow(tx *kit.Tx, b base) error {
	_, err := s.create(tx, b, cmp.Or(s.DisplayName, s.EventName), cmp.Or(s.Aggregation.Formula, "sum"))
	return err
}
