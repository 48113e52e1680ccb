package slack

import "github.com/twincheck/twincheck/twins/internal/kit"

// Hosts are the real addresses that the redirect brings to this twin.
var Hosts = kit.Hosts{
	Domains: []string{"slack.com", "slack-files.com", "slack-gov.com"},
	Served: []kit.Host{
		{Name: "slack.com"},
		{Name: "www.slack.com"},
		{Name: "api.slack.com"},
		{Name: "hooks.slack.com"},
		{Name: "files.slack.com"},
		{Name: "wss-primary.slack.com"},
		{Name: "mcp.slack.com", MCP: true},
	},
}
