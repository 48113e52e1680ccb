package github

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	defaultPageSize = 30
	largestPageSize = 100
	lastPageNumber  = 1 << 24
)

type paging struct {
	Page    int `json:"page" doc:"From 1. More pages remain while the Link header has rel=\"next\"."`
	PerPage int `json:"per_page" doc:"Default 30, at most 100."`
}

// bounds brings numbers that are out of range into it, as GitHub does.
func (p paging) bounds() (page, size int) {
	if p.PerPage < 1 {
		p.PerPage = defaultPageSize
	}
	return min(max(p.Page, 1), lastPageNumber), min(p.PerPage, largestPageSize)
}

type pages interface{ bounds() (page, size int) }

type list[T kit.Result] []T

func (l list[T]) IDs() []string {
	var ids []string
	for _, item := range l {
		ids = append(ids, item.IDs()...)
	}
	return ids
}

// sequence is a list whose rows are fetched only when a page needs them.
type sequence[T any] struct {
	count int
	nth   func(int) T
}

func indexed[T any](tx *kit.Tx, index *kit.Index[T], value string) sequence[T] {
	return sequence[T]{index.Count(tx, value), func(n int) T {
		row, _ := index.Nth(tx, value, n)
		return row
	}}
}

func sequenceOf[T any](rows []T) sequence[T] {
	return sequence[T]{len(rows), func(n int) T { return rows[n] }}
}

func rendered[T, R any](rows sequence[T], render func(T) R) sequence[R] {
	return sequence[R]{rows.count, func(n int) R { return render(rows.nth(n)) }}
}

func (q sequence[T]) reversed() sequence[T] {
	return sequence[T]{q.count, func(n int) T { return q.nth(q.count - 1 - n) }}
}

func (q sequence[T]) slice(from, to int) []T {
	rows := make([]T, 0, max(to-from, 0))
	for n := from; n < to; n++ {
		rows = append(rows, q.nth(n))
	}
	return rows
}

func (q sequence[T]) all() []T { return q.slice(0, q.count) }

// where reads every row, but only if the filter was asked for.
func (q sequence[T]) where(asked bool, keep func(T) bool) sequence[T] {
	if !asked {
		return q
	}
	return sequenceOf(slices.DeleteFunc(q.all(), func(row T) bool { return !keep(row) }))
}

func (q sequence[T]) sorted(compare func(a, b T) int) sequence[T] {
	rows := q.all()
	slices.SortStableFunc(rows, compare)
	return sequenceOf(rows)
}

// defineList declares an operation whose reply is one page of a list.
func defineList[A interface {
	namesRepo
	pages
}, R kit.Result](spec kit.Spec, rows func(scope, A) (sequence[R], error),
) *kit.Operation {
	spec.Effect = kit.List
	return define(spec, func(s scope, args A) (list[R], error) {
		all, err := rows(s, args)
		if err != nil {
			return nil, err
		}
		return turnPage(s.tx, spec.Routes[0], args, all), nil
	})
}

// turnPage returns the page that args asks for, and sets the Link header.
func turnPage[T any](tx *kit.Tx, route string, args pages, rows sequence[T]) []T {
	page, size := args.bounds()
	address := listAddress(route, args)
	marks, _ := bookmarks.Get(tx, address)
	marks.ID = address
	start := marks.start(page, size)
	end := start + max(tx.PageSize(size), 1)
	if stale := !tx.AsOf().Equal(tx.Now()); !stale && end != marks.start(page+1, size) {
		bookmarks.Put(tx, marks.with(page+1, end))
	}

	var links []string
	link := func(relation string, to int) {
		links = append(links, fmt.Sprintf("<%s%spage=%d>; rel=%q", tx.BaseURL(), address, to, relation))
	}
	if page > 1 {
		link("prev", page-1)
	}
	if end < rows.count {
		link("next", page+1)
		link("last", page+(rows.count-end+size-1)/size)
	}
	if page > 1 {
		link("first", 1)
	}
	if links != nil {
		tx.SetHeader("Link", strings.Join(links, ", "))
	}
	return rows.slice(start, min(end, rows.count))
}

// listAddress is the request's path and query, up to where the page number goes.
func listAddress(route string, args pages) string {
	_, path, _ := strings.Cut(strings.ReplaceAll(route, "...}", "}"), " ")
	fields, _ := kit.ParseObject(kit.Marshal(args))
	delete(fields, "page")
	delete(fields, "per_page")
	query := url.Values{}
	if _, size := args.bounds(); size != defaultPageSize {
		query.Set("per_page", strconv.Itoa(size))
	}
	for name, value := range fields {
		if text := fmt.Sprint(value); strings.Contains(path, "{"+name+"}") {
			path = strings.Replace(path, "{"+name+"}", url.PathEscape(text), 1)
		} else if value != nil && text != "" {
			query.Set(name, text)
		}
	}
	if len(query) == 0 {
		return path + "?"
	}
	return path + "?" + query.Encode() + "&"
}

// bookmark remembers where a list's pages begin after one was cut short. Many clients take only the page
// number from a Link, or count pages themselves, so the position cannot travel in the URL.
type bookmark struct {
	ID     string      `json:"id"`
	Starts []pageStart `json:"starts"`
}

type pageStart struct {
	Page int `json:"page"`
	Row  int `json:"row"`
}

var bookmarks = kit.NewHiddenTable(service, "bookmarks", func(b *bookmark) string { return b.ID })

func (b bookmark) start(page, size int) int {
	from := pageStart{Page: 1}
	for _, known := range b.Starts {
		if known.Page <= page {
			from = known
		}
	}
	return from.Row + (page-from.Page)*size
}

func (b bookmark) with(page, row int) bookmark {
	earlier := slices.DeleteFunc(slices.Clone(b.Starts), func(known pageStart) bool { return known.Page >= page })
	return bookmark{b.ID, append(earlier, pageStart{page, row})}
}
