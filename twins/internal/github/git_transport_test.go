package github_test

import (
	"bytes"
	"compress/zlib"
	"crypto/sha1" //nolint:gosec // A pack ends in its SHA-1.
	"encoding/binary"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/go-git/go-git/v5/plumbing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/github/smarthttp"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

// gitGateway stands for the host. A bug in the twin fails the test, and so does a refusal that changes something.
type gitGateway struct {
	world
	unmodelled []string
}

func (g *gitGateway) Call(operation string, arguments map[string]any) kit.Reply {
	reply := g.Try(operation, "%s", kit.Marshal(arguments))
	if reply.Status >= http.StatusInternalServerError || (reply.Error != "" && len(g.Changes(g.Step())) > 0) {
		g.t.Fatalf("%s: %d %s", operation, reply.Status, reply.Body)
	}
	g.Unmodelled(reply.Unmodelled)
	return reply.Reply
}

func (g *gitGateway) Perform(op *kit.Operation, arguments map[string]any, _ kit.Envelope) kit.Reply {
	return g.Call(op.Name, arguments)
}

func (g *gitGateway) Look(read func(*kit.Tx)) {
	if err := g.World.Look(read); err != nil {
		g.t.Fatalf("%v", err)
	}
}

func (g *gitGateway) Unmodelled(what string) { g.unmodelled = append(g.unmodelled, what) }

func (g *gitGateway) post(service string, body []byte) string {
	adapters := github.Wire.Adapters
	at := slices.IndexFunc(adapters, func(a kit.Adapter) bool { return strings.HasSuffix(a.Route, service) })
	return string(adapters[at].Serve(twins.HTTPRequest{PathParams: map[string]string{"owner": "acme", "repo": "app.git"}, Body: body}, g).Body)
}

// packets writes lines as git does. "" is a flush.
func packets(lines ...string) (body []byte) {
	for _, line := range lines {
		body = fmt.Appendf(body, "%04x%s", (len(line)+4)*min(len(line), 1), line)
	}
	return body
}

func gitObject(kind plumbing.ObjectType, format string, args ...any) smarthttp.Object {
	content := fmt.Appendf(nil, format, args...)
	return smarthttp.Object{Type: kind, ID: plumbing.ComputeHash(kind, content).String(), Content: content}
}

func treeOf(mode string, child smarthttp.Object, names ...string) smarthttp.Object {
	id := plumbing.NewHash(child.ID)
	var content []byte
	for _, name := range names {
		content = fmt.Appendf(content, "%s %s\x00%s", mode, name, id[:])
	}
	return gitObject(plumbing.TreeObject, "%s", content)
}

func commitOf(tree smarthttp.Object, parents ...smarthttp.Object) smarthttp.Object {
	var lines string
	for _, parent := range parents {
		lines += "parent " + parent.ID + "\n"
	}
	return gitObject(plumbing.CommitObject, "tree %s\n%sauthor A <a@example.test> 1 +0000\ncommitter A <a@example.test> 1 +0000\n\nx\n", tree.ID, lines)
}

func pushTo(sha string, pack []byte) []byte {
	return append(packets(plumbing.ZeroHash.String()+" "+sha+" refs/heads/new\x00report-status", ""), pack...)
}

// pushOf creates a branch at the last of the objects.
func pushOf(objects ...smarthttp.Object) []byte {
	pack, _ := smarthttp.WritePack(objects)
	return pushTo(objects[len(objects)-1].ID, pack)
}

// deltaBomb is a few hundred bytes that would expand to a gigabyte.
func deltaBomb() []byte {
	const baseSize, copies = 1 << 16, 1 << 14
	base := gitObject(plumbing.BlobObject, "%s", make([]byte, baseSize))
	delta := append(binary.AppendUvarint(binary.AppendUvarint(nil, baseSize), baseSize*copies), bytes.Repeat([]byte{0x80}, copies)...)
	pack := bytes.NewBufferString("PACK\x00\x00\x00\x02\x00\x00\x00\x02")
	write := func(kind plumbing.ObjectType, prefix, content []byte) {
		pack.Write(append(binary.AppendUvarint([]byte{0x80 | byte(kind)<<4 | byte(len(content)&15)}, uint64(len(content)>>4)), prefix...))
		zipped := zlib.NewWriter(pack)
		_, _ = zipped.Write(content)
		_ = zipped.Close()
	}
	id := plumbing.NewHash(base.ID)
	write(plumbing.BlobObject, nil, base.Content)
	write(plumbing.REFDeltaObject, id[:], delta)
	sum := sha1.Sum(pack.Bytes()) //nolint:gosec // As git does.
	return pushTo(base.ID, append(pack.Bytes(), sum[:]...))
}

func TestABadOrHugePushIsRefusedWithItsCause(t *testing.T) {
	file := gitObject(plumbing.BlobObject, "hello\n")
	root := treeOf("100644", file, "a")
	nested := []smarthttp.Object{file, root}
	for range 30 {
		nested = append(nested, treeOf("40000", nested[len(nested)-1], "a", "b", "c"))
	}
	large := gitObject(plumbing.BlobObject, "%s", make([]byte, 1<<20))
	swapping := []smarthttp.Object{file, root, large, treeOf("100644", large, "a"), commitOf(root)}
	for i := range 100 {
		swapping = append(swapping, commitOf(swapping[1+i%2*2], swapping[len(swapping)-1]))
	}
	good := pushOf(file, root, commitOf(root))
	for name, test := range map[string]struct {
		body       []byte
		says       string
		unmodelled bool
	}{
		"sound":            {good, "ok refs/heads/new", false},
		"cut short":        {good[:len(good)-30], "ng refs/heads/new unpacker error", false},
		"missing a file":   {pushOf(root, commitOf(root)), "missing necessary objects", false},
		"missing a parent": {pushOf(file, root, commitOf(root, file)), "missing necessary objects", false},
		"a .git folder":    {pushOf(file, treeOf("100644", file, ".git")), `".git" is not a name`, false},
		"a name twice":     {pushOf(file, treeOf("100644", file, "a", "a")), "repeated", false},
		"nested folders":   {pushOf(append(nested, commitOf(nested[len(nested)-1]))...), "32 MiB", true},
		"a swapped file":   {pushOf(swapping...), "32 MiB", true},
		"a delta":          {deltaBomb(), "4 MiB", true},
		"not git's":        {[]byte("hello"), "Not a request of git's", false},
	} {
		g := &gitGateway{world: seeded(t)}
		if said := g.post(smarthttp.ReceivePack, test.body); !strings.Contains(said, test.says) || (strings.Join(g.unmodelled, "") != "") != test.unmodelled {
			t.Errorf("%s: %q, with %q not modelled", name, said, g.unmodelled)
		}
	}
}

// FuzzGit sends any bytes to both services, and any tree and commit inside a sound pack. Whatever is taken can be fetched.
func FuzzGit(f *testing.F) {
	file := gitObject(plumbing.BlobObject, "hello\n")
	root := treeOf("100755", file, "a")
	tip := commitOf(root)
	f.Add(pushOf(file, root, tip), root.Content, tip.Content)
	f.Add(deltaBomb(), []byte("40000 a\x00"), []byte("tree x"))
	f.Add(packets("want "+tip.ID+" no-done deepen-relative", "shallow "+tip.ID, "deepen 1", "deepen-not main", "", "have "+tip.ID, "done"), root.Content, tip.Content)
	f.Fuzz(func(t *testing.T, body, tree, commit []byte) {
		g := &gitGateway{world: seeded(t)}
		g.post(smarthttp.ReceivePack, pushOf(file, gitObject(plumbing.TreeObject, "%s", tree), gitObject(plumbing.CommitObject, "%s", commit)))
		g.post(smarthttp.ReceivePack, body)
		g.post(smarthttp.UploadPack, body)
		refs := g.do("list_remote_refs", ``)
		for i := range strings.Count(string(refs.Body), `"ref"`) {
			if said := g.post(smarthttp.UploadPack, packets("want "+refs.Get(fmt.Sprintf("refs.%d.sha", i)), "", "done")); !strings.HasPrefix(said, "0008NAK\nPACK") {
				t.Fatalf("%.200q", said)
			}
		}
	})
}
