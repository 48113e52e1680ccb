package mcpapi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/twincheck/twincheck/host/internal/play/agentmcp"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/host/internal/version"
)

// ServeAssistant speaks to an assistant over stdio until it hangs up. baseURL is where the hub also listens.
func ServeAssistant(ctx context.Context, hub *sessions.Hub, baseURL string, line CommandLine, offer Offer, in io.Reader, out io.Writer) error {
	tools := assistant{hub, true}.server(offer)
	addCommands(tools, line)
	return listen(context.WithValue(ctx, callerKey{}, caller{baseURL: baseURL, Caller: access.Administrator}), tools, in, out)
}

// Relay offers, over stdio, the tools of one session's streamable HTTP endpoint.
func Relay(ctx context.Context, address string, offer Offer, in io.Reader, out io.Writer) error {
	if endpoint, err := url.Parse(address); err == nil && len(offer) > 0 {
		query := endpoint.Query()
		query.Set(agentmcp.ToolsParameter, strings.Join(offer, ","))
		endpoint.RawQuery = query.Encode()
		address = endpoint.String()
	}
	upstream, err := Connect(ctx, address)
	if err != nil {
		return err
	}
	defer upstream.Close()
	listed, err := upstream.ListTools(ctx, mcp.ListToolsRequest{})
	if err != nil {
		return fmt.Errorf("list the session's tools: %w", err)
	}
	hooks := &server.Hooks{}
	relay := agentmcp.NewServer(agentmcp.Prompt, server.WithHooks(hooks))
	hooks.AddAfterListTools(func(_ context.Context, _ any, _ *mcp.ListToolsRequest, result *mcp.ListToolsResult) {
		result.Tools = listed.Tools
	})
	// The session takes more tools than it lists, and must hear of a call to one that it lacks.
	hooks.AddBeforeCallTool(func(_ context.Context, _ any, request *mcp.CallToolRequest) {
		// A request's own context ends with the input, which would lose the last call of a piped script.
		relay.AddTool(mcp.NewTool(request.Params.Name), func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return upstream.CallTool(ctx, mcp.CallToolRequest{Params: mcp.CallToolParams{Name: request.Params.Name, Arguments: request.GetRawArguments()}})
		})
	})
	return listen(ctx, relay, in, out)
}

// Connect opens a client on a streamable HTTP endpoint.
func Connect(ctx context.Context, address string) (*client.Client, error) {
	upstream, err := client.NewStreamableHttpClient(address)
	if err == nil {
		err = upstream.Start(ctx)
	}
	if err == nil {
		_, err = upstream.Initialize(ctx, mcp.InitializeRequest{Params: mcp.InitializeParams{
			ClientInfo: mcp.Implementation{Name: "twincheck", Version: version.String()},
		}})
	}
	if err != nil {
		return nil, fmt.Errorf("connect to the session's MCP endpoint: %w", err)
	}
	return upstream, nil
}

// listen uses one worker, so that calls which a client sends in a row reach the ledger in that order.
func listen(ctx context.Context, tools *server.MCPServer, in io.Reader, out io.Writer) error {
	stdio := server.NewStdioServer(tools)
	server.WithWorkerPoolSize(1)(stdio)
	if err := stdio.Listen(ctx, in, out); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}
