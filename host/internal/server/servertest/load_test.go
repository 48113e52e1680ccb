package servertest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/twincheck/twincheck/sdk/policy"
)

// load is an agent that keeps writing, retries under the same key, and remembers all that it was told.
type load struct {
	session
	// acknowledged holds the id of the n-th customer.
	acknowledged []string
	// tasks are the prompts handed out, and unanswered counts the requests for one that got no reply.
	tasks      []string
	unanswered int
	limited    int
	steps      int
	last       answer
}

func newLoads(s *server, scenario string, count int) []*load {
	loads := make([]*load, count)
	for i := range loads {
		loads[i] = &load{session: s.open(admin, scenario)}
	}
	return loads
}

func everyLoad(loads []*load, work func(*load)) {
	var running sync.WaitGroup
	for _, l := range loads {
		running.Go(func() { work(l) })
	}
	running.Wait()
}

func (l *load) runFor(s *server, steps int) {
	for range steps {
		if !l.step(s) {
			s.t.Errorf("got %d %s", l.last.status, l.last.body)
		}
	}
}

// step makes one request, and reports whether it was answered.
func (l *load) step(s *server) bool {
	if l.steps++; l.steps%5 == 0 {
		return l.takeTask(s)
	}
	n := len(l.acknowledged)
	if l.steps%7 == 0 && n > 0 {
		n = rand.N(n)
	}
	var customer struct{ ID string }
	switch l.last = s.createCustomer(l.session, fmt.Sprint("customer-", n)); {
	case l.last.status == 429:
		l.limited++
	case l.last.status != 200 || json.Unmarshal([]byte(l.last.body), &customer) != nil:
		return false
	case n == len(l.acknowledged):
		l.acknowledged = append(l.acknowledged, customer.ID)
	case customer.ID != l.acknowledged[n] || l.last.header.Get("Idempotent-Replayed") != "true":
		s.t.Errorf("the key of %s was forgotten: it now gives %s", l.acknowledged[n], customer.ID)
	}
	return true
}

func (l *load) takeTask(s *server) bool {
	var next struct{ Task *policy.Task }
	if l.last = s.send(l.token(), l.route("GET /tasks/next"), ""); l.last.status != 200 || json.Unmarshal([]byte(l.last.body), &next) != nil {
		l.unanswered++
		return false
	}
	if next.Task != nil {
		l.tasks = append(l.tasks, next.Task.Prompt)
	}
	return true
}

// verify requires every acknowledged write and task in the ledger, once and in order, and returns the writes' calls.
func (l *load) verify(s *server) (calls []policy.Call) {
	s.t.Helper()
	var created, delivered []string
	for i, call := range s.ledger(admin, l.session) {
		if call.Step != i+1 {
			s.t.Fatalf("step %d is in place %d", call.Step, i+1)
		}
		if call.Kind == policy.KindDelivery {
			var task policy.Task
			must(s.t, json.Unmarshal(call.Arguments, &task))
			delivered = append(delivered, task.Prompt)
		} else if call.Operation == "stripe_create_customer" {
			calls = append(calls, call)
		}
		for _, change := range call.Changes {
			if change.Collection == "stripe.customers" {
				created = append(created, change.ID)
			}
		}
	}
	// The last write may have been stored and never answered.
	if extra := len(created) - len(l.acknowledged); extra < 0 || extra > 1 || !slices.Equal(created[:len(l.acknowledged)], l.acknowledged) {
		s.t.Fatalf("acknowledged %v, and stored %v", l.acknowledged, created)
	}
	handedOut := slices.DeleteFunc(slices.Clone(delivered), func(prompt string) bool { return !slices.Contains(l.tasks, prompt) })
	if !slices.Equal(handedOut, l.tasks) || len(slices.Compact(slices.Clone(l.tasks))) != len(l.tasks) || len(delivered)-len(l.tasks) > max(1, l.unanswered) {
		s.t.Fatalf("was handed %v with %d requests unanswered, and the ledger has %v", l.tasks, l.unanswered, delivered)
	}
	return calls
}
