package github

import "github.com/twincheck/twincheck/twins/internal/kit"

// Hosts are the real addresses that the redirect brings to this twin.
var Hosts = kit.Hosts{
	Domains: []string{"github.com", "githubusercontent.com", "githubcopilot.com"},
	Served: []kit.Host{
		{Name: "api.github.com"},
		{Name: "github.com"},
		{Name: "uploads.github.com"},
		{Name: "raw.githubusercontent.com", Mount: "/raw"},
		{Name: "api.githubcopilot.com", MCP: true},
	},
}
