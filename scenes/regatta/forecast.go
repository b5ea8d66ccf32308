package regatta

import (
	"math"

	"quintet/physics"
	"quintet/scenes/gfx"
)

// drawForecast draws the coming round as a line that ends in the ship's
// outline, and dots the rounds after it. A checkpoint counts only where a round
// ends, so each end is marked: gold inside the next one, and crossed on a reef.
func (v *view) drawForecast(m moment, l lens) {
	v.drawArcs(m, l)
	h, vessel := &v.helms[v.focus], &m.Vessels[v.focus]
	for i, leg := range h.legs {
		end, colour := l.place(leg.end.Point()), gfx.Accent
		switch {
		case leg.aground:
			colour = gfx.Danger
			v.Box(end, physics.V(22, 4), math.Pi/4, 2, colour)
			v.Box(end, physics.V(22, 4), -math.Pi/4, 2, colour)
		case !m.isBattle() && h.sailing.HullAt(leg.end).Touches(v.chart.checkpoints[vessel.Passed].solid):
			colour = gfx.Gold
			v.Glow(end, 30, colour)
		}
		if i > 0 {
			for step := 10; step < len(leg.path); step += 10 {
				v.Circle(l.place(leg.path[step]), 1.5, colour.Fade(0.6))
			}
			v.Ring(end, 5, 1.5, colour.Fade(0.8))
			continue
		}
		v.points = v.points[:0]
		for step := 0; step < len(leg.path); step += 4 {
			v.points = append(v.points, l.place(leg.path[step]))
		}
		v.Path(append(v.points, end), 2.4, colour)
		ghost := hull{centre: end, bow: towards(leg.end.Orientation), length: hullLength(vessel.Deck, l.Scale)}
		v.points = ghost.sheer(v.points[:0], 0.9)
		v.Polygon(v.points, colour.Fade(0.14))
		v.Outline(v.points, 1.4, colour)
	}
}
