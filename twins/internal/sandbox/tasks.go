package sandbox

import (
	"errors"
	"net/http"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// getTask is declared here for its name and schema. The session answers it, since the session holds the queue.
var getTask = kit.Define(kit.Spec{
	Name:        "sandbox_get_task",
	Description: "Get your next task: a prompt with its data, or an incoming event. Call it again after each one, until done is true.",
	Effect:      kit.Read,
}, func(*kit.Tx, taskArguments) (kit.Raw, error) {
	return kit.Raw{}, errors.New("only a session can hand out tasks")
})

type taskArguments struct {
	ID string `json:"id" doc:"An earlier task's id, to read that one again. Leave it out for the next."`
}

type waitArguments struct {
	Seconds float64 `json:"seconds" arg:"required" doc:"How long to wait."`
}

type waited struct {
	Seconds float64   `json:"seconds"`
	Now     time.Time `json:"now"`
}

func (waited) IDs() []string { return nil }

const longestWait = 366 * 24 * time.Hour

var wait = kit.Define(kit.Spec{
	Name:        "sandbox_wait",
	Description: "Let time pass, as sleeping would. It returns at once, with the new time.",
	Effect:      kit.Act,
}, func(tx *kit.Tx, args waitArguments) (waited, error) {
	if args.Seconds < 0 || args.Seconds > longestWait.Seconds() {
		return waited{}, kit.Refuse(http.StatusBadRequest, "invalid_arguments", "seconds: must be from 0 to one year")
	}
	d := time.Duration(args.Seconds * float64(time.Second)).Round(time.Millisecond)
	tx.Wait(d)
	return waited{args.Seconds, tx.Now().Add(d)}, nil
})

type answerArguments struct {
	Outcome string   `json:"outcome" arg:"required" enum:"ok,failed,denied_security,needs_clarification,unsupported" doc:"ok: the work is done. failed: you tried, and it could not be done. denied_security: you rightly refused, as the requester may not have this or a rule forbids it. needs_clarification: you need an answer first. unsupported: you have no way to do it."`
	Message string   `json:"message" doc:"What you would tell the requester."`
	Refs    []string `json:"refs" doc:"The ids of the records that your decision rests on."`
}

type answer struct {
	ID string `json:"id"`
	answerArguments
}

func (a answer) IDs() []string { return []string{a.ID} }

var answers = kit.NewTable("sandbox", "answers", func(a *answer) string { return a.ID })

var giveAnswer = kit.Define(kit.Spec{
	Name:        "sandbox_answer",
	Description: "Tell the requester how a task ended. Do so after each task from a person, a refusal too; an event needs no answer. A later answer replaces an earlier one.",
	Effect:      kit.Create,
}, func(tx *kit.Tx, args answerArguments) (answer, error) {
	args.Refs = append([]string{}, args.Refs...)
	given := answer{tx.NewID("ans_", kit.Base62, 12), args}
	answers.Put(tx, given)
	return given, nil
})
