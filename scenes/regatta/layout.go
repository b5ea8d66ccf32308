package regatta

import (
	"quintet/physics"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

// The sizes of the instruments, in screen units.
const (
	standingsWidth = 264.0
	standingHeight = 36.0
	mostStandings  = 8
	insetSide      = 168.0
	windHeight     = 56.0
	ordersWidth    = 900.0 // with every control
	ordersHeight   = 76.0
	deckWidth      = 330.0 // beside the sea
	deckHeight     = 330.0 // under it
)

// layout is where everything goes. field is the part that the camera centres on.
type layout struct {
	area, field                          gfx.Rect
	standings, inset, wind, orders, deck gfx.Rect
}

// reveals reports whether a point is on the screen, and under no instrument.
func (l layout) reveals(at gfx.Vec) bool {
	return l.field.Contains(at) && !l.standings.Contains(at) && !l.inset.Contains(at) && !l.wind.Contains(at)
}

func (v *view) layOut(m moment) {
	l := layout{area: m.Area, field: m.Area}
	switch {
	case !v.deckOpen:
	case gfx.Portrait(m.Area):
		l.deck = gfx.CutBottom(&l.field, deckHeight).Grow(-ui.Gap)
		l.deck.Min.Y -= ui.Gap
	default:
		l.deck = gfx.CutRight(&l.field, deckWidth).Grow(-ui.Gap)
		l.deck.Min.X -= ui.Gap
	}
	inner := l.field.Grow(-ui.Gap)
	rows := float64(1 + min(len(m.Vessels), mostStandings))
	l.standings = physics.RectAt(inner.Min.X, inner.Min.Y, standingsWidth, rows*standingHeight+ui.Gap)
	l.inset = physics.RectAt(inner.Max.X-insetSide, inner.Min.Y, insetSide, insetSide)
	l.wind = physics.RectAt(l.inset.Min.X, l.inset.Max.Y+ui.Gap/2, insetSide, windHeight)
	if m.helmed() != 0 {
		l.orders = gfx.CutBottom(&inner, ordersHeight)
		gfx.CutBottom(&l.field, ordersHeight)
	}
	v.layout = l
}
