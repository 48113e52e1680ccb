// Package slack is the Slack twin.
package slack

import "github.com/twincheck/twincheck/twins/internal/kit"

// Twin is the Slack twin.
var Twin = kit.Register(&kit.Twin{Name: "slack", Title: "Slack"})
