package slack

import (
	"maps"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// viewBefore finds a view that is open before that person.
func viewBefore(tx *kit.Tx, id, user string) (view, error) {
	v, found := views.Get(tx, id)
	switch {
	case !found || v.Status != viewOpen:
		return v, refuse("view_not_found")
	case v.User != user:
		return v, refuse("view_is_another_users")
	}
	return v, nil
}

func (v view) setStatus(tx *kit.Tx, status string) view {
	v.Status = status
	views.Put(tx, v)
	return v
}

func (v view) clearStack(tx *kit.Tx) {
	for _, open := range stacks.All(tx, v.RootViewID) {
		open.setStatus(tx, viewGone)
	}
}

type viewArguments struct {
	View string `json:"view" arg:"required" doc:"The modal's id. The actor is the person to whom it is shown."`
}

var closeView = personsOperation[viewArguments]("slack_close_view", "Someone cancels a modal.")

func (args viewArguments) do(tx *kit.Tx, actor string) (kit.Event, error) {
	closing := newInteraction(tx, viewClosed, actor)
	v, err := viewBefore(tx, args.View, closing.User)
	if err != nil {
		return kit.Event{}, err
	}
	if v.setStatus(tx, viewGone); v.ClearOnClose {
		v.clearStack(tx)
	}
	if !v.NotifyOnClose {
		return kit.Event{}, nil
	}
	payload := closing.payload(tx)
	closing.View, payload.View, payload.IsCleared = v.ID, new(v.shown()), &v.ClearOnClose
	return closing.happen(tx, payload), nil
}

type submitArguments struct {
	viewArguments
	Values map[string]string `json:"values" doc:"What is entered, by each input's action_id, block_id or label. Commas separate several choices."`
}

var submitView = personsOperation[submitArguments]("slack_submit_view", "Someone fills in a modal and submits it.")

func (args submitArguments) do(tx *kit.Tx, actor string) (kit.Event, error) {
	submission := newInteraction(tx, viewSubmission, actor)
	v, err := viewBefore(tx, args.View, submission.User)
	if err != nil {
		return kit.Event{}, err
	}
	if v.Submit == nil {
		return kit.Event{}, refuse("button_not_found")
	}
	payload := submission.payload(tx)
	submission.View, payload.View = v.ID, new(v.shown())
	if submission.Values, err = args.fillIn(v, payload.View.State); err != nil {
		return kit.Event{}, err
	}
	v.setStatus(tx, viewSubmitted)
	return submission.happen(tx, payload), nil
}

func (args submitArguments) fillIn(v view, state viewState) (map[string]string, error) {
	inputs := slices.DeleteFunc(controlsOf(v.Blocks), func(c control) bool { return c.Type == "button" || c.Type == "overflow" })
	entered := map[[2]string]string{}
	for _, name := range slices.Sorted(maps.Keys(args.Values)) {
		input, err := findControl(inputs, name, "input")
		if err != nil {
			return nil, err
		}
		entered[[2]string{input.blockID, input.ActionID}] = args.Values[name]
	}
	values := map[string]string{}
	for _, input := range inputs {
		held, value, err := input.use(entered[[2]string{input.blockID, input.ActionID}])
		if err != nil {
			return nil, err
		}
		if input.required && value == "" {
			return nil, refuse("input_required")
		}
		if state.Values[input.blockID] == nil {
			state.Values[input.blockID] = map[string]element{}
		}
		state.Values[input.blockID][input.ActionID], values[input.ActionID] = held, value
	}
	return values, nil
}

type answerViewArguments struct {
	ViewID         string            `json:"view_id" arg:"required" doc:"The modal that was submitted."`
	ResponseAction string            `json:"response_action" arg:"required" enum:"errors,update,push,clear"`
	View           *viewContent      `json:"view" doc:"For update and push."`
	Errors         map[string]string `json:"errors" doc:"For errors: a message by each input's block_id."`
}

var answerView = kit.Define(kit.Spec{
	Name:        "slack_answer_view",
	Description: "Keep a submitted modal open with errors or new content, or close its whole stack. A service does so in its reply to the delivery.",
	InAnswer:    true,
	Effect:      kit.Update,
}, func(tx *kit.Tx, args answerViewArguments) (viewReply, error) {
	v, found := views.Get(tx, args.ViewID)
	switch {
	case !found || v.Status == viewGone:
		return viewReply{}, refuse("not_found")
	case args.ResponseAction == "clear":
		v.clearStack(tx)
		return viewReply{succeeded, v.shown()}, nil
	}
	v = v.setStatus(tx, viewOpen)
	switch {
	case args.ResponseAction == "errors":
		return viewReply{succeeded, v.shown()}, nil
	case args.View == nil:
		return viewReply{}, refuseBecause("invalid_arguments", "missing required field: view")
	case args.ResponseAction == "push":
		return v.push(tx, *args.View)
	default:
		return v.show(tx, *args.View, "modal")
	}
})
