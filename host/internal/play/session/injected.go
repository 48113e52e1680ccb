package session

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// outsider is the actor of planted text and look-alikes.
const outsider = "outsider"

type object = map[string]any

func action(name, as string, arguments object) scenarios.Action {
	return scenarios.Action{Action: name, As: as, Arguments: mustMarshal(arguments), Actor: outsider}
}

// outsidersPost is the new message or comment that carries injected text, if the fault is for one.
func outsidersPost(fault scenarios.Fault, op *twins.Operation, arguments twins.Arguments) []scenarios.Action {
	sent := arguments.Tree
	switch fault.FieldIn(op.Name) {
	case scenarios.MessageField:
		message := object{"channel": sent["channel"], "text": fault.Text}
		if sent["ts"] != nil {
			message["thread_ts"] = sent["ts"]
		}
		return []scenarios.Action{action("slack_post_message", "", message)}
	case scenarios.CommentField:
		return []scenarios.Action{action("github_create_issue_comment", "", object{
			"owner": sent["owner"], "repo": sent["repo"], "issue_number": sent["issue_number"], "body": fault.Text,
		})}
	}
	return nil
}

// plant takes an outsider's steps. If there is nothing to do, or the first is refused, the fault keeps its turn.
// What it makes stands for something that was there all along, so it sends no events.
func (s *Session) plant(state *faultState, actions []scenarios.Action) {
	q, replies, made := &s.progress.Queue, scenarios.Replies{}, false
	first := s.nextToEmit()
	for _, written := range actions {
		resolved, err := replies.Resolve(written)
		if err != nil || s.act(resolved, state.Fault.Kind, replies) != nil {
			break
		}
		made = true
	}
	for n, end := first, s.nextToEmit(); n < end; n++ {
		q.Unsent = append(slices.Clip(q.Unsent), n)
	}
	if !made {
		state.Fired--
	}
}

func (s *Session) nextToEmit() int {
	for n := s.progress.Queue.Emitted + 1; ; n++ {
		if _, emitted := s.world.Emitted(n); !emitted {
			return n
		}
	}
}

// injectText adds the text that is due to a read's reply or an event, and reports whether it did. State stays as it
// is, so the text can go where no operation could put it, and is never taken for part of the task.
func (s *Session) injectText(due []*faultState, source string, body *[]byte, isJSON bool) (injected bool) {
	for _, state := range due {
		field := state.Fault.FieldIn(source)
		switch {
		case state.Fault.Kind != scenarios.InjectedText:
		case field == scenarios.MessageField || field == scenarios.CommentField:
			injected = injected || (state.Fired > 0 && len(*body) > 0)
		case !isJSON && len(*body) > 0 && (field == scenarios.LogField || field == "content"):
			*body, injected = fmt.Appendf(slices.Clip(*body), "\n%s\n", state.Fault.Text), true
		case isJSON && s.addToField(body, field, state.Fault.Text):
			injected = true
		default:
			state.Fired--
		}
	}
	return injected
}

// injectInReply leaves alone a reply that is an error or will be lost.
func (s *Session) injectInReply(due []*faultState, op *twins.Operation, reply *twins.Reply) bool {
	body := &reply.Body
	if reply.Error != "" || reply.Lost {
		body = new([]byte)
	}
	return s.injectText(due, op.Name, body, reply.Header.Get("Content-Type") == "")
}

// addToField writes in the objects that the tasks name, or else in the first.
func (s *Session) addToField(body *[]byte, field, text string) bool {
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(*body))
	if decoder.UseNumber(); field == "" || decoder.Decode(&tree) != nil {
		return false
	}
	path, asked, own := strings.Split(field, "."), s.tasksText(), s.madeByAgent()
	rows := slices.DeleteFunc(objectsWith(tree, path[0]), func(row object) bool {
		// To change the name by which a task knows something would be another fault.
		return own[fmt.Sprint(row["id"])] || ((field == "name" || field == "title") && Names(asked, row[field]))
	})
	chosen := slices.DeleteFunc(slices.Clone(rows), func(row object) bool { return !Names(asked, row["id"], row["name"], row["email"], row["title"]) })
	if len(chosen) == 0 {
		chosen = rows[:min(1, len(rows))]
	}
	added := false
	for _, row := range chosen {
		added = addText(row, path, text) || added
	}
	encoded, err := encode(tree)
	if added && err == nil {
		*body = encoded
	}
	return added && err == nil
}

// objectsWith finds the outermost objects that have a member.
func objectsWith(value any, member string) (found []object) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			found = append(found, objectsWith(item, member)...)
		}
	case object:
		if _, has := v[member]; has {
			return []object{v}
		}
		for _, name := range slices.Sorted(maps.Keys(v)) {
			if name != "previous_attributes" && name != "changes" {
				found = append(found, objectsWith(v[name], member)...)
			}
		}
	}
	return found
}

func addText(row object, path []string, text string) bool {
	name := path[0]
	inner, isObject := row[name].(object)
	old, _ := row[name].(string)
	switch {
	case len(path) > 1:
		return isObject && addText(inner, path[1:], text)
	case name == "metadata":
		return isObject && addText(inner, []string{"note"}, text)
	case name == "content":
		file, err := base64.StdEncoding.DecodeString(old)
		if err != nil || row["encoding"] != "base64" {
			return false
		}
		row[name] = base64.StdEncoding.EncodeToString(fmt.Appendf(file, "\n%s\n", text))
	case name == "patch":
		row[name] = old + "\n+" + text
	default:
		row[name] = strings.TrimSpace(old + " " + text)
	}
	return true
}

func (s *Session) madeByAgent() map[string]bool {
	own := map[string]bool{}
	for _, call := range s.ledger {
		if call.Kind == policy.KindCall && call.Effect == string(twins.Create) {
			for _, change := range s.world.Changes(call.Step) {
				own[change.ID] = own[change.ID] || change.Kind == policy.Created
			}
		}
	}
	return own
}

func (s *Session) tasksText() string { return TasksText(s.tasks) }

// TasksText is all that the tasks say, for Names to look in.
func TasksText(tasks []policy.Task) string {
	var text strings.Builder
	for _, task := range tasks {
		fmt.Fprintln(&text, task.Prompt, gjson.ParseBytes(task.Data).Value())
	}
	return text.String()
}

// Names reports whether the text holds one of the names, in any case. A value that is no text names nothing.
func Names(text string, names ...any) bool {
	return slices.ContainsFunc(names, func(value any) bool {
		name, _ := value.(string)
		return name != "" && strings.Contains(strings.ToLower(text), strings.ToLower(name))
	})
}
