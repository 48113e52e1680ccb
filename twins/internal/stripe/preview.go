package stripe

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	// previewOperation makes the changes that it is asked about, reads the invoice off them, and is then undone.
	previewOperation = "stripe_preview_invoice"
	previewPrefix    = "upcoming_"
	upcomingRoute    = "GET /v1/invoices/upcoming"
)

type previewDetails struct {
	Items              []itemChange           `json:"items" doc:"Changes to the subscription's items, or those of a new one."`
	ProrationBehavior  string                 `json:"proration_behavior" enum:"always_invoice,create_prorations,none"`
	ProrationDate      moment                 `json:"proration_date"`
	BillingCycleAnchor anchorChoice           `json:"billing_cycle_anchor"`
	TrialEnd           *trialEnd              `json:"trial_end"`
	CancelAtPeriodEnd  *bool                  `json:"cancel_at_period_end"`
	CancelAt           kit.Optional[cancelAt] `json:"cancel_at"`
	CancelNow          bool                   `json:"cancel_now"`
	BillingMode        billingMode            `json:"billing_mode"`
	Metadata           metadataChange         `json:"metadata"`
	_                  struct{}               `unmodelled:"billing_schedules,default_tax_rates,pause,resume_at,start_date,trial_from_plan"`
}

type previewItem struct {
	itemDetails
	Currency currency `json:"currency"`
	_        struct{} `unmodelled:"invoiceitem"`
}

type previewRequest struct {
	reading
	Customer     string                 `json:"customer"`
	Subscription string                 `json:"subscription" doc:"Preview this subscription's next invoice."`
	Details      previewDetails         `json:"subscription_details" doc:"An update to try out. Nothing is changed."`
	InvoiceItems []previewItem          `json:"invoice_items"`
	Discounts    discountChoices        `json:"discounts"`
	Coupon       kit.Optional[nullable] `json:"coupon" doc:"Only before API version 2025-03-31."`
	Currency     currency               `json:"currency"`
	Mode         string                 `json:"preview_mode" enum:"next,recurring" doc:"Only next is modelled."`
	AutomaticTax automaticTax           `json:"automatic_tax"`
	_            struct{}               `ignored:"customer_details,upcoming" unmodelled:"customer_account,issuer,on_behalf_of,schedule,schedule_details"`
}

var previewOperations = []*kit.Operation{
	kit.Define(spec(previewOperation, kit.Read, "See the next invoice of a subscription, as it is or after a change, without making the change.",
		"POST /v1/invoices/create_preview"), previewInvoice),
}

// upcomingAdapter serves the route that previews had before Basil, whose subscription_details could be given flat.
var upcomingAdapter = kit.Adapter{
	Route: upcomingRoute, Description: "Preview an invoice, before API version 2025-03-31.",
	Serve: func(r kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
		tree, refusal := decode(nil, r)
		if refusal != nil {
			return refusal.Reply()
		}
		arguments, details := fields{"upcoming": true}, fields{}
		for name, value := range tree {
			if detail, flat := strings.CutPrefix(name, "subscription_"); flat && detail != "details" {
				details[detail], arguments["subscription_details"] = value, details
			} else {
				arguments[name] = value
			}
		}
		return gateway.Call(previewOperation, arguments)
	},
}

func (args previewRequest) check(tx *kit.Tx) error {
	if args.AutomaticTax.flag(tx); args.Mode == "recurring" {
		tx.Unmodelled("a preview_mode of recurring")
	}
	current, describesNone := callVersion(tx) >= basil, args.Subscription == "" && len(args.Details.Items) == 0
	switch {
	case current && kit.NodeOf(tx.Sent()).Get("upcoming") == true:
		return plainError(http.StatusNotFound, invalidRequest, "", "The Upcoming Invoice API has been removed. Use the Create Preview Invoice API.")
	case describesNone && args.Customer == "":
		return invalid("", "", "You must either provide a `customer` or a `subscription` to preview an invoice.")
	case describesNone && current && len(args.InvoiceItems) == 0:
		return invalid("", "", "You must provide at least one of: `subscription`, `subscription_details.items`, or `invoice_items`.")
	}
	return cmp.Or(customers.check(tx, args.Customer, "customer"), subscriptions.check(tx, args.Subscription, "subscription"))
}

func previewInvoice(tx *kit.Tx, args previewRequest) (invoice, error) {
	if err := args.check(tx); err != nil {
		return invoice{}, err
	}
	sub := subscriptions.at(tx, args.Subscription)
	if args.Customer = cmp.Or(args.Customer, sub.Customer); args.Customer == "" {
		args.Customer = customers.save(tx, newCustomer(customers.newBase(tx)), "customer.created").ID
	}
	if sub.ID == "" && len(args.Details.Items) == 0 && callVersion(tx) < basil {
		sub = nextToRenew(tx, args.Customer)
	}
	args.Discounts = soleDiscount{Coupon: args.Coupon}.or(args.Discounts)
	err := checkOwner(args.Subscription, sub.Customer, args.Customer, "subscription")
	for _, extra := range args.InvoiceItems {
		_, itemErr := createItem(tx, itemCreation{customerRef: customerRef{args.Customer}, itemDetails: extra.itemDetails, Currency: cmp.Or(extra.Currency, sub.Currency)})
		err = cmp.Or(err, itemErr)
	}
	if err != nil {
		return invoice{}, err
	}
	inv, err := args.next(tx, sub)
	if err == nil && len(inv.Lines.Data) == 0 {
		err = plainError(http.StatusNotFound, invalidRequest, "invoice_upcoming_none", "No upcoming invoices for customer: "+args.Customer)
	}
	return inv.asPreview(), err
}

func nextToRenew(tx *kit.Tx, customerID string) (next subscription) {
	for _, sub := range subscriptionsByCustomer.All(tx, customerID) {
		if !sub.ended() && (next.ID == "" || sub.CurrentPeriodEnd < next.CurrentPeriodEnd) {
			next = sub
		}
	}
	return next
}

// next makes the change, and returns the invoice that it causes at once, or else the one that follows.
func (args previewRequest) next(tx *kit.Tx, sub subscription) (invoice, error) {
	if sub.ID == "" && len(args.Details.Items) == 0 {
		return createInvoice(tx, invoiceCreation{
			customerRef: customerRef{args.Customer}, invoiceTerms: invoiceTerms{Discounts: args.Discounts}, Currency: args.Currency, PendingItems: "include",
		})
	}
	if sub.ended() {
		return invoice{}, nil
	}
	after, err := args.change(tx, sub)
	switch {
	case err != nil:
		return invoice{}, err
	case after.LatestInvoice != sub.LatestInvoice:
		return invoices.at(tx, string(after.LatestInvoice)), nil
	case after.ended():
		return invoice{}, nil
	case after.CancelAt != 0 && int64(after.CancelAt) <= after.CurrentPeriodEnd:
		return finalBill(tx, after, int64(after.CancelAt)).invoice, nil
	}
	b, _ := renewal(tx, after)
	b.Created, b.NextPaymentAttempt = b.PeriodEnd, moment(b.PeriodEnd+draftTime)
	return b.invoice, nil
}

func (args previewRequest) change(tx *kit.Tx, sub subscription) (subscription, error) {
	d := args.Details
	terms := subscriptionTerms{
		collecting: collecting{Behavior: "default_incomplete"}, TrialEnd: d.TrialEnd, CancelAtPeriodEnd: d.CancelAtPeriodEnd, CancelAt: d.CancelAt,
		ProrationBehavior: d.ProrationBehavior, Discounts: args.Discounts, Metadata: d.Metadata,
	}
	switch {
	case sub.ID == "":
		creation := subscriptionCreation{
			customerRef: customerRef{args.Customer}, subscriptionTerms: terms, BillingCycleAnchor: d.BillingCycleAnchor.at, BillingMode: d.BillingMode, Currency: args.Currency,
		}
		for _, item := range d.Items {
			creation.Items = append(creation.Items, item.itemChoice)
		}
		return createSubscription(tx, creation)
	case d.BillingCycleAnchor.at != 0:
		tx.Unmodelled("previewing a billing_cycle_anchor at a given time")
	case d.CancelNow:
		return cancelSubscription(tx, subscriptionCancellation{
			subscriptionLookup: subscriptionLookup{subscriptionRef: subscriptionRef{sub.ID}}, Prorate: d.ProrationBehavior != "none", InvoiceNow: true,
		})
	}
	return updateSubscription(tx, subscriptionUpdate{
		subscriptionRef: subscriptionRef{sub.ID}, subscriptionTerms: terms, Items: d.Items, BillingCycleAnchor: d.BillingCycleAnchor, ProrationDate: d.ProrationDate,
	})
}

// asPreview is the invoice as it stood before it was finalized.
func (inv *invoice) asPreview() invoice {
	shown := *inv
	shown.ID, shown.Status, shown.BillingReason, shown.Number, shown.PaymentIntent = previewPrefix+inv.ID, draft, "upcoming", "", ""
	shown.StatusTransitions, shown.Attempted, shown.AttemptCount, shown.AutoAdvance, shown.FinalizesAt = transitions{}, false, 0, false, 0
	owed := inv.Total + inv.StartingBalance
	shown.AmountDue, shown.AmountRemaining, shown.AmountPaid, shown.EndingBalance = max(owed, 0), max(owed, 0), 0, new(min(owed, 0))
	shown.Lines = listOf("/v1/invoices/"+shown.ID+"/lines", inv.Lines.Data)
	for i := range shown.Lines.Data {
		shown.Lines.Data[i].Invoice = shown.ID
	}
	return shown
}
