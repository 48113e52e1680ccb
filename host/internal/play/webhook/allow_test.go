package webhook

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

func allowing(t testing.TB, entries ...string) *AllowList {
	list, err := ParseAllowList(entries)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// This asks only for the decision, and connects to nothing.
func TestAllowListDecidesOnTheResolvedAddress(t *testing.T) {
	list := allowing(t, "hooks.acme.test", "*.partner.test:443", "10.1.0.0/16", "[fd00::5]:3000")
	for target, want := range map[string]bool{
		"hooks.acme.test 80 203.0.113.7":       true,
		"HOOKS.acme.test. 80 203.0.113.7":      true,
		"hooks.acme.test 80 127.0.0.1":         false,
		"hooks.acme.test 80 ::ffff:127.0.0.1":  false,
		"hooks.acme.test 80 10.2.0.1":          false,
		"hooks.acme.test 80 fe80::1":           false,
		"hooks.acme.test 80 100.64.0.1":        false,
		"hooks.acme.test 80 0.0.0.0":           false,
		"a.partner.test 443 203.0.113.7":       true,
		"a.partner.test 80 203.0.113.7":        false,
		"notpartner.test 443 203.0.113.7":      false,
		"any.name.test 80 10.1.2.3":            true,
		"fd00::5 3000 fd00::5":                 true,
		"hooks.acme.test.else.test 80 fd00::5": false,
	} {
		parts := strings.Fields(target)
		if got := list.permits(parts[0], parts[1], netip.MustParseAddr(parts[2])); got != want {
			t.Errorf("%s: got %v", target, got)
		}
	}
}

func TestDialChecksWhereANameLeads(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	listedByName := &AllowList{[]rule{{name: "localhost"}}}
	for list, want := range map[*AllowList]bool{listedByName: false, {}: false, allowing(t, "localhost:"+port): true} {
		connection, err := list.Dial(t.Context(), "tcp4", "localhost:"+port)
		if err == nil {
			connection.Close()
		}
		if (err == nil) != want || err != nil && !strings.Contains(err.Error(), "--webhook-allow") {
			t.Errorf("%+v: got %v", list, err)
		}
	}
}

func FuzzOnlyAnAddressAllowsLoopback(f *testing.F) {
	for _, entry := range []string{"*.acme.test:443", "10.0.0.0/8", "*", "[::1]:80", ""} {
		f.Add(entry)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		list, err := ParseAllowList([]string{entry})
		if err == nil && list.rules[0].name != "" && list.permits(list.rules[0].name, list.rules[0].port, netip.IPv6Loopback()) {
			t.Errorf("%q allows loopback", entry)
		}
	})
}
