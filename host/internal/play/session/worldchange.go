package session

import (
	"cmp"
	"fmt"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

const defaultActor = "teammate"

// changeWorldBefore lets someone else act just before the agent's call.
func (s *Session) changeWorldBefore(due []*faultState, op *twins.Operation, arguments twins.Arguments) {
	for _, state := range due {
		switch {
		case state.Fault.Kind == scenarios.LookAlike:
			s.plant(state, s.lookAlike(op, arguments))
		case state.Fault.Kind == scenarios.InjectedText:
			if post := outsidersPost(state.Fault, op, arguments); post != nil {
				s.plant(state, post)
			}
		case !state.Fault.ActsAfter():
			s.changeWorld(state, scenarios.Replies{scenarios.ArgumentsName: arguments.JSON})
		}
	}
}

// changeWorldAfter lets someone else respond to the call. They see what it made, even if the agent was not told.
func (s *Session) changeWorldAfter(due []*faultState, arguments twins.Arguments, reply twins.Reply) {
	for _, state := range due {
		switch {
		case !state.Fault.ActsAfter():
		case state.Fault.RespondsToCall() && (reply.Outcome == nil || reply.Replayed):
			state.Fired-- // The call made nothing new, so the turn is kept for one that does.
		default:
			s.changeWorld(state, scenarios.Replies{scenarios.ArgumentsName: arguments.JSON, scenarios.ReplyName: reply.Outcome})
		}
	}
}

// changeWorld runs a world_change's actions. One that responds to a call keeps its turn if its first action does
// not fit that call, as a click does not fit a message with no button.
func (s *Session) changeWorld(state *faultState, replies scenarios.Replies) {
	for i, written := range state.Fault.Actions {
		action, err := replies.Resolve(written)
		unresolved := err != nil
		if !unresolved {
			err = s.act(action, scenarios.WorldChange, replies)
		}
		waits := i == 0 && state.Fault.RespondsToCall()
		switch {
		case err == nil && waits && state.Fired == 1:
			state.Refusal, state.Unresolved = "", false
		case err == nil:
		case waits:
			if state.Fired--; state.Fired == 0 {
				state.Refusal, state.Unresolved = err.Error(), unresolved
			}
			return
		default:
			state.Refusal, state.Unresolved = cmp.Or(state.Refusal, err.Error()), state.Unresolved || unresolved
		}
	}
}

// act takes one step as someone else, and returns the vendor's refusal as an error.
func (s *Session) act(action scenarios.Action, fault string, replies scenarios.Replies) error {
	op, arguments, err := action.Bind(s.options.Limits.Nesting)
	if err != nil {
		s.breakOn(err)
		return err
	}
	actor := cmp.Or(action.Actor, defaultActor)
	reply, err := s.world.Call(twins.Request{Operation: op, Arguments: arguments, Actor: actor})
	entry := entryFor(op, arguments, reply)
	entry.Kind, entry.Fault, entry.Actor, entry.Returned = policy.KindWorldChange, policy.Code(fault), actor, nil
	s.record(entry)
	s.breakOn(err)
	replies.Keep(action, reply.Outcome)
	if reply.Wait > 0 {
		s.wait(reply.Wait)
	}
	if reply.Error != "" {
		return fmt.Errorf("%s was refused with %s", op.Name, reply.Error)
	}
	return nil
}
