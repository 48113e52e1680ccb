package peers

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/twincheck/twincheck/sdk"
)

const (
	connections = 16
	// requests stays under the 5,000 that emulate allows a token. Quicker servers get more, to be timed for as long.
	requests = 4_800
)

type write struct {
	path, contentType, body string
	// credential is the variable that holds twincheck's key for it.
	credential string
}

var (
	customer = write{"/v1/customers", "application/x-www-form-urlencoded", "name=Example+Customer&email=customer%40example.test", "STRIPE_API_KEY"}
	post     = write{"/api/chat.postMessage", "application/json", `{"channel":"billing-ops","text":"Starting the upgrade."}`, "SLACK_BOT_TOKEN"}
	issue    = write{"/repos/acme/billing-agent/issues", "application/json", `{"title":"Check the upgrade"}`, "GITHUB_TOKEN"}
)

// load returns requests a second. It writes prepared bytes, to leave the cores to the server.
func (w write) load(b *testing.B, address, key string, count int) float64 {
	request := fmt.Appendf(nil, "POST %s HTTP/1.1\r\nHost: %s\r\nUser-Agent: bench\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s",
		w.path, address, key, w.contentType, len(w.body), w.body)
	var clients sync.WaitGroup
	began := time.Now()
	for range connections {
		clients.Go(func() {
			connection := must(net.Dial("tcp", address))
			defer connection.Close()
			reader := bufio.NewReader(connection)
			var body bytes.Buffer
			for range count / connections {
				must(connection.Write(request))
				response := must(http.ReadResponse(reader, nil)) //nolint:bodyclose // It is read to its end.
				body.Reset()
				must(io.Copy(&body, response.Body))
				if response.StatusCode/100 != 2 || bytes.HasPrefix(body.Bytes(), []byte(`{"ok":false`)) {
					b.Errorf("%s: %s %s", w.path, response.Status, &body)
					return
				}
			}
		})
	}
	clients.Wait()
	return float64(count) / time.Since(began).Seconds()
}

func (s server) client() *sdk.Client { return &sdk.Client{URL: "http://" + s.address, Token: token} }

func (s server) session(b *testing.B) *sdk.Session {
	return must(s.client().StartSession(b.Context(), sdk.SessionRequest{ScenarioID: "SAAS-001"}))
}

// BenchmarkThroughput gives each server a fresh process in every round, and compares the medians.
func BenchmarkThroughput(b *testing.B) {
	ours := twincheck(b)
	for _, c := range []struct {
		name  string
		write write
		peers map[string]launcher
	}{
		{"stripe", customer, map[string]launcher{"stripe-mock": stripeMock(b), "stateful-mock": nodePeer("stripe-stateful-mock"), "emulate": nodePeer("stripe")}},
		{"slack", post, map[string]launcher{"emulate": nodePeer("slack")}},
		{"github", issue, map[string]launcher{"emulate": nodePeer("github")}},
	} {
		b.Run(c.name, func(b *testing.B) {
			rates, starts := map[string][]float64{}, map[string][]float64{}
			measure := func(name string, launch launcher, key func(server) string, count int) {
				s := launch.start(b)
				defer s.stop()
				rates[name], starts[name] = append(rates[name], c.write.load(b, s.address, key(s), count)), append(starts[name], s.startup.Seconds())
			}
			shared := func(server) string { return token }
			for b.Loop() {
				measure("bare", bare, shared, 2*requests)
				measure("twincheck", ours, func(s server) string { return s.session(b).Env[c.write.credential] }, 2*requests)
				for name, launch := range c.peers {
					measure(name, launch, shared, requests)
				}
			}
			best, quickest := 0.0, time.Minute.Seconds()
			for name := range c.peers {
				best, quickest = max(best, median(rates[name])), min(quickest, median(starts[name]))
			}
			b.ReportMetric(median(rates["twincheck"]), "req/s")
			b.ReportMetric(median(rates["twincheck"])/median(rates["bare"]), "x-bare")
			b.ReportMetric(median(rates["twincheck"])/best, "x-best-peer")
			b.ReportMetric(median(rates["bare"])/best, "bare/best-peer")
			b.ReportMetric(median(starts["twincheck"])/quickest, "start/quickest-peer")
		})
	}
}
