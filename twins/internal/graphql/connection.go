package graphql

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"sort"
)

const largestPage = 100

// Rows is a list that is read only as far as a page needs.
type Rows struct {
	Count int
	Node  func(n int) *Object
	// Rank never falls along the list, and differs between rows. A cursor holds it, so that it stays good when
	// earlier rows leave the list. Left out, it is the row's position.
	Rank func(n int) int64
	// Shorten may lower the size of the page.
	Shorten func(size int) int
	// More are the connection's fields beyond the usual ones.
	More Fields
}

// checkPaging holds a connection to GitHub's rule: rows come only with first or last, from 0 to 100.
func (f Field) checkPaging() *Error {
	if !isConnection(f.definition.Type) {
		return nil
	}
	wantsRows := func(name string) bool { return name == "nodes" || name == "edges" }
	switch size := f.Int("first") + f.Int("last"); {
	case f.Has("first") && f.Has("last"):
		return invalid("Passing both `first` and `last` to paginate the `%s` connection is not supported.", f.Name)
	case size < 0 || size > largestPage:
		return &Error{Type: "EXCESSIVE_PAGINATION", Message: fmt.Sprintf("Requesting %d records on the `%s` connection exceeds the limit of %d records.", size, f.Name, largestPage)}
	case !f.Has("first") && !f.Has("last") && slices.ContainsFunc(f.Selects(f.definition.Type.NamedType), wantsRows):
		return &Error{Type: "MISSING_PAGINATION_BOUNDARIES", Message: fmt.Sprintf("You must provide a `first` or `last` value to properly paginate the `%s` connection.", f.Name)}
	default:
		return nil
	}
}

func (rows Rows) rank(n int) int64 {
	if rows.Rank == nil {
		return int64(n)
	}
	return rows.Rank(n)
}

// Cursor marks the row of that rank.
func Cursor(rank int64) string {
	return base64.StdEncoding.EncodeToString(fmt.Appendf(nil, "cursor:%d", rank))
}

func (rows Rows) cursor(n int) string { return Cursor(rows.rank(n)) }

// seek finds the first row whose rank is at least the cursor's plus beyond.
func (rows Rows) seek(cursor string, beyond int64) (position int, valid bool) {
	var rank int64
	text, _ := base64.StdEncoding.DecodeString(cursor)
	_, err := fmt.Sscanf(string(text), "cursor:%d", &rank)
	return sort.Search(rows.Count, func(n int) bool { return rows.rank(n) >= rank+beyond }), err == nil
}

func (rows Rows) page(args Args) (from, to int, valid bool) {
	from, to, valid = 0, rows.Count, true
	if after := args.String("after"); after != "" {
		from, valid = rows.seek(after, 1)
	}
	if before := args.String("before"); before != "" && valid {
		to, valid = rows.seek(before, 0)
	}
	to = max(from, to)
	size := int(args.Int("first") + args.Int("last"))
	if size > 0 && rows.Shorten != nil {
		size = max(rows.Shorten(size), 1)
	}
	if args.Has("last") {
		return max(from, to-size), to, valid
	}
	return from, min(to, from+size), valid
}

// Connect is the page of rows that a connection's field asks for.
func Connect(f Field, rows Rows) any {
	from, to, valid := rows.page(f.Args)
	if !valid {
		return &Error{Type: "INVALID_CURSOR_ARGUMENTS", Message: "The cursor does not appear to be a valid cursor."}
	}
	each := func(object func(n int) *Object) func(Field) any {
		return func(Field) any {
			objects := make([]*Object, to-from)
			for i := range objects {
				objects[i] = object(from + i)
			}
			return objects
		}
	}
	info := Fields{"hasNextPage": to < rows.Count, "hasPreviousPage": from > 0, "startCursor": nil, "endCursor": nil}
	if from < to {
		info["startCursor"], info["endCursor"] = rows.cursor(from), rows.cursor(to-1)
	}
	name := f.definition.Type.NamedType
	fields := Fields{
		"totalCount": rows.Count, "pageInfo": &Object{Type: "PageInfo", Fields: info}, "nodes": each(rows.Node),
		"edges": each(func(n int) *Object {
			edge := f.run.types.Types[name].Fields.ForName("edges").Type.Name()
			return &Object{Type: edge, Fields: Fields{"cursor": rows.cursor(n), "node": rows.Node(n)}}
		}),
	}
	maps.Copy(fields, rows.More)
	return &Object{Type: name, Fields: fields}
}
