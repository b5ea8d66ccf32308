package board

import (
	"math"

	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

// Table is a Document whose things lie anywhere, and not in cells.
type Table interface {
	Things() int
	Thing(index int) Thing
}

// Thing is something that lies on a Table, until the next change. What it
// cannot do is nil.
type Thing struct {
	// Name is that of the tool that places it, if one does.
	Name   string
	Shape  *physics.Shape
	Centre gfx.Vec
	Move   func(centre gfx.Vec)
	// Size is how far it reaches from its centre.
	Size   float64
	Resize func(size float64)
	// Heading is in radians, clockwise from the right of the screen.
	Heading float64
	Turn    func(heading float64)
	// MoveCorner is given an index into Corners.
	Corners    []gfx.Vec
	MoveCorner func(corner int, to gfx.Vec)
	Settings   []ui.Item
	Remove     func()
}

// Tidy rounds a number to what is worth writing in a file.
func Tidy(n float64) float64 {
	const parts = 100
	return math.Round(n*parts)/parts + 0 // Adding zero takes the sign off a negative one.
}

// TidyPoint is Tidy for a point.
func TidyPoint(p gfx.Vec) gfx.Vec { return physics.V(Tidy(p.X), Tidy(p.Y)) }

// Reach returns the distance from a centre to the furthest of some corners.
func Reach(centre gfx.Vec, corners []gfx.Vec) (reach float64) {
	for _, corner := range corners {
		reach = max(reach, corner.Sub(centre).Len())
	}
	return reach
}

// Boulder returns the corners of an uneven shape with no dent, to start from.
func Boulder(centre gfx.Vec, size float64) []gfx.Vec {
	corners := []gfx.Vec{{X: 1}, {X: 0.55, Y: 0.7}, {X: -0.4, Y: 0.85}, {X: -0.95, Y: 0.1}, {X: -0.6, Y: -0.75}, {X: 0.4, Y: -0.9}}
	for i, corner := range corners {
		corners[i] = TidyPoint(centre.Add(corner.Scale(size)))
	}
	return corners
}

// Bearing returns a heading in whole degrees, clockwise from the top of the screen.
func Bearing(heading float64) int {
	return (int(math.Round(heading*180/math.Pi))%360 + 90 + 360) % 360
}

// HeadingOf is the reverse of Bearing.
func HeadingOf(bearing int) float64 { return float64(bearing-90) * math.Pi / 180 }
