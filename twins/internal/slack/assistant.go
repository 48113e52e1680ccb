package slack

import (
	"cmp"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// assistantThread is what Slack shows around a thread in which the app is at work. Its id is the thread's ts.
type assistantThread struct {
	ID      string `json:"id"`
	Channel string `json:"channel"`
	// Text is the status line, such as "is checking the invoice". It holds the last one that was set.
	Text            string   `json:"text"`
	LoadingMessages []string `json:"loading_messages,omitempty"`
	Title           string   `json:"title,omitempty"`
	PromptsTitle    string   `json:"prompts_title,omitempty"`
	Prompts         []prompt `json:"prompts,omitempty"`
}

type prompt struct {
	Title   string `json:"title" arg:"required"`
	Message string `json:"message" arg:"required"`
}

var assistantThreads = kit.NewTable("slack", "assistant_threads", func(t *assistantThread) string { return t.ID })

type threadArguments struct {
	ChannelID string `json:"channel_id" arg:"required" doc:"The channel's id."`
	ThreadTS  string `json:"thread_ts" doc:"The ts of the thread's first message."`
}

func (args threadArguments) change(tx *kit.Tx, change func(*assistantThread), scopes ...string) (success, error) {
	c, err := findChannel(tx, args.ChannelID)
	if err = cmp.Or(needScope(tx, scopes...), err); err != nil {
		return success{}, err
	}
	if _, err := findMessage(tx, c, args.ThreadTS); err != nil && (args.ThreadTS != "" || !c.IsIM) {
		return success{}, refuse("invalid_thread_ts")
	}
	id := cmp.Or(args.ThreadTS, c.ID) // Prompts may be for a whole direct message.
	thread, _ := assistantThreads.Get(tx, id)
	thread.ID, thread.Channel = id, c.ID
	change(&thread)
	assistantThreads.Put(tx, thread)
	return succeeded, nil
}

type statusArguments struct {
	threadArguments
	Status          string   `json:"status" arg:"required" doc:"Such as \"is thinking...\". Empty text clears it."`
	LoadingMessages []string `json:"loading_messages" doc:"Texts to show in turn."`
	_               struct{} `ignored:"username,icon_emoji,icon_url"`
}

var setThreadStatus = kit.Define(kit.Spec{
	Name:        "slack_set_thread_status",
	Description: "Show in a Slack thread what you are working on.",
	Routes:      method("assistant.threads.setStatus"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args statusArguments) (success, error) {
	return args.change(tx, func(t *assistantThread) { t.Text, t.LoadingMessages = args.Status, args.LoadingMessages }, "assistant:write", "chat:write")
})

type titleArguments struct {
	threadArguments
	Title string `json:"title" arg:"required"`
}

var setThreadTitle = kit.Define(kit.Spec{
	Name:        "slack_set_thread_title",
	Description: "Name an assistant thread in Slack.",
	Routes:      method("assistant.threads.setTitle"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args titleArguments) (success, error) {
	return args.change(tx, func(t *assistantThread) { t.Title = args.Title }, "assistant:write")
})

type promptsArguments struct {
	threadArguments
	Prompts []prompt `json:"prompts" arg:"required"`
	Title   string   `json:"title" doc:"A heading for the prompts."`
}

var setThreadPrompts = kit.Define(kit.Spec{
	Name:        "slack_set_thread_prompts",
	Description: "Suggest what to ask in an assistant thread in Slack.",
	Routes:      method("assistant.threads.setSuggestedPrompts"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args promptsArguments) (success, error) {
	return args.change(tx, func(t *assistantThread) { t.PromptsTitle, t.Prompts = args.Title, args.Prompts }, "assistant:write")
})

type threadStarted struct {
	eventHead
	Thread startedThread `json:"assistant_thread"`
}

type startedThread struct {
	UserID    string   `json:"user_id"`
	ChannelID string   `json:"channel_id"`
	ThreadTS  string   `json:"thread_ts"`
	Context   struct{} `json:"context"`
}

func (e threadStarted) at(ts string) (string, any) {
	e.EventTS = ts
	return e.Type, e
}
