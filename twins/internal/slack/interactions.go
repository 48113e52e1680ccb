package slack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The types of interaction.
const (
	blockActions   = "block_actions"
	slashCommand   = "slash_command"
	viewSubmission = "view_submission"
	viewClosed     = "view_closed"
)

var interactionTypes = []string{blockActions, slashCommand, viewSubmission, viewClosed}

func isInteraction(eventType string) bool { return slices.Contains(interactionTypes, eventType) }

// interaction is something that a person did to the app. Its id is also its trigger_id.
type interaction struct {
	ID        string `json:"id"`
	Type      string `json:"type" enum:"block_actions,slash_command,view_submission,view_closed"`
	User      string `json:"user"`
	Created   int64  `json:"created"`
	Channel   string `json:"channel,omitempty"`
	MessageTS string `json:"message_ts,omitempty"`
	ActionID  string `json:"action_id,omitempty"`
	Value     string `json:"value,omitempty"`
	Command   string `json:"command,omitempty"`
	Text      string `json:"text,omitempty"`
	View      string `json:"view,omitempty"`
	// Values are what a submitted view's inputs held, by action_id.
	Values map[string]string `json:"values,omitempty"`
}

var interactions = kit.NewTable("slack", "interactions", func(i *interaction) string { return i.ID })

// usage is what the app has done with an interaction's trigger_id and response_url.
type usage struct {
	ID        string `json:"id"`
	Triggered bool   `json:"triggered,omitempty"`
	Responses int    `json:"responses,omitempty"`
	// LastResponse is the ts of the latest message sent in answer to a slash command.
	LastResponse string `json:"last_response,omitempty"`
}

var usages = kit.NewHiddenTable("slack", "interaction_usage", func(u *usage) string { return u.ID })

func usageOf(tx *kit.Tx, id string) usage {
	used, _ := usages.Get(tx, id)
	used.ID = id
	return used
}

func newInteraction(tx *kit.Tx, eventType, actor string) interaction {
	return interaction{ID: tx.NewID("I0", kit.Base36, 16), Type: eventType, User: ensureUser(tx, actor), Created: tx.Now().Unix()}
}

// happen stores the interaction, and makes the event that tells the app of it.
func (i interaction) happen(tx *kit.Tx, payload any) kit.Event {
	interactions.Put(tx, i)
	return kit.Event{Service: "slack", ID: i.ID, Type: i.Type, Payload: kit.Marshal(payload), Awaited: true}
}

func (i interaction) responseURL() string { return linkOrigin + responsePrefix + teamID + "/" + i.ID }

type teamRef struct {
	ID     string `json:"id"`
	Domain string `json:"domain"`
}

type userRef struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Username string `json:"username"`
	TeamID   string `json:"team_id"`
}

type channelRef struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (c *channel) ref() channelRef { return channelRef{c.ID, cmp.Or(c.Name, "directmessage")} }

// interactive is the payload of a click, and of a view that was submitted or closed.
type interactive struct {
	Type                string       `json:"type"`
	Team                teamRef      `json:"team"`
	User                userRef      `json:"user"`
	APIAppID            string       `json:"api_app_id"`
	TriggerID           string       `json:"trigger_id"`
	IsEnterpriseInstall bool         `json:"is_enterprise_install"`
	Container           *container   `json:"container,omitempty"`
	Channel             *channelRef  `json:"channel,omitempty"`
	Message             *messageBody `json:"message,omitempty"`
	State               *viewState   `json:"state,omitempty"`
	ResponseURL         string       `json:"response_url,omitempty"`
	Actions             []element    `json:"actions,omitempty"`
	View                *shownView   `json:"view,omitempty"`
	IsCleared           *bool        `json:"is_cleared,omitempty"`
}

type container struct {
	Type        string `json:"type"`
	MessageTS   string `json:"message_ts,omitempty"`
	ThreadTS    string `json:"thread_ts,omitempty"`
	ChannelID   string `json:"channel_id,omitempty"`
	IsEphemeral bool   `json:"is_ephemeral"`
	ViewID      string `json:"view_id,omitempty"`
}

func (i interaction) payload(tx *kit.Tx) interactive {
	person, _ := users.Get(tx, i.User)
	return interactive{
		Type: i.Type, Team: teamRef{teamID, teamDomain}, User: userRef{person.ID, person.Name, person.Name, person.TeamID},
		APIAppID: appID, TriggerID: i.ID,
	}
}

// personal is the arguments of something that a person does.
type personal interface {
	do(tx *kit.Tx, actor string) (kit.Event, error)
}

type interacted struct {
	success
	ID string `json:"id"`
}

// personsOperation lets a world_change do it.
func personsOperation[A personal](name, description string) *kit.Operation {
	spec := kit.Spec{Name: name, Description: description, Effect: kit.Act, WorldOnly: true}
	return kit.Define(spec, func(tx *kit.Tx, args A) (interacted, error) {
		event, err := args.do(tx, tx.Actor())
		if err == nil && event.ID != "" {
			tx.Send(event)
		}
		return interacted{succeeded, event.ID}, err
	})
}

// personsEvent lets a scenario's event do it. The payload holds the operation's arguments, and the user.
func personsEvent[A personal](tx *kit.Tx, spec kit.EventSpec) (kit.Event, error) {
	if spec.Payload == nil {
		return kit.Event{}, fmt.Errorf("%s takes a payload, and no object", spec.Type)
	}
	fields, actor := kit.Fields(spec.Payload), defaultPerson
	if name, given := fields["user"]; given && json.Unmarshal(name, &actor) != nil {
		return kit.Event{}, fmt.Errorf("%s: user must be a user's id or name", spec.Type)
	}
	delete(fields, "user")
	var args A
	decoder := json.NewDecoder(bytes.NewReader(kit.Marshal(fields)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&args); err != nil {
		return kit.Event{}, fmt.Errorf("%s: %w", spec.Type, err)
	}
	event, err := args.do(tx, actor)
	if refusal, refused := errors.AsType[*kit.Error](err); refused {
		return event, fmt.Errorf("%s is refused with %s", spec.Type, refusal.Code)
	}
	return event, err
}

type commandArguments struct {
	Channel string `json:"channel" arg:"required" doc:"A channel's id or name."`
	Command string `json:"command" arg:"required" doc:"Such as /refund."`
	Text    string `json:"text" doc:"What follows the command."`
}

var sendCommand = personsOperation[commandArguments]("slack_send_command", "Someone types one of the app's slash commands.")

func (args commandArguments) do(tx *kit.Tx, actor string) (kit.Event, error) {
	c, found := channelNamed(tx, args.Channel)
	switch {
	case !found:
		return kit.Event{}, refuse("channel_not_found")
	case !strings.HasPrefix(args.Command, "/") || strings.Contains(args.Command, " "):
		return kit.Event{}, refuse("invalid_command")
	}
	typed := newInteraction(tx, slashCommand, actor)
	typed.Channel, typed.Command, typed.Text = c.ID, args.Command, args.Text
	return typed.happen(tx, map[string]string{
		"team_id": teamID, "team_domain": teamDomain, "channel_id": c.ID, "channel_name": c.ref().Name,
		"user_id": typed.User, "user_name": typed.payload(tx).User.Name, "command": args.Command, "text": args.Text,
		"api_app_id": appID, "is_enterprise_install": "false", "response_url": typed.responseURL(), "trigger_id": typed.ID,
	}), nil
}

type clickArguments struct {
	Button  string `json:"button" arg:"required" doc:"The action_id, value or label of a button or menu, or a word that only one of them has."`
	Channel string `json:"channel" doc:"The message's channel."`
	TS      string `json:"ts" doc:"The message's ts, or a seeded message's id."`
	View    string `json:"view" doc:"A view's id, in place of a message."`
	Choose  string `json:"choose" doc:"For a menu, the option's value or label."`
}

var clickButton = personsOperation[clickArguments]("slack_click_button", "Someone clicks a button, or picks from a menu, in one of the app's messages or views.")

func (args clickArguments) do(tx *kit.Tx, actor string) (kit.Event, error) {
	click := newInteraction(tx, blockActions, actor)
	payload := click.payload(tx)
	locate := args.inMessage
	if args.View != "" {
		locate = args.inView
	}
	blocks, err := locate(tx, &click, &payload)
	if err != nil {
		return kit.Event{}, err
	}
	clicked, err := findControl(controlsOf(blocks), args.Button, "button")
	if err != nil {
		return kit.Event{}, err
	}
	action, value, err := clicked.use(args.Choose)
	if err != nil {
		return kit.Event{}, err
	}
	action["action_id"], action["block_id"], action["action_ts"] = clicked.ActionID, clicked.blockID, stamp(tx.Now().UnixMicro()).String()
	click.ActionID, click.Value, payload.Actions = clicked.ActionID, value, []element{action}
	return click.happen(tx, payload), nil
}

func (args clickArguments) inView(tx *kit.Tx, click *interaction, payload *interactive) ([]element, error) {
	v, err := viewBefore(tx, args.View, click.User)
	click.View, payload.View, payload.Container = v.ID, new(v.shown()), &container{Type: "view", ViewID: v.ID}
	return v.Blocks, err
}

func (args clickArguments) inMessage(tx *kit.Tx, click *interaction, payload *interactive) ([]element, error) {
	m, found := seededMessage(tx, args.TS)
	private, isPrivate := ephemeralMessages.Get(tx, args.TS)
	if isPrivate {
		m, found = private.message, private.Recipient == click.User
	}
	c, _ := channelNamed(tx, cmp.Or(args.Channel, m.Channel))
	switch {
	case !found || m.Channel != c.ID:
		return nil, refuse("message_not_found")
	case m.BotID != botID:
		return nil, refuse("message_not_owned_by_app")
	}
	click.Channel, click.MessageTS = c.ID, m.TS
	payload.Container = &container{Type: "message", MessageTS: m.TS, ThreadTS: m.ThreadTS, ChannelID: c.ID, IsEphemeral: isPrivate}
	payload.Channel, payload.ResponseURL, payload.State = new(c.ref()), click.responseURL(), new(emptyState())
	if !isPrivate {
		payload.Message = &m.messageBody // Slack sends no copy of an ephemeral message.
	}
	blocks := slices.Clone(m.Blocks)
	for _, attachment := range m.Attachments {
		if attachment["actions"] != nil {
			tx.Unmodelled("the legacy buttons of an attachment")
		}
		blocks = append(blocks, elementsIn(attachment["blocks"])...)
	}
	return blocks, nil
}
