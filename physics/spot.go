package physics

import "math"

// Unit is the number of a Spot's steps in one unit of length.
const Unit = 256

// Spot is a point or a displacement in fixed point. Swarms use it because whole
// numbers add up the same in any order, and take half the memory of a Vec.
type Spot struct{ X, Y int32 }

// SpotOf returns v in fixed point, rounded towards zero.
func SpotOf(v Vec) Spot { return Spot{int32(v.X * Unit), int32(v.Y * Unit)} }

// Vec returns s in units.
func (s Spot) Vec() Vec { return Vec{float64(s.X), float64(s.Y)}.Scale(1.0 / Unit) }

// Add returns s + t.
func (s Spot) Add(t Spot) Spot { return Spot{s.X + t.X, s.Y + t.Y} }

// Sub returns s - t.
func (s Spot) Sub(t Spot) Spot { return Spot{s.X - t.X, s.Y - t.Y} }

// Half returns s / 2, rounded towards zero.
func (s Spot) Half() Spot { return Spot{s.X / 2, s.Y / 2} }

// Dot returns the dot product.
func (s Spot) Dot(t Spot) int64 { return int64(s.X)*int64(t.X) + int64(s.Y)*int64(t.Y) }

// LenSq returns the square of the length.
func (s Spot) LenSq() int64 { return s.Dot(s) }

// Len returns the length, rounded down.
func (s Spot) Len() int32 { return int32(math.Sqrt(float64(s.LenSq()))) }

// Within reports whether s is no longer than length.
func (s Spot) Within(length int32) bool { return s.LenSq() <= int64(length)*int64(length) }

// Scale returns s times k, rounded towards zero.
func (s Spot) Scale(k float64) Spot { return Spot{int32(float64(s.X) * k), int32(float64(s.Y) * k)} }

// Limit returns s, shortened to length if it is longer.
func (s Spot) Limit(length int32) Spot {
	if s.Within(length) {
		return s
	}
	return s.Resize(length)
}

// Resize returns s at the given length. Zero stays zero.
func (s Spot) Resize(length int32) Spot {
	return s.Scale(float64(length) / math.Sqrt(float64(max(s.LenSq(), 1))))
}
