package slack

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"iter"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	defaultLimit = 100
	largestLimit = 1000
)

type pageArguments struct {
	Limit  int      `json:"limit" doc:"The most rows in one page: 100 by default, 1000 at most. A page may hold fewer even when more follow."`
	Cursor string   `json:"cursor" doc:"The last page's response_metadata.next_cursor. The list ends when that is empty."`
	_      struct{} `ignored:"team_id,include_locale"`
}

type pageEnd struct {
	NextCursor string `json:"next_cursor"`
}

// cursorFor names the row that a page ended on. Its checksum ties it to one list, and exposes a mangled cursor.
func cursorFor(list, after string) string {
	return base64.StdEncoding.EncodeToString(fmt.Appendf(nil, "%08x:%s", crc32.ChecksumIEEE([]byte(list+" "+after)), after))
}

func (p pageArguments) after(list string) (string, error) {
	if p.Cursor == "" {
		return "", nil
	}
	decoded, _ := base64.StdEncoding.DecodeString(p.Cursor)
	_, after, _ := strings.Cut(string(decoded), ":")
	if cursorFor(list, after) != p.Cursor {
		return "", refuse("invalid_cursor")
	}
	return after, nil
}

// listing is a sequence of rows that can be resumed after any one of them.
type listing[T any] struct {
	name string
	key  func(*T) string
	rows func(after string) iter.Seq[*T]
}

func (l listing[T]) page(tx *kit.Tx, args pageArguments) ([]T, pageEnd, error) {
	after, err := args.after(l.name)
	if err != nil {
		return nil, pageEnd{}, err
	}
	limit := min(args.Limit, largestLimit)
	if limit <= 0 {
		limit = defaultLimit
	}
	size, rows := tx.PageSize(limit), []T{}
	for row := range l.rows(after) {
		if len(rows) == size {
			return rows, pageEnd{cursorFor(l.name, after)}, nil
		}
		rows, after = append(rows, *row), l.key(row)
	}
	return rows, pageEnd{}, nil
}

func keep[T any](rows iter.Seq[*T], wanted func(*T) bool) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for row := range rows {
			if wanted(row) && !yield(row) {
				return
			}
		}
	}
}

func collect[T, V any](rows []T, value func(*T) V) []V {
	values := make([]V, len(rows))
	for i := range rows {
		values[i] = value(&rows[i])
	}
	return values
}

// commaList is an argument such as "U1,U2". In a JSON body, SDKs also send it as a list.
type commaList []string

// JSONSchema implements kit.Described.
func (commaList) JSONSchema() *kit.Schema {
	return &kit.Schema{AnyOf: []*kit.Schema{{Type: "array", Items: &kit.Schema{Type: "string"}}, {Type: "string"}}}
}

// UnmarshalJSON implements json.Unmarshaler.
func (l *commaList) UnmarshalJSON(data []byte) error {
	var items []string
	if json.Unmarshal(data, &items) != nil {
		items = []string{""}
		if err := json.Unmarshal(data, &items[0]); err != nil {
			return err
		}
	}
	*l = strings.FieldsFunc(strings.Join(items, ","), func(r rune) bool { return r == ',' || r == ' ' })
	return nil
}
