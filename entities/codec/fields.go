package codec

import (
	"encoding/binary"
	"math"
	"slices"

	"quintet/physics"
)

// Integer is any whole-number type.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// maxMagnitude keeps loaded numbers far from overflowing when they are squared
// or turned into integers.
const maxMagnitude = 1e15

// Int transfers a whole number.
func Int[N Integer](c *Codec, n *N) {
	if !c.loading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, size := binary.Varint(c.data)
	c.data = c.data[max(size, 0):]
	*n = N(value)
	c.Require(size > 0 && int64(*n) == value, "bad number")
}

// Range transfers a whole number from lo to hi, such as an index or a kind.
func Range[N Integer](c *Codec, n *N, lo, hi N) {
	Int(c, n)
	if c.loading && (*n < lo || *n > hi) {
		c.Require(false, "number out of range")
		*n = lo
	}
}

// Bool transfers a flag.
func Bool(c *Codec, flag *bool) {
	var n uint8
	if *flag {
		n = 1
	}
	Range(c, &n, 0, 1)
	if c.loading {
		*flag = n == 1
	}
}

// Float transfers a finite number, bit for bit.
func Float(c *Codec, f *float64) {
	if !c.loading {
		c.data = binary.LittleEndian.AppendUint64(c.data, math.Float64bits(*f))
	} else if bytes := c.take(8); bytes != nil {
		*f = c.finite(math.Float64frombits(binary.LittleEndian.Uint64(bytes)))
	}
}

func (c *Codec) finite(f float64) float64 {
	if math.Abs(f) <= maxMagnitude {
		return f
	}
	c.Require(false, "number too large")
	return 0
}

// Vec transfers a point.
func Vec(c *Codec, v *physics.Vec) {
	Float(c, &v.X)
	Float(c, &v.Y)
}

// String transfers text of at most limit bytes.
func String(c *Codec, s *string, limit int) {
	n := c.length(len(*s), limit)
	if c.loading {
		*s = string(c.take(n))
	} else {
		c.data = append(c.data, *s...)
	}
}

// Bytes transfers at most limit bytes. A load shares them with its data.
func Bytes(c *Codec, b *[]byte, limit int) {
	n := c.length(len(*b), limit)
	switch {
	case !c.loading:
		c.data = append(c.data, *b...)
	case n == 0:
		*b = nil
	default:
		*b = slices.Clip(c.take(n))
	}
}

// Slice transfers at most limit items, each of which must take at least a
// byte. A load reuses the slice's memory, so each must set every field.
func Slice[T any](c *Codec, items *[]T, limit int, each func(item *T)) {
	n := c.length(len(*items), limit)
	if c.loading {
		*items = slices.Grow((*items)[:0], n)[:n]
	}
	for i := range *items {
		each(&(*items)[i])
	}
}

// List is Slice for a long list of large items. A load grows it item by item
// and stops at the first fault, so a false count costs no memory.
func List[T any](c *Codec, items *[]T, limit int, each func(item *T)) {
	if !c.loading {
		Slice(c, items, limit, each)
		return
	}
	*items = (*items)[:0]
	for n := c.length(0, limit); len(*items) < n && c.err == nil; {
		var item T
		*items = append(*items, item)
		each(&(*items)[len(*items)-1])
	}
}

// length refuses a count that the remaining bytes cannot hold, so a small
// input cannot ask for a large allocation.
func (c *Codec) length(n, limit int) int {
	Range(c, &n, 0, limit)
	if c.loading && n > len(c.data) {
		c.Require(false, "cut short")
		return 0
	}
	return n
}
