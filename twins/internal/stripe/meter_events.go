package stripe

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	// identifierLifetime is how long an identifier stays taken, and its event can be cancelled.
	identifierLifetime = day
	oldestUsage        = 35 * day
	clockDrift         = 5 * minute
	countedUsage       = "counted"
)

// meterEvent is one report of usage. Stripe gives it no id, and shows its customer and value only in the payload.
type meterEvent struct {
	base
	Meter      string            `json:"meter"`
	EventName  string            `json:"event_name"`
	Identifier string            `json:"identifier" doc:"Made up when the caller gives none, so a repeat then counts twice."`
	Customer   string            `json:"customer"`
	Value      float64           `json:"value"`
	Timestamp  int64             `json:"timestamp"`
	Status     string            `json:"status" enum:"counted,canceled"`
	Payload    map[string]string `json:"payload"`
}

var (
	meterEvents       = newCollection[meterEvent]("meter_events", "billing.meter_event", "mtrev_")
	usageByIdentifier = meterEvents.Index(func(e *meterEvent) string { return e.Identifier })
	usageByCustomer   = meterEvents.Index(func(e *meterEvent) string { return e.Meter + " " + e.Customer })
)

// usage adds up a customer's events by the start of their window. A window of 0 is the whole period.
func (m meter) usage(tx *kit.Tx, customerID string, over period, window int64) map[int64]float64 {
	totals, latest := map[int64]float64{}, map[int64]int64{}
	for e := range usageByCustomer.Scan(tx, m.ID+" "+customerID, kit.Range{}) {
		if e.Status != countedUsage || e.Timestamp < over.Start || e.Timestamp >= over.End {
			continue
		}
		start := over.Start
		if window > 0 {
			start = e.Timestamp - e.Timestamp%window
		}
		if m.Aggregation.Formula != "last" {
			totals[start] += e.Value
		} else if e.Timestamp >= latest[start] {
			totals[start], latest[start] = e.Value, e.Timestamp
		}
	}
	return totals
}

type usageReport struct {
	EventName  string            `json:"event_name" arg:"required" doc:"That of an active meter."`
	Payload    map[string]string `json:"payload" arg:"required" doc:"stripe_customer_id and value, unless the meter names other keys."`
	Identifier string            `json:"identifier" doc:"A repeat within 24 hours is refused. Without one, a repeat is billed again."`
}

// record takes usage for a customer that does not exist, as Stripe does. Nobody is billed for it.
func (r usageReport) record(tx *kit.Tx, b base, timestamp int64) (meterEvent, error) {
	m, found := activeMetersNamed.Last(tx, r.EventName)
	e := meterEvent{
		base: b, Meter: m.ID, EventName: r.EventName, Identifier: cmp.Or(r.Identifier, digest(b.ID, 32)), Customer: r.Payload[m.CustomerMapping.Key],
		Value: 1, Timestamp: timestamp, Status: countedUsage, Payload: r.Payload,
	}
	var notNumber error
	if m.Aggregation.Formula != "count" {
		e.Value, notNumber = strconv.ParseFloat(r.Payload[m.ValueSettings.Key], 64)
	}
	switch earlier, taken := usageByIdentifier.Last(tx, e.Identifier); {
	case !found:
		return e, invalid("", "event_name", "No active meter was found for event_name \""+r.EventName+"\".")
	case e.Customer == "":
		return e, required("payload[" + m.CustomerMapping.Key + "]")
	case notNumber != nil || math.IsNaN(e.Value) || math.Abs(e.Value) > largestUsage:
		return e, invalid("", "payload["+m.ValueSettings.Key+"]", "The payload's "+m.ValueSettings.Key+" must be a number.")
	case taken && earlier.Created+identifierLifetime > b.Created:
		return e, notNow("", "An event already exists with identifier "+e.Identifier+".")
	}
	meterEvents.Put(tx, e)
	return e, nil
}

type meterEventCreation struct {
	writing
	usageReport
	Timestamp moment `json:"timestamp" doc:"Now by default. Up to 35 days ago."`
}

type usageCancellation struct {
	EventName string `json:"event_name" arg:"required"`
	Type      string `json:"type" arg:"required" enum:"cancel"`
	Cancel    struct {
		Identifier string `json:"identifier" arg:"required"`
	} `json:"cancel" arg:"required"`
}

type usageAdjustment struct {
	usageCancellation
	Object string `json:"object"`
	Status string `json:"status"`
}

func (usageAdjustment) IDs() []string { return nil }

type usageAdjusting struct {
	writing
	usageCancellation
}

type usageSummary struct {
	base
	Meter     string  `json:"meter"`
	Value     float64 `json:"aggregated_value"`
	StartTime int64   `json:"start_time"`
	EndTime   int64   `json:"end_time"`
}

type usageFilter struct {
	meterRef
	customerRef
	paging
	StartTime moment `json:"start_time" arg:"required" doc:"On a whole minute, or a whole window."`
	EndTime   moment `json:"end_time" arg:"required"`
	Window    string `json:"value_grouping_window" enum:"day,hour"`
}

var meterEventOperations = []*kit.Operation{
	kit.Define(movingMoney(spec("stripe_create_meter_event", kit.Create, "Report a customer's usage, which their next invoice bills.", "POST /v1/billing/meter_events")),
		func(tx *kit.Tx, args meterEventCreation) (meterEvent, error) {
			at := cmp.Or(int64(args.Timestamp), now(tx))
			if at < now(tx)-oldestUsage || at > now(tx)+clockDrift {
				return meterEvent{}, invalid("", "timestamp", "The timestamp must be within the past 35 days, or up to 5 minutes in the future.")
			}
			return args.record(tx, meterEvents.newBase(tx), at)
		}),
	kit.Define(spec("stripe_cancel_meter_event", kit.Act, "Take back usage that was reported in the last 24 hours.", "POST /v1/billing/meter_event_adjustments"), cancelMeterEvent),
	kit.Define(spec("stripe_list_meter_event_summaries", kit.List, "Add up a customer's usage on a meter.", "GET /v1/billing/meters/{meter}/event_summaries"), summarizeUsage),
}

func cancelMeterEvent(tx *kit.Tx, args usageAdjusting) (usageAdjustment, error) {
	e, found := usageByIdentifier.Last(tx, args.Cancel.Identifier)
	if !found || e.EventName != args.EventName || e.Created+identifierLifetime <= now(tx) {
		return usageAdjustment{}, invalid("", "cancel[identifier]", "No event with identifier "+args.Cancel.Identifier+" was received in the last 24 hours.")
	}
	e.Status = canceled
	meterEvents.Put(tx, e)
	return usageAdjustment{args.usageCancellation, "billing.meter_event_adjustment", "pending"}, nil
}

func summarizeUsage(tx *kit.Tx, args usageFilter) (list[usageSummary], error) {
	m, err := meters.find(tx, args.Meter, inPath)
	over, window := period{int64(args.StartTime), int64(args.EndTime)}, map[string]int64{"day": day, "hour": hour}[args.Window]
	if unit := cmp.Or(window, minute); err == nil && (over.Start%unit != 0 || over.End%unit != 0 || over.Start >= over.End) {
		err = invalid("", "start_time", "start_time must be before end_time, and both must be aligned with "+cmp.Or(args.Window, "minute")+" boundaries.")
	}
	summaries := listOf[usageSummary]("/v1/billing/meters/"+m.ID+"/event_summaries", nil)
	if err := cmp.Or(err, customers.check(tx, args.Customer, "customer")); err != nil {
		return summaries, err
	}
	totals := m.usage(tx, args.Customer, over, window)
	if window == 0 && len(totals) == 0 {
		totals[over.Start] = 0
	}
	for _, start := range slices.Backward(slices.Sorted(maps.Keys(totals))) {
		end := start + cmp.Or(window, over.End-over.Start)
		id := "mtrusg_test_" + digest(fmt.Sprint(m.ID, args.Customer, start, end), 14)
		summaries.Data = append(summaries.Data, usageSummary{base{ID: id, Object: "billing.meter_event_summary"}, m.ID, totals[start], start, end})
	}
	return pageWithin(tx, summaries, args.paging)
}

type meterEventSeed struct {
	seeded
	meterRef
	customerRef
	Value      *float64 `json:"value" doc:"1 by default."`
	Identifier string   `json:"identifier"`
}

func (s meterEventSeed) sow(tx *kit.Tx, b base) error {
	m := meters.at(tx, s.Meter)
	payload := map[string]string{m.CustomerMapping.Key: s.Customer, m.ValueSettings.Key: strconv.FormatFloat(valueOr(s.Value, 1), 'f', -1, 64)}
	_, err := usageReport{m.EventName, payload, s.Identifier}.record(tx, b, b.Created)
	return cmp.Or(meters.refer(tx, s.Meter, "meter"), customers.refer(tx, s.Customer, "customer"), err)
}
