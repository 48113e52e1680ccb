package sessions

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/host/internal/secret"
)

func (s Start) pushes() bool { return s.WebhookURL != "" || len(s.WebhookURLs) > 0 }

// addressesFor checks where a request wants its events, and picks a port if it asks for one.
func (h *Hub) addressesFor(request Start) (addresses webhook.Addresses, pickedPort string, err error) {
	var written []string
	if request.WebhookURL != "" {
		written = append(written, request.WebhookURL)
	}
	for _, vendor := range slices.Sorted(maps.Keys(request.WebhookURLs)) {
		written = append(written, vendor+"="+request.WebhookURLs[vendor])
	}
	if masked, _ := secret.Mask(strings.Join(written, " ")); masked != strings.Join(written, " ") {
		return nil, "", errors.New("it holds a live-looking key or a token")
	}
	if addresses, err = webhook.ParseAddresses(written); err != nil {
		return nil, "", err
	}
	if addresses, pickedPort, err = addresses.PickPort(); err != nil {
		return nil, "", err
	}
	for _, address := range addresses {
		if address.URL != webhook.Socket {
			err = errors.Join(err, h.Webhooks.Check(address.URL))
		}
	}
	return addresses, pickedPort, err
}

// A store keeps a session's addresses as lines, since no URL can hold a line break.

func encodeAddresses(addresses webhook.Addresses) string {
	return strings.Join(addresses.Strings(), "\n")
}

func decodeAddresses(stored string) (webhook.Addresses, error) {
	return webhook.ParseAddresses(strings.FieldsFunc(stored, func(r rune) bool { return r == '\n' }))
}

// Env is all that an agent is told, with the port that was picked for it.
func (e *Entry) Env() map[string]string {
	env := e.Connection.Env()
	if e.pickedPort != "" {
		env["PORT"] = e.pickedPort
	}
	return env
}
