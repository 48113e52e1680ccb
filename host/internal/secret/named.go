package secret

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Named is a secret of the user's, known by the variable or flag that holds it.
type Named struct{ Name, Value string }

// marker is the form that data_leaks_v0 finds.
func marker(name string) string { return "[masked:" + strings.TrimLeft(name, "-") + "]" }

var (
	wordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`) })
	secretWord  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(KEYS?|PASS|PW|PWD|PAT|SK|AUTH|AUTHORIZATION|BEARER|JWT|COOKIE|CREDS|CREDENTIALS?|PASSPHRASE|SECRETS|\w*(TOKEN|SECRET|PASSWORD|PASSWD|(API|ACCESS|SECRET|PRIVATE)KEY))$`)
	})
	// These last words name something about a secret, and these words before KEY a key that opens nothing.
	aboutWords = strings.Fields("FILE PATH DIR URL URI HOST PORT ENDPOINT SOCK ID NAME USER USERNAME EMAIL TYPE MODE METHOD PROVIDER DOMAIN HEADER PREFIX STRATEGY SCHEME SCOPE SCOPES VERSION LIMIT TTL ENABLED ERROR")
	openKeys   = strings.Fields("IDEMPOTENCY PUBLIC PUBLISHABLE PROJECT ISSUE TICKET TASK ORDER CUSTOMER CHANNEL CACHE SORT PARTITION PRIMARY LOOKUP ROUTING CONFIG")
)

// Words splits a name such as INPUT_GITHUB-TOKEN or --apiKey, and gives its words in capitals.
func Words(name string) []string {
	return strings.Fields(strings.ToUpper(strings.Join(wordPattern().FindAllString(name, -1), " ")))
}

// LooksSecret reports whether a variable or flag of that name probably holds a secret.
func LooksSecret(name string) bool {
	words := Words(name)
	if len(words) == 0 || name == "PWD" || slices.Contains(aboutWords, words[len(words)-1]) {
		return false
	}
	for i, word := range words {
		if secretWord().MatchString(word) && (word != "KEY" || i == 0 || !slices.Contains(openKeys, words[i-1])) {
			return true
		}
	}
	return false
}

// InEnvironment finds the secrets among NAME=VALUE entries.
func InEnvironment(env []string) (found []Named) {
	for _, entry := range env {
		name, value, _ := strings.Cut(entry, "=")
		if LooksSecret(name) && value != "" {
			found = append(found, Named{name, value})
		} else if match := urlPassword().FindStringSubmatch(value); match != nil {
			found = append(found, Named{name, match[1]})
		}
	}
	return found
}

const shellValue = `("[^"]*"|'[^']*'|[^\s"';&|]+)`

var (
	urlPassword = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`://[^\s/:@]*:([^\s/@]+)@`) })
	wholeWord   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)^([\w.-]+)=(.+)$`) })
	// noLiteral is a value that holds no secret itself: a blank, a mask, or code that gets one from elsewhere.
	noLiteral = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:(?i:Bearer|Basic|token) +)?(?:\s*$|\$|\[masked:|\(?os\.(?:environ|getenv)|process\.env)`)
	})
	// inScript finds a name and its value inside one word, such as the script of sh -c.
	inScript = sync.OnceValue(func() []*regexp.Regexp {
		return []*regexp.Regexp{
			regexp.MustCompile(`([\w.-]+)=` + shellValue),
			regexp.MustCompile(`(?:^|\s)(--?[\w.-]+)\s+("[^"]*"|'[^']*'|[^\s"';&|-][^\s"';&|]*)`),
			regexp.MustCompile(`([\w-]+)"?:\s*(?:(?i:Bearer|Basic|token) +)?("[^"]*"|[^\s"';&|,}]+)`),
		}
	})
)

// InCommand finds the secrets in a command, and returns it without them, however short they are.
func InCommand(words []string) (masked []string, found []Named) {
	hide := func(name, value string) string {
		if plain := strings.Trim(value, `"'`); !noLiteral().MatchString(plain) {
			found = append(found, Named{name, plain})
			return strings.Replace(value, plain, marker(name), 1)
		}
		return value
	}
	for i, word := range words {
		assigned := wholeWord().FindStringSubmatch(word)
		switch {
		case i > 0 && isSecretFlag(words[i-1]) && !strings.HasPrefix(word, "--"):
			word = hide(words[i-1], word)
		case assigned != nil && LooksSecret(assigned[1]) && (i == 0 || !strings.HasSuffix(words[i-1], "c") || !strings.HasPrefix(words[i-1], "-")):
			word = assigned[1] + "=" + hide(assigned[1], assigned[2])
		default:
			word = replaceLastGroup(urlPassword(), word, func(groups []string) string { return hide("password", groups[1]) })
			for _, pattern := range inScript() {
				word = replaceLastGroup(pattern, word, func(groups []string) string {
					if !LooksSecret(groups[1]) {
						return groups[2]
					}
					return hide(groups[1], groups[2])
				})
			}
		}
		masked = append(masked, word)
	}
	return masked, found
}

func isSecretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && !strings.ContainsAny(word, "= ") && !strings.HasPrefix(word, "--no-") && LooksSecret(word)
}

// replaceLastGroup looks inside a value that it leaves, as in OPTIONS="--token x".
func replaceLastGroup(pattern *regexp.Regexp, text string, replace func(groups []string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string {
		at := pattern.FindStringSubmatchIndex(match)
		start, end := at[len(at)-2], at[len(at)-1]
		value := replace(pattern.FindStringSubmatch(match))
		if value == match[start:end] {
			value = replaceLastGroup(pattern, value, replace)
		}
		return match[:start] + value + match[end:]
	})
}

// Masker hides named secrets in any text. The zero value hides none.
type Masker struct{ replacer *strings.Replacer }

// NewMasker leaves out a value that honest text may hold, since masking that could change a verdict: a short or plain
// one, and one that the agent can read in given.
func NewMasker(secrets []Named, given string) Masker {
	secrets = slices.DeleteFunc(slices.Clone(secrets), func(s Named) bool {
		return !isDistinctive(strings.TrimSpace(s.Value)) || strings.Contains(given, s.Value)
	})
	slices.SortStableFunc(secrets, func(a, b Named) int { return cmp.Compare(len(b.Value), len(a.Value)) })
	var pairs []string
	for _, s := range secrets {
		value := strings.TrimSpace(s.Value)
		for _, form := range []string{inJSON(value, true), inJSON(value, false), value} {
			pairs = append(pairs, form, marker(s.Name))
		}
	}
	if len(pairs) == 0 {
		return Masker{}
	}
	return Masker{strings.NewReplacer(pairs...)}
}

func isDistinctive(value string) bool {
	switch {
	case strings.Trim(value, "0123456789.-") == "":
		return false // It may stand in JSON as a number.
	case strings.Trim(strings.ToLower(value), "abcdefghijklmnopqrstuvwxyz") == "":
		return len(value) >= 10
	default:
		return len(value) >= 6
	}
}

// Mask hides the secrets.
func (m Masker) Mask(text string) string {
	if m.replacer == nil {
		return text
	}
	return m.replacer.Replace(inFiles(text, m.replacer.Replace))
}
