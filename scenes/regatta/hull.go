package regatta

import (
	"math"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
)

const (
	// A true hull is a speck beside a round's run, so it is drawn larger, by
	// less and less as the view closes in. These are lengths in screen units.
	hullAtUnitScale = 74.0
	shortestHull    = 24.0
	longestHull     = 130.0

	hullBeam       = 0.34 // of its length
	strokesInRound = 2

	timber gfx.Colour = 0xe9c893ff
	canvas gfx.Colour = 0xf6f3e7ff
)

func hullLength(deck regatta.Deck, scale float64) float64 {
	return max(float64(deck.Length)*scale, physics.Clamp(hullAtUnitScale*math.Sqrt(scale), shortestHull, longestHull))
}

// hull is a ship's own frame on the screen.
type hull struct {
	centre, bow gfx.Vec
	length      float64
	opacity     float64
}

// point takes lengths of the hull, towards the bow and to starboard.
func (h hull) point(ahead, abeam float64) gfx.Vec {
	return h.centre.Add(physics.V(ahead, abeam).Turn(h.bow).Scale(h.length))
}

// sheer appends the outline of a hull, shrunk to a size.
func (h hull) sheer(points []gfx.Vec, size float64) []gfx.Vec {
	half := [...]gfx.Vec{{X: -0.5, Y: 0.58}, {X: -0.38, Y: 0.86}, {X: -0.15, Y: 1}, {X: 0.1, Y: 0.97}, {X: 0.28, Y: 0.76}, {X: 0.42, Y: 0.42}}
	for _, p := range half {
		points = append(points, h.point(p.X*size, p.Y*size*hullBeam/2))
	}
	points = append(points, h.point(0.54*size, 0))
	for i := range half {
		p := half[len(half)-1-i]
		points = append(points, h.point(p.X*size, -p.Y*size*hullBeam/2))
	}
	return points
}

func (v *view) drawShips(m moment, l lens) {
	for i := range v.ships {
		seat := entities.Seat(i)
		s, vessel := &v.ships[seat], &m.Vessels[seat]
		at := s.at(m.Fraction)
		h := hull{l.place(at.Point()), towards(at.Orientation), hullLength(vessel.Deck, l.Scale), 1 - 0.6*s.gone}
		if v.hidden(m, seat) || !m.Area.Grow(h.length).Contains(h.centre) {
			continue
		}
		if s.progress.outcome == regatta.Sunk {
			h.length *= 1 - 0.3*s.gone
			h.bow, h.opacity = h.bow.Turn(physics.Heading(0.7*effects.EaseOut(s.gone))), 1-0.8*s.gone
		}
		v.drawHull(m, seat, h)
		if h.length >= longestHull {
			// This close, the outline that the referee tests is worth seeing.
			v.Box(h.centre, physics.V(float64(vessel.Deck.Length), float64(vessel.Deck.Width)).Scale(l.Scale), h.bow.Angle(), 0, gfx.White.Fade(0.25))
		}
		if !v.Demo && s.gone < 1 && len(v.ships) > 1 {
			v.drawPennant(m, seat, h)
		}
	}
}

func (v *view) drawHull(m moment, seat entities.Seat, h hull) {
	vessel, colour := &m.Vessels[seat], v.SeatColour(seat)
	v.Glow(h.centre, h.length*1.1, colour.Fade(0.45*h.opacity))
	each := func(kind regatta.FittingType, draw func(fitting regatta.Fitting, ahead, side float64, worked bool)) {
		for i, fitting := range vessel.Fittings {
			if fitting.Type == kind {
				ahead := 0.76 * (0.47 - (float64(fitting.X)+0.5)/float64(vessel.Deck.Length))
				draw(fitting, ahead, -float64(vessel.Deck.Side(fitting.Cell)), v.ships[seat].sailed && vessel.Last.Worked[i])
			}
		}
	}
	each(regatta.Oar, func(_ regatta.Fitting, ahead, side float64, worked bool) {
		v.drawOar(h, ahead, side, worked, m.Fraction)
	})
	v.points = h.sheer(v.points[:0], 1)
	v.Polygon(v.points, colour.Mix(gfx.White, 0.15).Fade(h.opacity))
	v.points = h.sheer(v.points[:0], 0.82)
	v.Polygon(v.points, colour.Mix(gfx.Ground, 0.62).Fade(h.opacity))
	v.Line(h.point(0.45, 0), h.point(0.64, 0), h.length*0.025, timber.Fade(h.opacity))
	each(regatta.Cannon, func(gun regatta.Fitting, ahead, side float64, _ bool) {
		breech, metal := h.point(ahead, side*hullBeam*0.25), gfx.Muted
		if gun.Loaded {
			metal = gfx.Gold
		}
		muzzle := breech.Add(h.bow.Turn(physics.Heading(side*math.Pi/2 - gun.Angle)).Scale(h.length * 0.13))
		v.Line(breech, muzzle, h.length*0.05, metal.Fade(h.opacity))
	})
	each(regatta.Sail, func(sail regatta.Fitting, ahead, _ float64, worked bool) {
		v.drawSail(h, h.point(ahead, 0), m.Course.Wind, hoisted(sail, worked, m.Fraction))
	})
}

func (v *view) drawOar(h hull, ahead, side float64, worked bool, fraction float64) {
	const reach, shipped = 0.25, 1.25 // a length of the hull, and radians aft of the beam
	sweep, opacity, phase := shipped, 0.4, 2*math.Pi*strokesInRound*fraction
	if worked {
		sweep, opacity = -0.5*math.Cos(phase), 1
	}
	lock := h.point(ahead, side*hullBeam*0.42)
	shaft := h.bow.Turn(physics.Heading(side * (math.Pi/2 + sweep))).Scale(h.length * reach)
	blade := lock.Add(shaft)
	if worked {
		v.Glow(blade, h.length*0.16, foam.Fade(0.7*max(0, math.Sin(phase))))
	}
	v.Line(lock, blade, h.length*0.018, timber.Fade(opacity*h.opacity))
	v.Line(lock.Add(shaft.Scale(0.75)), blade, h.length*0.038, timber.Fade(opacity*h.opacity))
}

// hoisted returns how far up a sail is at a fraction of the round.
func hoisted(sail regatta.Fitting, worked bool, fraction float64) float64 {
	done := 1.0
	if worked {
		done = effects.EaseOut(2 * fraction)
	}
	if sail.Raised {
		return done
	}
	return 1 - done
}

// drawSail braces the yard towards the wind. A sail that is taken aback bellies astern.
func (v *view) drawSail(h hull, mast gfx.Vec, wind regatta.Wind, up float64) {
	const segments = 8
	blowing := towards(wind.Orientation)
	push := blowing.Dot(h.bow)
	facing := h.bow.Turn(physics.Heading(0.5 * h.bow.Cross(blowing) * math.Tanh(4*push)))
	yard := facing.Perp().Scale(h.length * (0.2 + 0.12*up))
	if up > 0 {
		belly := facing.Scale(h.length * up * math.Copysign(0.1+0.12*math.Abs(push)+0.008*math.Sin(7*v.clock), push))
		v.points = v.points[:0]
		for i := range segments + 1 {
			across := 2*float64(i)/segments - 1
			v.points = append(v.points, mast.Add(yard.Scale(across)).Add(belly.Scale(1-across*across)))
		}
		v.Polygon(v.points, canvas.Fade(0.95*h.opacity))
	}
	v.Line(mast.Sub(yard), mast.Add(yard), h.length*0.035, canvas.Mix(timber, up).Fade(h.opacity))
	v.Circle(mast, h.length*0.035, timber.Fade(h.opacity))
}

// drawPennant tells a ship by its emblem and, once it is hurt, shows its life.
func (v *view) drawPennant(m moment, seat entities.Seat, h hull) {
	s := &v.ships[seat]
	at, colour := h.centre.Sub(gfx.Vec{Y: h.length*0.62 + 10}), v.SeatColour(seat).Fade(1-s.gone)
	v.Emblem(v.Game.Team(seat), at, 5.5, colour)
	if m.Vessels[seat].Life < m.Course.Ship.Life {
		v.Meter(physics.RectAround(at.Sub(gfx.Vec{Y: 12}), 40, 4), s.life/float64(m.Course.Ship.Life), colour)
	}
}
