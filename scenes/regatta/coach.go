package regatta

import (
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/ui"
)

// drawCoach says a line over the controls, when there is something to say.
func (v *view) drawCoach(m moment) {
	text := v.coaching(m)
	if text == "" {
		return
	}
	orders := v.layout.orders
	width, height := v.NoteSize(text, min(orders.Width(), ordersWidth)-2*ui.Gap)
	area := physics.RectAt(orders.Centre().X-width/2, orders.Min.Y-height-2*ui.Gap, width, height)
	v.Note(text, area)
}

func (v *view) coaching(m moment) string {
	aboutToStrike := slices.ContainsFunc(v.cues, func(c cue) bool { return c.Kind == regatta.Grounded && c.Seat == v.focus })
	switch plight := v.helms[v.focus].plight; {
	case aboutToStrike:
		return ""
	case plight == turningOff:
		return v.T("Aground! Sail a round: the crew turns the ship on the spot until it is clear.")
	case plight == wedged:
		return v.T("Stuck fast: there is no room to turn off this reef.")
	case m.Round > 0:
		return ""
	case m.isBattle():
		return v.T("Cannons fire to the sides. Bring an enemy alongside, and fire when it is in range.")
	}
	return v.T("Steer for the gold checkpoint, and end a round inside it.")
}
