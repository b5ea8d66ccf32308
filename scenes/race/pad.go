package race

import (
	"quintet/entities"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
)

// drawPad draws the nine moves again, large: the keys that make them, and buttons for a finger.
func (v *view) drawPad(m moment, seat entities.Seat, area gfx.Rect) {
	shared := m.race.RealTime() && m.Mine.Count() > 1
	for i, c := range v.choices(m, seat) {
		action, key := moveActions()[i], gfx.Cell(area, 3, 3, i, 5)
		colour := c.verdict.colour()
		fill, edge, width := gfx.Panel.Mix(colour, 0.1), gfx.Panel.Mix(colour, 0.4), 1.2
		if !shared && v.Hotspot(key, action) || v.Input.Held(action) {
			fill = gfx.Panel.Mix(colour, 0.3)
		}
		if i == slot(v.controls.aim[seat]) {
			edge, width = gfx.White, 2
		}
		if len(v.advice.line) > 0 && i == slot(v.advice.line[0].Acceleration) {
			edge, width = gfx.Gold, 3
		}
		v.Rect(key, 9, fill)
		v.Frame(key, 9, width, edge)

		centre, way := key.Centre(), c.Acceleration.Vec().Unit().Scale(key.Width()*0.17)
		if label := v.Input.Label(action); v.Input.Device == input.Keyboard && !shared {
			corner := physics.RectAt(key.Min.X+6, key.Min.Y+3, key.Width()-24, 22)
			v.TextIn(label, corner, gfx.Style{Size: gfx.Small, Bold: true})
			centre = centre.Add(physics.V(0, 7))
		}
		if way == (gfx.Vec{}) {
			v.Ring(centre, 5, 2.4, colour)
		} else {
			v.Arrow(centre.Sub(way), centre.Add(way), 2.6, colour)
		}
		if c.verdict != safe {
			c.verdict.draw(v.Canvas, physics.V(key.Max.X-13, key.Min.Y+13), 5)
		}
	}
}
