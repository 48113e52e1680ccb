package github

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/twincheck/twincheck/twins/internal/github/smarthttp"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

// gitObject is an object as a push or a fetch carries it. Its sha is taken on trust: a saved ledger has secrets
// masked in the content, and must still replay.
type gitObject struct {
	Type    string `json:"type" arg:"required" enum:"blob,tree,commit,tag"`
	SHA     string `json:"sha" arg:"required"`
	Content string `json:"content" doc:"Base64."`
}

func (o gitObject) decode() (smarthttp.Object, error) {
	kind, _ := plumbing.ParseObjectType(o.Type)
	content, err := base64.StdEncoding.DecodeString(o.Content)
	if plumbing.NewHash(o.SHA).String() != o.SHA {
		err = errors.New("its sha is not 40 lower-case hex digits")
	}
	return smarthttp.Object{Type: kind, ID: o.SHA, Content: content}, err
}

func encodeObject(o smarthttp.Object) gitObject {
	return gitObject{o.Type.String(), o.ID, base64.StdEncoding.EncodeToString(o.Content)}
}

// mostCheckoutBytes bounds a tree with its folders and files written out, and all that one push changes.
const mostCheckoutBytes = 32 << 20

// lackedFeature is something that GitHub would take and the twin cannot.
type lackedFeature string

func (l lackedFeature) Error() string { return string(l) }

const tooMuchToCheckOut lackedFeature = "trees or commits that expand to more than 32 MiB of files"

var errMissingObject = errors.New("missing necessary objects")

// receiver stores the objects of one push, each after those that it refers to.
type receiver struct {
	scope
	// work counts the bytes that the commits change, and the history walked for them.
	work int
}

func (s scope) receive(objects []gitObject) error {
	r := receiver{scope: s}
	for _, sent := range objects {
		o, err := sent.decode()
		if err == nil {
			err = r.store(o)
		}
		if err != nil {
			return s.badObject(fmt.Errorf("%s %s: %w", sent.Type, sent.SHA, err))
		}
	}
	return nil
}

func (s scope) badObject(err error) *kit.Error {
	if lacked, ok := errors.AsType[lackedFeature](err); ok {
		s.tx.Unmodelled(string(lacked))
	}
	return unprocessable("invalid_object", err.Error())
}

func (r *receiver) store(o smarthttp.Object) error {
	switch o.Type {
	case plumbing.TreeObject:
		return r.storeTree(o)
	case plumbing.CommitObject:
		return r.storeCommit(o)
	case plumbing.TagObject:
		return r.storeTag(o)
	}
	if _, stored := blobs.Get(r.tx, o.ID); !stored {
		blobs.Put(r.tx, blob{o.ID, o.Content})
	}
	return nil
}

func hasTree(tx *kit.Tx, sha string) bool {
	_, found := trees.Get(tx, sha)
	return found || sha == emptyTree
}

// exists is true of any submodule, whose commit is in another repository.
func (e entry) exists(tx *kit.Tx) bool {
	if e.Folder {
		return hasTree(tx, e.SHA)
	}
	_, found := blobs.Get(tx, e.SHA)
	return found || (e.Special == filemode.Submodule && plumbing.IsHash(e.SHA))
}

func checkTreeSize(tx *kit.Tx, sha string) error {
	if t, _ := trees.Get(tx, sha); t.Bytes > mostCheckoutBytes || t.Depth > deepestPath {
		return tooMuchToCheckOut
	}
	return nil
}

func (r *receiver) storeTree(o smarthttp.Object) error {
	var decoded object.Tree
	if err := decoded.Decode(o.Encoded()); err != nil {
		return err
	}
	entries := map[string]entry{}
	for _, e := range decoded.Entries {
		entries[e.Name] = entryOf(e.Hash.String(), e.Mode)
		switch {
		case !validPath(e.Name) || strings.Contains(e.Name, "/"):
			return fmt.Errorf("%q is not a name that a file can have", e.Name)
		case !utf8.ValidString(e.Name):
			return lackedFeature("a file name that is not UTF-8")
		case !entries[e.Name].exists(r.tx):
			return errMissingObject
		}
	}
	if !bytes.Equal(encodeTree(entries), o.Content) {
		return errors.New("its entries are repeated, out of order or of no known mode")
	}
	return checkTreeSize(r.tx, storeTree(r.tx, o.ID, entries).SHA)
}

func signatureOf(by object.Signature) signature {
	const lastSecondOf9999 = 253402300799
	return signature{person{validText(by.Name), validText(by.Email)}, time.Unix(min(max(by.When.Unix(), 0), lastSecondOf9999), 0).UTC()}
}

func (r *receiver) storeCommit(o smarthttp.Object) error {
	if _, stored := r.findCommit(o.ID); stored {
		return nil
	}
	var decoded object.Commit
	if err := decoded.Decode(o.Encoded()); err != nil {
		return err
	}
	by := credits{signatureOf(decoded.Author), signatureOf(decoded.Committer)}
	n := node{Tree: decoded.TreeHash.String(), Content: o.Content, Credits: &by, commit: commit{
		SHA: o.ID, Message: validText(strings.TrimRight(decoded.Message, "\n")), Author: r.loginOf(by.Author.person), CreatedAt: r.now(),
	}}
	for _, id := range decoded.ParentHashes {
		parent, found := r.findCommit(id.String())
		if !found {
			return errMissingObject
		}
		n.Parents = append(n.Parents, parent.SHA)
		r.work += parent.Reach * min(len(decoded.ParentHashes)-1, 1) * workPerEntry
	}
	if !hasTree(r.tx, n.Tree) {
		return errMissingObject
	}
	if r.measure(r.commitAt(n.firstParent()).Tree, n.Tree); r.work > mostCheckoutBytes {
		return tooMuchToCheckOut
	}
	r.scope.storeCommit(n)
	return nil
}

const workPerEntry = 8

// measure adds the cost of a diff to the work, without making it.
func (r *receiver) measure(before, after string) {
	if before == after || r.work > mostCheckoutBytes {
		return
	}
	was, _ := trees.Get(r.tx, before)
	is, _ := trees.Get(r.tx, after)
	if len(was.Entries) == 0 || len(is.Entries) == 0 {
		r.work += was.Bytes + is.Bytes
		return
	}
	r.work += (len(was.Entries) + len(is.Entries)) * workPerEntry
	for name, e := range was.Entries {
		if _, kept := is.Entries[name]; !kept && e.Folder {
			r.measure(e.SHA, "")
		}
	}
	for name, e := range is.Entries {
		oldFile, oldFolder := was.Entries[name].split()
		file, folder := e.split()
		if file != oldFile {
			r.work += len(name) + len(readBlob(r.tx, file.SHA))
		}
		r.measure(oldFolder, folder)
	}
}

func (r *receiver) storeTag(o smarthttp.Object) error {
	var decoded object.Tag
	if err := decoded.Decode(o.Encoded()); err != nil {
		return err
	}
	if slices.Contains([]plumbing.ObjectType{plumbing.TreeObject, plumbing.BlobObject, plumbing.TagObject}, decoded.TargetType) {
		return lackedFeature("a tag of something other than a commit")
	}
	target, found := r.findCommit(decoded.Target.String())
	if !found {
		return errMissingObject
	}
	r.saveTagObject(storedTagObject{
		tagObject: tagObject{SHA: o.ID, Name: validText(decoded.Name), Message: validText(decoded.Message), Commit: target.SHA},
		Tagger:    signatureOf(decoded.Tagger), Content: o.Content,
	})
	return nil
}
