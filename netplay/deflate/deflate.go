// Package deflate compresses replays and messages, and keeps a small hostile
// input from expanding into a large one.
package deflate

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/klauspost/compress/flate"
)

// Packed bytes may expand to allowance plus ratio times their number.
const (
	allowance = 1 << 20
	ratio     = 64
	// Below small, setting up a compressor costs more than it saves.
	small = 32 << 10
)

// ErrTooLarge says that data expands further than it may.
var ErrTooLarge = errors.New("it expands too far")

// Append appends data, compressed, to buffer.
func Append(buffer, data []byte) []byte {
	packed := pack(buffer, data, flate.BestSpeed)
	if len(data) > allowance+ratio*(len(packed)-len(buffer)) {
		return pack(buffer, data, flate.HuffmanOnly) // This takes at least a bit a byte.
	}
	return packed
}

// Store is Append without the compression, and so without the wait for it.
func Store(buffer, data []byte) []byte {
	const framing = 1000 // Stored blocks add less than a byte in this many.
	return pack(slices.Grow(buffer, len(data)+len(data)/framing), data, flate.NoCompression)
}

// pack cannot fail: the level is valid and the writer is memory.
func pack(buffer, data []byte, level int) []byte {
	packed := bytes.NewBuffer(buffer)
	if len(data) < small {
		_ = flate.StatelessDeflate(packed, data, true, nil)
		return packed.Bytes()
	}
	w, _ := flate.NewWriter(packed, level)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// Expand undoes Append, and refuses to make more than limit bytes.
func Expand(packed []byte, limit int) ([]byte, error) {
	most := min(int64(limit), allowance+ratio*int64(len(packed)))
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), most+1))
	if err == nil && int64(len(data)) > most {
		return nil, ErrTooLarge
	}
	return data, err
}
