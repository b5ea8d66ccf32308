// Package deflate compresses replays and snapshots. Deflate expands at most
// about a thousandfold, so a small hostile input stays a modest one.
package deflate

import (
	"bytes"
	"fmt"
	"io"

	"github.com/klauspost/compress/flate"
)

// Append appends data, compressed, to buffer.
func Append(buffer, data []byte) []byte {
	packed := bytes.NewBuffer(buffer)
	// None of these can fail: the level is valid and the writer is memory.
	if len(data) < 32<<10 {
		_ = flate.StatelessDeflate(packed, data, true, nil)
		return packed.Bytes()
	}
	w, _ := flate.NewWriter(packed, flate.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// Expand undoes Append, and refuses to make more than limit bytes.
func Expand(packed []byte, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(limit)+1))
	if err == nil && len(data) > limit {
		err = fmt.Errorf("expands to more than %d MiB", limit>>20)
	}
	return data, err
}
