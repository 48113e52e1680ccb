package stripe

import (
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The states of an invoice, and the ways to collect one.
const (
	draft         = "draft"
	open          = "open"
	paid          = "paid"
	void          = "void"
	uncollectible = "uncollectible"

	chargeAutomatically = "charge_automatically"
	sendInvoice         = "send_invoice"
)

type invoice struct {
	base
	Status               string           `json:"status" enum:"draft,open,paid,void,uncollectible"`
	Number               nullable         `json:"number"`
	Customer             string           `json:"customer"`
	CustomerName         nullable         `json:"customer_name"`
	CustomerEmail        nullable         `json:"customer_email"`
	Subscription         nullable         `json:"subscription" doc:"In replies, only for API versions before Basil. See parent."`
	PaymentIntent        nullable         `json:"payment_intent" doc:"In replies, only for API versions before Basil. Expand payments."`
	Parent               *invoiceParent   `json:"parent"`
	BillingReason        string           `json:"billing_reason" enum:"manual,subscription_create,subscription_cycle,subscription_update,subscription_threshold,subscription,quote_accept,automatic_pending_invoice_item_invoice,upcoming"`
	CollectionMethod     string           `json:"collection_method" enum:"charge_automatically,send_invoice"`
	DefaultPaymentMethod nullable         `json:"default_payment_method"`
	Currency             currency         `json:"currency"`
	Lines                list[lineItem]   `json:"lines"`
	Subtotal             int64            `json:"subtotal"`
	Discounts            []string         `json:"discounts"`
	TotalDiscountAmounts []discountAmount `json:"total_discount_amounts"`
	Total                int64            `json:"total"`
	StartingBalance      int64            `json:"starting_balance"`
	EndingBalance        *int64           `json:"ending_balance"`
	AmountDue            int64            `json:"amount_due"`
	AmountPaid           int64            `json:"amount_paid"`
	AmountPaidOffStripe  int64            `json:"amount_paid_off_stripe"`
	AmountRemaining      int64            `json:"amount_remaining"`
	CreditedBeforePaid   int64            `json:"pre_payment_credit_notes_amount"`
	CreditedAfterPaid    int64            `json:"post_payment_credit_notes_amount"`
	Attempted            bool             `json:"attempted"`
	AttemptCount         int64            `json:"attempt_count"`
	AutoAdvance          bool             `json:"auto_advance"`
	FinalizesAt          moment           `json:"automatically_finalizes_at"`
	NextPaymentAttempt   moment           `json:"next_payment_attempt"`
	DueDate              moment           `json:"due_date"`
	PeriodStart          int64            `json:"period_start"`
	PeriodEnd            int64            `json:"period_end"`
	StatusTransitions    transitions      `json:"status_transitions"`
	Description          nullable         `json:"description"`
	Footer               nullable         `json:"footer"`
	Metadata             metadata         `json:"metadata"`
}

type transitions struct {
	FinalizedAt           moment `json:"finalized_at"`
	PaidAt                moment `json:"paid_at"`
	VoidedAt              moment `json:"voided_at"`
	MarkedUncollectibleAt moment `json:"marked_uncollectible_at"`
}

// invoiceParent is how an invoice or an invoice item names its subscription.
type invoiceParent struct {
	Type    string        `json:"type"`
	Details parentDetails `json:"subscription_details"`
}

type parentDetails struct {
	Subscription string   `json:"subscription"`
	Item         string   `json:"subscription_item,omitempty"`
	Metadata     metadata `json:"metadata,omitzero"`
}

func parentOf(subscriptionID string, m metadata) *invoiceParent {
	if subscriptionID == "" {
		return nil
	}
	return &invoiceParent{"subscription_details", parentDetails{Subscription: subscriptionID, Metadata: m}}
}

type lineItem struct {
	ID              string           `json:"id"`
	Object          string           `json:"object"`
	Invoice         string           `json:"invoice"`
	Subtotal        int64            `json:"subtotal"`
	DiscountAmounts []discountAmount `json:"discount_amounts"`
	Parent          lineParent       `json:"parent"`
	billable
}

func (l lineItem) IDs() []string { return []string{l.ID} }
func (l lineItem) core() base    { return base{ID: l.ID, Object: l.Object} }

// billable is what an invoice item has in common with the line that it becomes.
type billable struct {
	Amount       int64    `json:"amount"`
	Currency     currency `json:"currency"`
	Quantity     int64    `json:"quantity"`
	Pricing      *pricing `json:"pricing"`
	Period       period   `json:"period"`
	Discountable bool     `json:"discountable"`
	Discounts    []string `json:"discounts,omitempty"`
	Description  nullable `json:"description"`
	Metadata     metadata `json:"metadata"`
}

type lineParent struct {
	Type             string      `json:"type"`
	InvoiceItem      *lineSource `json:"invoice_item_details"`
	SubscriptionItem *lineSource `json:"subscription_item_details"`
}

type lineSource struct {
	InvoiceItem      nullable       `json:"invoice_item"`
	SubscriptionItem string         `json:"subscription_item,omitempty"`
	Subscription     nullable       `json:"subscription"`
	Proration        bool           `json:"proration"`
	Credited         *creditedLines `json:"credited_items,omitempty"`
}

// creditedLines are the lines whose unused time a proration gives back.
type creditedLines struct {
	Invoice string   `json:"invoice"`
	Lines   []string `json:"invoice_line_items"`
}

type pricing struct {
	Type              string       `json:"type"`
	Details           priceDetails `json:"price_details"`
	UnitAmountDecimal string       `json:"unit_amount_decimal"`
}

type priceDetails struct {
	Price   string `json:"price"`
	Product string `json:"product"`
}

func priced(p price, quantity int64, over period) billable {
	return billable{
		Amount: p.cost(quantity), Currency: p.Currency, Quantity: quantity, Period: over, Discountable: true, Metadata: metadata{},
		Pricing: &pricing{"price_details", priceDetails{p.ID, p.Product}, p.decimal()},
	}
}

var (
	invoices               = newCollection[invoice]("invoices", "invoice", "in_")
	invoicesByCustomer     = invoices.Index(func(i *invoice) string { return i.Customer })
	invoicesBySubscription = invoices.Index(func(i *invoice) string { return string(i.Subscription) })
	invoicesByStatus       = invoices.Index(func(i *invoice) string { return i.Status })
)

func newInvoice(b base, c customer, cur currency) invoice {
	return invoice{
		base: b, Status: draft, Customer: c.ID, CustomerName: c.Name, CustomerEmail: c.Email, BillingReason: "manual",
		CollectionMethod: chargeAutomatically, Currency: cur, Lines: listOf[lineItem]("/v1/invoices/"+b.ID+"/lines", nil),
		Discounts: []string{}, PeriodStart: b.Created, PeriodEnd: b.Created, Metadata: metadata{},
	}
}

func (inv *invoice) addLine(tx *kit.Tx, what billable, parent lineParent) {
	line := lineItem{ID: newID(tx, "il_"), Object: "line_item", Invoice: inv.ID, Parent: parent, billable: what}
	inv.Lines.Data = append(slices.Clip(inv.Lines.Data), line)
}

func (inv *invoice) addItem(tx *kit.Tx, item invoiceItem) {
	inv.addLine(tx, item.billable, lineParent{
		Type: "invoice_item_details",
		InvoiceItem: &lineSource{
			InvoiceItem: nullable(item.ID), Subscription: item.Subscription, SubscriptionItem: valueOr(item.Parent, invoiceParent{}).Details.Item,
			Proration: item.Proration, Credited: item.Credited,
		},
	})
}

func (l lineItem) comesFrom(itemID string) bool {
	return l.Parent.InvoiceItem != nil && string(l.Parent.InvoiceItem.InvoiceItem) == itemID
}

// total works out a draft's amounts from its lines, its discounts and the customer's balance.
func (inv *invoice) total(tx *kit.Tx) {
	lines := slices.Clone(inv.Lines.Data)
	inv.Lines.Data, inv.Subtotal, inv.TotalDiscountAmounts = lines, 0, []discountAmount{}
	for i, line := range lines {
		lines[i].Subtotal, lines[i].DiscountAmounts = line.Amount, []discountAmount{}
		inv.Subtotal += line.Amount
		for _, id := range line.Discounts {
			inv.TotalDiscountAmounts = append(inv.TotalDiscountAmounts, spreadDiscount(discounts.at(tx, id), lines[i:i+1]))
		}
	}
	onLines := sumOf(inv.TotalDiscountAmounts)
	for _, id := range inv.Discounts {
		inv.TotalDiscountAmounts = append(inv.TotalDiscountAmounts, spreadDiscount(discounts.at(tx, id), lines))
	}
	inv.Total = inv.Subtotal - sumOf(inv.TotalDiscountAmounts)
	inv.Subtotal -= onLines
	inv.StartingBalance = balanceIn(tx, inv.Customer, inv.Currency)
	inv.AmountDue = max(inv.Total+inv.StartingBalance, 0)
	inv.AmountRemaining = inv.AmountDue
}

func (inv *invoice) payable() bool { return oneOf(inv.Status, open, uncollectible) }

// worthCharging is false for an amount too small for a card. Stripe carries that over to the next invoice.
func (inv *invoice) worthCharging() bool { return inv.AmountDue >= inv.Currency.minimum() }
