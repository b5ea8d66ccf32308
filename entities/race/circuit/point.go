package circuit

import (
	"iter"

	"quintet/physics"
)

// Point is a cell, a velocity or an acceleration. X counts columns to the
// right and Y counts rows downwards.
type Point struct{ X, Y int }

// Pt is short for a Point literal.
func Pt(x, y int) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Dot returns the dot product.
func (p Point) Dot(q Point) int { return p.X*q.X + p.Y*q.Y }

// Abs returns p without its signs.
func (p Point) Abs() Point { return Point{max(p.X, -p.X), max(p.Y, -p.Y)} }

// Sign returns -1, 0 or 1 along each axis.
func (p Point) Sign() Point { return Point{physics.Clamp(p.X, -1, 1), physics.Clamp(p.Y, -1, 1)} }

// Speed returns the larger part of a velocity, which is the number of moves it takes to stop.
func (p Point) Speed() int { return max(p.X, -p.X, p.Y, -p.Y) }

// Brake returns the acceleration that slows a velocity most.
func (p Point) Brake() Point { return Point{}.Sub(p.Sign()) }

// Vec returns p as a point of the plane.
func (p Point) Vec() physics.Vec { return physics.V(float64(p.X), float64(p.Y)) }

// Accelerations returns the nine choices of a move, in reading order.
func Accelerations() [9]Point {
	return [9]Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
}

// Segment yields, in order, the cells whose inside the line from the centre of
// cell 0, 0 to the centre of end passes through. It leaves out the first cell
// and those that it touches only at a corner.
func Segment(end Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		size, step := end.Abs(), end.Sign()
		// lead compares the times at which the line meets the next column and the next row.
		lead := size.Y - size.X
		for at := (Point{}); at != end; {
			nextColumn, nextRow := lead <= 0, lead >= 0
			if nextColumn {
				at.X += step.X
				lead += 2 * size.Y
			}
			if nextRow {
				at.Y += step.Y
				lead -= 2 * size.X
			}
			if !yield(at) {
				return
			}
		}
	}
}
