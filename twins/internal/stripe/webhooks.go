package stripe

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

var eventTypes = strings.Fields(`
	balance.available
	billing.meter.created billing.meter.deactivated billing.meter.reactivated billing.meter.updated
	billing_portal.configuration.created billing_portal.configuration.updated billing_portal.session.created
	checkout.session.completed checkout.session.expired
	charge.captured charge.expired charge.failed charge.refunded charge.succeeded charge.updated
	charge.dispute.closed charge.dispute.created charge.dispute.updated
	coupon.created coupon.deleted coupon.updated
	credit_note.created credit_note.updated credit_note.voided
	customer.created customer.deleted customer.updated customer.discount.created customer.discount.deleted
	customer.subscription.created customer.subscription.deleted customer.subscription.paused
	customer.subscription.pending_update_applied customer.subscription.pending_update_expired
	customer.subscription.resumed customer.subscription.trial_will_end customer.subscription.updated
	invoice.created invoice.deleted invoice.finalized invoice.marked_uncollectible invoice.overdue invoice.paid
	invoice.payment_action_required invoice.payment_failed invoice.payment_succeeded invoice.sent invoice.updated invoice.voided
	invoice_payment.paid invoiceitem.created invoiceitem.deleted
	payment_intent.amount_capturable_updated payment_intent.canceled payment_intent.created payment_intent.payment_failed
	payment_intent.requires_action payment_intent.succeeded
	payment_method.attached payment_method.detached payment_method.updated
	payment_link.created payment_link.updated plan.created plan.deleted plan.updated promotion_code.created promotion_code.updated
	price.created price.deleted price.updated product.created product.deleted product.updated
	refund.created refund.failed refund.updated
	setup_intent.canceled setup_intent.created setup_intent.requires_action setup_intent.setup_failed setup_intent.succeeded`)

var webhooks = &kit.Webhooks{
	Types: eventTypes,
	Recognizes: func(spec kit.EventSpec) bool {
		var envelope base
		return json.Unmarshal(spec.Payload, &envelope) == nil && (envelope.Object == "event" || strings.HasPrefix(envelope.ID, "evt_"))
	},
	Build: buildWebhook,
	Sign:  sign,
	// A sandbox tries three more times over a few hours.
	Retries: []time.Duration{time.Minute, time.Hour, 2 * time.Hour},
	Timeout: 20 * time.Second,
}

func signingSecret(e kit.Endpoint) string { return "whsec_" + e.SigningSecret }

func sign(e kit.Event, endpoint kit.Endpoint, _ int, realNow time.Time) http.Header {
	mac := hmac.New(sha256.New, []byte(signingSecret(endpoint)))
	mac.Write(fmt.Appendf(nil, "%d.%s", realNow.Unix(), e.Payload))
	return http.Header{
		"Content-Type":     {"application/json; charset=utf-8"},
		"User-Agent":       {"Stripe/1.0 (+https://stripe.com/docs/webhooks)"},
		"Stripe-Signature": {fmt.Sprintf("t=%d,v1=%x", realNow.Unix(), mac.Sum(nil))},
	}
}

func buildWebhook(tx *kit.Tx, spec kit.EventSpec) (kit.Event, error) {
	if len(spec.Payload) > 0 {
		return keepVerbatim(tx, spec)
	}
	subject, err := subjectOf(tx, spec.Type, spec.Object)
	if err != nil {
		return kit.Event{}, err
	}
	e := newEvent(tx, events.newBase(tx), spec.Type, kit.SnapshotOf(subject))
	events.Put(tx, e)
	return e.webhook(tx), nil
}

// subjectOf finds the object of an event. The type, less its last part, names its kind.
func subjectOf(tx *kit.Tx, eventType, id string) (object, error) {
	kind := eventType[:max(strings.LastIndex(eventType, "."), 0)]
	subject, found := loadLink(tx, kind, id)
	if !found {
		return nil, fmt.Errorf("%s is about a Stripe %s, and there is none with the id %q", eventType, kind[strings.LastIndex(kind, ".")+1:], id)
	}
	return subject, nil
}

func keepVerbatim(tx *kit.Tx, spec kit.EventSpec) (kit.Event, error) {
	var e event
	if err := json.Unmarshal(spec.Payload, &e); err != nil {
		return kit.Event{}, fmt.Errorf("the payload is not a Stripe event: %w", err)
	}
	if e.Type = cmp.Or(e.Type, spec.Type); e.Type == "" {
		return kit.Event{}, errors.New("the payload has no type")
	}
	fresh := events.newBase(tx)
	e.base = base{cmp.Or(e.ID, fresh.ID), fresh.Object, cmp.Or(e.Created, fresh.Created)}
	// An SDK cannot read an event that lacks its envelope, so what the payload leaves out of that is filled in.
	payload := kit.NodeOf(spec.Payload)
	payload.Fill(newNode(fields{
		"id": e.ID, "object": e.Object, "created": e.Created, "type": e.Type, "api_version": cmp.Or(eventsVersion(tx), defaultAPIVersion),
		"livemode": false, "pending_webhooks": 1,
	}))
	events.Put(tx, e)
	verbatimEvents.Put(tx, verbatimEvent{e.ID, kit.Marshal(payload)})
	return e.webhook(tx), nil
}
