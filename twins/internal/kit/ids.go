package kit

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
)

type counter struct {
	Name  string `json:"name"`
	Value int64  `json:"value"`
}

var counters = NewHiddenTable("kit", "counters", func(c *counter) string { return c.Name })

// Next counts 1, 2, 3 and so on, separately for each name.
func (tx *Tx) Next(name string) int64 {
	c, _ := counters.Get(tx, name)
	c = counter{name, c.Value + 1}
	counters.Put(tx, c)
	return c.Value
}

func (tx *Tx) draw(name string) [sha256.Size]byte {
	input := binary.AppendVarint(nil, tx.world.config.Seed)
	input = binary.AppendVarint(input, tx.Next(name))
	return sha256.Sum256(append(input, name...))
}

// Alphabets for NewID.
const (
	Base62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	Base36 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// NewID returns the prefix and up to 32 letters that follow from the seed and how many ids had this prefix.
func (tx *Tx) NewID(prefix, alphabet string, length int) string {
	letters := tx.draw(prefix)
	for i, b := range letters[:length] {
		letters[i] = alphabet[int(b)%len(alphabet)]
	}
	return prefix + string(letters[:length])
}

// NewSHA returns 40 hex digits, as NewID does.
func (tx *Tx) NewSHA() string {
	sum := tx.draw("sha")
	return hex.EncodeToString(sum[:20])
}
