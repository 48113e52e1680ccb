package stripe

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	minute = int64(time.Minute / time.Second)
	hour   = int64(time.Hour / time.Second)
	day    = 24 * hour
)

func now(tx *kit.Tx) int64 { return tx.Now().Unix() }

var null = json.RawMessage("null")

// nullable is text that is null when empty.
type nullable string

func (n nullable) MarshalJSON() ([]byte, error) {
	if n == "" {
		return null, nil
	}
	return gjson.AppendJSONString(nil, string(n)), nil
}

func (nullable) NullWhenZero() {}

func (nullable) JSONSchema() *kit.Schema { return kit.Nullable(&kit.Schema{Type: "string"}) }

// moment is a time in Unix seconds that is null when zero.
type moment int64

func (m moment) MarshalJSON() ([]byte, error) {
	if m == 0 {
		return null, nil
	}
	return strconv.AppendInt(nil, int64(m), 10), nil
}

func (moment) NullWhenZero() {}

func (moment) JSONSchema() *kit.Schema {
	const firstSecondOf9000 = 221845392000
	return kit.Nullable(between(0, firstSecondOf9000))
}

func thisMoment(tx *kit.Tx) moment { return moment(now(tx)) }

// setTimer runs a clock hook at the moment, or cancels it if there is none.
func setTimer(tx *kit.Tx, hook, id string, due moment) {
	if due == 0 {
		tx.Unschedule(hook, id)
		return
	}
	tx.Schedule(hook, id, time.Unix(int64(due), 0))
}

func between(least, most int64) *kit.Schema {
	return kit.Checked(&kit.Schema{Type: "integer"}, func(value any) error {
		if n, _ := value.(int64); n < least || n > most {
			return fmt.Errorf("must be from %d to %d", least, most)
		}
		return nil
	})
}

// count is a quantity. Its bound keeps quantity times price far from overflow.
type count int64

func (count) JSONSchema() *kit.Schema { return between(0, largestAmount) }

type days int64

func (days) JSONSchema() *kit.Schema { return between(0, 730) }

// apply changes a field if its argument was sent. A cleared argument gives the zero value.
func apply[T any](field *T, argument kit.Optional[T]) {
	if argument.Sent {
		var zero T
		*field = valueOr(argument.Value, zero)
	}
}

func valueOr[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}

// matches reports whether a value passes a filter, which may be unset.
func matches[T ~string](filter string, value T) bool { return filter == "" || filter == string(value) }

func oneOf(status string, statuses ...string) bool { return slices.Contains(statuses, status) }

type metadata map[string]string

// metadataChange merges keys into an object's metadata. An empty value removes a key, or all of them.
type metadataChange struct {
	kit.Optional[map[string]string]
}

func (metadataChange) JSONSchema() *kit.Schema {
	return kit.Rules{Nullable: true, Check: checkMetadata}.On(&kit.Schema{
		Type: "object", AdditionalProperties: &kit.Schema{Type: "string"},
		Description: "Your own keys and values. An empty value removes its key.",
	})
}

func checkMetadata(value any) error {
	pairs, _ := value.(map[string]any)
	if len(pairs) > 50 {
		return errors.New("can have up to 50 keys")
	}
	for key, value := range pairs {
		if text, _ := value.(string); utf8.RuneCountInString(key) > 40 || utf8.RuneCountInString(text) > 500 {
			return errors.New("keys can have up to 40 characters, and values up to 500")
		}
	}
	return nil
}

func (c metadataChange) onto(current metadata) metadata {
	merged := metadata{}
	if c.Sent && c.Value == nil {
		return merged
	}
	maps.Copy(merged, current)
	maps.Copy(merged, valueOr(c.Value, nil))
	maps.DeleteFunc(merged, func(_, value string) bool { return value == "" })
	return merged
}

type idempotencyKey string

func (idempotencyKey) JSONSchema() *kit.Schema {
	return kit.Checked(&kit.Schema{Type: "string"}, func(value any) error {
		if key, _ := value.(string); utf8.RuneCountInString(key) > 255 {
			return errors.New("can have up to 255 characters")
		}
		return nil
	})
}

// reading is what a GET or DELETE takes. Stripe accepts an idempotency key there, to no effect.
type reading struct {
	Expand []string `json:"expand" doc:"Id fields to return as whole objects, such as customer, or data.customer in a list."`
	_      struct{} `ignored:"idempotency_key,stripe_headers,stripe_version"`
}

// writing is what every POST takes.
type writing struct {
	Expand         []string       `json:"expand" doc:"Id fields to return as whole objects, such as customer."`
	IdempotencyKey idempotencyKey `json:"idempotency_key" doc:"A repeat with the same key and arguments returns the first result and does nothing more."`
	_              struct{}       `ignored:"stripe_headers,stripe_version"`
}

type address struct {
	Line1      nullable `json:"line1"`
	Line2      nullable `json:"line2"`
	City       nullable `json:"city"`
	State      nullable `json:"state"`
	PostalCode nullable `json:"postal_code"`
	Country    nullable `json:"country"`
}
