package stripe

import (
	"cmp"
	"slices"
	"strings"
)

// testCard is one of Stripe's test cards. Each name works after pm_card_ and after tok_.
type testCard struct {
	names, number, brand string
	// decline is how every payment fails. Such a card cannot be attached either, unless attaches is set.
	decline  *failure
	attaches bool
	// authenticates asks for 3D Secure on every payment; with onlyOnSession, off-session payments skip it.
	authenticates, onlyOnSession bool
	// dispute is the status of the dispute that follows a payment.
	dispute, disputeReason string
	// refundsEnd is the status that a refund takes later.
	refundsEnd string
}

func declined(code, declineCode, message string) *failure {
	return &failure{Type: "card_error", Code: code, DeclineCode: declineCode, Message: message}
}

const cardWasDeclined = "Your card was declined."

var (
	genericDecline         = declined("card_declined", "generic_decline", cardWasDeclined)
	authenticationRequired = declined("authentication_required", "authentication_required", cardWasDeclined+" This transaction requires authentication.")
	noCard                 = declined("missing", "", "Cannot charge a customer that has no active card")
)

var testCards = []testCard{
	{names: "visa us bypassPending", number: "4242424242424242"},
	{names: "visa_debit", number: "4000056655665556"},
	{names: "mastercard", number: "5555555555554444", brand: "mastercard"},
	{names: "amex", number: "378282246310005", brand: "amex"},
	{names: "discover", number: "6011111111111117", brand: "discover"},
	{names: "visa_chargeDeclined chargeDeclined", number: "4000000000000002", decline: genericDecline},
	{
		names: "visa_chargeDeclinedInsufficientFunds chargeDeclinedInsufficientFunds", number: "4000000000009995",
		decline: declined("card_declined", "insufficient_funds", "Your card has insufficient funds."),
	},
	{names: "visa_chargeDeclinedLostCard chargeDeclinedLostCard", number: "4000000000009987", decline: declined("card_declined", "lost_card", cardWasDeclined)},
	{names: "visa_chargeDeclinedStolenCard chargeDeclinedStolenCard", number: "4000000000009979", decline: declined("card_declined", "stolen_card", cardWasDeclined)},
	{names: "chargeDeclinedFraudulent radarBlock", number: "4100000000000019", decline: declined("card_declined", "fraudulent", cardWasDeclined)},
	{
		names: "chargeDeclinedExpiredCard visa_chargeDeclinedExpiredCard", number: "4000000000000069",
		decline: declined("expired_card", "expired_card", "Your card has expired."),
	},
	{
		names: "chargeDeclinedIncorrectCvc visa_chargeDeclinedIncorrectCvc", number: "4000000000000127",
		decline: declined("incorrect_cvc", "incorrect_cvc", "Your card's security code is incorrect."),
	},
	{
		names: "chargeDeclinedProcessingError visa_chargeDeclinedProcessingError", number: "4000000000000119",
		decline: declined("processing_error", "processing_error", "An error occurred while processing your card. Try again in a little bit."),
	},
	{names: "chargeCustomerFail", number: "4000000000000341", decline: genericDecline, attaches: true},
	{names: "authenticationRequired", number: "4000002760003184", authenticates: true},
	{names: "threeDSecure2Required threeDSecureRequired", number: "4000000000003220", authenticates: true},
	{names: "authenticationRequiredOnSetup", number: "4000002500003155", authenticates: true, onlyOnSession: true},
	{names: "createDispute", number: "4000000000000259", dispute: "needs_response", disputeReason: "fraudulent"},
	{names: "createDisputeProductNotReceived", number: "4000000000002685", dispute: "needs_response", disputeReason: "product_not_received"},
	{names: "createDisputeInquiry", number: "4000000000001976", dispute: "warning_needs_response", disputeReason: "fraudulent"},
	{names: "refundFail", number: "4000000000005126", refundsEnd: "failed"},
	{names: "pendingRefund", number: "4000000000007726", refundsEnd: succeeded},
}

func findCard(fits func(testCard) bool) (testCard, bool) {
	if i := slices.IndexFunc(testCards, fits); i >= 0 {
		return testCards[i], true
	}
	return testCard{}, false
}

func isTestCardID(id string) bool {
	return strings.HasPrefix(id, "pm_card_") || strings.HasPrefix(id, "tok_")
}

func cardNamed(id string) (testCard, bool) {
	name := strings.TrimPrefix(strings.TrimPrefix(id, "pm_card_"), "tok_")
	return findCard(func(c testCard) bool { return isTestCardID(id) && slices.Contains(strings.Fields(c.names), name) })
}

func testCardIDs() (ids []string) {
	for _, c := range testCards {
		for name := range strings.FieldsSeq(c.names) {
			ids = append(ids, "pm_card_"+name)
		}
	}
	return ids
}

type card struct {
	Brand       string `json:"brand"`
	Last4       string `json:"last4"`
	ExpMonth    int64  `json:"exp_month"`
	ExpYear     int64  `json:"exp_year"`
	Funding     string `json:"funding"`
	Country     string `json:"country"`
	Fingerprint string `json:"fingerprint"`
}

func (c testCard) details(thisYear int) card {
	details := card{
		Brand: cmp.Or(c.brand, "visa"), Last4: c.number[len(c.number)-4:], ExpMonth: 12, ExpYear: int64(thisYear) + 3,
		Funding: "credit", Country: "US", Fingerprint: digest(c.number, 16),
	}
	if strings.HasSuffix(c.names, "_debit") {
		details.Funding = "debit"
	}
	return details
}

// behaviour finds the test card again. No two have the same last four digits.
func (c card) behaviour() testCard {
	found, _ := findCard(func(t testCard) bool { return c.Last4 != "" && strings.HasSuffix(t.number, c.Last4) })
	return found
}

func (c testCard) challenges(offSession bool) bool {
	return c.authenticates && (!c.onlyOnSession || !offSession)
}
