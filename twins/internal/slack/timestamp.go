package slack

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// stamp is a Slack timestamp in microseconds. Its text, such as "1772442000.000100", is a message's id.
type stamp int64

const (
	microsPerSecond = 1_000_000
	// stampGap separates messages that the clock does not.
	stampGap stamp = 100
)

func (s stamp) String() string {
	return fmt.Sprintf("%d.%06d", s/microsPerSecond, s%microsPerSecond)
}

// parseStamp reads seconds with any number of decimals, since callers make bounds by dividing a clock's reading.
func parseStamp(text string) (stamp, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	seconds, err := strconv.ParseUint(whole, 10, 42)
	if err != nil || strings.Trim(fraction, "0123456789") != "" {
		return 0, false
	}
	micros, _ := strconv.ParseUint((fraction + "000000")[:6], 10, 32)
	return stamp(seconds*microsPerSecond + micros), true
}

type lastStamp struct {
	Value stamp `json:"value"`
}

var lastStamps = kit.NewHiddenTable("slack", "last_stamp", func(*lastStamp) string { return teamID })

// nextStamp is later than every earlier one, so insertion order is time order and ids are unique in the workspace.
func nextStamp(tx *kit.Tx) string {
	last, _ := lastStamps.Get(tx, teamID)
	last.Value = max(last.Value, stamp(tx.Now().UnixMicro())) + stampGap
	lastStamps.Put(tx, last)
	return last.Value.String()
}
