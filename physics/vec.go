package physics

import "math"

// Vec is a point or a displacement in the plane.
type Vec struct{ X, Y float64 }

// V is short for a Vec literal.
func V(x, y float64) Vec { return Vec{x, y} }

// Heading returns the unit vector at angle radians from +X towards +Y.
func Heading(angle float64) Vec {
	sin, cos := SinCos(angle)
	return Vec{cos, sin}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross is positive when w lies on the side of v that Perp points to.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Perp returns v turned a quarter from +X towards +Y.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// LenSq returns the square of the length.
func (v Vec) LenSq() float64 { return v.Dot(v) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length}
}

// Angle returns the direction of v, from -π to π.
func (v Vec) Angle() float64 { return Atan2(v.Y, v.X) }

// Turn rotates v by the angle of the unit vector heading.
func (v Vec) Turn(heading Vec) Vec { return heading.Scale(v.X).Add(heading.Perp().Scale(v.Y)) }

// Reflect mirrors v off a surface with the given unit normal.
func (v Vec) Reflect(normal Vec) Vec { return v.Sub(normal.Scale(2 * v.Dot(normal))) }

// Lerp returns the point a fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Lerp returns the number a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

// Clamp returns the number from lo to hi that is nearest to x.
func Clamp[N ~int | ~int32 | ~int64 | ~float32 | ~float64](x, lo, hi N) N {
	if x < lo {
		return lo
	}
	if x > hi {
		return hi
	}
	return x
}
