package stripe

import (
	"github.com/twincheck/twincheck/twins/internal/kit"
)

type balanceTransaction struct {
	base
	Customer      string   `json:"customer"`
	Type          string   `json:"type"`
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
		c.Balance, c.Currency = t.EndingBalance, nullable(t.Currency)
		customers.update(tx, c, "customer.updated")
	}
	return t
}
