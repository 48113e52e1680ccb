// Package smarthttp reads and writes the messages of git's smart HTTP protocol, version 0, which every client
// speaks. See gitprotocol-http(5) and gitprotocol-pack(5).
package smarthttp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/packfile"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/storage/memory"
)

// Object is a blob, tree, commit or tag.
type Object struct {
	Type    plumbing.ObjectType
	ID      string
	Content []byte
}

// Encoded is the object as go-git takes it.
func (o Object) Encoded() plumbing.EncodedObject {
	encoded := &plumbing.MemoryObject{}
	encoded.SetType(o.Type)
	_, _ = encoded.Write(o.Content) // Memory cannot fail.
	return encoded
}

// What a pack may expand to. In Base64, it still fits on one line of an action log.
const (
	mostPackBytes   = 4 << 20
	mostPackObjects = 10_000
)

// ErrTooLarge is a pack that GitHub would take.
var ErrTooLarge = errors.New("a push of more than 4 MiB or 10,000 objects")

// readPack expands a pack. go-git's own parser would not bound it. Clients are told to send no thin pack, and they
// write a delta after its base.
func readPack(data []byte) (map[string]Object, error) {
	scanner := packfile.NewScanner(bytes.NewReader(data))
	_, count, err := scanner.Header()
	if err != nil {
		return nil, err
	}
	if count > mostPackObjects {
		return nil, ErrTooLarge
	}
	byID, byOffset, left := map[string]Object{}, map[int64]Object{}, uint64(mostPackBytes)
	for range count {
		header, err := scanner.NextObjectHeader()
		if err != nil {
			return nil, err
		}
		if uint64(header.Length) > left {
			return nil, ErrTooLarge
		}
		var content bytes.Buffer
		if _, _, err := scanner.NextObject(&content); err != nil {
			return nil, err
		}
		o := Object{Type: header.Type, Content: content.Bytes()}
		switch header.Type {
		case plumbing.OFSDeltaObject:
			o, err = applyDelta(byOffset[header.OffsetReference], o.Content, left)
		case plumbing.REFDeltaObject:
			o, err = applyDelta(byID[header.Reference.String()], o.Content, left)
		case plumbing.BlobObject, plumbing.TreeObject, plumbing.CommitObject, plumbing.TagObject:
		default:
			err = plumbing.ErrInvalidType
		}
		if err != nil {
			return nil, err
		}
		left -= uint64(max(len(o.Content), content.Len()))
		o.ID = plumbing.ComputeHash(o.Type, o.Content).String()
		byID[o.ID], byOffset[header.Offset] = o, o
	}
	_, err = scanner.Checksum()
	return byID, err
}

func applyDelta(base Object, delta []byte, most uint64) (Object, error) {
	if base.ID == "" {
		return Object{}, errors.New("a delta's base is not before it in the pack")
	}
	// A delta starts with the sizes of its base and its result.
	sizes := bytes.NewReader(delta)
	_, badBase := binary.ReadUvarint(sizes)
	size, badResult := binary.ReadUvarint(sizes)
	if badBase != nil || badResult != nil {
		return Object{}, packfile.ErrInvalidDelta
	}
	if size > most {
		return Object{}, ErrTooLarge
	}
	content, err := packfile.PatchDelta(base.Content, delta)
	return Object{Type: base.Type, Content: content}, err
}

// WritePack packs objects without deltas.
func WritePack(objects []Object) ([]byte, error) {
	store := memory.NewStorage()
	ids := make([]plumbing.Hash, len(objects))
	for i, o := range objects {
		var err error
		if ids[i], err = store.SetEncodedObject(o.Encoded()); err != nil {
			return nil, err
		}
		if ids[i].String() != o.ID {
			return nil, fmt.Errorf("the %s %s no longer has the content that it was named for", o.Type, o.ID)
		}
	}
	var pack bytes.Buffer
	_, err := packfile.NewEncoder(&pack, store, false).Encode(ids, 0)
	return pack.Bytes(), err
}

// Links are the objects that this one refers to. One that cannot be read has none.
func (o Object) Links() (ids []string) {
	var links []plumbing.Hash
	var (
		tree   object.Tree
		commit object.Commit
		tag    object.Tag
	)
	switch {
	case o.Type == plumbing.TreeObject && tree.Decode(o.Encoded()) == nil:
		for _, e := range tree.Entries {
			links = append(links, e.Hash)
		}
	case o.Type == plumbing.CommitObject && commit.Decode(o.Encoded()) == nil:
		links = append(commit.ParentHashes, commit.TreeHash)
	case o.Type == plumbing.TagObject && tag.Decode(o.Encoded()) == nil:
		links = append(links, tag.Target)
	}
	for _, link := range links {
		ids = append(ids, link.String())
	}
	return ids
}
