//go:build !linux

package conformance

import "testing"

func isolated(t *testing.T) bool {
	t.Helper()
	t.Fatal("clients that name a vendor's real host run only in a network namespace, which needs Linux")
	return false
}
