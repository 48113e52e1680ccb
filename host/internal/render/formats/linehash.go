package formats

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// lineHashes gives each line's primaryLocationLineHash as GitHub's upload action works it out, since that warns of
// any other value: a polynomial in 37 over the next 100 UTF-16 units that are no space or tab, and a count of repeats.
func lineHashes(text string) []string {
	const window, base, endOfFile = 100, 37, 0xFFFF
	units := utf16.Encode([]rune(strings.NewReplacer("\r\n", "\n", "\r", "\n", " ", "", "\t", "").Replace(text)))
	units = append(units, endOfFile)
	padded := append(units[:len(units):len(units)], make([]uint16, window)...)
	var hashes []string
	seen := map[uint64]int{}
	for start := range units {
		if start > 0 && units[start-1] != '\n' {
			continue
		}
		var hash uint64
		for _, unit := range padded[start : start+window] {
			hash = hash*base + uint64(unit)
		}
		seen[hash]++
		hashes = append(hashes, fmt.Sprintf("%x:%d", hash, seen[hash]))
	}
	return hashes
}
