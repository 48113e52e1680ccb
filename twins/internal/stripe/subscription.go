package stripe

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The states of a subscription, besides canceled.
const (
	incomplete        = "incomplete"
	incompleteExpired = "incomplete_expired"
	trialing          = "trialing"
	active            = "active"
	pastDue           = "past_due"
	unpaid            = "unpaid"
	paused            = "paused"
)

const (
	subscriptionHook = "stripe_subscription"
	trialHook        = "stripe_trial"
	// paymentWindow is how long a first payment, or that of a pending update, may stay unpaid.
	paymentWindow = 23 * hour
	trialNotice   = 3 * day
)

type subscription struct {
	base
	Status               string                 `json:"status" enum:"incomplete,incomplete_expired,trialing,active,past_due,unpaid,paused,canceled"`
	Customer             string                 `json:"customer"`
	Currency             currency               `json:"currency"`
	Items                list[subscriptionItem] `json:"items"`
	LatestInvoice        nullable               `json:"latest_invoice"`
	CollectionMethod     string                 `json:"collection_method" enum:"charge_automatically,send_invoice"`
	BillingMode          billingMode            `json:"billing_mode,omitzero"`
	PaidFor              []subscriptionItem     `json:"paid_for,omitempty" doc:"In flexible mode, the items that this period was billed at, once they have been changed with no proration."`
	DaysUntilDue         *days                  `json:"days_until_due"`
	DefaultPaymentMethod nullable               `json:"default_payment_method"`
	PaymentSettings      paymentSettings        `json:"payment_settings"`
	Discounts            []string               `json:"discounts"`
	StartDate            int64                  `json:"start_date"`
	BillingCycleAnchor   int64                  `json:"billing_cycle_anchor"`
	CurrentPeriodStart   int64                  `json:"current_period_start" doc:"In replies, only for API versions before Basil. See items."`
	CurrentPeriodEnd     int64                  `json:"current_period_end" doc:"In replies, only for API versions before Basil. See items."`
	TrialStart           moment                 `json:"trial_start"`
	TrialEnd             moment                 `json:"trial_end"`
	TrialSettings        trialSettings          `json:"trial_settings"`
	CancelAtPeriodEnd    bool                   `json:"cancel_at_period_end"`
	CancelAt             moment                 `json:"cancel_at"`
	CanceledAt           moment                 `json:"canceled_at"`
	EndedAt              moment                 `json:"ended_at"`
	CancellationDetails  cancellationDetails    `json:"cancellation_details"`
	PauseCollection      *pauseCollection       `json:"pause_collection"`
	PendingUpdate        *pendingUpdate         `json:"pending_update"`
	PendingSetupIntent   nullable               `json:"pending_setup_intent"`
	Description          nullable               `json:"description"`
	Metadata             metadata               `json:"metadata"`
}

type subscriptionItem struct {
	base
	Subscription       string   `json:"subscription"`
	Price              price    `json:"price"`
	Quantity           int64    `json:"quantity"`
	CurrentPeriodStart int64    `json:"current_period_start"`
	CurrentPeriodEnd   int64    `json:"current_period_end"`
	UsageSince         moment   `json:"usage_since,omitempty" doc:"When a metered price was put on in mid-period."`
	Metadata           metadata `json:"metadata"`
}

type paymentSettings struct {
	SaveDefaultPaymentMethod string   `json:"save_default_payment_method" enum:"off,on_subscription"`
	_                        struct{} `ignored:"payment_method_options,payment_method_types"`
}

type trialSettings struct {
	EndBehavior struct {
		MissingPaymentMethod string   `json:"missing_payment_method" arg:"required" enum:"cancel,create_invoice,pause"`
		_                    struct{} `unmodelled:"billing_cycle_anchor"`
	} `json:"end_behavior" arg:"required"`
}

type cancellationNotes struct {
	Comment  nullable `json:"comment"`
	Feedback nullable `json:"feedback" enum:"customer_service,low_quality,missing_features,other,switched_service,too_complex,too_expensive,unused"`
	_        struct{} `ignored:"feedback_option"`
}

type cancellationDetails struct {
	cancellationNotes
	Reason nullable `json:"reason" enum:"cancellation_requested,payment_disputed,payment_failed"`
}

func (d *cancellationDetails) note(n cancellationNotes) {
	d.Comment, d.Feedback = cmp.Or(n.Comment, d.Comment), cmp.Or(n.Feedback, d.Feedback)
}

type pauseCollection struct {
	Behavior  string `json:"behavior" arg:"required" enum:"keep_as_draft,mark_uncollectible,void"`
	ResumesAt moment `json:"resumes_at"`
}

// pendingUpdate is a change that takes effect only if its invoice is paid.
type pendingUpdate struct {
	ExpiresAt          moment             `json:"expires_at"`
	BillingCycleAnchor moment             `json:"billing_cycle_anchor"`
	TrialEnd           moment             `json:"trial_end"`
	SubscriptionItems  []subscriptionItem `json:"subscription_items"`
}

var (
	subscriptions           = newCollection[subscription]("subscriptions", "subscription", "sub_")
	subscriptionsByCustomer = subscriptions.Index(func(s *subscription) string { return s.Customer })
	subscriptionsByStatus   = subscriptions.Index(func(s *subscription) string { return s.Status })
)

func newSubscription(b base, customerID string) subscription {
	sub := subscription{
		base: b, Status: active, Customer: customerID, CollectionMethod: chargeAutomatically, StartDate: b.Created, Discounts: []string{},
		BillingMode: billingMode{Type: classic},
		Items:       listOf[subscriptionItem]("/v1/subscription_items?subscription="+b.ID, nil), Metadata: metadata{},
	}
	sub.PaymentSettings.SaveDefaultPaymentMethod, sub.TrialSettings.EndBehavior.MissingPaymentMethod = "off", "create_invoice"
	return sub
}

func (s *subscription) ended() bool { return oneOf(s.Status, canceled, incompleteExpired) }

// cycle is the billing interval, which all of a subscription's items share.
func (s *subscription) cycle() recurring { return *s.Items.Data[0].Price.Recurring }

func (s *subscription) period() period { return period{s.CurrentPeriodStart, s.CurrentPeriodEnd} }

func (s *subscription) setPeriod(p period) {
	s.CurrentPeriodStart, s.CurrentPeriodEnd = p.Start, p.End
	s.Items.Data = slices.Clone(s.Items.Data)
	for i := range s.Items.Data {
		s.Items.Data[i].CurrentPeriodStart, s.Items.Data[i].CurrentPeriodEnd = p.Start, p.End
	}
	if s.CancelAtPeriodEnd {
		s.CancelAt = moment(p.End)
	}
}

func (s *subscription) restartCycle(at int64) {
	s.BillingCycleAnchor, s.PaidFor = at, nil
	s.setPeriod(s.cycle().periodAround(at, at))
}

func (s *subscription) startTrial(from, until int64) {
	s.Status, s.TrialStart, s.TrialEnd, s.BillingCycleAnchor = trialing, cmp.Or(s.TrialStart, moment(from)), moment(until), until
	s.setPeriod(period{int64(s.TrialStart), until})
}

// nextDeadline is when the clock must next look at the subscription, or zero.
func (s *subscription) nextDeadline() moment {
	switch {
	case s.ended():
		return 0
	case s.Status == incomplete:
		return moment(s.Created + paymentWindow)
	case s.Status == paused:
		return s.CancelAt
	}
	next := moment(s.CurrentPeriodEnd)
	for _, t := range []moment{s.CancelAt, valueOr(s.PendingUpdate, pendingUpdate{}).ExpiresAt, valueOr(s.PauseCollection, pauseCollection{}).ResumesAt} {
		if t != 0 {
			next = min(next, t)
		}
	}
	return next
}

// saveSubscription keeps a subscription's timers in step with it, and announces the change.
func saveSubscription(tx *kit.Tx, sub subscription) subscription {
	before, exists := subscriptions.Get(tx, sub.ID)
	announceWithdrawn(tx, before.Discounts, sub.Discounts)
	setTimer(tx, subscriptionHook, sub.ID, sub.nextDeadline())
	if sub.Status != trialing {
		tx.Unschedule(trialHook, sub.ID)
	} else if notice := sub.TrialEnd - moment(trialNotice); sub.TrialEnd != before.TrialEnd && (tx.Step() > 0 || notice > thisMoment(tx)) {
		setTimer(tx, trialHook, sub.ID, notice)
	}
	switch {
	case !exists:
		return subscriptions.save(tx, sub, "customer.subscription.created")
	case sub.Status == canceled && before.Status != canceled:
		return subscriptions.save(tx, sub, "customer.subscription.deleted")
	default:
		return subscriptions.update(tx, sub, "customer.subscription.updated")
	}
}

func warnOfTrialEnd(tx *kit.Tx, id string) {
	announce(tx, "customer.subscription.trial_will_end", subscriptions.at(tx, id), nil)
}

func endSubscription(tx *kit.Tx, sub subscription, reason nullable) subscription {
	if sub.Status == incomplete {
		sub = saveSubscription(tx, sub)
		voidLatestInvoice(tx, sub)
		return subscriptions.at(tx, sub.ID)
	}
	sub.Status, sub.EndedAt, sub.CanceledAt, sub.PendingUpdate = canceled, thisMoment(tx), cmp.Or(sub.CanceledAt, thisMoment(tx)), nil
	sub.CancellationDetails.Reason = reason
	for _, inv := range invoicesBySubscription.All(tx, sub.ID) {
		stopCollecting(tx, inv)
	}
	return saveSubscription(tx, sub)
}
