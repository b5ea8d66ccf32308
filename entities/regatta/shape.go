package regatta

import (
	"encoding/json"

	"quintet/physics"
)

// Position is a place and a heading. +X is north, +Y is west, and a positive
// turn goes to port.
type Position struct {
	X           float64 `json:"x"`
	Y           float64 `json:"y"`
	Orientation float64 `json:"orientation"`
}

// At returns the position at a point with the given heading.
func At(point physics.Vec, heading float64) Position { return Position{point.X, point.Y, heading} }

// Point returns the place alone.
func (p Position) Point() physics.Vec { return physics.V(p.X, p.Y) }

// ShapeType names a kind of shape.
type ShapeType string

// The shapes of the official formats.
const (
	Circle    ShapeType = "circle"
	Rectangle ShapeType = "rectangle"
	Polygon   ShapeType = "polygon"
)

// Vertex is a corner of a polygon, relative to its position.
type Vertex struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Shape is an outline centred on a position. A rectangle's Height lies along
// the heading and its Width across it. A polygon may be concave.
type Shape struct {
	Type     ShapeType `json:"type"`
	Radius   float64   `json:"radius,omitzero"`
	Width    float64   `json:"width,omitzero"`
	Height   float64   `json:"height,omitzero"`
	Vertices []Vertex  `json:"vertices,omitzero"`
	// Orientation adds to the position's.
	Orientation float64 `json:"orientation"`
}

// MarshalJSON leaves a circle's orientation out, as the official referee does.
func (s Shape) MarshalJSON() ([]byte, error) {
	if s.Type == Circle {
		return json.Marshal(struct {
			Type   ShapeType `json:"type"`
			Radius float64   `json:"radius"`
		}{s.Type, s.Radius})
	}
	type plain Shape
	return json.Marshal(plain(s))
}

// Solid returns the shape as it lies at a position.
func (s Shape) Solid(at Position) *physics.Shape {
	if s.Type == Circle {
		return physics.NewCircle(at.Point(), s.Radius)
	}
	return physics.NewPolygon(s.Corners(at)...)
}

// Corners returns the vertices of a rectangle or a polygon that lies at a position.
func (s Shape) Corners(at Position) []physics.Vec {
	var corners []physics.Vec
	if s.Type == Rectangle {
		box := physics.RectAround(physics.Vec{}, s.Height, s.Width).Corners()
		corners = box[:]
	}
	for _, vertex := range s.Vertices {
		corners = append(corners, physics.Vec(vertex))
	}
	heading := physics.Heading(at.Orientation + s.Orientation)
	for i, corner := range corners {
		corners[i] = corner.Turn(heading).Add(at.Point())
	}
	return corners
}
