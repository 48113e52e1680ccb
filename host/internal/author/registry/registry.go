// Package registry pushes packs to OCI registries, and pulls them through a cache. A pack is an OCI artifact
// with one layer for each file.
package registry

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
	"oras.land/oras-go/v2/registry/remote/errcode"
	"oras.land/oras-go/v2/registry/remote/retry"

	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/version"
)

const (
	scheme       = "oci://"
	artifactType = "application/vnd.twincheck.pack.v1"
	// The layer of manifestType is the pack's manifest.
	manifestType = "application/vnd.twincheck.pack.manifest.v1+yaml"
	regoType     = "application/vnd.twincheck.pack.module.v1+rego"
	wasmType     = "application/wasm"

	transferTime = 5 * time.Minute
)

// Client is safe for concurrent use.
type Client struct {
	limits limits.Limits
	cache  cache
	warn   func(message string)
	http   *http.Client
	// onlineOnly keeps a tag from coming from the cache.
	onlineOnly bool
}

// New returns a client that uses the user's Docker credentials. warn is told when a tag comes from the cache
// because its registry cannot be reached.
func New(limits limits.Limits, warn func(message string)) *Client {
	return &Client{limits: limits, cache: userCache(), warn: warn, http: &http.Client{Transport: retry.NewTransport(encryptedOrLocal{http.DefaultTransport})}}
}

func parse(reference string) (registry.Reference, error) {
	rest, hasScheme := strings.CutPrefix(reference, scheme)
	parsed, err := registry.ParseReference(rest)
	if !hasScheme {
		err = errors.New("it does not start with " + scheme)
	}
	if err != nil {
		return parsed, fmt.Errorf("%q is not a reference such as oci://registry.example/team/pack:1.0.0: %w", reference, err)
	}
	return parsed, nil
}

func (c *Client) repository(reference registry.Reference) *remote.Repository {
	client := &auth.Client{Client: c.http, Cache: auth.NewCache(), Credential: dockerCredential}
	client.SetUserAgent("twincheck/" + version.String())
	host := url.URL{Host: reference.Registry}
	return &remote.Repository{Reference: reference, Client: client, PlainHTTP: isLoopback(host.Hostname())}
}

func dockerCredential(ctx context.Context, host string) (auth.Credential, error) {
	store, err := credentials.NewStoreFromDocker(credentials.StoreOptions{})
	if err != nil {
		return auth.EmptyCredential, fmt.Errorf("read Docker's credentials: %w", err)
	}
	return credentials.Credential(store)(ctx, host)
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

var errPlainHTTP = errors.New("plain HTTP is for loopback only")

// encryptedOrLocal also covers the places that a registry sends a client to: redirects, uploads and token servers.
type encryptedOrLocal struct{ next http.RoundTripper }

func (t encryptedOrLocal) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != "https" && !isLoopback(request.URL.Hostname()) {
		return nil, errPlainHTTP
	}
	return t.next.RoundTrip(request)
}

func explain(reference registry.Reference, err error) error {
	refusal, refused := errors.AsType[*errcode.ErrorResponse](err)
	switch {
	case errors.Is(err, auth.ErrBasicCredentialNotFound) || refused && (refusal.StatusCode == http.StatusUnauthorized || refusal.StatusCode == http.StatusForbidden):
		return fmt.Errorf("%s%s: access is denied; sign in with `docker login %s`: %w", scheme, reference, reference.Registry, err)
	case errors.Is(err, errdef.ErrNotFound):
		return fmt.Errorf("%s%s is not in the registry", scheme, reference)
	default:
		return fmt.Errorf("%s%s: %w", scheme, reference, err)
	}
}
