// Package redirect brings what an unedited agent addresses to a vendor to the twins: from Node, Python, gh, git and
// curl. It sets each client up through its environment, and carries no other traffic.
package redirect

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins"
)

// Redirect is one session's relay, and the files that lead clients to it.
type Redirect struct {
	dir   string
	relay *relay
	// set replaces variables, and hooks go before what the user has in theirs.
	set   map[string]string
	hooks []hook
}

// hook is twincheck's entry in a variable that holds a list.
type hook struct{ Name, Entry, Separator string }

func (h hook) before(value string) string {
	if value == "" {
		return h.Entry
	}
	return h.Entry + h.Separator + value
}

// Start sets the redirect up for the session whose variables are given. Its files go in dir, which the caller removes.
func Start(dir string, session map[string]string) (*Redirect, error) {
	twinsURL, err := url.Parse(session["TWINCHECK_URL"])
	if err != nil {
		return nil, fmt.Errorf("TWINCHECK_URL: %w", err)
	}
	r := &Redirect{dir: dir, set: map[string]string{}}
	if r.relay, err = startRelay(twinsURL, session["TWINCHECK_TOKEN"], r.path("gh.sock")); err == nil {
		err = r.setUpClients(session)
	}
	if err != nil {
		r.Close()
		return nil, fmt.Errorf("set up the redirect (--no-redirect does without): %w", err)
	}
	return r, nil
}

// Close stops the relay.
func (r *Redirect) Close() {
	if r.relay != nil {
		r.relay.close()
	}
}

// Port is the relay's, on loopback.
func (r *Redirect) Port() int { return r.relay.port }

func (r *Redirect) setUpClients(session map[string]string) error {
	r.set["TWINCHECK_RELAY_PORT"], r.set["TWINCHECK_RELAY_CA"] = strconv.Itoa(r.relay.port), r.path("ca.pem")
	r.set["TWINCHECK_DOMAINS"] = strings.Join(twins.Domains(), ",")
	files := map[string]string{"ca.pem": string(r.relay.authority.pem)}
	r.setUpNode(files)
	r.setUpPython(files)
	r.setUpGH(files, session["GH_TOKEN"])
	r.setUpGit(files, session["GH_TOKEN"])
	r.setUpCurl(files)
	if runtime.GOOS != "windows" {
		r.setUpShims(files, session)
	}
	for name, text := range files {
		mode := os.FileMode(0o600)
		if strings.HasPrefix(text, "#!") {
			mode = 0o700
		}
		if err := os.MkdirAll(filepath.Dir(r.path(name)), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(r.path(name), []byte(text), mode); err != nil {
			return err
		}
	}
	return nil
}

func (r *Redirect) path(name string) string { return filepath.Join(r.dir, name) }

// Apply returns the command and environment under which an agent is redirected.
func (r *Redirect) Apply(words, env []string) (redirectedWords, redirectedEnv []string) {
	env = slices.Clone(env)
	for _, name := range slices.Sorted(maps.Keys(r.set)) {
		env = append(env, name+"="+r.set[name]) // The last of a name counts.
	}
	for _, h := range r.hooks {
		env = append(env, h.Name+"="+h.before(lookup(env, h.Name)))
	}
	env = keepGitOnTheRelay(env)

	words = slices.Clone(words)
	if shim := r.path("bin/" + words[0]); slices.Contains(shimmed, words[0]) && exists(shim) {
		words[0] = shim
	}
	// "env PYTHONPATH=src .venv/bin/python" would otherwise drop the hook, and meet no shim to restore it.
	for i := 1; filepath.Base(words[0]) == "env" && i < len(words) && strings.Contains(words[i], "="); i++ {
		for _, h := range r.hooks {
			if value, isSet := strings.CutPrefix(words[i], h.Name+"="); isSet {
				words[i] = h.Name + "=" + h.before(value)
			}
		}
	}
	return words, env
}

func lookup(env []string, name string) string {
	for _, entry := range slices.Backward(env) {
		if found, value, _ := strings.Cut(entry, "="); found == name || runtime.GOOS == "windows" && strings.EqualFold(found, name) {
			return value
		}
	}
	return ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// userFile is the first of a client's usual configuration files that can be read, or "".
func userFile(candidates ...string) string {
	for _, path := range candidates {
		if text, err := os.ReadFile(path); err == nil && filepath.IsAbs(path) {
			return string(text)
		}
	}
	return ""
}

func home() string { return cmp.Or(os.Getenv("HOME"), os.Getenv("USERPROFILE")) }

func configHome() string {
	return cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home(), ".config"))
}

// quoted is a string as git's and curl's configuration, NODE_OPTIONS and YAML all read it.
func quoted(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
