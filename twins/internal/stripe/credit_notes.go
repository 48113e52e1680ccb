package stripe

import (
	"cmp"
	"fmt"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type creditNote struct {
	base
	Status             string           `json:"status" enum:"issued,void"`
	Type               string           `json:"type" enum:"pre_payment,post_payment"`
	Number             string           `json:"number"`
	Customer           string           `json:"customer"`
	Invoice            string           `json:"invoice"`
	Amount             int64            `json:"amount"`
	Currency           currency         `json:"currency"`
	Lines              list[creditLine] `json:"lines"`
	PrePaymentAmount   int64            `json:"pre_payment_amount"`
	PostPaymentAmount  int64            `json:"post_payment_amount"`
	Refunds            []creditRefund   `json:"refunds"`
	BalanceTransaction nullable         `json:"customer_balance_transaction"`
	OutOfBandAmount    *unsignedAmount  `json:"out_of_band_amount"`
	Reason             nullable         `json:"reason" enum:"duplicate,fraudulent,order_change,product_unsatisfactory"`
	Memo               nullable         `json:"memo"`
	VoidedAt           moment           `json:"voided_at"`
	Metadata           metadata         `json:"metadata"`
}

type creditRefund struct {
	Refund         string   `json:"refund" arg:"required"`
	AmountRefunded int64    `json:"amount_refunded"`
	_              struct{} `ignored:"type" unmodelled:"payment_record_refund"`
}

var (
	creditNotes           = newCollection[creditNote]("credit_notes", "credit_note", "cn_")
	creditNotesByCustomer = creditNotes.Index(func(n *creditNote) string { return n.Customer })
	creditNotesByInvoice  = creditNotes.Index(func(n *creditNote) string { return n.Invoice })
)

type creditTerms struct {
	Invoice         string           `json:"invoice" arg:"required" doc:"An open or paid invoice."`
	Amount          unsignedAmount   `json:"amount" doc:"The total, in the minor unit. Give this or lines."`
	Lines           []creditLineSpec `json:"lines"`
	RefundAmount    unsignedAmount   `json:"refund_amount" doc:"On a paid invoice: the part to refund to the card."`
	CreditAmount    unsignedAmount   `json:"credit_amount" doc:"On a paid invoice: the part to credit to the customer's balance."`
	OutOfBandAmount *unsignedAmount  `json:"out_of_band_amount" doc:"On a paid invoice: the part given back outside Stripe."`
	Refunds         []creditRefund   `json:"refunds" doc:"On a paid invoice: refunds already made, to count towards it."`
	Reason          nullable         `json:"reason" enum:"duplicate,fraudulent,order_change,product_unsatisfactory"`
	Memo            nullable         `json:"memo"`
	Metadata        metadataChange   `json:"metadata"`
}

// draft checks the terms against the invoice. It changes no object.
func (t creditTerms) draft(tx *kit.Tx, b base, inv invoice) (creditNote, error) {
	n := creditNote{
		base: b, Status: "issued", Type: "pre_payment", Customer: inv.Customer, Invoice: inv.ID, Currency: inv.Currency,
		Number: fmt.Sprintf("%s-CN-%02d", inv.Number, creditNotesByInvoice.Count(tx, inv.ID)+1), Refunds: []creditRefund{},
		OutOfBandAmount: t.OutOfBandAmount, Reason: t.Reason, Memo: t.Memo, Metadata: t.Metadata.onto(nil),
	}
	room := inv.Total - inv.CreditedBeforePaid - inv.CreditedAfterPaid
	if inv.payable() {
		room = min(room, inv.AmountRemaining)
	} else if inv.Status != paid {
		return n, notNow("", "A credit note needs an invoice that is open, uncollectible or paid. This invoice is "+inv.Status+".")
	}
	if err := cmp.Or(n.addLines(tx, t, inv), n.linkRefunds(tx, t.Refunds, inv)); err != nil {
		return n, err
	}
	if n.PrePaymentAmount = n.Amount; inv.Status == paid {
		n.Type, n.PrePaymentAmount, n.PostPaymentAmount = "post_payment", 0, n.Amount
	}
	givenBack := int64(t.RefundAmount + t.CreditAmount + valueOr(t.OutOfBandAmount, 0))
	for _, linked := range n.Refunds {
		givenBack += linked.AmountRefunded
	}
	switch {
	case n.Amount < 1 || n.Amount > room:
		return n, invalid("", "amount", "The credit note's amount must be positive, and at most what is left to credit on the invoice ("+
			inv.Currency.format(max(room, 0))+").")
	case givenBack != n.PostPaymentAmount:
		return n, invalid("", "amount", "The sum of refunds, refund_amount, credit_amount and out_of_band_amount must equal the part "+
			"of the credit note that was already paid ("+inv.Currency.format(n.PostPaymentAmount)+").")
	}
	return n, nil
}

func (n *creditNote) linkRefunds(tx *kit.Tx, links []creditRefund, inv invoice) error {
	for _, linked := range links {
		r := refunds.at(tx, linked.Refund)
		linked.AmountRefunded = cmp.Or(linked.AmountRefunded, r.Amount)
		if r.ID == "" || r.PaymentIntent != inv.PaymentIntent || linked.AmountRefunded < 0 || linked.AmountRefunded > r.Amount {
			return noSuch("refund of that amount on this invoice", linked.Refund, "refunds")
		}
		n.Refunds = append(n.Refunds, linked)
	}
	return nil
}

func (t creditTerms) issue(tx *kit.Tx, b base) (creditNote, error) {
	inv, err := invoices.find(tx, t.Invoice, "invoice")
	if err != nil {
		return creditNote{}, err
	}
	n, err := t.draft(tx, b, inv)
	if err != nil {
		return n, err
	}
	if t.RefundAmount > 0 {
		r, err := issueRefund(tx, refundTerms{paymentRef: paymentRef{PaymentIntent: string(inv.PaymentIntent)}, Amount: new(int64(t.RefundAmount))})
		if err != nil {
			return n, err
		}
		n.Refunds = append(n.Refunds, creditRefund{Refund: r.ID, AmountRefunded: r.Amount})
	}
	if t.CreditAmount > 0 {
		n.BalanceTransaction = nullable(adjustBalance(tx, balanceTransaction{
			Customer: n.Customer, Type: "credit_note", Amount: -int64(t.CreditAmount), Currency: n.Currency, CreditNote: nullable(n.ID),
		}).ID)
	}
	creditNotes.save(tx, n, "credit_note.created")
	inv.CreditedAfterPaid += n.PostPaymentAmount
	lowerAmountDue(tx, inv, n.PrePaymentAmount)
	return n, nil
}

// lowerAmountDue stores the invoice with a credit taken off it and off its payment. A negative one is put back.
func lowerAmountDue(tx *kit.Tx, inv invoice, credit int64) {
	inv.CreditedBeforePaid += credit
	inv.AmountDue -= credit
	inv.AmountRemaining -= credit
	if inv.payable() && inv.AmountRemaining == 0 {
		markPaid(tx, inv)
		return
	}
	if p := paymentIntents.at(tx, string(inv.PaymentIntent)); unfinished(p.Status) {
		p.Amount = inv.AmountRemaining
		paymentIntents.Put(tx, p)
	}
	storeInvoice(tx, inv)
}

type creditNoteRef struct {
	CreditNote string `json:"credit_note" arg:"required"`
}

type creditNoteCreation struct {
	writing
	creditTerms
	Refund string   `json:"refund" doc:"In place of refunds, before API version 2025-03-31."`
	_      struct{} `ignored:"effective_at,email_type" unmodelled:"shipping_cost"`
}

type creditNoteLookup struct {
	creditNoteRef
	reading
}

type creditNoteAction struct {
	creditNoteRef
	writing
}

type creditNoteUpdate struct {
	creditNoteAction
	Memo     kit.Optional[nullable] `json:"memo"`
	Metadata metadataChange         `json:"metadata"`
}

type creditNoteFilter struct {
	customerListing
	Invoice string `json:"invoice"`
}

type creditLinesFilter struct {
	creditNoteRef
	paging
}

var creditNoteOperations = []*kit.Operation{
	kit.Define(movingMoney(spec("stripe_create_credit_note", kit.Create,
		"Lower what is due on an open invoice, or give back part of a paid one as a refund or as credit.", "POST /v1/credit_notes")),
		func(tx *kit.Tx, args creditNoteCreation) (creditNote, error) {
			if args.Refund != "" {
				args.Refunds = append(args.Refunds, creditRefund{Refund: args.Refund})
			}
			return args.issue(tx, creditNotes.newBase(tx))
		}),
	kit.Define(spec("stripe_get_credit_note", kit.Read, "Get a credit note.", "GET /v1/credit_notes/{credit_note}"),
		func(tx *kit.Tx, args creditNoteLookup) (creditNote, error) {
			return creditNotes.find(tx, args.CreditNote, inPath)
		}),
	kit.Define(spec("stripe_update_credit_note", kit.Update, "Change a credit note's memo or metadata.", "POST /v1/credit_notes/{credit_note}"), updateCreditNote),
	kit.Define(spec("stripe_void_credit_note", kit.Act, "Take back a credit note on an invoice that is still unpaid.",
		"POST /v1/credit_notes/{credit_note}/void"), voidCreditNote),
	kit.Define(spec("stripe_list_credit_notes", kit.List, "List credit notes, newest first.", "GET /v1/credit_notes"),
		func(tx *kit.Tx, args creditNoteFilter) (list[creditNote], error) {
			return creditNotes.page(tx, "/v1/credit_notes", args.listing, func(n *creditNote) bool { return matches(args.Customer, n.Customer) },
				by[creditNote]{creditNotesByInvoice, args.Invoice}, by[creditNote]{creditNotesByCustomer, args.Customer})
		}),
	kit.Define(spec("stripe_list_credit_note_lines", kit.List, "List a credit note's lines.", "GET /v1/credit_notes/{credit_note}/lines"),
		func(tx *kit.Tx, args creditLinesFilter) (list[creditLine], error) {
			n, err := creditNotes.find(tx, args.CreditNote, inPath)
			if err != nil {
				return n.Lines, err
			}
			return pageWithin(tx, n.Lines, args.paging)
		}),
}

func updateCreditNote(tx *kit.Tx, args creditNoteUpdate) (creditNote, error) {
	n, err := creditNotes.find(tx, args.CreditNote, inPath)
	if err != nil {
		return n, err
	}
	apply(&n.Memo, args.Memo)
	n.Metadata = args.Metadata.onto(n.Metadata)
	return creditNotes.update(tx, n, "credit_note.updated"), nil
}

func voidCreditNote(tx *kit.Tx, args creditNoteAction) (creditNote, error) {
	n, err := creditNotes.find(tx, args.CreditNote, inPath)
	inv := invoices.at(tx, n.Invoice)
	switch {
	case err != nil:
		return n, err
	case n.Status == void || !inv.payable():
		return n, notNow("", "You can only void an issued credit note on an invoice that is still unpaid.")
	}
	lowerAmountDue(tx, inv, -n.PrePaymentAmount)
	n.Status, n.VoidedAt = void, thisMoment(tx)
	return creditNotes.save(tx, n, "credit_note.voided"), nil
}

type creditNoteSeed struct {
	seeded
	creditTerms
}

func (s creditNoteSeed) sow(tx *kit.Tx, b base) error {
	_, err := s.issue(tx, b)
	return cmp.Or(invoices.refer(tx, s.Invoice, "invoice"), err)
}
