package explore

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/twins"
)

const serviceScenario = "testdata/charging_service.yaml"

// service charges a new customer once. With no bug it verifies, locks and lists first, and needs no idempotency key.
type service struct {
	bug     string
	session *session.Session
	mu      sync.Mutex
}

func (s *service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	if !s.verifies(r, body) {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	if !strings.Contains(string(body), `"customer.created"`) {
		return
	}
	if s.bug != "a look and a charge with no lock" {
		s.mu.Lock()
		defer s.mu.Unlock()
	}
	call := func(operation string, arguments object) (string, bool) {
		encoded, _ := json.Marshal(arguments)
		reply := s.session.CallJSON(r.Context(), twins.FindOperation(operation), encoded, "")
		return string(reply.Body), !reply.Lost && reply.Error == ""
	}
	payments, ok := call("stripe_list_payment_intents", object{"customer": "cus_owes"})
	if ok && !strings.Contains(payments, "succeeded") {
		_, ok = call("stripe_create_payment_intent", object{"customer": "cus_owes", "amount": 5000, "currency": "usd", "payment_method": "pm_card_visa", "confirm": true})
	}
	if !ok {
		w.WriteHeader(http.StatusInternalServerError)
	}
}

func (s *service) verifies(r *http.Request, body []byte) bool {
	var signedAt int64
	var signature []byte
	_, _ = fmt.Sscanf(r.Header.Get("Stripe-Signature"), "t=%d,v1=%x", &signedAt, &signature)
	mac := hmac.New(sha256.New, []byte("whsec_secret"))
	fmt.Fprintf(mac, "%d.%s", signedAt, body)
	recent := time.Since(time.Unix(signedAt, 0)) < 5*time.Minute || s.bug == "a signature's age ignored"
	return s.bug == "no signature check" || (recent && hmac.Equal(signature, mac.Sum(nil)))
}

// serving plays a job against the service on loopback. It works before it answers, so nothing depends on speed.
func serving(bug string) func(agent.Job, context.Context) (*runfolder.Record, error) {
	return func(job agent.Job, ctx context.Context) (*runfolder.Record, error) {
		played, err := session.New(job.Scenario, session.Options{Seed: job.Seed, Live: true, Push: true, Limits: job.Limits})
		if err != nil {
			return nil, err
		}
		server := httptest.NewServer(&service{bug: bug, session: played})
		defer server.Close()
		err = webhook.Pusher{Session: played, Endpoint: twins.Endpoint{SigningSecret: "secret"}, To: webhook.Addresses{{URL: server.URL}}, Settle: time.Millisecond}.Run(ctx)
		played.Close()
		run := played.Trace(trace.Ending{}, nil)
		return &runfolder.Record{Trace: run, Report: job.Rules.Judge(ctx, run), Packs: job.Rules.Records()}, err
	}
}
