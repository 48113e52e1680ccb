package stripe

import (
	"github.com/twincheck/twincheck/twins/internal/kit"
)

// base is what every object has.
type base struct {
	ID      string `json:"id"`
	Object  string `json:"object"`
	Created int64  `json:"created"`
}

func (b base) IDs() []string { return []string{b.ID} }
func (b base) core() base    { return b }

type object interface {
	kit.Result
	core() base
}

// collection is a table of one kind of object.
type collection[T object] struct {
	*kit.Table[T]
	object, prefix string
}

func newCollection[T object](name, object, prefix string) collection[T] {
	return collection[T]{kit.NewTable("stripe", name, keyOf[T]), object, prefix}
}

func keyOf[T object](row *T) string { return (*row).core().ID }

func newID(tx *kit.Tx, prefix string) string { return tx.NewID(prefix, kit.Base62, 14) }

func (c collection[T]) newBase(tx *kit.Tx) base { return base{newID(tx, c.prefix), c.object, now(tx)} }

// namedBase is newBase for the objects whose id the caller may choose.
func (c collection[T]) namedBase(tx *kit.Tx, id string) (base, error) {
	if id == "" {
		return c.newBase(tx), nil
	}
	if _, taken := c.Get(tx, id); taken {
		return base{}, invalid("resource_already_exists", "id", "A "+c.object+" with the id '"+id+"' already exists.")
	}
	return base{id, c.object, now(tx)}, nil
}

// find returns the object that a parameter names.
func (c collection[T]) find(tx *kit.Tx, id, param string) (T, error) {
	row, found := c.Get(tx, id)
	if !found {
		return row, noSuch(c.object, id, param)
	}
	return row, nil
}

// check refuses an optional parameter that names no object.
func (c collection[T]) check(tx *kit.Tx, id, param string) error {
	if id == "" {
		return nil
	}
	_, err := c.find(tx, id, param)
	return err
}

// at follows a link between rows. A link that is empty, or whose object was deleted, gives the zero row.
func (c collection[T]) at(tx *kit.Tx, id string) T {
	row, _ := c.Get(tx, id)
	return row
}

// load returns an object of any kind, or what is left of it once deleted.
func (c collection[T]) load(tx *kit.Tx, id string) (object, bool) {
	if row, found := c.Get(tx, id); found {
		return row, true
	}
	return tombstones.Get(tx, c.object+" "+id)
}

// save stores a row and announces an event about it.
func (c collection[T]) save(tx *kit.Tx, row T, eventType string) T {
	c.Put(tx, row)
	announceSnapshot(tx, eventType, c.Snapshot(tx, row.core().ID), nil)
	return row
}

// update stores a row and, if it differs from the stored one, announces what changed.
func (c collection[T]) update(tx *kit.Tx, row T, eventType string) T {
	if previous := previousAttributes(c.at(tx, row.core().ID), row); previous != nil {
		c.Put(tx, row)
		announceSnapshot(tx, eventType, c.Snapshot(tx, row.core().ID), previous)
	}
	return row
}

type deleted struct {
	ID      string `json:"id"`
	Object  string `json:"object"`
	Deleted bool   `json:"deleted"`
}

func (d deleted) IDs() []string { return []string{d.ID} }
func (d deleted) core() base    { return base{ID: d.ID, Object: d.Object} }

var tombstones = kit.NewHiddenTable("stripe", "tombstones", func(d *deleted) string { return d.Object + " " + d.ID })

func (c collection[T]) remove(tx *kit.Tx, row T, eventType string) deleted {
	gone := deleted{row.core().ID, c.object, true}
	c.Delete(tx, gone.ID)
	tombstones.Put(tx, gone)
	announce(tx, eventType, row, nil)
	return gone
}
