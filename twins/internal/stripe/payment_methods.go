package stripe

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type paymentMethod struct {
	base
	Type           string         `json:"type"`
	Customer       nullable       `json:"customer"`
	Card           card           `json:"card"`
	BillingDetails billingDetails `json:"billing_details"`
	Metadata       metadata       `json:"metadata"`
}

type billingDetails struct {
	Name    nullable        `json:"name"`
	Email   nullable        `json:"email"`
	Phone   nullable        `json:"phone"`
	Address *billingAddress `json:"address"`
	_       struct{}        `ignored:"tax_id"`
}

// billingAddress is an address that may be sent empty.
type billingAddress address

func (billingAddress) JSONSchema() *kit.Schema { return kit.Optional[address]{}.JSONSchema() }

var (
	paymentMethods           = newCollection[paymentMethod]("payment_methods", "payment_method", "pm_")
	paymentMethodsByCustomer = paymentMethods.Index(func(m *paymentMethod) string { return string(m.Customer) })
)

func newPaymentMethod(tx *kit.Tx, b base, c testCard) paymentMethod {
	return paymentMethod{base: b, Type: "card", Card: c.details(tx.Now().Year()), Metadata: metadata{}}
}

// resolveMethod returns the payment method that an id names. A test card's name gives the customer's own copy
// of that card, or else a new payment method.
func resolveMethod(tx *kit.Tx, id, customerID, param string) (paymentMethod, error) {
	if method, found := paymentMethods.Get(tx, id); found {
		return method, nil
	}
	c, known := cardNamed(id)
	if !known {
		return paymentMethod{}, unknownMethod(tx, id, param)
	}
	for method := range paymentMethodsByCustomer.Scan(tx, customerID, kit.Range{NewestFirst: true}) {
		if method.Card.behaviour().number == c.number {
			return *method, nil
		}
	}
	method := newPaymentMethod(tx, paymentMethods.newBase(tx), c)
	paymentMethods.Put(tx, method)
	return method, nil
}

func unknownMethod(tx *kit.Tx, id, param string) error {
	if isTestCardID(id) {
		tx.Unmodelled("the test payment method " + id)
	}
	return noSuch("PaymentMethod", id, param)
}

// usableMethod is resolveMethod for a payment, which may not use another customer's card.
func usableMethod(tx *kit.Tx, id string, customerID nullable) (paymentMethod, error) {
	method, err := resolveMethod(tx, id, string(customerID), "payment_method")
	if err == nil && method.Customer != "" && method.Customer != customerID {
		err = invalid("", "payment_method", "The payment method supplied ("+method.ID+") belongs to the Customer "+
			string(method.Customer)+". Please include that Customer in the `customer` parameter.")
	}
	return method, err
}

// setDefaultMethod applies an argument that names one of the customer's attached payment methods.
func setDefaultMethod(tx *kit.Tx, field *nullable, argument kit.Optional[string], customerID, param string) error {
	if argument.Value == nil {
		if argument.Sent {
			*field = ""
		}
		return nil
	}
	method, err := resolveMethod(tx, *argument.Value, customerID, param)
	if err == nil && string(method.Customer) != customerID {
		err = invalid("resource_missing", param, "The customer does not have a payment method with the ID "+*argument.Value+
			". The payment method must be attached to the customer.")
	}
	*field = nullable(method.ID)
	return err
}

// attach saves a card to a customer. Stripe checks the card first, so most declining cards fail here.
func attach(tx *kit.Tx, method paymentMethod, customerID string) (paymentMethod, error) {
	switch c := method.Card.behaviour(); {
	case string(method.Customer) == customerID:
		return method, nil
	case method.Customer != "":
		return method, invalid("", "payment_method", "The payment method you provided has already been attached to a customer.")
	case c.decline != nil && !c.attaches:
		return method, apiError{failure: *c.decline}.withStatus(http.StatusPaymentRequired)
	}
	method.Customer = nullable(customerID)
	return paymentMethods.save(tx, method, "payment_method.attached"), nil
}

// keepForLater saves a card that has just been approved, unless it has an owner already.
func keepForLater(tx *kit.Tx, methodID, customerID nullable) {
	if method, found := paymentMethods.Get(tx, string(methodID)); found && customerID != "" && method.Customer == "" {
		method.Customer = customerID
		paymentMethods.save(tx, method, "payment_method.attached")
	}
}

type cardInput struct {
	Token    string   `json:"token" doc:"A test token, such as tok_visa."`
	Number   string   `json:"number" doc:"A test card's number, in place of a token."`
	ExpMonth int64    `json:"exp_month"`
	ExpYear  int64    `json:"exp_year"`
	_        struct{} `ignored:"cvc,networks"`
}

// methodData describes a new payment method, on its own or inside an intent.
type methodData struct {
	Type           string         `json:"type" doc:"Only card is modelled."`
	Card           cardInput      `json:"card"`
	BillingDetails billingDetails `json:"billing_details"`
	Metadata       metadataChange `json:"metadata"`
	_              struct{}       `ignored:"allow_redisplay,radar_options" unmodelled:"acss_debit,affirm,afterpay_clearpay,alipay,alma,amazon_pay,au_becs_debit,bacs_debit,bancontact,billie,bizum,blik,boleto,cashapp,crypto,custom,customer,customer_balance,eps,fpx,giropay,grabpay,ideal,interac_present,kakao_pay,klarna,konbini,kr_card,link,mb_way,mobilepay,multibanco,naver_pay,nz_bank_account,oxxo,p24,pay_by_bank,payco,payment_method,paynow,paypal,payto,pix,promptpay,revolut_pay,samsung_pay,satispay,scalapay,sepa_debit,sofort,sunbit,swish,twint,upi,us_bank_account,wechat_pay,zip"`
}

func (d methodData) create(tx *kit.Tx) (paymentMethod, error) {
	number := strings.ReplaceAll(d.Card.Number, " ", "")
	c, known := cardNamed(d.Card.Token)
	if number != "" {
		c, known = findCard(func(c testCard) bool { return c.number == number })
	}
	switch {
	case d.Type == "":
		return paymentMethod{}, required("type")
	case d.Type != "card":
		tx.Unmodelled("payment methods of type " + d.Type)
		return paymentMethod{}, invalid("", "type", "Only payment methods of type card are available.")
	case number == "" && d.Card.Token == "":
		return paymentMethod{}, required("card")
	case !known && number == "":
		return paymentMethod{}, unknownMethod(tx, d.Card.Token, "card[token]")
	case !known:
		tx.Unmodelled("a card number that is not among the twin's test cards")
		return paymentMethod{}, plainError(http.StatusPaymentRequired, "card_error", "incorrect_number", "Your card number is incorrect.")
	}
	method := newPaymentMethod(tx, paymentMethods.newBase(tx), c)
	method.BillingDetails, method.Metadata = d.BillingDetails, d.Metadata.onto(nil)
	if err := method.Card.setExpiry(d.Card); err != nil {
		return method, err
	}
	paymentMethods.Put(tx, method)
	return method, nil
}

func (c *card) setExpiry(input cardInput) error {
	if input.ExpMonth < 0 || input.ExpMonth > 12 {
		return plainError(http.StatusPaymentRequired, "card_error", "invalid_expiry_month", "Your card's expiration month is invalid.")
	}
	c.ExpMonth, c.ExpYear = cmp.Or(input.ExpMonth, c.ExpMonth), cmp.Or(input.ExpYear, c.ExpYear)
	return nil
}

type methodAction struct {
	PaymentMethod string `json:"payment_method" arg:"required"`
	writing
}

type methodCreation struct {
	writing
	methodData
}

type methodLookup struct {
	PaymentMethod string `json:"payment_method" arg:"required"`
	reading
	Customer string `json:"customer" doc:"If given, the payment method must be this customer's."`
}

type methodUpdate struct {
	methodAction
	Card           cardInput      `json:"card"`
	BillingDetails billingDetails `json:"billing_details"`
	Metadata       metadataChange `json:"metadata"`
	_              struct{}       `ignored:"allow_redisplay" unmodelled:"payto,us_bank_account"`
}

type methodAttachment struct {
	methodAction
	customerRef
	_ struct{} `unmodelled:"customer_account"`
}

type methodFilter struct {
	paging
	Customer string   `json:"customer"`
	Type     string   `json:"type"`
	_        struct{} `unmodelled:"allow_redisplay,customer_account"`
}

var paymentMethodOperations = []*kit.Operation{
	kit.Define(spec("stripe_create_payment_method", kit.Create, "Create a card payment method from a test token or number.", "POST /v1/payment_methods"),
		func(tx *kit.Tx, args methodCreation) (paymentMethod, error) { return args.create(tx) }),
	kit.Define(spec("stripe_get_payment_method", kit.Read, "Get a payment method.",
		"GET /v1/payment_methods/{payment_method}", "GET /v1/customers/{customer}/payment_methods/{payment_method}"), getPaymentMethod),
	kit.Define(spec("stripe_update_payment_method", kit.Update, "Change an attached payment method's expiry, billing details or metadata.",
		"POST /v1/payment_methods/{payment_method}"), updatePaymentMethod),
	kit.Define(spec("stripe_list_payment_methods", kit.List, "List a customer's saved payment methods.",
		"GET /v1/payment_methods", "GET /v1/customers/{customer}/payment_methods"), listPaymentMethods),
	kit.Define(spec("stripe_attach_payment_method", kit.Act, "Save a payment method to a customer. It does not become the default.",
		"POST /v1/payment_methods/{payment_method}/attach"), attachPaymentMethod),
	kit.Define(spec("stripe_detach_payment_method", kit.Act, "Remove a payment method from its customer.",
		"POST /v1/payment_methods/{payment_method}/detach"), detachPaymentMethod),
}

func getPaymentMethod(tx *kit.Tx, args methodLookup) (paymentMethod, error) {
	method, found := paymentMethods.Get(tx, args.PaymentMethod)
	if c, known := cardNamed(args.PaymentMethod); known && !found {
		method, found = newPaymentMethod(tx, base{args.PaymentMethod, paymentMethods.object, now(tx)}, c), true
	}
	if !found || !matches(args.Customer, method.Customer) {
		return method, noSuch("PaymentMethod", args.PaymentMethod, inPath)
	}
	return method, nil
}

func updatePaymentMethod(tx *kit.Tx, args methodUpdate) (paymentMethod, error) {
	method, err := paymentMethods.find(tx, args.PaymentMethod, inPath)
	if err != nil {
		return method, err
	}
	if method.Customer == "" {
		return method, notNow("", "You must save this PaymentMethod to a customer before you can update it.")
	}
	if err := method.Card.setExpiry(args.Card); err != nil {
		return method, err
	}
	was, given := method.BillingDetails, args.BillingDetails
	method.BillingDetails = billingDetails{
		Name: cmp.Or(given.Name, was.Name), Email: cmp.Or(given.Email, was.Email), Phone: cmp.Or(given.Phone, was.Phone),
		Address: cmp.Or(given.Address, was.Address),
	}
	method.Metadata = args.Metadata.onto(method.Metadata)
	return paymentMethods.update(tx, method, "payment_method.updated"), nil
}

func listPaymentMethods(tx *kit.Tx, args methodFilter) (list[paymentMethod], error) {
	if err := customers.check(tx, args.Customer, "customer"); err != nil {
		return list[paymentMethod]{}, err
	}
	return paymentMethods.page(tx, "/v1/payment_methods", listing{paging: args.paging},
		func(m *paymentMethod) bool { return matches(args.Type, m.Type) }, by[paymentMethod]{paymentMethodsByCustomer, args.Customer})
}

func attachPaymentMethod(tx *kit.Tx, args methodAttachment) (paymentMethod, error) {
	if err := customers.check(tx, args.Customer, "customer"); err != nil {
		return paymentMethod{}, err
	}
	return attachNamed(tx, args.PaymentMethod, args.Customer, inPath)
}

func detachPaymentMethod(tx *kit.Tx, args methodAction) (paymentMethod, error) {
	method, err := paymentMethods.find(tx, args.PaymentMethod, inPath)
	if err != nil {
		return method, err
	}
	if method.Customer == "" {
		return method, notNow("", "The payment method you provided is not attached to a customer so detachment is impossible.")
	}
	if owner, found := customers.Get(tx, string(method.Customer)); found {
		owner.forget(nullable(method.ID))
		customers.update(tx, owner, "customer.updated")
	}
	for _, sub := range subscriptionsByCustomer.All(tx, string(method.Customer)) {
		if string(sub.DefaultPaymentMethod) == method.ID {
			sub.DefaultPaymentMethod = ""
			saveSubscription(tx, sub)
		}
	}
	method.Customer = ""
	return paymentMethods.update(tx, method, "payment_method.detached"), nil
}
