package regatta

import (
	"math"
	"strconv"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
	"quintet/scenes/ui"
)

const (
	widestCell   = 34.0 // screen units
	numberedCell = 17.0 // the least that has room for a sailor's id
	walkTime     = 0.45 // of a round
	nobody       = -1
)

// drawDeckView shows the last round of the ship in focus: its deck, and what was asked of its crew.
func (v *view) drawDeckView(m moment, area gfx.Rect) {
	v.panel(area)
	area = area.Grow(-ui.Gap)
	head := gfx.CutTop(&area, 28)
	v.SeatEmblem(v.focus, gfx.CutLeft(&head, 24).Centre(), 8)
	gfx.CutLeft(&head, ui.Gap/2)
	vessel := &m.Vessels[v.focus]
	v.TextIn(v.Tf("Round %d", vessel.Rounds), gfx.CutRight(&head, 100), gfx.Style{Size: gfx.Small, Colour: gfx.Muted, Align: gfx.Right})
	v.TextIn(v.name(m, v.focus), head, gfx.Style{Bold: true})

	var plan gfx.Rect
	if gfx.Portrait(area) {
		plan = gfx.CutTop(&area, area.Height()*0.6)
	} else {
		plan = gfx.CutLeft(&area, area.Width()*0.4)
	}
	pointed := v.drawDeck(m, newDeckPlan(vessel.Deck, plan.Grow(-ui.Gap/2)))
	v.drawRulings(vessel, pointed, area)
}

// deckPlan places the cells of a deck, with the bow at the top and port on the left.
type deckPlan struct {
	deck gfx.Rect
	cell float64
	bow  float64 // its length
}

func newDeckPlan(deck regatta.Deck, area gfx.Rect) deckPlan {
	const oarCells = 1.5 // beside the deck
	width, length := float64(deck.Width), float64(deck.Length)
	bowCells := min(width*0.4, length*0.2)
	cell := min(widestCell, area.Width()/(width+2*oarCells), area.Height()/(length+bowCells+0.5))
	centre := area.Centre().Add(gfx.Vec{Y: bowCells * cell / 2})
	return deckPlan{physics.RectAround(centre, width*cell, length*cell), cell, bowCells * cell}
}

func (p deckPlan) at(cell regatta.Cell) gfx.Vec {
	return p.deck.Min.Add(physics.V(float64(cell.Y)+0.5, float64(cell.X)+0.5).Scale(p.cell))
}

// drawDeck returns the place in the crew of the sailor under the pointer, or nobody.
func (v *view) drawDeck(m moment, p deckPlan) int {
	vessel, colour, rim := &m.Vessels[v.focus], v.SeatColour(v.focus), p.deck.Grow(p.cell*0.12)
	stem := physics.V(rim.Centre().X, rim.Min.Y-p.bow)
	shoulder := physics.V(rim.Width()*0.33, p.bow*0.45)
	v.points = append(v.points[:0], rim.Min, stem.Add(physics.V(-shoulder.X, shoulder.Y)), stem, stem.Add(shoulder),
		physics.V(rim.Max.X, rim.Min.Y), rim.Max, physics.V(rim.Min.X, rim.Max.Y))
	v.Polygon(v.points, gfx.Ground.Mix(colour, 0.1))
	v.Outline(v.points, 2, colour)
	for x := range vessel.Deck.Length + 1 {
		y := p.deck.Min.Y + float64(x)*p.cell
		v.Line(physics.V(p.deck.Min.X, y), physics.V(p.deck.Max.X, y), 0.8, gfx.Edge)
	}
	for y := range vessel.Deck.Width + 1 {
		x := p.deck.Min.X + float64(y)*p.cell
		v.Line(physics.V(x, p.deck.Min.Y), physics.V(x, p.deck.Max.Y), 0.8, gfx.Edge)
	}
	for i, fitting := range vessel.Fittings {
		v.drawFitting(p, fitting, -float64(vessel.Deck.Side(fitting.Cell)), vessel.Last.Worked[i])
	}
	return v.drawCrew(m, p)
}

func (v *view) drawFitting(p deckPlan, fitting regatta.Fitting, side float64, worked bool) {
	at, colour := p.at(fitting.Cell), gfx.Muted.Mix(gfx.Panel, 0.35)
	if worked {
		colour = timber
	}
	by := func(x, y float64) gfx.Vec { return at.Add(physics.V(x, y).Scale(p.cell)) }
	v.Rect(physics.RectAround(at, p.cell*0.92, p.cell*0.92), p.cell*0.15, colour.Fade(0.25))
	switch fitting.Type {
	case regatta.Oar:
		v.Line(at, by(1.7*side, 0.25), p.cell*0.09, colour)
		v.Line(by(1.3*side, 0.19), by(1.7*side, 0.25), p.cell*0.24, colour)
	case regatta.Sail:
		if fitting.Raised {
			v.Polygon([]gfx.Vec{by(-1.2, 0), by(-0.7, -0.5), by(0, -0.7), by(0.7, -0.5), by(1.2, 0)}, canvas.Fade(0.8))
		}
		v.Line(by(-1.2, 0), by(1.2, 0), p.cell*0.14, colour)
	case regatta.Rudder:
		v.Ring(at, p.cell*0.42, p.cell*0.09, colour)
		for spoke := range 4 {
			v.Box(at, physics.V(1.2, 0.08).Scale(p.cell), float64(spoke)*math.Pi/4, 0, colour)
		}
	case regatta.Watch:
		v.Outline([]gfx.Vec{by(-0.7, 0), by(0, -0.48), by(0.7, 0), by(0, 0.48)}, p.cell*0.09, colour)
	case regatta.Cannon:
		if fitting.Loaded {
			colour = gfx.Gold
		}
		muzzle := physics.V(side, 0).Turn(physics.Heading(-fitting.Angle))
		v.Line(at, by(1.1*muzzle.X, 1.1*muzzle.Y), p.cell*0.4, colour)
	}
}

// drawCrew walks each sailor to this round's cell: green for one who worked,
// and red with a ring for one who had an action ignored.
func (v *view) drawCrew(m moment, p deckPlan) (pointed int) {
	vessel, walked := &m.Vessels[v.focus], 1.0
	if v.ships[v.focus].sailed {
		walked = effects.EaseInOut(m.Fraction / walkTime)
	}
	pointed, nearest := nobody, p.cell*0.7
	for i, sailor := range vessel.Sailors {
		place, sharing := shareOfCell(vessel.Sailors, i)
		from, radius := p.at(vessel.Last.Stood[i]), p.cell*0.4
		at := from.Lerp(p.at(sailor.Cell), walked)
		if sharing > 1 {
			at, radius = at.Add(physics.Heading(2*math.Pi*float64(place)/float64(sharing)).Scale(p.cell*0.24)), radius*0.75
		}
		if sailor.Cell != vessel.Last.Stood[i] {
			v.Line(from, at, 1.2, gfx.Ink.Fade(0.3))
		}
		colour := sailorColour(vessel.Last.Rulings, sailor.ID)
		v.Circle(at, radius+1, gfx.Ground)
		v.Circle(at, radius, colour)
		if colour == gfx.Danger {
			v.Ring(at, radius+3, 1.6, colour)
		}
		if p.cell >= numberedCell {
			v.Text(strconv.Itoa(sailor.ID), at, gfx.Style{Size: math.Round(radius * 1.3), Colour: gfx.Ground, Align: gfx.Centre, Bold: true})
		}
		if gap := v.Input.Pointer.At.Sub(at).Len(); gap < nearest {
			pointed, nearest = i, gap
		}
	}
	return pointed
}

// shareOfCell returns a sailor's place among those on the same cell, and their number.
func shareOfCell(crew []regatta.Sailor, i int) (place, sharing int) {
	for j, other := range crew {
		if other.Cell == crew[i].Cell {
			if sharing++; j < i {
				place++
			}
		}
	}
	return place, sharing
}

func sailorColour(rulings []regatta.Ruling, id int) gfx.Colour {
	colour := gfx.Muted
	for _, ruling := range rulings {
		switch {
		case int(ruling.Sailor) != id:
		case ruling.Cause != regatta.Done:
			return gfx.Danger
		case ruling.Type != regatta.Move:
			colour = gfx.Good
		}
	}
	return colour
}
