package stripe

import (
	"github.com/twincheck/twincheck/twins/internal/kit"
)

type balanceTransaction struct {
	base
	Customer      string   `json:"customer"`
	Type          string   `json:"type" enum:"adjustment,applied_to_invoice,credit_note,initial,invoice_too_small,unapplied_from_invoice"`
	Amount        int64    `json:"amount" doc:"Negative is a credit to the customer."`
	Currency      currency `json:"currency"`
	EndingBalance int64    `json:"ending_balance"`
	Description   nullable `json:"description"`
	Invoice       nullable `json:"invoice"`
	CreditNote    nullable `json:"credit_note"`
	Metadata      metadata `json:"metadata"`
}

var (
	balanceTransactions = newCollection[balanceTransaction]("customer_balance_transactions", "customer_balance_transaction", "cbtxn_")
	balancesByCustomer  = balanceTransactions.Index(func(t *balanceTransaction) string { return t.Customer })
	balancesByCurrency  = balanceTransactions.Index(func(t *balanceTransaction) string { return t.Customer + " " + string(t.Currency) })
)

// balanceIn is a customer's balance in one currency. The customer object shows only that of its own currency.
func balanceIn(tx *kit.Tx, customerID string, c currency) int64 {
	last, _ := balancesByCurrency.Last(tx, customerID+" "+string(c))
	return last.EndingBalance
}

func adjustBalance(tx *kit.Tx, t balanceTransaction) balanceTransaction {
	if t.ID == "" {
		t.base = balanceTransactions.newBase(tx)
	}
	t.EndingBalance = balanceIn(tx, t.Customer, t.Currency) + t.Amount
	t.Metadata = metadataChange{}.onto(t.Metadata)
	balanceTransactions.Put(tx, t)
	if c, found := customers.Get(tx, t.Customer); found && matches(string(c.Currency), t.Currency) {
		c.Balance, c.Currency = t.EndingBalance, currencyOrNull(t.Currency)
		customers.update(tx, c, "customer.updated")
	}
	return t
}

type balanceAdjustment struct {
	customerRef
	writing
	Amount      signedAmount   `json:"amount" arg:"required" doc:"In the minor unit. Negative credits the customer; positive adds to what they owe."`
	Currency    currency       `json:"currency" arg:"required"`
	Description nullable       `json:"description"`
	Metadata    metadataChange `json:"metadata"`
}

type balanceRef struct {
	customerRef
	Transaction string `json:"transaction" arg:"required"`
}

func (r balanceRef) find(tx *kit.Tx) (balanceTransaction, error) {
	t := balanceTransactions.at(tx, r.Transaction)
	if t.ID == "" || t.Customer != r.Customer {
		return t, noSuch(balanceTransactions.object, r.Transaction, inPath)
	}
	return t, nil
}

type balanceLookup struct {
	balanceRef
	reading
}

type balanceUpdate struct {
	balanceRef
	writing
	Description kit.Optional[nullable] `json:"description"`
	Metadata    metadataChange         `json:"metadata"`
}

type balanceFilter struct {
	customerRef
	listing
	Invoice string `json:"invoice"`
}

var balanceOperations = []*kit.Operation{
	kit.Define(movingMoney(spec("stripe_create_customer_balance_transaction", kit.Create,
		"Credit or debit a customer's balance, which goes towards their next invoice.",
		"POST /v1/customers/{customer}/balance_transactions")), createBalanceTransaction),
	kit.Define(spec("stripe_get_customer_balance_transaction", kit.Read, "Get one change to a customer's balance.",
		"GET /v1/customers/{customer}/balance_transactions/{transaction}"),
		func(tx *kit.Tx, args balanceLookup) (balanceTransaction, error) { return args.find(tx) }),
	kit.Define(spec("stripe_update_customer_balance_transaction", kit.Update, "Change a balance transaction's description or metadata.",
		"POST /v1/customers/{customer}/balance_transactions/{transaction}"), updateBalanceTransaction),
	kit.Define(spec("stripe_list_customer_balance_transactions", kit.List, "List the changes to a customer's balance, newest first.",
		"GET /v1/customers/{customer}/balance_transactions"), listBalanceTransactions),
}

func createBalanceTransaction(tx *kit.Tx, args balanceAdjustment) (balanceTransaction, error) {
	if _, err := customers.find(tx, args.Customer, inPath); err != nil {
		return balanceTransaction{}, err
	}
	return adjustBalance(tx, balanceTransaction{
		Customer: args.Customer, Type: "adjustment", Amount: int64(args.Amount), Currency: args.Currency,
		Description: args.Description, Metadata: args.Metadata.onto(nil),
	}), nil
}

func updateBalanceTransaction(tx *kit.Tx, args balanceUpdate) (balanceTransaction, error) {
	t, err := args.find(tx)
	if err != nil {
		return t, err
	}
	apply(&t.Description, args.Description)
	t.Metadata = args.Metadata.onto(t.Metadata)
	balanceTransactions.Put(tx, t)
	return t, nil
}

func listBalanceTransactions(tx *kit.Tx, args balanceFilter) (list[balanceTransaction], error) {
	if _, err := customers.find(tx, args.Customer, inPath); err != nil {
		return list[balanceTransaction]{}, err
	}
	return balanceTransactions.page(tx, "/v1/customers/"+args.Customer+"/balance_transactions", args.listing,
		func(t *balanceTransaction) bool { return matches(args.Invoice, t.Invoice) }, by[balanceTransaction]{balancesByCustomer, args.Customer})
}

// creditBalances is a customer's credit in each currency, which Stripe shows with the sign turned round.
func creditBalances(tx *kit.Tx, customerID string) fields {
	credits := fields{}
	for t := range balancesByCustomer.Scan(tx, customerID, kit.Range{}) {
		credits[string(t.Currency)] = -t.EndingBalance
	}
	return credits
}
