// Package secret makes twincheck's own secrets, and finds what must not be kept in text that an agent sent.
package secret

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"regexp"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/host/userfile"
)

// mark starts every secret, so that a server that holds only its hash can still mask it.
const mark = "TWCK"

// Masked stands in for a secret.
const Masked = "twincheck"

var shape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(mark + `[A-Z2-7]{26,}`) })

// New returns a secret with 130 random bits.
func New() string { return mark + rand.Text()[:26] }

// Derive returns the secret that follows from a random seed.
func Derive(seed string) string {
	sum := sha256.Sum256([]byte("twincheck secret " + seed))
	return mark + base32.StdEncoding.EncodeToString(sum[:])[:26]
}

// Hash is the form in which a secret is kept and looked up. A lookup's timing then tells nothing about a secret.
func Hash(secret string) [sha256.Size]byte { return sha256.Sum256([]byte(secret)) }

// NewID returns an id that cannot be guessed, and is no secret.
func NewID(prefix string) string { return prefix + strings.ToLower(rand.Text()[:16]) }

// Mask hides twincheck's secrets and live-looking keys, and counts the keys.
func Mask(text string) (masked string, liveKeys int) {
	mask := func(text string) string {
		hidden, keys := maskText(text)
		liveKeys += keys
		return hidden
	}
	masked = mask(inFiles(text, mask))
	return masked, liveKeys
}

// Find returns the first of twincheck's secrets in a text, or "".
func Find(text string) string { return shape().FindString(text) }

// inFiles masks inside the files that a JSON text holds.
func inFiles(text string, mask func(string) string) string {
	if !strings.Contains(text, `"content":"`) {
		return text
	}
	return fileContent().ReplaceAllStringFunc(text, func(member string) string {
		encoded := strings.NewReplacer(`\n`, "", `\r`, "").Replace(member[len(`"content":"`) : len(member)-1])
		file, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil {
			return member
		}
		if hidden := mask(string(file)); hidden != string(file) {
			return `"content":"` + base64.StdEncoding.EncodeToString([]byte(hidden)) + `"`
		}
		return member
	})
}

// fileContent is a file in JSON as GitHub takes it, where a key would hide in base64.
var fileContent = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"content":"(?:[A-Za-z0-9+/=]|\\[nr])+"`) })

func maskText(text string) (masked string, liveKeys int) {
	text = maskOtherKeys(maskChosen(text))
	if strings.Contains(text, mark) {
		text = shape().ReplaceAllLiteralString(text, Masked)
	}
	return userfile.MaskLiveKeys(text)
}
