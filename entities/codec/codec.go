// Package codec saves and loads the state of a game. A type lists its fields
// once, in a Transfer method, and that one list serves both directions. It
// uses no reflection and reuses memory, because rollback loads a state on every
// frame and a drone war holds megabytes.
//
// Loaded bytes may be hostile. Every length is bounded, numbers are finite, and
// a type states with Range and Require whatever else its rules rely on.
package codec

import (
	"errors"
	"fmt"
)

// ErrCorrupt is wrapped by every error of Load.
var ErrCorrupt = errors.New("corrupt data")

// Value is something that can be saved and loaded.
type Value interface {
	// Transfer passes each field to c. When saving, it must change nothing.
	Transfer(c *Codec)
}

// Codec is one save or load in progress. After an error it loads only the
// least values allowed, so a Transfer method needs no error checks.
type Codec struct {
	data    []byte
	loading bool
	version int
	err     error
}

// Save appends v to buffer.
func Save(buffer []byte, v Value) []byte {
	c := Codec{data: buffer}
	v.Transfer(&c)
	return c.data
}

// Load fills v from data that this release saved. After an error v is unusable.
func Load(data []byte, v Value) error { return LoadVersion(data, v, 0) }

// LoadVersion is Load for data saved under the given version of a game's rules.
func LoadVersion(data []byte, v Value, version int) error {
	c := Codec{data: data, loading: true, version: version}
	v.Transfer(&c)
	c.Require(len(c.data) == 0, "bytes left over")
	return c.err
}

// Loading reports whether fields are being written to. A type uses it to
// rebuild what it derives from them.
func (c *Codec) Loading() bool { return c.loading }

// Loaded reports whether fields are being written to and all are sound so far.
func (c *Codec) Loaded() bool { return c.loading && c.err == nil }

// Since reports whether the data has the fields that came with a version of the rules.
func (c *Codec) Since(version int) bool { return c.version == 0 || c.version >= version }

// Require fails a load unless ok holds.
func (c *Codec) Require(ok bool, cause string) {
	if !ok && c.Loaded() {
		c.err = fmt.Errorf("%w: %s", ErrCorrupt, cause)
		c.data = nil
	}
}

// take consumes n bytes of a load, or fails it and returns nil.
func (c *Codec) take(n int) []byte {
	if len(c.data) < n {
		c.Require(false, "cut short")
		return nil
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}
