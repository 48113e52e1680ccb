package agentapi

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/twins"
)

// pingEvery is well inside the 30 seconds of silence after which Slack's SDKs reconnect.
const pingEvery = 5 * time.Second

// socket is a service's open connection for a vendor's events.
type socket struct {
	vendor     *twins.Socket
	connection *websocket.Conn
	// endpoint is how the service reached the twins, which is right for the links in its events too.
	endpoint twins.Endpoint
	// greeted is closed once the first frame is out, and gone when the connection ends.
	greeted, gone chan struct{}

	mu      sync.Mutex
	waiting map[string]chan []byte
}

func (v *Vendors) serveSocket(w http.ResponseWriter, r *http.Request, twin *twins.Twin) {
	secret, present := credentialOf(twin, twins.HTTPRequest{Method: r.Method, Path: r.URL.Path, RawQuery: r.URL.RawQuery, Header: r.Header})
	played, refusal := v.Admit(r, twin, secret)
	if refusal != nil {
		reply := inVendorsWords(twin, refusal, present)
		reply.Status = refusal.Status
		writeReply(w, reply)
		return
	}
	// The ticket is the credential, and the server has checked the origin already.
	connection, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}
	defer connection.CloseNow() //nolint:errcheck // The connection is over either way.
	connection.SetReadLimit(v.Limits.RequestBytes)
	s := &socket{
		vendor: twins.SocketOf(twin), connection: connection, endpoint: twins.Endpoint{URL: v.baseURL(r), Secret: secret},
		greeted: make(chan struct{}), gone: make(chan struct{}), waiting: map[string]chan []byte{},
	}
	go s.read(r.Context())
	disconnect, err := played.Connect(twin.Name, s)
	defer disconnect()
	if err != nil || connection.Write(r.Context(), websocket.MessageText, s.vendor.Hello) != nil {
		return
	}
	close(s.greeted)
	// A session that has ended, or that the server has had to load again, is no longer this connection's.
	s.keepAlive(r.Context(), func() bool {
		current, refusal := v.Admit(r, twin, secret)
		return isPassing(refusal) || (refusal == nil && current == played && !played.Status().Closed)
	})
}

func isPassing(refusal *httpio.Refusal) bool {
	return refusal != nil && (refusal.Status == http.StatusTooManyRequests || refusal.Status == http.StatusServiceUnavailable)
}

func (s *socket) keepAlive(ctx context.Context, wanted func() bool) {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for {
		select {
		case <-s.gone:
			return
		case <-ticker.C:
		}
		if !wanted() {
			return
		}
		ping, cancel := context.WithTimeout(ctx, pingEvery)
		_ = s.connection.Ping(ping) // A busy service may answer late, and a dead one ends the reader.
		cancel()
	}
}

func (s *socket) read(ctx context.Context) {
	defer close(s.gone)
	for {
		_, frame, err := s.connection.Read(ctx)
		if err != nil {
			return
		}
		id, body := s.vendor.Unwrap(frame)
		if answer := s.await(id, nil); answer != nil {
			answer <- body
		}
	}
}

// await sets where the answer with that id goes, and returns where it went before. Nil is nowhere.
func (s *socket) await(id string, answer chan []byte) (previous chan []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if previous = s.waiting[id]; answer == nil {
		delete(s.waiting, id)
	} else {
		s.waiting[id] = answer
	}
	return previous
}

// Receive implements session.Receiver.
func (s *socket) Receive(ctx context.Context, attempt twins.Attempt) twins.Answer {
	select {
	case <-s.greeted:
	case <-s.gone:
	}
	attempt.Endpoint = s.endpoint
	id, frame := s.vendor.Wrap(attempt)
	answer := make(chan []byte, 1)
	s.await(id, answer)
	defer s.await(id, nil)
	if s.connection.Write(ctx, websocket.MessageText, frame) != nil {
		return twins.Answer{}
	}
	select {
	case body := <-answer:
		return twins.Answer{Status: http.StatusOK, Body: body}
	case <-ctx.Done():
		return twins.Answer{TimedOut: errors.Is(ctx.Err(), context.DeadlineExceeded)}
	}
}
