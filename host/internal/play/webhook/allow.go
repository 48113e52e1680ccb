package webhook

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// AllowList says where a server may send webhooks. The zero value allows nothing.
type AllowList struct{ rules []rule }

// rule has either a range of addresses or a name. An empty port is any port.
type rule struct {
	addresses  netip.Prefix
	name, port string
}

// Loopback allows this machine alone.
func Loopback() *AllowList {
	return &AllowList{[]rule{{addresses: netip.MustParsePrefix("127.0.0.0/8")}, {addresses: netip.MustParsePrefix("::1/128")}}}
}

// ParseAllowList reads entries such as loopback, 10.1.0.0/16, 10.1.2.3:3000, hooks.acme.test and *.acme.test:443.
func ParseAllowList(entries []string) (*AllowList, error) {
	list := &AllowList{}
	for _, entry := range entries {
		if entry == "loopback" || entry == "localhost" {
			list.rules = append(list.rules, Loopback().rules...)
			continue
		}
		parsed, ok := parseRule(strings.ToLower(strings.TrimSpace(entry)))
		if !ok {
			return nil, fmt.Errorf("%q is not loopback, an address, a range such as 10.1.0.0/16 or a host such as *.acme.test:443", entry)
		}
		list.rules = append(list.rules, parsed)
	}
	return list, nil
}

func parseRule(entry string) (parsed rule, ok bool) {
	if host, port, err := net.SplitHostPort(entry); err == nil {
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return parsed, false
		}
		entry, parsed.port = host, port
	}
	if entry == "localhost" {
		entry = "127.0.0.1"
	}
	if address, err := netip.ParseAddr(entry); err == nil {
		parsed.addresses = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		return parsed, true
	}
	if addresses, err := netip.ParsePrefix(entry); err == nil {
		parsed.addresses = addresses
		return parsed, true
	}
	parsed.name = entry
	return parsed, regexp.MustCompile(`^(\*\.)?[a-z0-9_-]+(\.[a-z0-9_-]+)*$`).MatchString(entry)
}

func (r rule) names(host string) bool {
	suffix, wild := strings.CutPrefix(r.name, "*")
	return r.name != "" && (host == r.name || wild && strings.HasSuffix(host, suffix))
}

// sharedAddresses are a carrier's or a cloud's own, though not private by name.
var sharedAddresses = netip.MustParsePrefix("100.64.0.0/10")

// permits decides on the address that a host resolved to. A name vouches for public addresses alone, since
// whoever runs its DNS could point it at the server's own network.
func (l *AllowList) permits(host, port string, address netip.Addr) bool {
	host, address = strings.TrimSuffix(strings.ToLower(host), "."), address.Unmap()
	public := address.IsGlobalUnicast() && !address.IsPrivate() && !sharedAddresses.Contains(address)
	return slices.ContainsFunc(l.rules, func(r rule) bool {
		return (r.port == "" || r.port == port) && (r.addresses.Contains(address) || public && r.names(host))
	})
}

// Check refuses at once a URL that Dial could never reach. It looks no name up.
func (l *AllowList) Check(address string) error {
	if err := CheckURL(address); err != nil {
		return err
	}
	parsed, _ := url.Parse(address)
	host, port := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), "."), Port(address)
	var possible bool
	if literal, err := netip.ParseAddr(host); err == nil {
		possible = l.permits(host, port, literal)
	} else if host == "localhost" || strings.HasSuffix(host, ".localhost") {
		possible = l.permits(host, port, netip.AddrFrom4([4]byte{127, 0, 0, 1})) || l.permits(host, port, netip.IPv6Loopback())
	} else {
		possible = slices.ContainsFunc(l.rules, func(r rule) bool {
			return (r.port == "" || r.port == port) && (r.names(host) || r.name == "" && !r.addresses.Addr().IsLoopback())
		})
	}
	if !possible {
		return notAllowed(host, port)
	}
	return nil
}

func notAllowed(host, port string) error {
	return fmt.Errorf("%s is not on the server's allow-list (--webhook-allow)", net.JoinHostPort(host, port))
}

// Dial checks each address as it is connected to, so that no answer from DNS can get round the list.
func (l *AllowList) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	dialer := net.Dialer{Timeout: 10 * time.Second, Control: func(_, resolved string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(resolved); err != nil || !l.permits(host, port, target.Addr()) {
			return notAllowed(host, port)
		}
		return nil
	}}
	return dialer.DialContext(ctx, network, address)
}
