package drones

import (
	"quintet/entities"
	war "quintet/entities/drones"
	"quintet/scenes/gfx"
)

const (
	meadowGreen gfx.Colour = 0x0e2b29ff
	// A larger battle is plotted as points, and only every few ticks.
	mostMinimapDots = 600
	minimapTicks    = 5
)

// minimap is the whole field in small, with the camera's part of it.
type minimap struct {
	points  points
	plotted int // the tick
}

func (v *view) drawMinimap(b *war.Battle) {
	field := b.Scenario.Field()
	fit := gfx.Fit(field, v.layout.minimap)
	v.Hotspot(v.layout.minimap, onMinimap)
	v.Through(fit, func() {
		unit := 1 / fit.Scale
		v.Rect(field, 4*unit, meadowGreen)
		for i := range v.scenery.features {
			f, colour := &v.scenery.features[i], darkLeaves
			if len(f.crowns) == 0 {
				colour = gfx.Edge
			}
			v.Polygon(f.outline, colour)
		}
		v.drawMinimapDrones(b, unit)
		for team := range war.Team(war.Teams) {
			castle := b.Scenario.Armies[team].Castle
			v.Circle(castle, 8*unit, gfx.Ground.Fade(0.8))
			v.SeatEmblem(entities.Seat(team), castle, 5*unit)
		}
		v.Frame(field.Clip(v.camera.Visible()), 3*unit, 1.3*unit, gfx.Ink.Fade(0.8))
	})
}

func (v *view) drawMinimapDrones(b *war.Battle, unit float64) {
	m, field := &v.minimap, b.Scenario.Field()
	if len(b.Drones) <= mostMinimapDots {
		for i := range b.Drones {
			v.Circle(b.Drones[i].At.Vec(), 1.7*unit, v.colour(b.Drones[i].Team))
		}
		return
	}
	if m.points.image == nil || b.Tick < m.plotted || b.Tick >= m.plotted+minimapTicks {
		m.points.plot(b, field, field.Width()/unit, 1, v.colours())
		m.plotted = b.Tick
	}
	v.Image(m.points.image, field)
}
