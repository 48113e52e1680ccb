package webhook

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/twins"
)

// Socket stands for a URL where the service opens a connection for its events, as in Slack's Socket Mode.
const Socket = "socket"

// Address is where one vendor's events go. With no Vendor, it takes those of every vendor that has no address.
type Address struct{ Vendor, URL string }

func (a Address) String() string {
	if a.Vendor == "" {
		return a.URL
	}
	return a.Vendor + "=" + a.URL
}

// Addresses are where a service takes its events.
type Addresses []Address

var vendorPrefix = regexp.MustCompile(`^(\w+)=`)

// ParseAddresses reads each of URL, VENDOR=URL and VENDOR=socket.
func ParseAddresses(written []string) (addresses Addresses, err error) {
	for _, text := range written {
		address := Address{URL: text}
		if match := vendorPrefix.FindStringSubmatch(text); match != nil {
			address = Address{strings.ToLower(match[1]), text[len(match[0]):]}
		}
		if err := address.check(); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(addresses, func(a Address) bool { return a.Vendor == address.Vendor }) {
			return nil, fmt.Errorf("%s has two addresses; give each vendor its own, as in stripe=URL", cmp.Or(address.Vendor, "every vendor"))
		}
		addresses = append(addresses, address)
	}
	return addresses, nil
}

func (a Address) check() error {
	var vendors []string
	for _, twin := range twins.All() {
		if twin.Webhooks != nil {
			vendors = append(vendors, twin.Name)
		}
	}
	switch {
	case a.Vendor != "" && !slices.Contains(vendors, a.Vendor):
		return fmt.Errorf("no vendor is named %q%s; those that send events are %s", a.Vendor, userfile.Suggest(a.Vendor, vendors), strings.Join(vendors, ", "))
	case a.URL != Socket:
		return cmp.Or(CheckURL(a.URL), a.checkPort())
	case a.Vendor == "" || twins.SocketOf(twins.Find(a.Vendor)) == nil:
		return fmt.Errorf("%s: only Slack sends events over a socket, as in slack=socket", a)
	}
	return nil
}

func (a Address) checkPort() error {
	if parsed, err := url.Parse(a.URL); err == nil && parsed.Port() == "0" && parsed.Hostname() != "localhost" && !net.ParseIP(parsed.Hostname()).IsLoopback() {
		return fmt.Errorf("%s: twincheck can pick a port only on its own machine, as in http://127.0.0.1:0/", a)
	}
	return nil
}

// Strings is the form that ParseAddresses reads.
func (a Addresses) Strings() (written []string) {
	for _, address := range a {
		written = append(written, address.String())
	}
	return written
}

// of is a vendor's URL, or "" if it has none.
func (a Addresses) of(vendor string) (found string) {
	for _, address := range a {
		if address.Vendor == vendor || (address.Vendor == "" && found == "") {
			found = address.URL
		}
	}
	return found
}

// Port is that of the first URL, or "".
func (a Addresses) Port() string {
	for _, address := range a {
		if address.URL != Socket {
			return Port(address.URL)
		}
	}
	return ""
}

// PickPort puts one free port in place of every port 0, and returns it. It is "" if no URL asked for one.
func (a Addresses) PickPort() (picked Addresses, port string, err error) {
	picked = slices.Clone(a)
	for i, address := range a {
		parsed, _ := url.Parse(address.URL)
		if address.URL == Socket || parsed.Port() != "0" {
			continue
		}
		if port == "" {
			if port, err = freePort(); err != nil {
				return nil, "", err
			}
		}
		parsed.Host = net.JoinHostPort(parsed.Hostname(), port)
		picked[i].URL = parsed.String()
	}
	return picked, port, nil
}

// Shareable reports whether several copies of the service can run at once.
func (a Addresses) Shareable() bool {
	return !slices.ContainsFunc(a, func(address Address) bool { return address.URL != Socket && Port(address.URL) != "0" })
}

func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", fmt.Errorf("pick a port: %w", err)
	}
	defer listener.Close()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, err
}
