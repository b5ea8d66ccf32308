package race

import (
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	edgeColour gfx.Colour = 0x9fb4e0ff
	kerbColour gfx.Colour = 0xe0485cff

	edgeWidth, kerbWidth = 0.09, 0.28 // cells
	shortestStone        = 0.65

	bendReach = 4    // posts to either side
	bendAngle = 0.24 // radians over that reach
)

// paint is how a stretch of edge is marked.
type paint uint8

const (
	plainEdge paint = iota
	redKerb
	whiteKerb
)

// paintKerbs lays stones of alternate colours wherever most of the edge nearby bends.
func (o *outline) paintKerbs(loop []gate) {
	points, bends := o.points(loop), make([]int, len(loop))
	for i, at := range points {
		before, after := at.Sub(round(points, i-bendReach)), round(points, i+bendReach).Sub(at)
		if before.Unit().Sub(after.Unit()).Len() > bendAngle {
			bends[i] = 1
		}
	}
	stone, length := redKerb, 0.0
	for i, g := range loop {
		votes := 0
		for j := i - bendReach; j <= i+bendReach; j++ {
			votes += round(bends, j)
		}
		if votes > bendReach {
			o.post(g).paint = stone
		}
		if length += round(points, i+1).Sub(points[i]).Len(); length > shortestStone {
			stone, length = redKerb+whiteKerb-stone, 0
		}
	}
}

func (o *outline) drawEdges(c *gfx.Canvas, edges []gate) {
	for _, g := range edges {
		c.Line(o.point(g), o.point(o.next(g)), edgeWidth, edgeColour)
	}
	for _, g := range edges {
		if paint := o.post(g).paint; paint != plainEdge {
			from, to := o.point(g), o.point(o.next(g))
			way := to.Sub(from)
			centre := from.Lerp(to, 0.5).Sub(way.Perp().Unit().Scale((kerbWidth - edgeWidth) / 2))
			colour := [...]gfx.Colour{redKerb: kerbColour, whiteKerb: gfx.Ink}[paint]
			c.Box(centre, physics.V(way.Len()+0.07, kerbWidth), way.Angle(), 0.03, colour)
		}
	}
}
