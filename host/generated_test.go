package host_test

import (
	"bytes"
	"flag"
	"net/http"
	"os"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/host/internal/server/openapi"
)

var update = flag.Bool("update", false, "rewrite the generated docs")

func requireGenerated(t *testing.T, path string, want []byte) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date; run `make generate`", path)
	}
}

func TestGeneratedAPIDocs(t *testing.T) {
	served := send(t, http.MethodGet, hosttest.Start(t, "SAAS-001").Env["TWINCHECK_URL"]+"/openapi.yaml", "", "")
	if served.status != http.StatusOK {
		t.Fatal(served.body)
	}
	requireGenerated(t, "../docs/openapi/openapi.yaml", []byte(served.body))
	requireGenerated(t, "../docs/operations.md", openapi.OperationsPage())
}
