package smarthttp

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
)

// Command moves one ref. Old is "" to create it, and New is "" to delete it.
type Command struct{ Ref, Old, New string }

// Push is the body of POST git-receive-pack.
type Push struct {
	Commands []Command
	// Objects are those in the pack, by id.
	Objects      map[string]Object
	capabilities []string
}

// Atomic reports whether the client wants all of its commands carried out, or none.
func (p Push) Atomic() bool { return slices.Contains(p.capabilities, "atomic") }

// ParsePush reads a push. If only its pack is at fault, the commands come with the error.
func ParsePush(body []byte) (p Push, err error) {
	input := bytes.NewReader(body)
	lines, flushed, err := readSection(input)
	if !flushed {
		return p, cmp.Or(err, errUnfinished)
	}
	for _, line := range lines {
		line, capabilities, _ := strings.Cut(line, "\x00")
		p.capabilities = append(p.capabilities, strings.Fields(capabilities)...)
		switch words := strings.Split(line, " "); {
		case words[0] == "shallow":
		case len(words) == 3 && plumbing.IsHash(words[0]) && plumbing.IsHash(words[1]):
			p.Commands = append(p.Commands, Command{words[2], unlessZero(words[0]), unlessZero(words[1])})
		default:
			return Push{}, fmt.Errorf("unexpected line %.60q", line)
		}
	}
	if slices.Contains(p.capabilities, "push-options") {
		// Push options are for a server's hooks, which github.com does not run.
		_, _, err = readSection(input)
	}
	if err == nil && input.Len() > 0 {
		p.Objects, err = readPack(body[len(body)-input.Len():])
	}
	return p, err
}

func unlessZero(id string) string {
	if hash := plumbing.NewHash(id); !hash.IsZero() {
		return hash.String()
	}
	return ""
}

// Needed lists the pack's objects that tip reaches, each after those that it refers to. outside are the ids that
// its commits and tags refer to beyond the pack.
func (p Push) Needed(tip string) (objects []Object, outside []string) {
	seen := map[string]bool{}
	var visit func(id string, inTree bool)
	visit = func(id string, inTree bool) {
		if seen[id] {
			return
		}
		seen[id] = true
		o, packed := p.Objects[id]
		for _, link := range o.Links() {
			visit(link, o.Type == plumbing.TreeObject)
		}
		if packed {
			objects = append(objects, o)
		} else if !inTree {
			outside = append(outside, id)
		}
	}
	visit(tip, false)
	return objects, outside
}

// Report answers a push. refusals has one reason for each command, "" for those carried out. notes are shown to the user.
func (p Push) Report(unpacked error, refusals, notes []string) []byte {
	var status message
	if unpacked != nil {
		status.line("unpack %v", unpacked)
	} else {
		status.line("unpack ok")
	}
	for i, command := range p.Commands {
		if refusals[i] == "" {
			status.line("ok %s", command.Ref)
		} else {
			status.line("ng %s %s", command.Ref, strings.Join(strings.Fields(refusals[i]), " "))
		}
	}
	status.flush()
	if !slices.Contains(p.capabilities, "side-band-64k") {
		return status.Bytes()
	}
	var m message
	for _, note := range notes {
		m.band(progressBand, []byte(note+"\n"))
	}
	m.band(dataBand, status.Bytes())
	m.flush()
	return m.Bytes()
}
