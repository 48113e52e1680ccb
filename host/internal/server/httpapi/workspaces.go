package httpapi

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/secret"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/store"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

// inWorkspace gives a handler the caller's own workspace, or, on the administrator's routes, the one in the path.
func (s *server) inWorkspace(handle func(request, store.Workspace) error) func(request) error {
	return func(r request) error {
		name := r.caller.Workspace
		if r.caller.Admin && strings.HasPrefix(r.URL.Path, "/workspaces/") {
			name = chi.URLParam(r.Request, "workspace")
		}
		workspace, err := s.hub.Store.Workspace(name)
		if errors.Is(err, store.ErrNotFound) {
			return httpio.Refuse(http.StatusNotFound, "workspace_not_found", "no workspace is called %q", name)
		} else if err != nil {
			return err
		}
		// The workspace's owners can then read what was done to it.
		r.caller.Workspace = workspace.ID
		return handle(r, workspace)
	}
}

func showWorkspace(r request, workspace store.Workspace) error {
	return r.reply(http.StatusOK, workspace)
}

func (s *server) listWorkspaces(r request) error {
	workspaces, err := s.hub.Store.Workspaces()
	return r.answer(http.StatusOK, map[string][]store.Workspace{"workspaces": workspaces}, err)
}

// WorkspaceRequest is the body of POST /workspaces.
type WorkspaceRequest struct {
	Name string `json:"name" arg:"required" doc:"Up to 40 lower-case letters, digits and dashes."`
}

// NewWorkspace is a workspace with its first owner's token.
type NewWorkspace struct {
	Workspace store.Workspace `json:"workspace"`
	Owner     NewToken        `json:"owner"`
}

func (s *server) createWorkspace(r request) error {
	var asked WorkspaceRequest
	if err := r.decode(&asked); err != nil {
		return err
	}
	if !regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,39}$`).MatchString(asked.Name) {
		return httpio.Invalid(fmt.Errorf("the name %q must be up to 40 lower-case letters, digits and dashes", asked.Name))
	}
	workspace := store.Workspace{ID: secret.NewID("ws_"), Name: asked.Name, CreatedAt: now()}
	owner := newToken(workspace.ID, TokenRequest{Role: access.Owner, Name: "first owner"})
	r.caller.Workspace = workspace.ID
	event := r.caller.Event(store.Admin, "create_workspace", workspace.Name)
	event.Detail = "owner " + owner.ID
	err := s.hub.Store.CreateWorkspace(workspace, owner.Token, event)
	if errors.Is(err, store.ErrExists) {
		return httpio.Refuse(http.StatusConflict, "already_exists", "a workspace is called %q already", asked.Name)
	}
	return r.answer(http.StatusCreated, NewWorkspace{workspace, owner}, err)
}

var errDefaultWorkspace = httpio.Refuse(http.StatusConflict, "default_workspace", "the default workspace cannot be suspended or deleted")

func (s *server) setSuspended(action string, suspended bool) func(request) error {
	return s.inWorkspace(func(r request, workspace store.Workspace) error {
		if workspace.ID == store.DefaultWorkspace {
			return errDefaultWorkspace
		}
		workspace.Suspended = suspended
		return r.answer(http.StatusOK, workspace, s.hub.Store.Suspend(workspace.ID, suspended, r.caller.Event(store.Admin, action, workspace.Name)))
	})
}

func (s *server) deleteWorkspace(r request, workspace store.Workspace) error {
	if workspace.ID == store.DefaultWorkspace {
		return errDefaultWorkspace
	}
	receipt, err := s.hub.DeleteWorkspace(r.caller.Event(store.Admin, "delete_workspace", workspace.Name))
	return r.answer(http.StatusOK, receipt, err)
}

// TokenRequest asks for a token.
type TokenRequest struct {
	Role      string             `json:"role" arg:"required" enum:"viewer,agent,operator,owner"`
	Name      string             `json:"name,omitempty" doc:"What the token is for."`
	SessionID string             `json:"session_id,omitempty" doc:"The one session that an agent's token reaches."`
	ExpiresIn scenarios.Duration `json:"expires_in,omitempty" doc:"A duration such as 12h or 30d. By default the token does not expire."`
}

// NewToken is a token, the one time that it is shown.
type NewToken struct {
	store.Token
	Bearer string `json:"token"`
}

func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

func newToken(workspace string, asked TokenRequest) NewToken {
	credential, prefix := secret.New(), access.WorkspacePrefix
	if asked.Role == access.Agent {
		prefix = agentapi.TokenPrefix
	}
	token := store.Token{
		ID: secret.NewID("tok_"), Workspace: workspace, Role: asked.Role, Name: access.Printable(asked.Name), SessionID: asked.SessionID,
		Hash: secret.Hash(credential), CreatedAt: now(),
	}
	if asked.ExpiresIn != 0 {
		token.ExpiresAt = token.CreatedAt.Add(time.Duration(asked.ExpiresIn))
	}
	return NewToken{token, prefix + credential}
}

func (s *server) createToken(r request, workspace store.Workspace) error {
	var asked TokenRequest
	if err := r.decode(&asked); err != nil {
		return err
	}
	switch {
	case !slices.Contains(access.Roles, asked.Role):
		return httpio.Invalid(fmt.Errorf("unknown role %q%s", asked.Role, userfile.Suggest(asked.Role, access.Roles)))
	case (asked.Role == access.Agent) != (asked.SessionID != ""):
		return httpio.Invalid(errors.New("an agent's token needs a session_id, and no other role takes one"))
	case asked.SessionID != "":
		if _, err := s.hub.Find(r.caller, asked.SessionID); err != nil {
			return err
		}
	}
	token := newToken(workspace.ID, asked)
	event := r.caller.Event(store.Admin, "create_token", token.ID)
	event.Detail = asked.Role
	return r.answer(http.StatusCreated, token, s.hub.Store.CreateToken(token.Token, event))
}

func (s *server) listTokens(r request, workspace store.Workspace) error {
	tokens, err := s.hub.Store.Tokens(workspace.ID)
	return r.answer(http.StatusOK, map[string][]store.Token{"tokens": tokens}, err)
}

func (s *server) revokeToken(r request, workspace store.Workspace) error {
	id := chi.URLParam(r.Request, "token")
	err := s.hub.Store.RevokeToken(workspace.ID, id, r.caller.Event(store.Admin, "revoke_token", id))
	if errors.Is(err, store.ErrNotFound) {
		return httpio.Refuse(http.StatusNotFound, "token_not_found", "the workspace has no token with the id %q", access.Printable(id))
	}
	return r.done(err)
}

// PageSize is the most rows in one reply. The next page starts at ?after= the last id.
const PageSize = 1000

// showAudit gives an owner the workspace's lines, and the administrator every line.
func (s *server) showAudit(r request) (err error) {
	var after int64
	if text := r.URL.Query().Get("after"); text != "" {
		if after, err = strconv.ParseInt(text, 10, 64); err != nil {
			return httpio.Invalid(errors.New("after is the id of an event"))
		}
	}
	var events []store.Event
	if r.caller.Admin {
		events, err = s.hub.Store.AllEvents(after, PageSize)
	} else {
		events, err = s.hub.Store.Events(r.caller.Workspace, after, PageSize)
	}
	return r.answer(http.StatusOK, map[string][]store.Event{"events": events}, err)
}
