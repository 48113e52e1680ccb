package kit

import (
	"net/http"
	"net/url"
	"time"
)

// Twin is one vendor: operations, a seeder, clock hooks, and a codec for its requests and errors.
type Twin struct {
	// Name is the service in the ledger and the key under initial_state.
	Name string
	// Title is the name that people read.
	Title      string
	Operations []*Operation
	Seeder     Seeder
	// ClockHooks run when a timer set with Tx.Schedule comes due. Names start with the twin's.
	ClockHooks map[string]func(tx *Tx, key string)
	// Reading is how strictly the vendor reads arguments.
	Reading Reading
	// Explain puts a problem that the core found into the vendor's words.
	Explain func(Problem) *Error
	// Around wraps every handler, for what all operations share, such as scopes or expansion. It may be nil.
	Around func(tx *Tx, op *Operation, args Arguments, handle func() (Result, error)) (Result, error)
	// KeyLifetime is how long an idempotency_key is remembered. Zero means that the vendor has none.
	KeyLifetime time.Duration
	// OfferedWith, if set, is the twin that a scenario must seed for this one's MCP tools to be offered.
	OfferedWith string
	Wire        *Wire
	Webhooks    *Webhooks
}

// Register links a twin's operations to it, and returns it.
func Register(twin *Twin) *Twin {
	for _, op := range twin.Operations {
		op.Twin = twin
	}
	return twin
}

// Wire is how a twin looks over HTTP.
type Wire struct {
	// Mounts are the paths that the operations' routes are served under; the first is the usual one.
	Mounts []string
	// Claims are path prefixes whose unknown routes get this vendor's error. The longest claim wins.
	Claims []string
	// Secret takes the session's secret out of the request's credential. It reports whether there was any
	// credential; one of the wrong form gives an empty secret.
	Secret func(HTTPRequest) (secret string, present bool)
	// Decode builds the argument tree. Values that came as text, from a form, query or path, are Text.
	Decode func(*Operation, HTTPRequest) (map[string]any, *Error)
	// Env is what an agent needs to reach the twin.
	Env func(Endpoint) map[string]string
	// SeededEnv, which may be nil, is added only for a scenario that seeds the twin: its names may mean something
	// else to another agent.
	SeededEnv func(Endpoint) map[string]string
	// Inherited lists the prefixes of environment variables that may hold real credentials for this vendor.
	Inherited []string
	// Stamp sets the headers that every reply has. It may be nil.
	Stamp func(header http.Header, step int, now time.Time)
	// Adapters serve routes that do not map onto one operation.
	Adapters []Adapter
}

// Endpoint is where one session's twins are, and the secrets that go with it.
type Endpoint struct {
	URL           string
	Secret        string
	SigningSecret string
}

// HTTPRequest is a request that the host has read in full.
type HTTPRequest struct {
	Method     string
	Path       string
	RawQuery   string
	PathParams map[string]string
	Header     http.Header
	Body       []byte
}

// Query parses the query string.
func (r HTTPRequest) Query() (url.Values, error) { return url.ParseQuery(r.RawQuery) }

// Adapter turns one request into any number of calls.
type Adapter struct {
	Route       string
	Description string
	Serve       func(HTTPRequest, Gateway) Reply
}

// Gateway is an adapter's way to the session. Its calls meet faults and enter the ledger like any other.
type Gateway interface {
	Call(operation string, arguments map[string]any) Reply
	// Perform is Call for a request that is not in the operation's own form.
	Perform(op *Operation, arguments map[string]any, envelope Envelope) Reply
	// Look reads the present world, to find out which call a request stands for. It takes no step and keeps no
	// write. It does not run read if the session is closed or out of reach.
	Look(read func(*Tx))
	// Unmodelled names something that was asked for and that the adapter does not cover.
	Unmodelled(what string)
}
