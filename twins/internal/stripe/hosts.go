package stripe

import "github.com/twincheck/twincheck/twins/internal/kit"

// Hosts are the real addresses that the redirect brings to this twin.
var Hosts = kit.Hosts{
	Domains: []string{"stripe.com"},
	Served: []kit.Host{
		{Name: "api.stripe.com"},
		{Name: "files.stripe.com"},
		{Name: "connect.stripe.com"},
		{Name: "meter-events.stripe.com"},
		{Name: "mcp.stripe.com", MCP: true},
	},
}
