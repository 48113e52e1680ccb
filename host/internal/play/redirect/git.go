package redirect

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/twins"
)

const github = "https://github.com/"

// setUpGit makes the relay git's proxy for the vendors' addresses alone. Rewriting them to loopback would be simpler,
// but gh finds its repository in the rewritten address.
func (r *Redirect) setUpGit(files map[string]string, token string) {
	relay := fmt.Sprint("http://127.0.0.1:", r.relay.port)
	var config strings.Builder
	for _, domain := range twins.Domains() {
		for _, address := range []string{"https://" + domain, "https://*." + domain, "https://*.*." + domain, "http://" + domain, "http://*." + domain} {
			fmt.Fprintf(&config, "[http %q]\n\tproxy = %s\n\tsslCAInfo = %s\n", address, relay, quoted(r.path("ca.pem")))
			fmt.Fprintf(&config, "[credential %q]\n\thelper =\n", address)
		}
	}
	fmt.Fprintf(&config, "[http %q]\n\textraHeader =\n\textraHeader = Authorization: Basic %s\n", github, base64.StdEncoding.EncodeToString([]byte("x-access-token:"+token)))
	// If something gets git past its proxy, such as a NO_PROXY that the agent sets, it finds nothing at this address.
	config.WriteString("\tcurloptResolve = github.com:443:127.0.0.1\n")
	files["git/overrides"] = config.String()
	// Settings in the environment come after every file, so they win over a repository's own.
	count, _ := strconv.Atoi(os.Getenv("GIT_CONFIG_COUNT")) // Unset is none.
	r.set[fmt.Sprint("GIT_CONFIG_KEY_", count)], r.set[fmt.Sprint("GIT_CONFIG_VALUE_", count)] = "include.path", r.path("git/overrides")
	r.set["GIT_CONFIG_COUNT"] = strconv.Itoa(count + 1)

	// git hides those variables from some of its children, which still read the global file.
	files["git/global"], r.set["GIT_CONFIG_GLOBAL"] = globalGitConfig()+"[include]\n\tpath = overrides\n", r.path("git/global")
	if own := os.Getenv("GIT_SSL_CAINFO"); own != "" { // It overrides sslCAInfo.
		files["git/bundle.pem"], r.set["GIT_SSL_CAINFO"] = r.bundle(own), r.path("git/bundle.pem")
	}
}

// globalGitConfig turns ssh addresses into https. Of two rules for one prefix git takes the first, so these come before
// the user's, which often turn https into ssh.
func globalGitConfig() string {
	config := "[url " + quoted(github) + "]\n"
	for _, prefix := range []string{
		github, "https://www.github.com/", "http://github.com/", "git://github.com/", "git@github.com:", "git@github.com:/", "github.com:",
		"ssh://git@github.com/", "ssh://git@github.com:22/", "git+ssh://git@github.com/", "ssh://git@ssh.github.com:443/",
	} {
		config += "\tinsteadOf = " + prefix + "\n\tpushInsteadOf = " + prefix + "\n"
	}
	own := []string{filepath.Join(configHome(), "git", "config"), filepath.Join(home(), ".gitconfig")}
	if chosen := os.Getenv("GIT_CONFIG_GLOBAL"); chosen != "" {
		own = []string{chosen}
	}
	for _, path := range own {
		if absolute, err := filepath.Abs(path); err == nil && exists(absolute) {
			config += "[include]\n\tpath = " + quoted(absolute) + "\n"
		}
	}
	return config
}

// keepGitOnTheRelay takes GitHub out of NO_PROXY, which git applies even to a proxy that is set for one address.
func keepGitOnTheRelay(env []string) []string {
	exceptions := strings.Split(cmp.Or(lookup(env, "no_proxy"), lookup(env, "NO_PROXY")), ",")
	if slices.Equal(exceptions, []string{"*"}) { // No proxy at all says the same.
		exceptions = []string{"127.0.0.1"}
		env = slices.DeleteFunc(env, func(entry string) bool {
			name, _, _ := strings.Cut(strings.ToLower(entry), "=")
			return slices.Contains([]string{"http_proxy", "https_proxy", "all_proxy"}, name)
		})
	}
	kept := strings.Join(slices.DeleteFunc(exceptions, func(name string) bool {
		name = httpio.Hostname(strings.Trim(name, " .*"))
		owner, _ := twins.FindHost(name)
		return owner != nil || name == "com"
	}), ",")
	return append(env, "NO_PROXY="+kept, "no_proxy="+kept)
}
