package regatta

import (
	"fmt"
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/input"
	"quintet/scenes/ui"
)

// drawOrders draws the controls of the ship in focus. Their figures are what
// the crew can do this round, which may be less than was asked.
func (v *view) drawOrders(m moment, area gfx.Rect) {
	h, vessel := &v.helms[v.focus], &m.Vessels[v.focus]
	controls := []func(gfx.Rect){
		func(slot gfx.Rect) { v.drawOarOrder(h, slot) },
		func(slot gfx.Rect) { v.drawTurnOrder(h, slot) },
	}
	if vessel.Count(regatta.Sail) > 0 {
		controls = append(controls, func(slot gfx.Rect) { v.drawSailOrder(m, h, slot) })
	}
	if vessel.Count(regatta.Cannon) > 0 {
		port := func(slot gfx.Rect) { v.drawGunOrder(h, vessel, regatta.Port, slot) }
		starboard := func(slot gfx.Rect) { v.drawGunOrder(h, vessel, regatta.Starboard, slot) }
		controls = append(append([]func(gfx.Rect){port}, controls...), starboard)
	}
	const mostControls = 5
	area = physics.RectAround(area.Centre(), min(area.Width(), ordersWidth*float64(len(controls))/mostControls), area.Height())
	for i, draw := range controls {
		draw(gfx.Cell(area, len(controls), 1, i, ui.Gap/2))
	}
}

// control draws a card with a caption, and returns the room for its reading and for its gauge.
func (v *view) control(slot gfx.Rect, caption string, lit bool, actions ...input.Action) (reading, gauge gfx.Rect) {
	v.panel(slot)
	if lit {
		v.Frame(slot, ui.Corner, 1.6, gfx.Accent)
	}
	for i, action := range actions {
		v.Hotspot(gfx.Cell(slot, len(actions), 1, i, 0), action)
	}
	inner := slot.Grow(-ui.Gap * 0.6)
	head := gfx.CutTop(&inner, 24)
	if v.Input.Device != input.Touch {
		for _, action := range slices.Backward(actions) {
			v.Keycap(action, gfx.CutRight(&head, 29).Centre())
		}
	}
	v.TextIn(caption, head, gfx.Style{Size: gfx.Small, Colour: gfx.Muted})
	gauge = gfx.CutBottom(&inner, 6)
	return inner, gauge
}

func (v *view) drawOarOrder(h *helm, slot gfx.Rect) {
	reading, gauge := v.control(slot, v.T("Oars"), false, fewerOars, moreOars)
	v.TextIn(fmt.Sprintf("− %.0f +", h.plan.Drive.Oars), reading, gfx.Style{Bold: true, Align: gfx.Centre})
	v.pips(gauge, h.oars, h.oarSteps, gfx.Accent)
}

func (v *view) drawTurnOrder(h *helm, slot gfx.Rect) {
	reading, gauge := v.control(slot, v.T("Turn"), false, toPort, toStarboard)
	turn := math.Round(h.plan.Drive.Rotation / degree)
	text := "0°"
	switch {
	case turn > 0:
		text = fmt.Sprintf("← %.0f°", turn)
	case turn < 0:
		text = fmt.Sprintf("%.0f° →", -turn)
	}
	v.TextIn(text, reading, gfx.Style{Bold: true, Align: gfx.Centre})
	v.Meter(gauge, 0, gfx.Accent)
	asked := gauge.Centre().Sub(gfx.Vec{X: float64(h.turn) / mostTurn * gauge.Width() / 2})
	v.Line(gauge.Centre(), asked, gauge.Height(), gfx.Accent)
}

// drawSailOrder says what the wind would add on this heading, whether the sails are up or not.
func (v *view) drawSailOrder(m moment, h *helm, slot gfx.Rect) {
	reading, gauge := v.control(slot, v.T("Sails"), h.sails, trimSails)
	wind := m.Course.Wind
	push := math.Round(wind.Strength * math.Cos(wind.Orientation-m.Vessels[v.focus].Position.Orientation))
	colour, state := gfx.Good, v.T("Furled")
	if push < 0 {
		colour = gfx.Danger
	}
	if h.sails {
		state = v.T("Set")
	}
	v.TextIn(fmt.Sprintf("%+d", int(push)), gfx.CutRight(&reading, 36), gfx.Style{Size: gfx.Small, Colour: colour, Align: gfx.Right})
	v.TextIn(state, reading, gfx.Style{Bold: true})
	v.Meter(gauge, h.plan.Drive.Sails, colour)
}

func (v *view) drawGunOrder(h *helm, vessel *regatta.Vessel, side regatta.Side, slot gfx.Rect) {
	caption, b := v.T("Port"), h.battery(side)
	if side == regatta.Starboard {
		caption = v.T("Starboard")
	}
	reading, gauge := v.control(slot, caption, b.ordered, fireAction(side))
	loaded, all := cannons(vessel, side)
	state, colour := v.T("Ready"), gfx.Ink
	switch {
	case all == 0:
		state, colour = v.T("No cannon"), gfx.Muted
	case loaded == 0:
		state, colour = v.T("Loading"), gfx.Muted
	case b.ordered:
		state, colour = v.T("Fire!"), flame
	case b.bears:
		state, colour = v.T("In range"), gfx.Gold
	}
	v.TextIn(state, reading, gfx.Style{Bold: true, Colour: colour})
	v.pips(gauge, loaded, all, gfx.Gold)
}

func (v *view) pips(area gfx.Rect, lit, all int, colour gfx.Colour) {
	for i := range all {
		v.Meter(gfx.Cell(area, all, 1, i, min(4, area.Width()/float64(2*all))), float64(lit-i), colour)
	}
}
