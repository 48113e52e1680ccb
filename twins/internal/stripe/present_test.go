package stripe_test

import (
	"testing"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

// A new customer's reply takes a shorter way out than a listed one.
func TestCustomerReadsTheSameEitherWay(t *testing.T) {
	w := twintest.New(t, "{}")
	created := w.Do("stripe_create_customer", `{"name": "Example Customer", "metadata": {"object": "price"}, "address": {"country": "DE"}}`)
	wrapped := created
	wrapped.Body = []byte(`{"customer":` + string(created.Body) + "}")
	w.Expect(w.Do("stripe_list_customers", "{}"), "data.0", wrapped.Get("customer"))
}
