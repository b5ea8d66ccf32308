package regatta

import (
	"math"
	"slices"

	"quintet/entities"
	"quintet/scenes/gfx"
)

const (
	wakeRounds = 2.2  // how long foam lasts
	wakeSpread = 0.30 // lengths of the hull to either side, each round

	foam gfx.Colour = 0xbfe9ffff
)

// drawWakes draws each ship's foam, and its track in a thin line behind that.
func (v *view) drawWakes(m moment, l lens) {
	now := float64(m.Round-1) + m.Fraction
	for i := range v.ships {
		seat := entities.Seat(i)
		if v.hidden(m, seat) {
			continue
		}
		s, length := &v.ships[seat], hullLength(m.Course.Ship.Deck, l.Scale)
		newer, newerAge := l.place(s.at(m.Fraction).Point()), 0.0
		var newerSide gfx.Vec
		for _, passed := range slices.Backward(s.track) {
			age, at := now-passed.time, l.place(passed.at)
			if age <= 0 || at.Sub(newer).Len() < finestEdge {
				continue
			}
			side := newer.Sub(at).Unit().Perp().Scale(length * (hullBeam*0.4 + wakeSpread*age + 0.012*age*math.Sin(17*passed.time)))
			if m.Area.Grow(length).Contains(at) {
				v.Line(newer, at, 1.2, v.SeatColour(seat).Mix(deepWater, 0.45+0.55*age/trackRounds))
				if newerAge > 0 && age < wakeRounds {
					v.drawFoam(newer, newerSide, at, side, 1-age/wakeRounds)
				}
			}
			newer, newerAge, newerSide = at, age, side
		}
	}
}

// drawFoam draws one stretch of a wake: the churned middle and the two arms.
func (v *view) drawFoam(from, fromSide, to, toSide gfx.Vec, fresh float64) {
	// Stretches overlap more when they are short, and would add up to white.
	weight := fresh * fresh * min(1, to.Sub(from).Len()/6)
	v.Beam(from, to, toSide.Len()*1.3, foam.Fade(0.22*weight))
	v.Beam(from.Add(fromSide), to.Add(toSide), 6, foam.Fade(0.55*weight))
	v.Beam(from.Sub(fromSide), to.Sub(toSide), 6, foam.Fade(0.55*weight))
}
