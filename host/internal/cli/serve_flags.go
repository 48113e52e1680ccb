package cli

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/twincheck/twincheck/host/internal/play/webhook"
	"github.com/twincheck/twincheck/host/internal/server/access"
	"github.com/twincheck/twincheck/host/internal/server/httpapi"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
)

const defaultAddress = "127.0.0.1:8765"

type serveFlags struct {
	set                                       *pflag.FlagSet
	address, token, store, publicURL, linkKey string
	tlsCert, tlsKey, logFormat                string
	webhookAllow                              []string
	lifetime, retention, auditRetention, idle time.Duration
	quota                                     access.Quota
}

func addServeFlags(set *pflag.FlagSet) *serveFlags {
	f := &serveFlags{
		set: set, lifetime: sessions.DefaultLifetime, retention: sessions.DefaultRetention, idle: sessions.DefaultIdle,
		auditRetention: sessions.DefaultAuditRetention, quota: access.DefaultQuotas().Others,
	}
	set.StringVar(&f.address, "addr", defaultAddress, "the `address` to listen on")
	set.StringVar(&f.token, "token", "", "the operator's bearer token (default $TWINCHECK_API_TOKEN, or a new one)")
	set.StringVar(&f.store, "store", "", "the `URL` of a store, sqlite:PATH or postgres://… (default $TWINCHECK_STORE, or memory)")
	set.StringVar(&f.publicURL, "public-url", "", "the `URL` at which callers reach the server, if it is behind a proxy")
	set.StringVar(&f.linkKey, "link-key", "", "the `key` that signs links to artifacts (default $TWINCHECK_LINK_KEY, or no links)")
	set.StringVar(&f.tlsCert, "tls-cert", "", "a PEM `file` with the certificate to serve HTTPS with")
	set.StringVar(&f.tlsKey, "tls-key", "", "a PEM `file` with the certificate's key")
	set.StringVar(&f.logFormat, "log-format", "text", "how to log: json, text")
	set.StringSliceVar(&f.webhookAllow, "webhook-allow", nil, "the `hosts` and address ranges that a webhook_url may name (default loopback; on a shared address, none)")
	set.Var((*durationFlag)(&f.lifetime), "session-lifetime", "how long a session may stay open")
	set.Var((*durationFlag)(&f.retention), "retention", "how long a session is kept after it ends")
	set.Var((*durationFlag)(&f.auditRetention), "audit-retention", "how long a line of the audit log is kept")
	set.Var((*durationFlag)(&f.idle), "session-idle", "how long an unused session stays in memory, given a store")
	const bounds = "; bounds the default workspace only if given"
	set.Var((*countFlag)(&f.quota.OpenSessions), "max-sessions", "most open sessions in a workspace"+bounds)
	set.Var((*sizeFlag)(&f.quota.SessionBytes), "max-session-size", "most that one session may store"+bounds)
	set.Var((*sizeFlag)(&f.quota.UploadBytes), "max-uploads-size", "most that a workspace may upload"+bounds)
	set.Var((*countFlag)(&f.quota.Rate), "rate-limit", "most requests a second for each token, and for each address without one"+bounds)
	return f
}

func (f *serveFlags) config() (httpapi.Config, error) {
	config := httpapi.Config{
		Token: strings.TrimSpace(cmp.Or(f.token, os.Getenv("TWINCHECK_API_TOKEN"))), PublicURL: strings.TrimSuffix(f.publicURL, "/"),
		LinkKey: access.LinkKey(cmp.Or(f.linkKey, os.Getenv("TWINCHECK_LINK_KEY"))),
	}
	if config.LinkKey != "" && len(config.LinkKey) < access.ShortestLinkKey {
		return config, fmt.Errorf("--link-key: want at least %d characters, as from `openssl rand -hex 32`", access.ShortestLinkKey)
	}
	if public, err := url.Parse(config.PublicURL); f.publicURL != "" && (err != nil || webhook.CheckURL(config.PublicURL) != nil || config.PublicURL != public.Scheme+"://"+public.Host) {
		return config, errors.New("--public-url: want a URL with no path, such as https://twincheck.acme.test, since Stripe's SDKs allow none")
	}
	return config, nil
}

func (f *serveFlags) listen() (listener net.Listener, scheme string, err error) {
	if (f.tlsCert == "") != (f.tlsKey == "") {
		return nil, "", errors.New("--tls-cert and --tls-key go together")
	}
	var certificate tls.Certificate
	if f.tlsCert != "" {
		if certificate, err = tls.LoadX509KeyPair(f.tlsCert, f.tlsKey); err != nil {
			return nil, "", fmt.Errorf("--tls-cert, --tls-key: %w", err)
		}
	}
	if listener, err = net.Listen("tcp", f.address); err != nil {
		return nil, "", fmt.Errorf("--addr: %w", err)
	}
	if f.tlsCert == "" {
		return listener, "http", nil
	}
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}), "https", nil
}

// hubOptions takes local to mean that only this machine can reach the server.
func (f *serveFlags) hubOptions(local bool, logs io.Writer) (options sessions.Options, err error) {
	options = sessions.Options{LocalAgents: local, Lifetime: f.lifetime, Retention: f.retention, AuditRetention: f.auditRetention, Idle: f.idle, Quotas: f.quotas(), HidePaths: true}
	switch f.logFormat {
	case "text":
		options.Log = slog.New(slog.NewTextHandler(logs, nil))
	case "json":
		options.Log = slog.New(slog.NewJSONHandler(logs, nil))
	default:
		return options, unknown("log format", f.logFormat, []string{"json", "text"})
	}
	if local && !f.set.Changed("webhook-allow") {
		options.Webhooks = webhook.Loopback()
	} else if options.Webhooks, err = webhook.ParseAllowList(f.webhookAllow); err != nil {
		return options, fmt.Errorf("--webhook-allow: %w", err)
	}
	return options, nil
}

// quotas bound the operator's own workspace only where the operator has asked for it.
func (f *serveFlags) quotas() access.Quotas {
	quotas := access.Quotas{Others: f.quota}
	if f.set.Changed("max-sessions") {
		quotas.Default.OpenSessions = f.quota.OpenSessions
	}
	if f.set.Changed("max-session-size") {
		quotas.Default.SessionBytes = f.quota.SessionBytes
	}
	if f.set.Changed("max-uploads-size") {
		quotas.Default.UploadBytes = f.quota.UploadBytes
	}
	if f.set.Changed("rate-limit") {
		quotas.Default.Rate = f.quota.Rate
	}
	return quotas
}
