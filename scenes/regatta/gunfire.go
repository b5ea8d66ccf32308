package regatta

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	// The rules land a ball before ships move, so it is shown in a small part of the round.
	flightTime = 0.3

	flame gfx.Colour = 0xffa43bff
)

// drawShots flies each ball, and leaves its line for the rest of the round.
func (v *view) drawShots(m moment, l lens) {
	flown := min(1, m.Fraction/flightTime)
	for _, shot := range m.Shots {
		from, to := l.place(shot.From), l.place(shot.To)
		ball, colour := from.Lerp(to, flown), gfx.Muted
		if shot.Hit != 0 {
			colour = flame
		}
		v.Line(from, ball, 1.2, colour.Fade(0.5-0.35*m.Fraction))
		if flown < 1 {
			v.Beam(from.Lerp(to, max(0, flown-0.18)), ball, 7, flame)
			v.Glow(ball, 20, flame)
			v.Circle(ball, 3, gfx.White)
		} else if splash := (m.Fraction - flightTime) / (1 - flightTime); splash < 1 {
			v.Ring(to, 3+14*math.Sqrt(splash), 2, foam.Fade(1-splash))
		}
	}
}

// drawArcs shows where each side's cannons can reach before the coming round's move.
func (v *view) drawArcs(m moment, l lens) {
	const segments = 16
	vessel := &m.Vessels[v.focus]
	centre := l.place(vessel.Position.Point())
	for _, side := range sides() {
		battery := v.helms[v.focus].battery(side)
		if _, all := cannons(vessel, side); all == 0 {
			continue
		}
		v.points = append(v.points[:0], centre)
		for i := range segments + 1 {
			bearing := side.Beam(vessel.Position.Orientation) + physics.Lerp(-regatta.MaxAim, regatta.MaxAim, float64(i)/segments)
			v.points = append(v.points, centre.Add(towards(bearing).Scale(regatta.CannonRange*l.Scale)))
		}
		colour, strength := gfx.Muted, 0.03
		switch {
		case battery.ordered:
			colour, strength = flame, 0.12
		case battery.bears:
			colour, strength = gfx.Gold, 0.06
		}
		v.Polygon(v.points, colour.Fade(strength))
		v.Path(v.points[1:], 1.4, deepWater.Mix(colour, 0.15+5*strength))
		if battery.bears {
			target := l.place(battery.target)
			v.Ring(target, 32, 1.6, colour)
			v.Text(v.Tf("%d per hit", regatta.ShotDamage(battery.target.Sub(vessel.Position.Point()).Len())),
				target.Add(gfx.Vec{Y: 46}), gfx.Style{Size: gfx.Small, Colour: colour, Align: gfx.Centre})
		}
	}
}

func sides() [2]regatta.Side { return [2]regatta.Side{regatta.Port, regatta.Starboard} }

// gunSide returns the side whose broadside a cannon belongs to.
func gunSide(vessel *regatta.Vessel, gun regatta.Fitting) regatta.Side {
	if vessel.Deck.Side(gun.Cell) == regatta.Port {
		return regatta.Port
	}
	return regatta.Starboard
}

func cannons(vessel *regatta.Vessel, side regatta.Side) (loaded, all int) {
	for _, gun := range vessel.Fittings {
		if gun.Type == regatta.Cannon && gunSide(vessel, gun) == side {
			if all++; gun.Loaded {
				loaded++
			}
		}
	}
	return loaded, all
}
