package kit

// Hosts are a vendor's real addresses, which the redirect brings to its twin.
type Hosts struct {
	// Domains are the vendor's own. A name under them that is not served is refused, and named in the report.
	Domains []string
	Served  []Host
}

// Host is a name that the twin answers for: https://Name/PATH is served as the twin's route Mount+PATH.
type Host struct {
	Name, Mount string
	// MCP marks the vendor's hosted MCP server, which has no routes.
	MCP bool
}
