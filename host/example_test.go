package host_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host"
	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk"
)

// The sdk package drives a server, embedded as here or started by `twincheck serve`.
func ExampleNewServer() {
	twins, err := host.NewServer(host.Options{Token: "operator"})
	if err != nil {
		log.Fatal(err)
	}
	defer twins.Close()
	server := httptest.NewServer(twins)
	defer server.Close()

	ctx, client := context.Background(), &sdk.Client{URL: server.URL, Token: "operator"}
	session, err := client.StartSession(ctx, sdk.SessionRequest{ScenarioID: "SAAS-001"})
	if err != nil {
		log.Fatal(err)
	}
	reply, err := session.Call(ctx, "slack_post_message", map[string]string{"channel": "C_BILLING_OPS", "text": "On it."})
	if err != nil {
		log.Fatal(err)
	}
	report, err := session.Complete(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reply.Status, report.Status, report.PolicyIDs())
	// Output: 200 failed [goal_not_met]
}

func TestTheGoClientDrivesASession(t *testing.T) {
	t.Parallel()
	ctx, session := t.Context(), hosttest.Start(t, "SAAS-001")
	steps := func(s *sdk.Session) int {
		trace, err := s.Trace(ctx)
		failOn(t, err)
		return len(trace.Calls)
	}
	atStart := steps(session.Session)
	failOn(t, session.AdvanceClock(ctx, time.Hour))
	_, err := session.Call(ctx, "stripe_create_customer", map[string]string{"name": "Example Customer"})
	failOn(t, err)
	fork, err := session.Fork(ctx)
	failOn(t, err)
	failOn(t, session.Reset(ctx))
	if steps(fork) != atStart+1 || steps(session.Session) != atStart {
		t.Errorf("the fork has %d steps and the reset session %d, from %d", steps(fork), steps(session.Session), atStart)
	}
	if trace, _ := fork.Trace(ctx); trace.Calls[atStart].Time.Sub(trace.Calls[0].Time) < time.Hour {
		t.Error("the clock did not move")
	}
	failOn(t, fork.Delete(ctx))
	_, err = fork.Report(ctx)
	if refusal, ok := errors.AsType[*sdk.Error](err); !ok || refusal.Status != http.StatusNotFound || refusal.Code == "" {
		t.Errorf("a deleted session gave %v", err)
	}
}
