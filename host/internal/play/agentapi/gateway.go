package agentapi

import (
	"context"
	"errors"

	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/twins"
)

// gateway lets an adapter make calls. If the reply to any is lost, so is the adapter's.
type gateway struct {
	ctx        context.Context
	twin       *twins.Twin
	call       vendorCall
	maxNesting int
	lost       bool
	// unavailable means that a call could not be stored, which the adapter must not pass off as an answer.
	unavailable bool
}

func (g *gateway) Call(operation string, arguments map[string]any) twins.Reply {
	return g.Perform(twins.FindOperation(operation), arguments, twins.Envelope{})
}

func (g *gateway) Look(read func(*twins.Tx)) {
	g.unavailable = errors.Is(g.call.session.Look(read), session.ErrUnavailable) || g.unavailable
}

func (g *gateway) Perform(op *twins.Operation, tree map[string]any, envelope twins.Envelope) twins.Reply {
	arguments := op.Bind(tree, g.maxNesting)
	arguments.Envelope = envelope
	reply := g.call.session.Call(g.ctx, op, arguments, g.call.baseURL)
	g.lost = g.lost || reply.Lost
	g.unavailable = g.unavailable || session.IsUnavailable(reply)
	return reply
}

func (g *gateway) Unmodelled(what string) {
	g.unavailable = session.IsUnavailable(g.call.session.Unmodelled(g.twin, what)) || g.unavailable
}
