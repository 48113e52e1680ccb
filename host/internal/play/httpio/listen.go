package httpio

import (
	"fmt"
	"net"
	"net/http"
	"time"
)

// ListenLocally takes a free loopback port, and returns its URL.
func ListenLocally() (net.Listener, string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, "", fmt.Errorf("listen on loopback: %w", err)
	}
	return listener, "http://" + listener.Addr().String(), nil
}

// NewServer speaks HTTP/1.1 alone, in which a timeout fault can drop one call's connection.
func NewServer(handler http.Handler) *http.Server {
	return &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute}
}

// SetSafeHeaders keeps a browser from storing a reply, or guessing its type.
func SetSafeHeaders(w http.ResponseWriter) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
}
