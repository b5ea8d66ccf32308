package battleship

import (
	"math"

	rules "quintet/entities/battleship"
	"quintet/scenes/gfx"
)

// plane lays a sea's columns on the screen: flat for the table, slanted for a plate.
type plane struct{ origin, across, down gfx.Vec }

func (p plane) at(x, y float64) gfx.Vec { return p.origin.Add(p.across.Scale(x)).Add(p.down.Scale(y)) }

func (p plane) middle(column rules.Column) gfx.Vec {
	return p.at(float64(column.X())+0.5, float64(column.Y())+0.5)
}

// unit is the width of a column on the screen.
func (p plane) unit() float64 { return p.across.X }

// cell returns the column of a flat plane under a point, which may be off the sea.
func (p plane) cell(point gfx.Vec) (x, y int) {
	offset := point.Sub(p.origin)
	return int(math.Floor(offset.X / p.across.X)), int(math.Floor(offset.Y / p.down.Y))
}

// quad returns the corners of an area, drawn in by an inset in columns.
func (p plane) quad(a rules.Area, inset float64) []gfx.Vec {
	left, top := float64(a.X)+inset, float64(a.Y)+inset
	right, bottom := float64(a.X+a.Width)-inset, float64(a.Y+a.Height)-inset
	return []gfx.Vec{p.at(left, top), p.at(right, top), p.at(right, bottom), p.at(left, bottom)}
}

// oval returns a circle about a point of the sea, as the plane slants it.
func (p plane) oval(x, y, radius float64) []gfx.Vec {
	points := make([]gfx.Vec, 32)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = p.at(x+radius*cos, y+radius*sin)
	}
	return points
}

// hull returns a vessel's outline: a ship has a pointed bow, and a submarine round ends.
func (p plane) hull(vessel rules.Vessel, inset float64) []gfx.Vec {
	class := vessel.Kind.Class()
	stern, bow := inset*0.6+0.04, float64(class.Length)-inset*0.6-0.04
	port, starboard := inset, float64(class.Beam)-inset
	beam := starboard - port
	points := []gfx.Vec{
		{X: stern, Y: port + beam*0.15}, {X: stern + 0.15, Y: port}, {X: bow - 0.7, Y: port}, {X: bow, Y: port + beam/2},
		{X: bow - 0.7, Y: starboard}, {X: stern + 0.15, Y: starboard}, {X: stern, Y: starboard - beam*0.15},
	}
	if vessel.Kind.Dives() {
		const steps = 5
		points = points[:0]
		for end, middle := range []float64{bow - beam/2, stern + beam/2} {
			for i := range steps + 1 {
				sin, cos := math.Sincos(math.Pi * (float64(end) + float64(i)/steps))
				points = append(points, gfx.Vec{X: middle + sin*beam/2, Y: port + (1-cos)*beam/2})
			}
		}
	}
	for i, point := range points {
		points[i] = p.aboard(vessel, point)
	}
	return points
}

// aboard returns the point that lies X along a vessel and Y across it.
func (p plane) aboard(vessel rules.Vessel, point gfx.Vec) gfx.Vec {
	if vessel.Down {
		point.X, point.Y = point.Y, point.X
	}
	return p.at(float64(vessel.Corner.X())+point.X, float64(vessel.Corner.Y())+point.Y)
}

func wholeSea() rules.Area { return rules.Area{Width: rules.Size, Height: rules.Size} }

func only(column rules.Column) rules.Area { return rules.Around(column, 0) }
