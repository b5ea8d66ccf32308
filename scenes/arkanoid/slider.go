package arkanoid

import (
	rules "quintet/entities/arkanoid"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/stage"
	"quintet/scenes/ui"
)

const (
	sliderHeight = 150.0
	knobRadius   = 34.0
)

// drawSlider invites fingers to steer from below the field, where they hide
// nothing. It has a knob under each of this window's paddles.
func (v *view) drawSlider(m stage.Moment, l layout) {
	area := l.slider
	v.Panel(area)
	style := muted()
	style.Align = gfx.Centre
	v.TextIn(v.T("Slide here to steer"), gfx.CutBottom(&area, ui.RowHeight), style)
	y := area.Centre().Y + ui.Gap
	v.Line(physics.V(area.Min.X+ui.Margin, y), physics.V(area.Max.X-ui.Margin, y), 6, gfx.Edge)
	for seat := range m.Mine.All() {
		colour := rules.Colour(seat)
		at, tint, lit := physics.V(l.field.Point(gfx.Vec{X: v.paddleX(m, colour)}).X, y), v.tint(colour), 0.3
		if v.hands[seat].touching {
			lit = 0.8
		}
		v.Glow(at, 2.4*knobRadius, tint.Fade(lit))
		v.Circle(at, knobRadius, gfx.Ground.Mix(tint, 0.3))
		v.Ring(at, knobRadius, 3, tint)
		v.Emblem(gfx.Team(colour), at, knobRadius/3, tint)
	}
}
