package drones

import (
	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	// A castle's walls are this many units from its middle, or more when far out.
	castleHalf      = 6.5
	leastCastleHalf = 10.0 // screen units
	merlons         = 4    // on each wall
)

func (v *view) drawCastles(b *war.Battle) {
	half := max(castleHalf, leastCastleHalf/v.camera.Transform().Scale)
	for team := range war.Team(war.Teams) {
		colour := v.colour(team)
		if b.Sides[team].Alive() == 0 {
			colour = gfx.Edge
		}
		v.Through(gfx.Transform{Scale: half, Offset: b.Scenario.Armies[team].Castle}, func() { v.drawCastle(team, colour) })
	}
}

// drawCastle draws walls from -1 to 1.
func (v *view) drawCastle(team war.Team, colour gfx.Colour) {
	walls, stone := square(1), darkStone.Mix(paleStone, 0.45).Mix(colour, 0.14)
	v.Glow(gfx.Vec{}, 5.5, colour.Fade(0.3))
	v.Halo(walls.Move(physics.V(0.15, 0.2)), 0.2, 0.7, gfx.Black.Fade(0.6))
	v.Rect(walls, 0, gfx.Panel.Mix(colour, 0.12))
	v.Frame(walls, 0, 0.26, stone)
	corners := walls.Corners()
	for i, corner := range corners {
		for merlon := range merlons {
			at := corner.Lerp(corners[(i+1)%4], 0.26+0.48*float64(merlon)/(merlons-1))
			v.Rect(square(0.085).Move(at.Scale(1.08)), 0.01, stone.Mix(gfx.White, 0.22))
		}
	}
	for _, corner := range corners {
		v.Circle(corner.Add(physics.V(0.05, 0.07)), 0.39, gfx.Black.Fade(0.4))
		v.Circle(corner, 0.37, stone.Mix(gfx.White, 0.12))
		v.Circle(corner, 0.26, darkStone.Mix(colour, 0.45))
		v.Glow(corner, 0.7, colour.Fade(0.7))
	}
	v.Ring(gfx.Vec{}, 0.62, 0.04, colour.Fade(0.6))
	v.Emblem(v.emblem(team), gfx.Vec{}, 0.34, colour.Fade(0.75))
}
