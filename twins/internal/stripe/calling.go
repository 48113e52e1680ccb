package stripe

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// around is what every call goes through: its headers and version, then its reply's wire form.
func around(tx *kit.Tx, op *kit.Operation, args kit.Arguments, handle func() (kit.Result, error)) (reply kit.Result, err error) {
	p, sent := presenter{tx: tx, version: callVersion(tx)}, kit.NodeOf(args.JSON)
	if len(op.Routes) > 0 && strings.HasPrefix(op.Routes[0], http.MethodPost) {
		tx.SetHeader("Stripe-Should-Retry", "false")
	}
	if err := cmp.Or(checkVersion(tx), checkHeaders(tx, child(sent, headersArgument)), checkParameters(namedVersion(tx), op, sent), checkFilters(sent)); err != nil {
		return nil, err
	}
	tx.SetHeader("Stripe-Version", p.version)
	flagPaymentOptions(tx, sent)
	answer := func() { reply, err = p.answer(op, sent, args.Tree, handle) }
	if op.Name == previewOperation {
		tx.Rehearse(answer)
	} else {
		answer()
	}
	rememberVersion(tx)
	return reply, err
}

func (p presenter) answer(op *kit.Operation, sent node, declared fields, handle func() (kit.Result, error)) (kit.Result, error) {
	result, err := handle()
	if refusal, ok := errors.AsType[*kit.Error](err); ok {
		refusal.Body = p.present(refusal.Body)
	}
	if err != nil {
		return nil, err
	}
	if subject, isObject := result.(object); isObject && op.Effect.Writes() {
		keepLabels(p.tx, subject.core(), sent)
	}
	body := p.present(result)
	paths, _ := declared["expand"].([]any)
	for _, path := range paths {
		if err := p.expand(body, fmt.Sprint(path)); err != nil {
			return nil, err
		}
	}
	return kit.Raw{Body: kit.Marshal(body), Returned: result.IDs()}, nil
}

// checkHeaders refuses a call that is meant for another account, which would otherwise land on this one.
func checkHeaders(tx *kit.Tx, headers node) error {
	for name, value := range headers.All() {
		namesAccount := name == "Stripe-Account" || name == "Stripe-Context"
		if namesAccount && value == accountID {
			continue
		}
		if tx.Unmodelled("the header " + name); namesAccount {
			refusal := invalid("account_invalid", "", fmt.Sprintf("The provided key does not have access to account '%v' (or that account does not exist).", value))
			refusal.Status = http.StatusForbidden
			return refusal
		}
	}
	return nil
}

// checkFilters keeps an empty filter from reading as no filter, which would list every customer's records.
func checkFilters(sent node) error {
	for _, name := range []string{"customer", "charge", "payment_intent", "invoice", "subscription"} {
		if sent.Get(name) == "" {
			return invalid("parameter_invalid_empty", name, fmt.Sprintf(
				"You passed an empty string for '%s', which cannot be unset. Remove it from the request or give it a value.", name))
		}
	}
	return nil
}
