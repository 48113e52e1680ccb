package stripe

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const defaultPageSize = 10

type list[T object] struct {
	Object  string `json:"object"`
	Data    []T    `json:"data"`
	HasMore bool   `json:"has_more"`
	URL     string `json:"url"`
}

func (l list[T]) IDs() []string {
	ids := make([]string, len(l.Data))
	for i, row := range l.Data {
		ids[i] = row.core().ID
	}
	return ids
}

func listOf[T object](url string, rows []T) list[T] {
	return list[T]{Object: "list", Data: append([]T{}, rows...), URL: url}
}

type pageLimit int

// size clamps a limit that is out of range, as Stripe does.
func (l *pageLimit) size(tx *kit.Tx) int {
	const largestPage = 100
	return tx.PageSize(min(max(int(valueOr(l, defaultPageSize)), 1), largestPage))
}

type paging struct {
	reading
	Limit         *pageLimit `json:"limit" doc:"From 1 to 100; 10 by default."`
	StartingAfter string     `json:"starting_after" doc:"For the next page while has_more is true: the last id of this one."`
	EndingBefore  string     `json:"ending_before" doc:"For the page before: the first id of this one."`
}

// listing is paging with the filter that nearly every list has.
type listing struct {
	paging
	Created timeRange `json:"created"`
}

type bounds struct {
	GT  *int64 `json:"gt"`
	GTE *int64 `json:"gte"`
	LT  *int64 `json:"lt"`
	LTE *int64 `json:"lte"`
}

// timeRange is a filter: one time, or bounds.
type timeRange struct{ bounds }

func (r *timeRange) UnmarshalJSON(data []byte) error {
	var exactly int64
	if json.Unmarshal(data, &exactly) == nil {
		r.GTE, r.LTE = &exactly, &exactly
		return nil
	}
	return json.Unmarshal(data, &r.bounds)
}

func (timeRange) JSONSchema() *kit.Schema {
	return &kit.Schema{Description: "Unix seconds, or bounds on them.", AnyOf: []*kit.Schema{kit.SchemaFor[bounds](), {Type: "integer"}}}
}

// holds is false for a time that is null, unless there are no bounds.
func (r timeRange) holds(t int64) bool {
	return r.bounds == bounds{} ||
		t != 0 && t > valueOr(r.GT, t-1) && t >= valueOr(r.GTE, t) && t < valueOr(r.LT, t+1) && t <= valueOr(r.LTE, t)
}

// by is a filter that an index can answer.
type by[T any] struct {
	index *kit.Index[T]
	value string
}

// page lists the rows that pass keep, newest first. It walks the first index that has a value, so keep must
// repeat the filters after the first. A nil keep passes every row.
func (c collection[T]) page(tx *kit.Tx, url string, args listing, keep func(*T) bool, filters ...by[T]) (list[T], error) {
	r := kit.Range{After: cmp.Or(args.StartingAfter, args.EndingBefore), NewestFirst: args.EndingBefore == ""}
	if _, known := c.load(tx, r.After); r.After != "" && (!known || args.hasBothCursors()) {
		return list[T]{}, args.badCursor(c.object)
	}
	rows := c.Scan(tx, r)
	if i := slices.IndexFunc(filters, func(f by[T]) bool { return f.value != "" }); i >= 0 {
		rows = filters[i].index.Scan(tx, filters[i].value, r)
	}
	result := take(tx, url, args.Limit, rows, func(row *T) bool {
		return args.Created.holds((*row).core().Created) && (keep == nil || keep(row))
	})
	if !r.NewestFirst {
		slices.Reverse(result.Data)
	}
	return result, nil
}

func take[T object](tx *kit.Tx, url string, limit *pageLimit, rows iter.Seq[*T], keep func(*T) bool) list[T] {
	result, size := listOf[T](url, nil), limit.size(tx)
	for row := range rows {
		if !keep(row) {
			continue
		}
		if result.HasMore = len(result.Data) == size; result.HasMore {
			break
		}
		result.Data = append(result.Data, *row)
	}
	return result
}

func (p paging) hasBothCursors() bool { return p.StartingAfter != "" && p.EndingBefore != "" }

func (p paging) badCursor(noun string) error {
	switch {
	case p.hasBothCursors():
		return exclusive("ending_before", "starting_after")
	case p.EndingBefore != "":
		return noSuch(noun, p.EndingBefore, "ending_before")
	default:
		return noSuch(noun, p.StartingAfter, "starting_after")
	}
}

// pageWithin pages through a list that an object holds, such as an invoice's lines, in its own order.
func pageWithin[T object](tx *kit.Tx, whole list[T], args paging) (list[T], error) {
	cursor, size := cmp.Or(args.StartingAfter, args.EndingBefore), args.Limit.size(tx)
	at := slices.Index(whole.IDs(), cursor)
	if cursor != "" && (at < 0 || args.hasBothCursors()) {
		return list[T]{}, args.badCursor("object")
	}
	from, to := at+1, min(at+1+size, len(whole.Data))
	whole.HasMore = to < len(whole.Data)
	if args.EndingBefore != "" {
		from, to = max(at-size, 0), at
		whole.HasMore = from > 0
	}
	whole.Data = whole.Data[from:to]
	return whole, nil
}
