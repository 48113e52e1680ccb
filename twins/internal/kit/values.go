package kit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Optional is an argument that can be left out, cleared with null or an empty value, or given.
type Optional[T any] struct {
	// Sent is true for a cleared argument too, whose Value is nil.
	Sent  bool
	Value *T
}

// UnmarshalJSON implements json.Unmarshaler.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	o.Sent = true
	return json.Unmarshal(data, &o.Value)
}

// JSONSchema implements Described.
func (Optional[T]) JSONSchema() *Schema { return Nullable(SchemaFor[T]()) }

// ApplyTo updates a nullable field, if the argument was sent.
func (o Optional[T]) ApplyTo(field **T) {
	if o.Sent {
		*field = o.Value
	}
}

// When is a time in a seed: Unix seconds, RFC 3339, a date, or an offset from the scenario's now such as "-45m".
type When struct {
	absolute time.Time
	offset   time.Duration
	// Given is false when the seed left the time out.
	Given bool
}

// Or resolves the time, with a default offset from now for one that was left out.
func (w When) Or(tx *Tx, offset time.Duration) time.Time {
	switch {
	case !w.Given:
		return tx.now.Add(offset)
	case w.absolute.IsZero():
		return tx.now.Add(w.offset)
	default:
		return w.absolute
	}
}

// UnmarshalJSON implements json.Unmarshaler.
func (w *When) UnmarshalJSON(data []byte) (err error) {
	*w, err = parseWhen(strings.Trim(string(data), `"`))
	return err
}

// JSONSchema implements Described.
func (When) JSONSchema() *Schema {
	return Checked(&Schema{
		Description: "Unix seconds, an RFC 3339 time, or an offset from now such as -45m or -3d.",
		AnyOf:       []*Schema{{Type: "integer"}, {Type: "string"}},
	}, func(value any) error { _, err := parseWhen(fmt.Sprint(value)); return err })
}

func parseWhen(text string) (When, error) {
	const lastSecondOf9999 = 253402300799
	if seconds, err := strconv.ParseInt(text, 10, 64); err == nil && seconds >= 0 && seconds <= lastSecondOf9999 {
		return When{absolute: time.Unix(seconds, 0).UTC(), Given: true}, nil
	}
	if t, err := ParseTime(text); err == nil {
		return When{absolute: t, Given: true}, nil
	}
	offset := strings.TrimPrefix(strings.ReplaceAll(text, " ", ""), "now")
	if text == "now" {
		return When{Given: true}, nil
	}
	if d, err := ParseDuration(offset); err == nil && strings.ContainsAny(offset[:1], "+-") {
		return When{offset: d, Given: true}, nil
	}
	return When{}, fmt.Errorf("%q is not a time: write Unix seconds, 2026-03-02T09:00:00Z, or an offset from now such as -45m", text)
}

// ParseTime reads RFC 3339 and the shorter forms that YAML allows. A time with no zone is UTC.
func ParseTime(text string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05", time.DateTime, time.DateOnly} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.UTC(), nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time such as 2026-03-02T09:00:00Z", text)
}

// ParseDuration reads Go's durations, with days as well: "90s", "45m", "1d12h". A bare number is seconds.
func ParseDuration(text string) (time.Duration, error) {
	bad := fmt.Errorf("%q is not a duration such as 90s, 45m, 2h or 30d", text)
	rest, negative := strings.CutPrefix(strings.TrimPrefix(text, "+"), "-")
	if _, err := strconv.ParseFloat(rest, 64); err == nil {
		rest += "s"
	}
	var days uint64
	if count, after, found := strings.Cut(rest, "d"); found {
		var err error
		if days, err = strconv.ParseUint(count, 10, 15); err != nil {
			return 0, bad
		}
		rest = cmp.Or(after, "0s")
	}
	d, err := time.ParseDuration(rest)
	if d += time.Duration(days) * 24 * time.Hour; err != nil || d < 0 {
		return 0, bad
	}
	if negative {
		d = -d
	}
	return d, nil
}
