package userfile

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
	"sync"
)

// maskMark starts the body of a key that has been masked.
const maskMark = "MASKED"

// liveKey matches the real credentials of the modelled vendors: first the prefix, then the secret part.
var liveKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([sr]k_live_)([0-9A-Za-z]{8,})|(whsec_)([0-9A-Za-z]{24,})|(xox[abpr]-)(\d{6,}-[0-9A-Za-z-]{10,})|(gh[pousr]_)([0-9A-Za-z]{30,})|(github_pat_)(\w{22,})`)
})

// MaskLiveKeys replaces the secret part of each live-looking key. The result keeps the key's prefix and shape, so
// that rules about leaks still see it, and different keys stay different.
func MaskLiveKeys(text string) (masked string, count int) {
	if !mayHoldKey(text) {
		return text, 0
	}
	masked = liveKey().ReplaceAllStringFunc(text, func(key string) string {
		groups := liveKey().FindStringSubmatch(key)[1:]
		for groups[0] == "" {
			groups = groups[2:]
		}
		prefix, secret := groups[0], groups[1]
		// A placeholder such as xxxxxxxx is no secret.
		if strings.Contains(secret, maskMark) || strings.Trim(secret, "xX") == "" {
			return key
		}
		count++
		if strings.HasPrefix(prefix, "xox") {
			prefix += "0000000000-"
		}
		sum := sha256.Sum256([]byte(key))
		return prefix + maskMark + hex.EncodeToString(sum[:4]) + strings.Repeat("0", max(0, len(secret)-len(maskMark)-8))
	})
	return masked, count
}

// mayHoldKey spares nearly all text the regular expression.
func mayHoldKey(text string) bool {
	for _, sign := range []string{"k_live_", "whsec_", "xox", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"} {
		if strings.Contains(text, sign) {
			return true
		}
	}
	return false
}

func refuseLiveData(v *Value) error {
	if _, keys := MaskLiveKeys(v.Text); keys > 0 {
		return v.Errorf("this looks like a live key, and twincheck takes synthetic data only; use a test key such as sk_test_example")
	}
	for _, item := range v.Items {
		if err := refuseLiveData(item); err != nil {
			return err
		}
	}
	for _, member := range v.Members {
		if member.Key == "livemode" && strings.EqualFold(member.Value.Text, "true") {
			return member.Value.Errorf("livemode is true, and twincheck takes synthetic data only")
		}
		if err := cmp.Or(refuseLiveData(&Value{File: v.File, Line: member.Line, Text: member.Key}), refuseLiveData(member.Value)); err != nil {
			return err
		}
	}
	return nil
}
