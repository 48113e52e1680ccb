// Package sdk is a client for twincheck's session API.
package sdk

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Client talks to one server. With the operator's token it can do everything; with an agent's, only fetch that
// session's tasks, call its twins and complete it.
type Client struct {
	URL   string
	Token string
	// HTTPClient defaults to http.DefaultClient.
	HTTPClient *http.Client
}

// Error is a refusal by one of twincheck's own routes.
type Error struct {
	Status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string {
	return fmt.Sprintf("twincheck: %s (%d %s)", e.Message, e.Status, e.Code)
}

// SessionRequest asks for a session.
type SessionRequest struct {
	ScenarioID string `json:"scenario_id"`
	// Seed defaults to the server's.
	Seed *int64 `json:"seed,omitempty"`
	// WebhookURL has events POSTed there, in place of arriving as tasks.
	WebhookURL string `json:"webhook_url,omitempty"`
	// WebhookURLs is the same by vendor, such as "stripe". For "slack", the URL "socket" means Socket Mode.
	WebhookURLs map[string]string `json:"webhook_urls,omitempty"`
}

// StartSession opens a session.
func (c *Client) StartSession(ctx context.Context, request SessionRequest) (*Session, error) {
	return c.newSession(ctx, "/sessions", request)
}

// Session returns a handle on a session that exists already. Its Env is empty.
func (c *Client) Session(id string) *Session { return &Session{ID: id, client: c} }

func (c *Client) newSession(ctx context.Context, path string, request any) (*Session, error) {
	session := &Session{client: c}
	if err := c.do(ctx, http.MethodPost, path, request, session); err != nil {
		return nil, err
	}
	return session, nil
}

// Reply is a vendor's answer, whatever its status.
type Reply struct {
	Status int
	Header http.Header
	Body   json.RawMessage
}

func (c *Client) send(ctx context.Context, method, path string, body any) (*Reply, error) {
	var content io.Reader
	if body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return nil, err
		}
		content = bytes.NewReader(encoded)
	}
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(c.URL, "/")+path, content)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	request.Header.Set("Content-Type", "application/json")
	response, err := cmp.Or(c.HTTPClient, http.DefaultClient).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	return &Reply{response.StatusCode, response.Header, data}, nil
}

func (c *Client) do(ctx context.Context, method, path string, body, into any) error {
	reply, err := c.send(ctx, method, path, body)
	switch {
	case err != nil:
		return err
	case reply.Status/100 != 2:
		refusal := struct {
			Error Error `json:"error"`
		}{Error{Status: reply.Status, Message: http.StatusText(reply.Status)}}
		_ = json.Unmarshal(reply.Body, &refusal) // A proxy's error page keeps the plain status.
		return &refusal.Error
	case into == nil:
		return nil
	default:
		return json.Unmarshal(reply.Body, into)
	}
}
