// Package access says who a caller is and what they may do, and keeps the audit log.
package access

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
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

// WorkspacePrefix and a secret make the bearer token of anyone but an agent.
const WorkspacePrefix = "tcw_"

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
		return httpio.Refuse(http.StatusForbidden, "forbidden", "this route needs the server operator's token")
	default:
		return httpio.Refuse(http.StatusForbidden, "forbidden", "this route needs a token with the role %s", strings.Join(holders[right], " or "))
	}
}

// Event starts a line of the audit log.
func (c Caller) Event(kind, action, target string) store.Event {
	return store.Event{Workspace: c.Workspace, Kind: kind, Actor: c.Token, Address: c.Address, Action: action, Target: target}
}

// The refusals of a credential.
var (
	ErrExpired   = httpio.Refuse(http.StatusUnauthorized, "token_expired", "the token has expired")
	ErrRevoked   = httpio.Refuse(http.StatusUnauthorized, "token_revoked", "the token has been revoked")
	ErrSuspended = httpio.Refuse(http.StatusForbidden, "workspace_suspended", "the workspace is suspended")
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
