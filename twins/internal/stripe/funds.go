package stripe

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	fundsHook = "stripe_funds"
	// settlingTime is how long after its day a payment becomes available.
	settlingTime = 2 * day
	disputeFee   = 1500
)

// processingFee is Stripe's standard price in the US: 2.9% and 30 cents.
func processingFee(amount int64) int64 { return share(amount, 29, 1000) + 30 }

// fundsEntry is a balance transaction: one change to the account's own money. It only restates a charge, refund or
// dispute, so packs do not see it.
type fundsEntry struct {
	base
	Type        string   `json:"type" enum:"adjustment,charge,refund,refund_failure"`
	Category    string   `json:"reporting_category"`
	Source      nullable `json:"source"`
	Amount      int64    `json:"amount"`
	Fee         int64    `json:"fee"`
	Net         int64    `json:"net"`
	Currency    currency `json:"currency"`
	AvailableOn int64    `json:"available_on"`
	Description nullable `json:"description"`
}

// dailyFunds is the sum of what becomes available on one day, which keeps the balance quick to read.
type dailyFunds struct {
	Day      int64    `json:"day"`
	Currency currency `json:"currency"`
	Amount   int64    `json:"amount"`
}

func (d *dailyFunds) key() string { return strconv.FormatInt(d.Day, 10) + string(d.Currency) }

var (
	fundsEntries  = collection[fundsEntry]{kit.NewHiddenTable("stripe", "balance_transactions", keyOf[fundsEntry]), "balance_transaction", "txn_"}
	fundsBySource = fundsEntries.Index(func(e *fundsEntry) string { return string(e.Source) })
	fundsByDay    = kit.NewHiddenTable("stripe", "daily_funds", (*dailyFunds).key)
)

func fundsEntryID(sourceID, category string) string { return "txn_" + digest(sourceID+category, 14) }

func book(tx *kit.Tx, created int64, e fundsEntry) {
	e.Category = cmp.Or(e.Category, e.Type)
	e.base = base{cmp.Or(e.ID, fundsEntryID(string(e.Source), e.Category)), fundsEntries.object, created}
	if e.Net, e.AvailableOn = e.Amount-e.Fee, created-created%day; e.Type == "charge" {
		e.AvailableOn += settlingTime
	}
	fundsEntries.Put(tx, e)
	sum := dailyFunds{Day: e.AvailableOn, Currency: e.Currency}
	before, _ := fundsByDay.Get(tx, sum.key())
	sum.Amount = before.Amount + e.Net
	fundsByDay.Put(tx, sum)
	if before.Amount == 0 && sum.Day > now(tx) && tx.Step() > 0 {
		setTimer(tx, fundsHook, strconv.FormatInt(sum.Day, 10), moment(sum.Day))
	}
}

func bookCharge(tx *kit.Tx, c charge, at int64) {
	if c.Captured {
		book(tx, at, fundsEntry{
			Type: "charge", Source: nullable(c.ID), Amount: c.AmountCaptured, Fee: processingFee(c.AmountCaptured), Currency: c.Currency, Description: c.Description,
		})
	}
}

func bookRefund(tx *kit.Tx, r refund) {
	book(tx, r.Created, fundsEntry{Type: "refund", Source: nullable(r.ID), Amount: -r.Amount, Currency: r.Currency, Description: "REFUND FOR CHARGE"})
}

// bookDispute withdraws the money once a dispute is more than an inquiry, and returns it if the dispute is won.
func bookDispute(tx *kit.Tx, d dispute) {
	entry := fundsEntry{Type: "adjustment", Source: nullable(d.ID), Currency: d.Currency}
	switch booked := fundsBySource.Count(tx, d.ID); {
	case booked == 0 && !d.IsChargeRefundable:
		entry.Category, entry.Amount, entry.Fee, entry.Description = "dispute", -d.Amount, disputeFee, nullable("Chargeback withdrawal for "+d.Charge)
		book(tx, now(tx), entry)
	case booked == 1 && d.Status == won:
		entry.Category, entry.Amount, entry.Description = "dispute_reversal", d.Amount, nullable("Chargeback reversal for "+d.Charge)
		book(tx, now(tx), entry)
	}
}

func (p presenter) deriveFundsEntry(entry node) {
	entry.Set("status", "available").Set("fee_details", []any{})
	if number(entry, "available_on") > now(p.tx) {
		entry.Set("status", "pending")
	}
	if number(entry, "fee") != 0 {
		entry.Set("fee_details", []any{newNode(fields{
			"type": "stripe_fee", "amount": entry.Get("fee"), "currency": entry.Get("currency"), "application": nil, "description": "Stripe processing fees",
		})})
	}
}

func loadFundsSource(tx *kit.Tx, id string) (object, bool) {
	for _, load := range []loader{charges.load, refunds.load} {
		if source, found := load(tx, id); found {
			return source, true
		}
	}
	return disputes.load(tx, id)
}

type accountBalance struct {
	Object    string  `json:"object"`
	Available []funds `json:"available"`
	Pending   []funds `json:"pending"`
}

type funds struct {
	Amount      int64            `json:"amount"`
	Currency    currency         `json:"currency"`
	SourceTypes map[string]int64 `json:"source_types"`
}

func (accountBalance) IDs() []string { return nil }
func (b accountBalance) core() base  { return base{Object: b.Object} }

func currentBalance(tx *kit.Tx) accountBalance {
	available, pending := map[currency]int64{defaultCurrency: 0}, map[currency]int64{}
	for sum := range fundsByDay.Scan(tx, kit.Range{}) {
		if available[sum.Currency] += sum.Amount; sum.Day > now(tx) {
			available[sum.Currency] -= sum.Amount
			pending[sum.Currency] += sum.Amount
		}
	}
	b := accountBalance{Object: "balance"}
	for _, c := range slices.Sorted(maps.Keys(available)) {
		b.Available = append(b.Available, funds{available[c], c, map[string]int64{"card": available[c]}})
		b.Pending = append(b.Pending, funds{pending[c], c, map[string]int64{"card": pending[c]}})
	}
	return b
}

func announceFunds(tx *kit.Tx, _ string) {
	announceAside(tx, "balance.available", currentBalance(tx), nil)
}

const (
	accountID     = "acct_1ExampleAccount0"
	accountOpened = 1704067200
)

type account struct {
	base
	Type             string   `json:"type"`
	Country          string   `json:"country"`
	DefaultCurrency  currency `json:"default_currency"`
	Email            string   `json:"email"`
	ChargesEnabled   bool     `json:"charges_enabled"`
	PayoutsEnabled   bool     `json:"payouts_enabled"`
	DetailsSubmitted bool     `json:"details_submitted"`
	Capabilities     fields   `json:"capabilities"`
	BusinessProfile  fields   `json:"business_profile"`
	Settings         fields   `json:"settings"`
}

func getAccount(*kit.Tx, reading) (account, error) {
	const name = "Example Account"
	return account{
		base: base{accountID, "account", accountOpened}, Type: "standard", Country: "US", DefaultCurrency: defaultCurrency, Email: "owner@example.test",
		ChargesEnabled: true, PayoutsEnabled: true, DetailsSubmitted: true, Capabilities: fields{"card_payments": active},
		BusinessProfile: fields{"name": name, "url": "https://example.test", "support_email": "support@example.test"},
		Settings: fields{
			"dashboard": fields{"display_name": name, "timezone": "Etc/UTC"}, "branding": fields{}, "card_payments": fields{},
			"payments": fields{"statement_descriptor": "EXAMPLE ACCOUNT"},
		},
	}, nil
}

type fundsLookup struct {
	Transaction string `json:"transaction" arg:"required"`
	reading
}

type fundsFilter struct {
	listing
	Source   string   `json:"source" doc:"A charge, refund or dispute."`
	Type     string   `json:"type" doc:"Such as charge or refund."`
	Currency currency `json:"currency"`
	_        struct{} `unmodelled:"payout"`
}

var fundsOperations = []*kit.Operation{
	kit.Define(spec("stripe_get_account", kit.Read, "Get the Stripe account that the key belongs to.", "GET /v1/account"), getAccount),
	kit.Define(spec("stripe_get_balance", kit.Read, "Get the account's own money, available and pending.", "GET /v1/balance"),
		func(tx *kit.Tx, _ reading) (accountBalance, error) { return currentBalance(tx), nil }),
	kit.Define(spec("stripe_get_balance_transaction", kit.Read, "Get one change to the account's balance, with its fee.", "GET /v1/balance_transactions/{transaction}"),
		func(tx *kit.Tx, args fundsLookup) (fundsEntry, error) {
			return fundsEntries.find(tx, args.Transaction, inPath)
		}),
	kit.Define(spec("stripe_list_balance_transactions", kit.List, "List the changes to the account's balance, newest first.", "GET /v1/balance_transactions"),
		func(tx *kit.Tx, args fundsFilter) (list[fundsEntry], error) {
			return fundsEntries.page(tx, "/v1/balance_transactions", args.listing, func(e *fundsEntry) bool {
				return matches(args.Type, e.Type) && matches(string(args.Currency), e.Currency)
			}, by[fundsEntry]{fundsBySource, args.Source})
		}),
}

type fundsSeed struct {
	seeded
	Amount      signedAmount `json:"amount" arg:"required" doc:"Added to the account's available balance."`
	Currency    currency     `json:"currency"`
	Description nullable     `json:"description"`
}

func (s fundsSeed) sow(tx *kit.Tx, b base) error {
	book(tx, b.Created, fundsEntry{
		base: b, Type: "adjustment", Category: "other_adjustment", Amount: int64(s.Amount), Currency: cmp.Or(s.Currency, defaultCurrency), Description: s.Description,
	})
	return nil
}
