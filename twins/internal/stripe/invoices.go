package stripe

import (
	"cmp"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// invoiceTerms are what creating and updating both take.
type invoiceTerms struct {
	writing
	AutoAdvance          *bool                  `json:"auto_advance" doc:"Let Stripe finalize and collect it by itself. False by default."`
	FinalizesAt          moment                 `json:"automatically_finalizes_at"`
	CollectionMethod     string                 `json:"collection_method" enum:"charge_automatically,send_invoice"`
	DaysUntilDue         *days                  `json:"days_until_due" doc:"With send_invoice, give this or due_date."`
	DueDate              moment                 `json:"due_date"`
	DefaultPaymentMethod kit.Optional[string]   `json:"default_payment_method"`
	Discounts            discountChoices        `json:"discounts"`
	Description          kit.Optional[nullable] `json:"description"`
	Footer               kit.Optional[nullable] `json:"footer"`
	Number               nullable               `json:"number"`
	Metadata             metadataChange         `json:"metadata"`
	AutomaticTax         automaticTax           `json:"automatic_tax"`
	_                    struct{}               `ignored:"account_tax_ids,custom_fields,effective_at,payment_settings,rendering,rendering_options,shipping_details,statement_descriptor" unmodelled:"application_fee_amount,default_source,default_tax_rates,issuer,on_behalf_of,shipping_cost,transfer_data"`
}

type automaticTax struct {
	Enabled bool     `json:"enabled" doc:"Only false is modelled."`
	_       struct{} `ignored:"address_collection_precision,liability"`
}

func (a automaticTax) flag(tx *kit.Tx) {
	if a.Enabled {
		tx.Unmodelled("automatic tax")
	}
}

func (t invoiceTerms) applyTo(tx *kit.Tx, inv *invoice) error {
	t.AutomaticTax.flag(tx)
	apply(&inv.Description, t.Description)
	apply(&inv.Footer, t.Footer)
	inv.Number, inv.Metadata = cmp.Or(t.Number, inv.Number), t.Metadata.onto(inv.Metadata)
	before := inv.Discounts
	err := cmp.Or(
		t.schedule(tx, inv),
		setDefaultMethod(tx, &inv.DefaultPaymentMethod, t.DefaultPaymentMethod, inv.Customer, "default_payment_method"),
		chooseDiscounts(tx, &inv.Discounts, t.Discounts, discount{Invoice: nullable(inv.ID)}, purchase{inv.Customer, inv.Currency, inv.Subtotal}),
	)
	redeem(tx, before, inv.Discounts)
	if inv.Status == draft {
		inv.total(tx)
	}
	return err
}

func (t invoiceTerms) schedule(tx *kit.Tx, inv *invoice) error {
	soon := moment(now(tx) + draftTime)
	inv.AutoAdvance = valueOr(t.AutoAdvance, inv.AutoAdvance || t.FinalizesAt != 0)
	inv.FinalizesAt = cmp.Or(t.FinalizesAt, inv.FinalizesAt, soon)
	inv.CollectionMethod = cmp.Or(t.CollectionMethod, inv.CollectionMethod)
	due := t.DueDate
	if t.DaysUntilDue != nil {
		due = moment(now(tx) + int64(*t.DaysUntilDue)*day)
	}
	if inv.CollectionMethod == sendInvoice {
		if inv.DueDate = cmp.Or(due, inv.DueDate); inv.DueDate == 0 {
			return invalid("parameter_missing", "days_until_due", "If sending an invoice to the customer, you must specify either due_date or days_until_due.")
		}
		return nil
	}
	if inv.DueDate = 0; valueOr(t.AutoAdvance, false) {
		inv.NextPaymentAttempt = cmp.Or(inv.NextPaymentAttempt, soon)
	}
	if due != 0 {
		return invalid("", "days_until_due", "You can only specify 'due_date' or 'days_until_due' if the invoice's collection method is 'send_invoice'.")
	}
	return nil
}

type invoiceRef struct {
	Invoice string `json:"invoice" arg:"required"`
}

type invoiceCreation struct {
	customerRef
	invoiceTerms
	Currency     currency `json:"currency"`
	Subscription string   `json:"subscription" doc:"Bill this subscription's pending items."`
	PendingItems string   `json:"pending_invoice_items_behavior" enum:"exclude,include" doc:"Whether to take in the customer's pending invoice items. exclude by default."`
	_            struct{} `unmodelled:"customer_account,from_invoice"`
}

type invoiceLookup struct {
	invoiceRef
	reading
}

type invoiceUpdate struct {
	invoiceRef
	invoiceTerms
}

type invoiceFilter struct {
	customerListing
	Subscription     string    `json:"subscription"`
	Status           string    `json:"status" enum:"draft,open,paid,uncollectible,void"`
	CollectionMethod string    `json:"collection_method" enum:"charge_automatically,send_invoice"`
	DueDate          timeRange `json:"due_date"`
}

type invoiceLinesFilter struct {
	invoiceRef
	paging
}

type invoicePaymentFilter struct {
	listing
	Invoice string `json:"invoice" doc:"Give this or payment."`
	Payment struct {
		Type          string   `json:"type" enum:"payment_intent,payment_record"`
		PaymentIntent string   `json:"payment_intent"`
		_             struct{} `unmodelled:"payment_record"`
	} `json:"payment"`
	Status string `json:"status" enum:"canceled,open,paid"`
}

var invoiceOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_invoice", kit.Create, "Create a draft invoice. Add invoice items to it, then finalize, pay or send it.",
		"POST /v1/invoices"), createInvoice),
	kit.Define(spec("stripe_get_invoice", kit.Read, "Get an invoice. Expand payments.data.payment.payment_intent to see why a payment failed.",
		"GET /v1/invoices/{invoice}"),
		func(tx *kit.Tx, args invoiceLookup) (invoice, error) { return invoices.find(tx, args.Invoice, inPath) }),
	kit.Define(spec("stripe_update_invoice", kit.Update, "Change an invoice. Once it is finalized, its amounts and terms are fixed.",
		"POST /v1/invoices/{invoice}"), updateInvoice),
	kit.Define(spec("stripe_delete_invoice", kit.Delete, "Delete a one-off draft invoice.", "DELETE /v1/invoices/{invoice}"), deleteInvoice),
	kit.Define(spec("stripe_list_invoices", kit.List, "List invoices, newest first.", "GET /v1/invoices"), listInvoices),
	kit.Define(spec("stripe_list_invoice_lines", kit.List, "List an invoice's lines.", "GET /v1/invoices/{invoice}/lines"), listInvoiceLines),
	kit.Define(spec("stripe_list_invoice_payments", kit.List, "Find the payment of an invoice, or the invoice of a payment.",
		"GET /v1/invoice_payments"), listInvoicePayments),
}

func createInvoice(tx *kit.Tx, args invoiceCreation) (invoice, error) {
	c, err := customers.find(tx, args.Customer, "customer")
	sub := subscriptions.at(tx, args.Subscription)
	if err := cmp.Or(err, checkOwner(args.Subscription, sub.Customer, c.ID, "subscription")); err != nil {
		return invoice{}, err
	}
	inv := newInvoice(invoices.newBase(tx), c, cmp.Or(args.Currency, sub.Currency, currency(c.Currency), defaultCurrency))
	inv.Subscription, inv.Parent = nullable(sub.ID), parentOf(sub.ID, sub.Metadata)
	var items []invoiceItem
	if args.PendingItems == "include" || (args.PendingItems == "" && callVersion(tx) < pendingItemsOptIn) || sub.ID != "" {
		items = pendingItems(tx, inv, func(item invoiceItem) bool { return matches(sub.ID, item.Subscription) })
	}
	for _, item := range items {
		inv.addItem(tx, item)
	}
	if !args.Discounts.Sent {
		inv.Discounts = orCustomers(tx, nil, c.ID)
	}
	inv.total(tx)
	if err := args.applyTo(tx, &inv); err != nil {
		return inv, err
	}
	return storeDraft(tx, inv, items), nil
}

// checkOwner refuses an optional id whose object is missing or is another customer's.
func checkOwner(id, owner, customerID, param string) error {
	if id != "" && owner != customerID {
		return noSuch(param, id, param)
	}
	return nil
}

func updateInvoice(tx *kit.Tx, args invoiceUpdate) (invoice, error) {
	inv, err := invoices.find(tx, args.Invoice, inPath)
	changesTerms := args.CollectionMethod != "" || args.DaysUntilDue != nil || args.DueDate != 0 || args.Discounts.Sent || args.Number != ""
	if err == nil && inv.Status != draft && changesTerms {
		return inv, notEditable(inv)
	}
	if err := cmp.Or(err, args.applyTo(tx, &inv)); err != nil {
		return inv, err
	}
	return storeInvoice(tx, inv), nil
}

func notEditable(inv invoice) error {
	return notNow("invoice_not_editable", "Invoice "+inv.ID+" is "+inv.Status+", and only a draft can be changed in this way.")
}

func deleteInvoice(tx *kit.Tx, args invoiceLookup) (deleted, error) {
	inv, err := invoices.find(tx, args.Invoice, inPath)
	switch {
	case err != nil:
		return deleted{}, err
	case inv.Status != draft:
		return deleted{}, notNow("invoice_not_editable", "You can only delete draft invoices.")
	case inv.BillingReason != "manual":
		return deleted{}, notNow("", "You can't delete invoices created by subscriptions.")
	}
	for _, item := range itemsByInvoice.All(tx, inv.ID) {
		invoiceItems.remove(tx, item, "invoiceitem.deleted")
	}
	tx.Unschedule(invoiceHook, inv.ID)
	return invoices.remove(tx, inv, "invoice.deleted"), nil
}

func listInvoices(tx *kit.Tx, args invoiceFilter) (list[invoice], error) {
	return invoices.page(tx, "/v1/invoices", args.listing, func(inv *invoice) bool {
		return matches(args.Customer, inv.Customer) && matches(args.Status, inv.Status) &&
			matches(args.CollectionMethod, inv.CollectionMethod) && args.DueDate.holds(int64(inv.DueDate))
	}, by[invoice]{invoicesBySubscription, args.Subscription}, by[invoice]{invoicesByCustomer, args.Customer}, by[invoice]{invoicesByStatus, args.Status})
}

func listInvoiceLines(tx *kit.Tx, args invoiceLinesFilter) (list[lineItem], error) {
	if strings.HasPrefix(args.Invoice, previewPrefix) {
		tx.Unmodelled("listing the lines of a preview")
	}
	inv, err := invoices.find(tx, args.Invoice, inPath)
	if err != nil {
		return inv.Lines, err
	}
	return pageWithin(tx, inv.Lines, args.paging)
}

func listInvoicePayments(tx *kit.Tx, args invoicePaymentFilter) (list[invoicePayment], error) {
	if args.Invoice == "" && args.Payment.PaymentIntent == "" {
		tx.Unmodelled("listing invoice payments with no invoice or payment")
	}
	payments := paymentsOf(tx, cmp.Or(args.Invoice, string(paymentIntents.at(tx, args.Payment.PaymentIntent).Invoice)))
	for _, p := range payments.Data {
		if !matches(args.Status, p.Status) || !matches(args.Payment.PaymentIntent, p.Payment.PaymentIntent) || !args.Created.holds(p.Created) {
			payments.Data = payments.Data[:0]
		}
	}
	return pageWithin(tx, payments, args.paging)
}
