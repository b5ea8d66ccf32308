package drones

import (
	war "quintet/entities/drones"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/shell"
	"quintet/scenes/ui"
)

const headlineSeconds = 2.6

// headline is news that stands over the field for a moment.
type headline struct {
	text   string
	colour gfx.Colour
	left   float64 // seconds
}

func (h *headline) update() { h.left = max(0, h.left-shell.FrameSeconds) }

// countDown tells commanders how long they have for their first orders.
func (v *view) countDown(b *war.Battle) {
	if b.Elapsed() >= 0 || b.Scenario.Muster < 1 {
		return
	}
	seconds := (war.TicksPerSecond - 1 - b.Elapsed()) / war.TicksPerSecond
	text := v.Tf("Give your orders: %d", seconds)
	if text != v.headline.text {
		v.Tick()
	}
	v.headline = headline{text, gfx.Accent, 0.3}
}

func (v *view) drawHeadline() {
	h, field := v.headline, v.layout.field
	if h.left == 0 {
		return
	}
	shown := effects.EaseOut(4 * min(h.left, headlineSeconds-h.left))
	style := gfx.Style{Colour: h.colour.Fade(shown), Align: gfx.Centre, Bold: true}
	width := min(v.Measure(h.text, style)+3*ui.Margin, field.Width())
	y := field.Min.Y + 0.8*ui.RowHeight*shown
	if beside := (field.Width() - width) / 2; v.chosen.active && beside < inspectorWidth+ui.Gap {
		y = field.Max.Y - 0.8*ui.RowHeight*shown // The inspector has the top.
	}
	card := physics.RectAround(physics.V(field.Centre().X, y), width, ui.RowHeight)
	v.Layer()
	v.Rect(card, ui.RowHeight/2, gfx.Ground.Fade(0.85*shown))
	v.Frame(card, ui.RowHeight/2, 1.5, h.colour.Fade(0.8*shown))
	v.TextIn(h.text, card.Grow(-ui.Gap), style)
}
