package peers

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

const (
	// bareAddress makes the test binary the bare server.
	bareAddress = "PEERS_BARE_ADDRESS"
	// token is the operator's for twincheck, and the API key for every peer.
	token = "sk_test_bench"
)

func TestMain(m *testing.M) {
	if address := os.Getenv(bareAddress); address != "" {
		reply := bytes.Repeat([]byte("x"), 600)
		panic(http.ListenAndServe(address, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(reply)
		})))
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// program builds twincheck, or with a version installs a peer.
func program(b *testing.B, name, source string) string {
	dir := b.TempDir()
	command := exec.Command("go", "install", source)
	command.Dir, command.Env = "../../..", append(os.Environ(), "GOBIN="+dir)
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, name)
}

func freePort() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// launcher gives the command that serves on a loopback port.
type launcher func(port string) *exec.Cmd

func bare(port string) *exec.Cmd {
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), bareAddress+"=127.0.0.1:"+port)
	return command
}

func nodePeer(name string) launcher {
	return func(port string) *exec.Cmd { return exec.Command("node", "serve.mjs", name, port) }
}

func stripeMock(b *testing.B) launcher {
	path := program(b, "stripe-mock", "github.com/stripe/stripe-mock@v0.203.0")
	return func(port string) *exec.Cmd {
		return exec.Command(path, "-http-addr", "127.0.0.1:"+port, "-https-addr", "127.0.0.1:"+freePort())
	}
}

func twincheck(b *testing.B) launcher {
	path, out := program(b, "twincheck", "./cmd/twincheck"), b.TempDir()
	return func(port string) *exec.Cmd {
		return exec.Command(path, "serve", "--addr", "127.0.0.1:"+port, "--token", token, "--out", out, "--max-calls", "1000000")
	}
}

// server is a running peer, and how long it took to give its first reply.
type server struct {
	*exec.Cmd
	address string
	startup time.Duration
}

func (launch launcher) start(b *testing.B) server {
	port := freePort()
	s, began := server{Cmd: launch(port), address: "127.0.0.1:" + port}, time.Now()
	if err := s.Start(); err != nil {
		b.Fatal(err)
	}
	for ; time.Since(began) < time.Minute; time.Sleep(500 * time.Microsecond) {
		if response, err := http.Get(fmt.Sprintf("http://%s/v1/customers", s.address)); err == nil {
			response.Body.Close()
			s.startup = time.Since(began)
			return s
		}
	}
	s.stop()
	b.Fatalf("%s never answered", s.Cmd)
	return s
}

func (s server) stop() {
	_ = s.Process.Signal(os.Interrupt)
	_ = s.Wait()
}
