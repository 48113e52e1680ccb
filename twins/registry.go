package twins

import (
	"github.com/twincheck/twincheck/twins/internal/commerce"
	"github.com/twincheck/twincheck/twins/internal/github"
	"github.com/twincheck/twincheck/twins/internal/sandbox"
	"github.com/twincheck/twincheck/twins/internal/slack"
	"github.com/twincheck/twincheck/twins/internal/stripe"
)

var registered = []*Twin{stripe.Twin, slack.Twin, github.Twin, sandbox.Twin, commerce.Twin, commerce.Shopify, commerce.Amazon}
