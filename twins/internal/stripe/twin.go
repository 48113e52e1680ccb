// Package stripe is the Stripe twin.
package stripe

import "github.com/twincheck/twincheck/twins/internal/kit"

// Twin is the Stripe twin.
var Twin = kit.Register(&kit.Twin{Name: "stripe", Title: "Stripe"})
