package agentmcp

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/play/session"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Prompt tells an LLM client how to work. It must never hint at a fault.
const Prompt = "You have work to do with the twincheck tools. Call sandbox_get_task, do what the task asks using the tools, " +
	"and repeat until it answers done. Nobody is available to answer questions while you work."

// An endpoint's query may name a vendor, for that vendor's own tools, or else narrow twincheck's to some names and globs.
const (
	ServerParameter = "server"
	ToolsParameter  = "tools"
)

// caller is who a request is from. It comes from the URL or token, never from an MCP session id, which the
// newest revision of the protocol does not have.
type caller struct {
	session *session.Session
	baseURL string
	// only holds the names and globs that the client has asked for, if any.
	only   []string
	header http.Header
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	who, _ := ctx.Value(callerKey{}).(caller)
	return who
}

// choosesTools is true when the user has said which tools the agent has, so that no other may be found or called.
func (c caller) choosesTools() bool { return len(c.only)+len(c.session.Scenario().Tools) > 0 }

func (c caller) offers(tool string) bool {
	if tool == FindTool || tool == CallTool {
		return !c.choosesTools()
	}
	op := twins.FindOperation(tool)
	return op != nil && !op.WorldOnly && c.session.Scenario().Offers(op) && (c.only == nil || IsOwn(tool) || scenarios.Matches(c.only, tool))
}

// noteUnknown puts the call into the ledger: nobody knows what the agent would have done had the tool been there.
func (c caller) noteUnknown(twin, tool string) twins.Reply {
	return c.session.Unmodelled(twins.Find(twin), "the MCP tool "+tool)
}

// agentServer holds no state, so every session shares it.
func agentServer() *server.MCPServer {
	hooks := &server.Hooks{}
	hooks.AddAfterListTools(func(ctx context.Context, _ any, _ *mcp.ListToolsRequest, result *mcp.ListToolsResult) {
		if who := callerOf(ctx); !who.choosesTools() {
			result.Tools = Shortlist(result.Tools, seededServices(who.session.Scenario().InitialState))
		}
	})
	hooks.AddBeforeCallTool(func(ctx context.Context, _ any, request *mcp.CallToolRequest) {
		if who := callerOf(ctx); !who.offers(request.Params.Name) {
			who.noteUnknown("sandbox", request.Params.Name)
		}
	})
	tools := NewServer(Prompt, server.WithHooks(hooks), server.WithToolFilter(func(ctx context.Context, tools []mcp.Tool) []mcp.Tool {
		return slices.DeleteFunc(slices.Clone(tools), func(tool mcp.Tool) bool { return !callerOf(ctx).offers(tool.Name) })
	}))
	for _, op := range twins.Operations() {
		tools.AddTool(OperationTool(op, op.ArgumentSchema()), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return callerOf(ctx).call(ctx, op, RawArguments(request)), nil
		})
	}
	find, call := Finders(func(schema *twins.Schema) *twins.Schema { return schema })
	tools.AddTool(find, func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return Find(request, slices.DeleteFunc(twins.Operations(), func(op *twins.Operation) bool { return !callerOf(ctx).offers(op.Name) })), nil
	})
	tools.AddTool(call, callByName)
	return tools
}

func (c caller) call(ctx context.Context, op *twins.Operation, arguments []byte) *mcp.CallToolResult {
	return ToolResult(op.Twin, c.session.CallJSON(ctx, op, arguments, c.baseURL))
}

func callByName(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	var asked CallArguments
	if err := Decode(request, &asked); err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	who, op := callerOf(ctx), twins.FindOperation(asked.Operation)
	if op == nil || !who.offers(op.Name) {
		who.noteUnknown("sandbox", asked.Operation)
		return mcp.NewToolResultError(scenarios.UnknownOperation(asked.Operation).Error()), nil
	}
	arguments, _ := json.Marshal(asked.Arguments) // They arrived as JSON.
	return who.call(ctx, op, arguments), nil
}

// Handler serves streamable HTTP to agents that the router has authenticated.
type Handler struct {
	// transports has one for each vendor's own tools, and twincheck's under "".
	transports map[string]func() http.Handler
}

// NewHandler takes requests of up to so many bytes.
func NewHandler(requestBytes int64) *Handler {
	h := &Handler{map[string]func() http.Handler{"": Streamable(requestBytes, agentServer)}}
	for _, vendor := range []vendorServer{gitHubServer(), stripeServer(), slackServer()} {
		h.transports[vendor.twin] = Streamable(requestBytes, vendor.build)
	}
	return h
}

// Serve offers one session's tools.
func (h *Handler) Serve(w http.ResponseWriter, r *http.Request, played *session.Session, baseURL string) {
	query := r.URL.Query()
	transport := h.transports[query.Get(ServerParameter)]
	if name := query.Get(ServerParameter); transport == nil {
		httpio.WriteError(w, httpio.Refuse(http.StatusNotFound, "not_found", "no MCP server is called %q%s", name, userfile.Suggest(name, Vendors)))
		return
	}
	who := caller{session: played, baseURL: baseURL, header: r.Header}
	if only := query.Get(ToolsParameter); only != "" {
		who.only = strings.Split(only, ",")
	}
	transport().ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, who)))
}
