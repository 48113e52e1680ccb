package twins

import "github.com/twincheck/twincheck/twins/internal/kit"

// The types of a delivery to a service. Each is documented in the kit.
//
//nolint:revive // An alias needs no second comment.
type (
	Attempt = kit.Attempt
	Answer  = kit.Answer
	Outcome = kit.Outcome
	Socket  = kit.Socket
)

// SocketOf is the WebSocket over which a service can take the twin's events, or nil.
func SocketOf(twin *Twin) *Socket {
	if twin.Webhooks == nil {
		return nil
	}
	return twin.Webhooks.Socket
}
