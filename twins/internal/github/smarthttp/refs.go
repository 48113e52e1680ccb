package smarthttp

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/pktline"
)

// The two services. Each is the last part of a path.
const (
	UploadPack  = "git-upload-pack"
	ReceivePack = "git-receive-pack"
)

var capabilities = map[string]string{
	UploadPack: "multi_ack_detailed no-done side-band-64k ofs-delta shallow deepen-since deepen-not deepen-relative no-progress " +
		"include-tag allow-tip-sha1-in-want allow-reachable-sha1-in-want",
	ReceivePack: "report-status delete-refs side-band-64k quiet atomic ofs-delta no-thin push-options",
}

// Ref is a line of git ls-remote.
type Ref struct {
	Name string `json:"ref"`
	ID   string `json:"sha"`
	// Peeled is the commit of an annotated tag.
	Peeled string `json:"peeled,omitempty"`
}

// message is packet lines, written to memory.
type message struct{ bytes.Buffer }

func (m *message) line(format string, args ...any) {
	text := fmt.Appendf(nil, format, args...)
	m.packet(append(text[:min(len(text), pktline.MaxPayloadSize-1)], '\n'))
}

func (m *message) packet(payload []byte) { _ = pktline.NewEncoder(m).Encode(payload) }
func (m *message) flush()                { m.Write(pktline.FlushPkt) }

// The bands of a multiplexed reply.
const (
	dataBand     = 1
	progressBand = 2
)

func (m *message) band(band byte, data []byte) {
	for chunk := range slices.Chunk(data, pktline.MaxPayloadSize-1) {
		m.packet(append([]byte{band}, chunk...))
	}
}

// readSection reads lines up to a flush, and reports whether the input had one.
func readSection(r io.Reader) (lines []string, flushed bool, err error) {
	scanner := pktline.NewScanner(r)
	for scanner.Scan() {
		if len(scanner.Bytes()) == 0 {
			return lines, true, nil
		}
		lines = append(lines, strings.TrimSuffix(string(scanner.Bytes()), "\n"))
	}
	return lines, false, scanner.Err()
}

var errUnfinished = errors.New("the request ends too soon")

// Advertise answers GET info/refs. head is the default branch's ref.
func Advertise(service, head string, refs []Ref) []byte {
	offered := capabilities[service] + " object-format=sha1 agent=twincheck"
	if at := slices.IndexFunc(refs, func(r Ref) bool { return r.Name == head }); at >= 0 && service == UploadPack {
		refs, offered = slices.Concat([]Ref{{Name: "HEAD", ID: refs[at].ID}}, refs), offered+" symref=HEAD:"+head
	}
	if len(refs) == 0 {
		refs = []Ref{{Name: "capabilities^{}"}}
	}
	var m message
	m.line("# service=%s", service)
	m.flush()
	for i, ref := range refs {
		if i == 0 {
			m.line("%s %s\x00%s", cmp.Or(ref.ID, plumbing.ZeroHash.String()), ref.Name, offered)
		} else {
			m.line("%s %s", ref.ID, ref.Name)
		}
		if ref.Peeled != "" && service == UploadPack {
			m.line("%s %s^{}", ref.Peeled, ref.Name)
		}
	}
	m.flush()
	return m.Bytes()
}
