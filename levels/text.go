package levels

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quintet/entities"
)

// Text returns a level as text with plain line feeds. It is UTF-8 unless a
// byte order mark says otherwise.
func Text(level entities.Level) string { return TextIn(level, unicode.UTF8) }

// TextIn is Text for a format with an encoding of its own.
func TextIn(level entities.Level, format encoding.Encoding) string {
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(format.NewDecoder()), level.Data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}

// Counted returns "1 ball" or "3 balls", for the summary of a level.
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
