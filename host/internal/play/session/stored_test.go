package session_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// sliceLog is a log in memory that can be made to fail.
type sliceLog struct {
	records [][]byte
	down    bool
}

func (l *sliceLog) Append(sequence int, record session.Record) (bool, error) {
	if l.down {
		return false, errors.New("the disk is full")
	}
	if sequence != len(l.records)+1 || l.records == nil {
		return false, nil
	}
	l.records = append(l.records, record.Data)
	return true, nil
}

func (l *sliceLog) Read(after int) ([][]byte, error) {
	return l.records[min(after, len(l.records)):], nil
}

const storedScenario = `
extends: SAAS-001
events:
  - {type: task, prompt: "First <one>"}
  - {type: webhook, event: customer.created, object: cus_001}
  - {type: advance_clock, by: 31d}
  - {type: task, prompt: Second}
faults:
  - {operation: stripe_create_customer, kind: timeout_after_commit, nth: 2, times: 2}
  - {operation: stripe_list_customers, kind: stale_read, times: always}
  - {event: customer.*, kind: duplicate_delivery}
  - {operation: slack_*, kind: world_change, actions: [{action: stripe_create_customer, arguments: {name: Someone}}]}
`

type failer interface{ Fatal(...any) }

func newStored(t failer, push bool) (*session.Session, *sliceLog) {
	scenario, err := scenarios.Parse("stored.yaml", []byte(storedScenario), limits.Default().Files())
	if err != nil {
		t.Fatal(err)
	}
	played, err := session.New(scenario, session.Options{Seed: 1, Push: push, Limits: limits.Default()})
	if err != nil {
		t.Fatal(err)
	}
	log := &sliceLog{}
	first, err := played.Attach(log, 0)
	if err != nil {
		t.Fatal(err)
	}
	log.records = [][]byte{first.Data}
	return played, log
}

// move does something to a session, and says what came of it.
type move func(*session.Session) string

func calling(operation, arguments string) move {
	return func(s *session.Session) string {
		reply := s.CallJSON(context.Background(), twins.FindOperation(operation), []byte(arguments), "http://twincheck.invalid")
		return fmt.Sprint(reply.Status, reply.Lost, reply.Replayed, string(reply.Body))
	}
}

var moves = []move{
	calling("stripe_create_customer", `{"name": "A <b> & c", "idempotency_key": "one"}`),
	calling("stripe_create_customer", `{"source": "tok_visa"}`),
	calling("stripe_list_customers", `{}`),
	calling("stripe_create_subscription", `{"customer": "cus_001", "items": [{"price": "price_pro_monthly"}], "trial_period_days": 3}`),
	calling("stripe_list_invoices", `{}`),
	calling("stripe_delete_customer", `{"customer": "cus_001"}`),
	calling("slack_post_message", `{"channel": "C_BILLING_OPS", "text": "Hello"}`),
	calling("github_create_issue", `{"owner": "acme", "repo": "billing-agent", "title": "Look"}`),
	calling("sandbox_get_task", `{}`),
	calling("sandbox_wait", `{"seconds": 90}`),
	calling("stripe_create_customer", `[`),
	func(s *session.Session) string {
		return fmt.Sprint(s.UnknownRoute(twins.Find("stripe"), "GET", "/v1/payouts").Status)
	},
	func(s *session.Session) string { return fmt.Sprint(s.AdvanceClock(20 * 24 * time.Hour)) },
	func(s *session.Session) string { return fmt.Sprint(s.Reset()) },
	func(s *session.Session) string {
		return fmt.Sprint(s.AddFault(scenarios.Fault{Kind: scenarios.RateLimit, Operation: []string{"stripe_*"}}))
	},
}

func pushing(status int) move {
	return func(s *session.Session) string {
		delivery, err := s.NextDelivery(func(string) bool { return true })
		if delivery == nil {
			return fmt.Sprint(err)
		}
		answer := twins.Answer{Status: status}
		outcome := twins.Find(delivery.Event.Service).Webhooks.OutcomeOf(delivery.Event, answer)
		return fmt.Sprint(delivery.Event.ID, string(delivery.Event.Payload), s.Delivered(*delivery, answer, outcome))
	}
}

func traceOf(t failer, s *session.Session) string {
	encoded, err := json.MarshalIndent(s.Trace(trace.Ending{}, nil), "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

// Copies that share a log, are restored at any point and meet failures behave as one session in memory does.
func TestStoredSessionMatchesOneInMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		push := rapid.Bool().Draw(t, "push")
		first, log := newStored(t, push)
		reference, err := first.Fork()
		if err != nil {
			t.Fatal(err)
		}
		copies, choices := []*session.Session{first, nil}, moves
		if push {
			choices = append(slices.Clone(moves), pushing(200), pushing(500))
		}
		restore := func() *session.Session {
			restored, err := session.Restore(first.Scenario(), first.Options(), log, 0)
			if err != nil {
				t.Fatal(err)
			}
			return restored
		}
		for range rapid.IntRange(1, 15).Draw(t, "moves") {
			i, choice := rapid.IntRange(0, 1).Draw(t, "copy"), rapid.IntRange(0, len(choices)-1).Draw(t, "move")
			if copies[i] == nil || rapid.IntRange(0, 7).Draw(t, "restart") == 7 {
				copies[i] = restore()
			}
			// Only a move that writes finds out for itself that its copy is behind.
			if writes := choice < len(moves) && choice != 8; !writes || rapid.Bool().Draw(t, "sync") {
				if err := copies[i].Sync(len(log.records)); err != nil {
					t.Fatal(err)
				}
			}
			if rapid.IntRange(0, 3).Draw(t, "outage") == 3 {
				steps := copies[i].Status().Steps
				log.down = true
				got := choices[choice](copies[i])
				if log.down = false; choice < 8 && !strings.HasPrefix(got, "503") || copies[i].Status().Steps != steps {
					t.Fatalf("with the log down, got %s", got)
				}
			}
			if got, want := choices[choice](copies[i]), choices[choice](reference); got != want {
				t.Fatalf("got %s\nwant %s", got, want)
			}
		}
		if err := errors.Join(first.End(""), reference.End("")); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(traceOf(t, reference), traceOf(t, restore())); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestRecordHoldsTheCallItsReplyAndItsRows(t *testing.T) {
	played, log := newStored(t, false)
	moves[0](played)
	for _, part := range []string{`"operation":"stripe_create_customer"`, `"reply":{"status":200`, `"table":"stripe.customers"`, `"table":"kit.idempotency_keys"`} {
		if !strings.Contains(string(log.records[1]), part) {
			t.Errorf("%s is not in %s", part, log.records[1])
		}
	}
	log.records = append(log.records, []byte(`{"v": 99}`))
	if err := played.Sync(3); err == nil || !strings.Contains(err.Error(), "upgrade twincheck") {
		t.Errorf("a record of a later version gave %v", err)
	}
}

func TestForkLeavesOutAStepThatWasNotStored(t *testing.T) {
	played, log := newStored(t, false)
	log.down = true
	moves[0](played)
	fork, err := played.Fork()
	if err != nil {
		t.Fatal(err)
	}
	if got := moves[0](fork); !strings.HasPrefix(got, "200 false false") {
		t.Errorf("the fork has seen the key: %s", got)
	}
}

func TestDeletedLogAcknowledgesNothing(t *testing.T) {
	played, log := newStored(t, false)
	log.records = nil
	for range 2 {
		if got := moves[0](played); !strings.HasPrefix(got, "403") {
			t.Errorf("got %s", got)
		}
	}
}

func FuzzRestore(f *testing.F) {
	played, log := newStored(f, false)
	moves[0](played)
	f.Add(log.records[1])
	f.Add([]byte(`{"v": 1, "amended": [{"step": 7}]}`))
	f.Fuzz(func(t *testing.T, record []byte) {
		restored, err := session.Restore(played.Scenario(), played.Options(), &sliceLog{records: [][]byte{log.records[0], record}}, 0)
		if err == nil && restored.Status().Steps == 0 && !strings.Contains(strings.ToLower(string(record)), "start") {
			t.Errorf("%s took the first step away", record)
		}
	})
}
