package registry

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/opencontainers/go-digest"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"

	"github.com/twincheck/twincheck/host/internal/limits"
	policypacks "github.com/twincheck/twincheck/policy_packs"
)

// serve starts a registry that holds one artifact, changed by spoil, and returns a reference to it.
func serve(t *testing.T, spoil func(*ocispec.Manifest, map[string][]byte)) string {
	files := []policypacks.File{{Name: "p.yaml", Data: []byte("id: p")}, {Name: "p.wasm", Data: []byte("code")}}
	artifact, blobs := ocispec.Manifest{ArtifactType: artifactType, Layers: describe(files)}, map[string][]byte{}
	for _, file := range files {
		blobs[digest.FromBytes(file.Data).String()] = file.Data
	}
	spoil(&artifact, blobs)
	blobs["1"], _ = json.Marshal(artifact)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		data, found := blobs[path.Base(r.URL.Path)]
		if !found {
			data = blobs["1"]
		}
		w.Header().Set("Content-Type", ocispec.MediaTypeImageManifest)
		_, _ = w.Write(data)
	}))
	t.Cleanup(server.Close)
	return scheme + server.Listener.Addr().String() + "/p"
}

func TestPullRefusesABadArtifact(t *testing.T) {
	t.Setenv("TWINCHECK_CACHE_DIR", t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	named := func(name string) func(*ocispec.Manifest, map[string][]byte) {
		return func(m *ocispec.Manifest, _ map[string][]byte) {
			m.Layers[1].Annotations[ocispec.AnnotationTitle] = name
		}
	}
	for _, test := range []struct {
		want, reference string
		spoil           func(*ocispec.Manifest, map[string][]byte)
	}{
		{"outside the pack", ":1", named("../p.wasm")},
		{"outside the pack", ":1", named("/p.wasm")},
		{"outside the pack", ":1", named(`..\p.wasm`)},
		{"second file", ":1", named("p.yaml")},
		{"--max-module-size", ":1", func(m *ocispec.Manifest, _ map[string][]byte) { m.Layers[1].Size = 1 << 40 }},
		{"--max-file-size", ":1", func(m *ocispec.Manifest, _ map[string][]byte) { m.Layers[0].Size = 9 << 20 }},
		{"valid digest", ":1", func(m *ocispec.Manifest, _ map[string][]byte) { m.Layers[1].Digest = "sha256:../x" }},
		{"no manifest", ":1", func(m *ocispec.Manifest, _ map[string][]byte) { m.Layers = m.Layers[1:] }},
		{"not a twincheck pack", ":1", func(m *ocispec.Manifest, _ map[string][]byte) { m.ArtifactType = "" }},
		{"mismatch", ":1", func(m *ocispec.Manifest, blobs map[string][]byte) {
			blobs[m.Layers[1].Digest.String()] = []byte("evil")
		}},
		{"mismatch", "@" + digest.FromString("another").String(), named("p.wasm")},
		{"needs a tag", "", named("p.wasm")},
	} {
		_, err := New(limits.Default(), nil).Fetch(t.Context(), serve(t, test.spoil)+test.reference)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestAListingAtAndPastItsLimits(t *testing.T) {
	most := limits.Default()
	modules := func(sizes ...int64) []ocispec.Descriptor {
		files := []policypacks.File{{Name: "p.yaml"}}
		for i := range sizes {
			files = append(files, policypacks.File{Name: fmt.Sprintf("%d.wasm", i)})
		}
		layers := describe(files)
		for i, size := range sizes {
			layers[i+1].Size = size
		}
		return layers
	}
	full := slices.Repeat([]int64{most.ModuleBytes}, 4)
	for want, c := range map[string]struct{ at, past []ocispec.Descriptor }{
		"more than 1000 files":      {modules(make([]int64, 999)...), modules(make([]int64, 1000)...)},
		"(--max-module-size)":       {modules(most.ModuleBytes), modules(most.ModuleBytes + 1)},
		"4 times --max-module-size": {modules(full...), modules(append(full, 1)...)},
	} {
		if _, err := checkLayers(c.at, most); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		if _, err := checkLayers(c.past, most); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// unplugged stands in for the network, so that no request leaves the test.
type unplugged struct{}

func (unplugged) RoundTrip(*http.Request) (*http.Response, error) { return nil, errors.ErrUnsupported }

func TestPlainHTTPIsForLoopbackOnly(t *testing.T) {
	for address, refused := range map[string]bool{
		"http://registry.test/v2/": true, "http://localhost.test/v2/": true,
		"https://registry.test/v2/": false, "http://127.0.0.1:5000/v2/": false, "http://[::1]/v2/": false, "http://localhost/v2/": false,
	} {
		//nolint:bodyclose // There is never a response.
		_, err := encryptedOrLocal{unplugged{}}.RoundTrip(httptest.NewRequest(http.MethodGet, address, nil))
		if errors.Is(err, errPlainHTTP) != refused {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func FuzzReadListing(f *testing.F) {
	seed, _ := json.Marshal(ocispec.Manifest{ArtifactType: artifactType, Layers: describe([]policypacks.File{{Name: "p.yaml"}})})
	f.Add(seed)
	f.Fuzz(func(t *testing.T, listing []byte) {
		layers, _, err := readListing(listing, limits.Default())
		for _, layer := range layers {
			if err == nil && !strings.HasPrefix(path.Join("pack", nameOf(layer)), "pack/") {
				t.Fatalf("%q leaves the pack", nameOf(layer))
			}
		}
	})
}
