package redirect

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/twincheck/twincheck/sdk"
	"github.com/twincheck/twincheck/twins"
)

//go:embed files/sitecustomize.py
var pythonHook string

// setUpNode uses --require, which unlike --import also reaches worker threads and leaves the module loader alone.
func (r *Redirect) setUpNode(files map[string]string) {
	files["redirect.cjs"] = sdk.NodeRedirect()
	r.hooks = append(r.hooks, hook{"NODE_OPTIONS", "--require " + quoted(r.path("redirect.cjs")), " "})
}

func (r *Redirect) setUpPython(files map[string]string) {
	files["python/sitecustomize.py"] = pythonHook
	r.hooks = append(r.hooks, hook{"PYTHONPATH", r.path("python"), string(os.PathListSeparator)})
}

// setUpGH gives gh a configuration of its own. With a token in it, gh never asks the keyring for the user's.
func (r *Redirect) setUpGH(files map[string]string, token string) {
	files["gh/config.yml"] = "version: \"1\"\ngit_protocol: https\nhttp_unix_socket: " + quoted(r.path("gh.sock")) + "\n"
	files["gh/hosts.yml"] = "github.com:\n  oauth_token: " + quoted(token) + "\n"
	r.set["GH_CONFIG_DIR"], r.set["GH_HOST"] = r.path("gh"), "github.com"
	r.set["GH_NO_UPDATE_NOTIFIER"], r.set["GH_NO_EXTENSION_UPDATE_NOTIFIER"], r.set["GH_TELEMETRY"] = "1", "1", "false"
}

// setUpCurl lists the served hosts, since curl has no wildcard for them. Its shim adds any other that a command names.
func (r *Redirect) setUpCurl(files map[string]string) {
	own := userFile(filepath.Join(os.Getenv("CURL_HOME"), ".curlrc"), filepath.Join(configHome(), "curlrc"), filepath.Join(home(), ".curlrc"))
	files["curl/bundle.pem"] = r.bundle(os.Getenv("CURL_CA_BUNDLE"))
	config := "cacert = " + quoted(r.path("curl/bundle.pem")) + "\n"
	for _, name := range vendorNames() {
		config += fmt.Sprintf("connect-to = \"%s::127.0.0.1:%d\"\n", name, r.relay.port)
	}
	// Behind a proxy, connect-to would ask the proxy for the relay.
	config += "noproxy = " + quoted(curlNoProxy()) + "\n"
	files["curl/.curlrc"] = own + "\n" + config
	r.set["CURL_HOME"] = r.path("curl")
}

func curlNoProxy() string {
	own := cmp.Or(os.Getenv("no_proxy"), os.Getenv("NO_PROXY"))
	if own == "*" {
		return own
	}
	return strings.TrimSuffix(strings.Join(append(twins.Domains(), "127.0.0.1", own), ","), ",")
}

// vendorNames are the domains and the served hosts.
func vendorNames() []string {
	names := twins.Domains()
	for _, host := range twins.Hosts() {
		names = append(names, host.Name)
	}
	return names
}

// bundle is the authorities that a client trusts already, and the run's, for a client that takes only one file.
func (r *Redirect) bundle(own string) string {
	trusted := userFile(own, os.Getenv("SSL_CERT_FILE"),
		"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem")
	return string(r.relay.authority.pem) + trusted
}
