package slack

import (
	"bytes"
	"cmp"
	"fmt"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// viewContent is a view as an app writes it.
type viewContent struct {
	Type            string      `json:"type" arg:"required" enum:"modal,home"`
	Title           *textObject `json:"title,omitempty" doc:"A modal's title: up to 24 characters of plain_text."`
	Submit          *textObject `json:"submit,omitempty" doc:"The submit button, which a modal with inputs must have."`
	Close           *textObject `json:"close,omitempty"`
	Blocks          []element   `json:"blocks" arg:"required" doc:"Up to 100 Block Kit blocks."`
	CallbackID      string      `json:"callback_id"`
	PrivateMetadata string      `json:"private_metadata" doc:"Up to 3,000 characters, which come back with the submission."`
	ExternalID      string      `json:"external_id"`
	NotifyOnClose   bool        `json:"notify_on_close"`
	ClearOnClose    bool        `json:"clear_on_close"`
}

// The statuses of a view. One that was submitted is gone, unless the app's answer keeps it.
const (
	viewOpen      = "open"
	viewSubmitted = "submitted"
	viewGone      = "closed"
)

// view is a modal or a Home tab. One person sees it.
type view struct {
	ID     string `json:"id"`
	User   string `json:"user"`
	Status string `json:"status" enum:"open,submitted,closed"`
	viewContent
	Hash           string `json:"hash"`
	RootViewID     string `json:"root_view_id"`
	PreviousViewID string `json:"previous_view_id,omitempty"`
}

var (
	views           = kit.NewTable("slack", "views", func(v *view) string { return v.ID })
	viewsByExternal = views.Index(func(v *view) string { return v.ExternalID })
	// stacks hold the modals that are open on top of each other, by the first one's id.
	stacks = views.Index(func(v *view) string {
		if v.Status != viewOpen {
			return ""
		}
		return v.RootViewID
	})
	homes = views.Index(func(v *view) string {
		if v.Type != "home" {
			return ""
		}
		return v.User
	})
)

const (
	mostViewBlocks   = 100
	tallestStack     = 3
	longestViewLabel = 24
	longestViewData  = 3000
)

func (c viewContent) flaw(wantedType string) string {
	for _, label := range []*textObject{c.Title, c.Submit, c.Close} {
		if label != nil {
			if flaw := textFlaw(kit.Marshal(label), longestViewLabel, "plain_text"); flaw != "" {
				return "title, submit and close: " + flaw
			}
		}
	}
	hasInput := false
	for _, b := range c.Blocks {
		hasInput = hasInput || b["type"] == "input"
	}
	switch {
	case c.Type != wantedType:
		return "the view's type must be " + wantedType
	case c.Type == "modal" && c.Title == nil:
		return "missing required field: title"
	case c.Type == "modal" && hasInput && c.Submit == nil:
		return "must define `submit` to use an input block"
	case utf8.RuneCountInString(c.PrivateMetadata) > longestViewData:
		return fmt.Sprintf("private_metadata must have at most %d characters", longestViewData)
	}
	return blocksFlaw(c.Blocks, mostViewBlocks)
}

// show stores the view with new content.
func (v view) show(tx *kit.Tx, content viewContent, wantedType string) (viewReply, error) {
	if flaw := content.flaw(wantedType); flaw != "" {
		return viewReply{}, refuseBecause("invalid_arguments", flaw)
	}
	if other, taken := viewsByExternal.Last(tx, content.ExternalID); taken && other.ID != v.ID && other.Status == viewOpen {
		return viewReply{}, refuse("duplicate_external_id")
	}
	if bytes.Contains(kit.Marshal(content.Blocks), []byte(`"response_url_enabled":true`)) {
		tx.Unmodelled("response_url_enabled")
	}
	if v.ID == "" {
		v.ID, v.Status = tx.NewID("V0", kit.Base36, 9), viewOpen
	}
	v.viewContent, v.RootViewID = content, cmp.Or(v.RootViewID, v.ID)
	v.Hash = tx.NewID("", kit.Base62, 8)
	views.Put(tx, v)
	return viewReply{succeeded, v.shown()}, nil
}

func (v view) push(tx *kit.Tx, content viewContent) (viewReply, error) {
	if stacks.Count(tx, v.RootViewID) >= tallestStack {
		return viewReply{}, refuse("push_limit_reached")
	}
	return view{User: v.User, RootViewID: v.RootViewID, PreviousViewID: v.ID}.show(tx, content, "modal")
}

type viewState struct {
	// Values are by block_id, then action_id.
	Values map[string]map[string]element `json:"values"`
}

func emptyState() viewState { return viewState{map[string]map[string]element{}} }

type shownView struct {
	ID     string `json:"id"`
	TeamID string `json:"team_id"`
	AppID  string `json:"app_id"`
	BotID  string `json:"bot_id"`
	viewContent
	State          viewState `json:"state"`
	Hash           string    `json:"hash"`
	RootViewID     string    `json:"root_view_id"`
	PreviousViewID string    `json:"previous_view_id,omitempty"`
}

func (v view) shown() shownView {
	return shownView{v.ID, teamID, appID, botID, v.viewContent, emptyState(), v.Hash, v.RootViewID, v.PreviousViewID}
}

type viewReply struct {
	success
	View shownView `json:"view"`
}

func (r viewReply) IDs() []string { return []string{r.View.ID} }

type triggeredView struct {
	TriggerID string      `json:"trigger_id" doc:"From the click or the slash command. It works once."`
	View      viewContent `json:"view" arg:"required"`
	_         struct{}    `unmodelled:"interactivity_pointer"`
}

func (args triggeredView) exchange(tx *kit.Tx) (interaction, error) {
	i, found := interactions.Get(tx, args.TriggerID)
	used := usageOf(tx, args.TriggerID)
	switch {
	case !found:
		return i, refuse("invalid_trigger_id")
	case used.Triggered:
		return i, refuse("exchanged_trigger_id")
	}
	used.Triggered = true
	usages.Put(tx, used)
	return i, nil
}

var openView = kit.Define(kit.Spec{
	Name:        "slack_open_view",
	Description: "Show a modal to the person who just clicked or typed a slash command.",
	Routes:      method("views.open"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args triggeredView) (viewReply, error) {
	i, err := args.exchange(tx)
	if err != nil {
		return viewReply{}, err
	}
	return view{User: i.User}.show(tx, args.View, "modal")
})

var pushView = kit.Define(kit.Spec{
	Name:        "slack_push_view",
	Description: "Put a modal on top of the one in which someone just clicked.",
	Routes:      method("views.push"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args triggeredView) (viewReply, error) {
	i, err := args.exchange(tx)
	if err != nil {
		return viewReply{}, err
	}
	below, found := views.Get(tx, i.View)
	if !found || below.Type != "modal" || below.Status == viewGone {
		return viewReply{}, refuse("not_found")
	}
	return below.push(tx, args.View)
})

type revisedView struct {
	View viewContent `json:"view" arg:"required"`
	Hash string      `json:"hash" doc:"The view's hash when you last saw it, to refuse the change if it has changed since."`
}

func (args revisedView) replace(tx *kit.Tx, v view, wantedType string) (viewReply, error) {
	if args.Hash != "" && v.Hash != "" && args.Hash != v.Hash {
		return viewReply{}, refuse("hash_conflict")
	}
	return v.show(tx, args.View, wantedType)
}

type updateViewArguments struct {
	ViewID     string `json:"view_id"`
	ExternalID string `json:"external_id" doc:"In place of view_id."`
	revisedView
}

var updateView = kit.Define(kit.Spec{
	Name:        "slack_update_view",
	Description: "Replace what a Slack view shows.",
	Routes:      method("views.update"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args updateViewArguments) (viewReply, error) {
	v, found := views.Get(tx, args.ViewID)
	if args.ViewID == "" {
		v, found = viewsByExternal.Last(tx, args.ExternalID)
	}
	// A submitted view still counts, since the answer that keeps it open may be on its way.
	if !found || v.Status == viewGone {
		return viewReply{}, refuse("not_found")
	}
	return args.replace(tx, v, v.Type)
})

type publishArguments struct {
	UserID string `json:"user_id" arg:"required" doc:"Whose Home tab it is."`
	revisedView
	_ struct{} `unmodelled:"interactivity_pointer"`
}

var publishView = kit.Define(kit.Spec{
	Name:        "slack_publish_view",
	Description: "Set what one person sees in the app's Home tab.",
	Routes:      method("views.publish"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args publishArguments) (viewReply, error) {
	if _, found := users.Get(tx, args.UserID); !found {
		return viewReply{}, refuseBecause("invalid_arguments", "no user has that user_id")
	}
	v, _ := homes.Last(tx, args.UserID)
	v.User = args.UserID
	return args.replace(tx, v, "home")
})
