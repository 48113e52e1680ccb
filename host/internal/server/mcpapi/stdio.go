package mcpapi

import (
	"context"
	"errors"
	"fmt"
	"io"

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
	tools := assistant{hub, true}.server()
	addCommands(tools, line)
	return listen(context.WithValue(ctx, callerKey{}, caller{baseURL: baseURL, Caller: access.Administrator}), offer.narrow(tools), in, out)
}

// Relay offers, over stdio, the tools of one session's streamable HTTP endpoint.
func Relay(ctx context.Context, url string, offer Offer, in io.Reader, out io.Writer) error {
	upstream, err := Connect(ctx, url)
	if err != nil {
		return err
	}
	defer upstream.Close()
	listed, err := upstream.ListTools(ctx, mcp.ListToolsRequest{})
	if err != nil {
		return fmt.Errorf("list the session's tools: %w", err)
	}
	relay := agentmcp.NewServer(agentmcp.Prompt)
	for _, tool := range listed.Tools {
		// A request's own context ends with the input, which would lose the last call of a piped script.
		relay.AddTool(tool, func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return upstream.CallTool(ctx, mcp.CallToolRequest{Params: mcp.CallToolParams{Name: tool.Name, Arguments: request.GetRawArguments()}})
		})
	}
	return listen(ctx, offer.narrow(relay), in, out)
}

// Connect opens a client on a streamable HTTP endpoint.
func Connect(ctx context.Context, url string) (*client.Client, error) {
	upstream, err := client.NewStreamableHttpClient(url)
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
