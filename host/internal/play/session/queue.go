package session

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// queue is what is still to reach the agent.
type queue struct {
	// Played counts the scenario's events that have been taken up, and Emitted the twins' own.
	Played  int `json:"played"`
	Emitted int `json:"emitted,omitempty"`
	// Unsent are the positions of the twins' events that an outsider's planting caused.
	Unsent []int `json:"unsent,omitempty"`
	// FirstFetched says that the first task, which is delivered at the start, has also been fetched.
	FirstFetched bool `json:"first_fetched,omitempty"`
	// Inbox holds the tasks that came up between pushed webhooks, until the service fetches them.
	Inbox []int `json:"inbox,omitempty"`
	// Ready holds repeats and retries; Held, the webhooks that wait for a later one to overtake them.
	Ready []Delivery `json:"ready,omitempty"`
	Held  []Delivery `json:"held,omitempty"`
	// Lost describes the webhooks that no attempt could deliver.
	Lost []string `json:"lost,omitempty"`
	// Sending is the webhook that a stored session is POSTing. No other is sent until it is answered or overdue.
	Sending *sending `json:"sending,omitempty"`
	// Handshakes are the vendors that have checked their URLs.
	Handshakes []string `json:"handshakes,omitempty"`
	// Connected means that the agent has shown itself to be a service, by opening a socket.
	Connected bool `json:"connected,omitempty"`
}

func (q queue) clone() queue {
	q.Inbox, q.Ready, q.Held, q.Lost = slices.Clone(q.Inbox), slices.Clone(q.Ready), slices.Clone(q.Held), slices.Clone(q.Lost)
	return q
}

// NextTask is the reply to a request for work.
type NextTask struct {
	Task *NumberedTask `json:"task,omitempty"`
	Done bool          `json:"done"`
}

// NumberedTask has the id by which an agent can read the task again.
type NumberedTask struct {
	ID string `json:"id"`
	*policy.Task
}

func taskID(position int) string { return fmt.Sprint("task_", position+1) }

// deliverFirstTask counts the first task as delivered, since an agent finds it in its environment.
func (s *Session) deliverFirstTask() {
	s.playClockEvents()
	if next := s.peek(); next != nil && (next.Type == scenarios.EventTask || !s.options.Push) {
		s.deliverNextTask()
	}
	s.progress.Queue.FirstFetched = len(s.tasks) == 0
}

// FirstTask is the task that was delivered at the start, or nil.
func (s *Session) FirstTask() *policy.Task {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.agentsCopy(0)
}

func (s *Session) agentsCopy(i int) *policy.Task {
	if i >= len(s.tasks) {
		return nil
	}
	task := s.tasks[i]
	task.Step = 0
	return &task
}

// NextTask hands out the next task. It leaves a delivery in the ledger, and no call.
func (s *Session) NextTask() (next NextTask, err error) {
	err = s.locked(func() error {
		position := 0
		if s.progress.Queue.FirstFetched {
			position = len(s.tasks)
			s.deliverNextTask()
		}
		s.progress.Queue.FirstFetched = true
		if task := s.agentsCopy(position); task != nil {
			next.Task = &NumberedTask{taskID(position), task}
		}
		next.Done = next.Task == nil
		return nil
	})
	return next, err
}

// repeatTask gives a task that has been handed out already, and changes nothing.
func (s *Session) repeatTask(op *twins.Operation, id string) twins.Reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	for position := range s.tasks {
		if taskID(position) == id {
			return twins.Reply{Status: http.StatusOK, Body: mustMarshal(NextTask{Task: &NumberedTask{id, s.agentsCopy(position)}})}
		}
	}
	return op.Twin.Explain(twins.Problem{Kind: twins.Malformed, Message: fmt.Sprintf("you have been given no task with the id %q", id)}).Reply()
}

func (s *Session) answerGetTask(op *twins.Operation, arguments twins.Arguments) twins.Reply {
	if id, _ := arguments.Tree["id"].(string); id != "" {
		return s.repeatTask(op, id)
	}
	next, err := s.NextTask()
	if err != nil {
		return refuse(op.Twin, err)
	}
	return twins.Reply{Status: http.StatusOK, Body: mustMarshal(next)}
}

func (s *Session) deliverNextTask() {
	q := &s.progress.Queue
	if len(q.Inbox) > 0 {
		s.deliverTask(s.scenario.Events[q.Inbox[0]])
		q.Inbox = q.Inbox[1:]
		return
	}
	for {
		if len(q.Ready) == 0 && s.nextIsTask() {
			s.deliverTask(*s.peek())
			q.Played++
			return
		}
		if s.pushes() {
			return
		}
		delivery, more := s.playWebhook(func(string) bool { return true })
		if delivery != nil {
			prompt := fmt.Sprintf("%s sent the event %s.", twins.Find(delivery.Event.Service).Title, delivery.Event.Type)
			s.tasks = append(s.tasks, policy.Task{Type: scenarios.EventWebhook, Prompt: prompt, Data: delivery.Event.Payload, Step: delivery.Step})
			s.ledger[delivery.Step-1].Status = http.StatusOK
		}
		if delivery != nil || !more {
			return
		}
	}
}

func (s *Session) deliverTask(event scenarios.Event) {
	s.advance(tick)
	s.world.Mark()
	task := policy.Task{Type: scenarios.EventTask, Prompt: event.Prompt, Data: orEmptyObject(event.Data)}
	s.record(policy.Call{Kind: policy.KindDelivery, Service: "sandbox", Operation: scenarios.EventTask, Arguments: mustMarshal(task), Status: http.StatusOK})
	task.Step = s.world.Step()
	s.tasks = append(s.tasks, task)
}

func (s *Session) peek() *scenarios.Event {
	if played := s.progress.Queue.Played; played < len(s.scenario.Events) {
		return &s.scenario.Events[played]
	}
	return nil
}

func (s *Session) nextIsTask() bool { return s.peek() != nil && s.peek().Type == scenarios.EventTask }

func (s *Session) playClockEvents() {
	for next := s.peek(); next != nil && next.Type == scenarios.EventAdvanceClock; next = s.peek() {
		s.progress.Queue.Played++
		s.wait(time.Duration(next.By))
	}
}

func (s *Session) undeliveredEvents() []string {
	q := s.progress.Queue
	undelivered := slices.Clone(q.Lost)
	for i, event := range s.scenario.Events {
		if event.Type != scenarios.EventAdvanceClock && (i >= q.Played || slices.Contains(q.Inbox, i)) {
			undelivered = append(undelivered, fmt.Sprintf("event %d (%s)", i+1, describeEvent(event)))
		}
	}
	for n := q.Emitted + 1; s.pushes(); n++ {
		event, emitted := s.world.Emitted(n)
		if !emitted {
			break
		}
		if event.Awaited {
			note(&undelivered, Delivery{Event: event}.describe())
		}
	}
	for _, delivery := range slices.Concat(q.Ready, q.Held) {
		if !delivery.Reached {
			undelivered = append(undelivered, delivery.describe())
		}
	}
	return undelivered
}

func describeEvent(event scenarios.Event) string {
	if event.Type == scenarios.EventWebhook {
		return event.Event
	}
	return event.Type
}

// mustMarshal is for the session's own types, whose raw parts are already valid JSON.
func mustMarshal(value any) json.RawMessage {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}
