// Package access says who a caller is and what they may do, and keeps the audit log.
package access

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/internal/server/store"
)

// The roles that a token can have.
const (
	Viewer   = "viewer"
	Agent    = "agent"
	Operator = "operator"
	Owner    = "owner"
)

// Roles lists them.
var Roles = []string{Viewer, Agent, Operator, Owner}

// A bearer token is one of these and a secret.
const (
	AgentPrefix     = "tca_"
	WorkspacePrefix = "tcw_"
)

// Caller is who a request is from. All of it follows from the credential.
type Caller struct {
	Workspace string
	// Token is the credential's id.
	Token string
	Role  string
	// Session is the one session that an agent reaches.
	Session string
	// Admin is the holder of --token, who owns the default workspace and manages the others.
	Admin bool
	// Address is where the request came from, for the audit log.
	Address string
}

// Administrator is the holder of --token, and whoever runs a server in their own process.
var Administrator = Caller{Workspace: store.DefaultWorkspace, Token: "operator", Role: Owner, Admin: true}

// Right is what a route asks of its caller. The zero value is the strictest.
type Right int

// The rights.
const (
	Administer Right = iota
	Own
	Operate
	// Play is to take a session's tasks, call its twins and complete it.
	Play
	View
	Public
)

var holders = map[Right][]string{
	Own:     {Owner},
	Operate: {Operator, Owner},
	Play:    {Agent, Operator, Owner},
	View:    {Viewer, Operator, Owner},
}

// Check refuses a caller who lacks the right.
func (c Caller) Check(right Right) error {
	switch {
	case right == Public || c.Admin || slices.Contains(holders[right], c.Role):
		return nil
	case right == Administer:
		return Refuse(http.StatusForbidden, "forbidden", "this route needs the server operator's token")
	default:
		return Refuse(http.StatusForbidden, "forbidden", "this route needs a token with the role %s", strings.Join(holders[right], " or "))
	}
}

// Event starts a line of the audit log.
func (c Caller) Event(kind, action, target string) store.Event {
	return store.Event{Workspace: c.Workspace, Kind: kind, Actor: c.Token, Address: c.Address, Action: action, Target: target}
}

// Refusal is an error that is fit to show to the caller.
type Refusal struct {
	Status     int           `json:"-"`
	Code       string        `json:"code"`
	Message    string        `json:"message"`
	RetryAfter time.Duration `json:"-"`
}

func (r *Refusal) Error() string { return r.Message }

// Refuse makes a refusal.
func Refuse(status int, code, format string, args ...any) *Refusal {
	return &Refusal{Status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalid refuses a request for a mistake of the caller's own.
func Invalid(err error) *Refusal { return Refuse(http.StatusBadRequest, "invalid_request", "%v", err) }

// The refusals of a credential.
var (
	ErrUnauthorized = Refuse(http.StatusUnauthorized, "unauthorized", "send a valid token as Authorization: Bearer TOKEN")
	ErrExpired      = Refuse(http.StatusUnauthorized, "token_expired", "the token has expired")
	ErrRevoked      = Refuse(http.StatusUnauthorized, "token_revoked", "the token has been revoked")
	ErrSuspended    = Refuse(http.StatusForbidden, "workspace_suspended", "the workspace is suspended")
)

// Admit says whose a stored credential is, even when it refuses it.
func Admit(c store.Credential) (Caller, error) {
	caller := Caller{Workspace: c.Workspace, Token: c.ID, Role: c.Role, Session: c.SessionID}
	switch {
	case !c.RevokedAt.IsZero():
		return caller, ErrRevoked
	case !c.ExpiresAt.IsZero() && time.Now().After(c.ExpiresAt):
		return caller, ErrExpired
	case c.Suspended:
		return caller, ErrSuspended
	}
	return caller, nil
}
