package twintest

import (
	"testing"

	"github.com/twincheck/twincheck/twins"
)

func TestNullAbsentAndMisspeltDiffer(t *testing.T) {
	reply := Reply{twins.Reply{Body: []byte(`{"name": "", "email": null, "data": [{"id": 7}]}`)}}
	for path, want := range map[string]string{"name": "", "email": Null, "status": Absent, "data.#": "1", "data.0.id": "7", "data.0.name": Absent} {
		if got := reply.Get(path); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
	for _, path := range []string{"emial", "dtaa.0.id", "data.1", "email.name", "status.name", "name.#"} {
		if got, err := reply.lookUp(path); err == nil {
			t.Errorf("%s is %q, want an error", path, got)
		}
	}
}
