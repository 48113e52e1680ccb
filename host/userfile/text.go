package userfile

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file as UTF-8, following the byte order mark that an editor may have put first.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // The decoders replace what they cannot read.
	return text
}
