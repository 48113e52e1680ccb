package redirect

import (
	"bufio"
	"crypto/tls"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"

	"github.com/twincheck/twincheck/host/internal/play/agentapi"
	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/twins"
)

// relay takes requests under the vendors' names and passes them to the session's twins, the one address that it ever
// dials. Its port speaks TLS, plain HTTP and CONNECT, and gh has a Unix socket.
type relay struct {
	port      int
	authority *authority
	twinsURL  *url.URL
	listener  *greeter
	server    *http.Server
	transport *http.Transport
	proxy     *httputil.ReverseProxy
}

func startRelay(twinsURL *url.URL, token, socketPath string) (*relay, error) {
	issuer, err := newAuthority()
	if err != nil {
		return nil, err
	}
	tcp, _, err := httpio.ListenLocally()
	if err != nil {
		return nil, err
	}
	socket, err := net.Listen("unix", socketPath)
	if err != nil {
		return nil, errors.Join(err, tcp.Close())
	}
	r := &relay{
		port: tcp.Addr().(*net.TCPAddr).Port, authority: issuer, twinsURL: twinsURL,
		listener:  newGreeter(tcp, &tls.Config{GetCertificate: issuer.certificateFor, NextProtos: []string{"http/1.1"}}),
		transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableCompression: true, MaxIdleConnsPerHost: 32},
	}
	quiet := slog.NewLogLogger(slog.DiscardHandler, slog.LevelWarn)
	r.proxy = &httputil.ReverseProxy{
		Transport: r.transport, ErrorLog: quiet, ModifyResponse: keepClosing,
		Rewrite: func(request *httputil.ProxyRequest) { r.address(request, token) },
		// A timeout fault drops the connection, and the agent must see just that.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	r.server = httpio.NewServer(r)
	r.server.ErrorLog = quiet
	for _, listener := range []net.Listener{r.listener, socket} {
		go func() { _ = r.server.Serve(listener) }() // It always ends in an error, since closing it is one.
	}
	return r, nil
}

func (r *relay) close() {
	_ = r.server.Close() // It has no bearing on the run.
	r.transport.CloseIdleConnections()
}

func (r *relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	owner, _ := twins.FindHost(httpio.Hostname(request.Host))
	switch {
	case owner != nil && request.Method == http.MethodConnect:
		r.acceptTunnel(w)
	// gh sends everything here, even a link to the twins' own address.
	case owner != nil || request.Host == r.twinsURL.Host && request.Method != http.MethodConnect:
		r.proxy.ServeHTTP(w, request)
	default:
		http.Error(w, "twincheck carries requests for Stripe, Slack and GitHub alone, and none for "+request.Host, http.StatusForbidden)
	}
}

// acceptTunnel ends a tunnel here: what comes through it is served as a new connection.
func (r *relay) acceptTunnel(w http.ResponseWriter) {
	connection, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	_, _ = io.WriteString(connection, "HTTP/1.1 200 OK\r\n\r\n") // greet notices a client that has gone.
	r.listener.greet(connection, buffered.Reader)
}

func (r *relay) address(request *httputil.ProxyRequest, token string) {
	request.Out.URL.RawQuery = request.In.URL.RawQuery
	request.SetURL(r.twinsURL)
	if request.In.Host == r.twinsURL.Host {
		return
	}
	header := request.Out.Header
	header.Set(agentapi.HostHeader, httpio.Hostname(request.In.Host))
	header.Set(agentapi.TokenHeader, token)
	// A real key that the agent read from a file need not travel to a shared server.
	if masked, keys := userfile.MaskLiveKeys(header.Get("Authorization")); keys > 0 {
		header.Set("Authorization", masked)
	}
}

// keepClosing passes on the twins' "Connection: close", which keeps clients from hiding a fault.
func keepClosing(response *http.Response) error {
	if response.Close && response.StatusCode != http.StatusSwitchingProtocols {
		response.Header.Set("Connection", "close")
	}
	return nil
}

// greeter is a listener that tells TLS from plain HTTP by a connection's first byte.
type greeter struct {
	net.Listener
	config  *tls.Config
	greeted chan net.Conn
	closed  chan struct{}
}

func newGreeter(listener net.Listener, config *tls.Config) *greeter {
	g := &greeter{listener, config, make(chan net.Conn), make(chan struct{})}
	go func() {
		defer close(g.closed)
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			go g.greet(connection, bufio.NewReader(connection))
		}
	}()
	return g
}

func (g *greeter) greet(connection net.Conn, reader *bufio.Reader) {
	const tlsHandshake = 0x16
	connection = peeked{connection, reader}
	if first, err := reader.Peek(1); err == nil && first[0] == tlsHandshake {
		connection = tls.Server(connection, g.config)
	}
	select {
	case g.greeted <- connection:
	case <-g.closed:
		_ = connection.Close() // The run is over.
	}
}

func (g *greeter) Accept() (net.Conn, error) {
	select {
	case connection := <-g.greeted:
		return connection, nil
	case <-g.closed:
		return nil, net.ErrClosed
	}
}

type peeked struct {
	net.Conn
	reader *bufio.Reader
}

func (p peeked) Read(into []byte) (int, error) { return p.reader.Read(into) }
