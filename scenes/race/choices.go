package race

import (
	"math"

	"quintet/entities"
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/gfx"
)

// verdict is what a driver is told of one of the nine moves.
type verdict uint8

const (
	safe verdict = iota
	doomed
	crashes
	finishes
)

const doomColour gfx.Colour = 0xffa53cff

// hintMoves is how far ahead a hint shows.
const hintMoves = 4

func (d verdict) colour() gfx.Colour {
	return [...]gfx.Colour{safe: gfx.Good, doomed: doomColour, crashes: gfx.Danger, finishes: gfx.White}[d]
}

// draw tells the verdicts apart by shape as well as by colour.
func (d verdict) draw(c *gfx.Canvas, at gfx.Vec, size float64) {
	switch d {
	case safe:
		c.Circle(at, size*0.8, d.colour())
	case doomed:
		corner := func(x, y float64) gfx.Vec { return at.Add(physics.V(x, y).Scale(size)) }
		c.Polygon([]gfx.Vec{corner(0, -1.15), corner(1.15, 0.85), corner(-1.15, 0.85)}, d.colour())
	case crashes:
		drawCross(c, at, size*0.75, d.colour())
	case finishes:
		c.Rect(physics.RectAround(at, 2.3*size, 2.3*size), 0, d.colour())
		for _, way := range []float64{-0.47 * size, 0.47 * size} {
			c.Rect(physics.RectAround(at.Add(physics.V(way, way)), 0.94*size, 0.94*size), 0, gfx.Ground)
		}
	}
}

// choice is one of the nine moves.
type choice struct {
	circuit.Move
	verdict verdict
}

func (v *view) choices(m moment, seat entities.Seat) (all [9]choice) {
	doom, _ := v.advice.doom.Answer()
	for i, acceleration := range circuit.Accelerations() {
		all[i].Move = m.race.Try(seat, v.order(seat, acceleration))
		switch {
		case all[i].Result == circuit.Crashed:
			all[i].verdict = crashes
		case all[i].Result == circuit.Finished:
			all[i].verdict = finishes
		case doom[i] && all[i].From == v.advice.pose:
			all[i].verdict = doomed
		}
	}
	return all
}

func (v *view) drawChoices(m moment) {
	drivers := m.drivers()
	if len(drivers) == 0 {
		return
	}
	if !m.race.RealTime() {
		drivers = drivers[:1]
	}
	v.drawHint()
	for _, seat := range drivers {
		choices := v.choices(m, seat)
		aimed := choices[slot(v.controls.aim[seat])]
		block := physics.RectAround(choices[slot(circuit.Point{})].Target().Vec(), 3, 3)
		v.Frame(block, 0.45, 0.05, v.SeatColour(seat).Fade(0.55))
		v.drawAim(m, seat, aimed)
		for _, c := range choices {
			at := c.Target().Vec()
			// A mark would hide the car that stands on it.
			if c.Target() == c.From.At && at.Sub(v.gliders[seat].at()).Len() < 0.5 {
				continue
			}
			v.Circle(at, 0.31, gfx.Ground.Fade(0.6))
			if c.verdict.draw(v.Canvas, at, 0.21); c == aimed {
				v.Ring(at, 0.42, 0.09, gfx.White)
			}
		}
		if m.race.RealTime() && m.race.Countdown == 0 {
			v.Ring(aimed.Target().Vec(), 0.42+1.1*(1-m.Fraction), 0.05, gfx.White.Fade(0.7*m.Fraction))
		}
	}
}

// drawAim draws the move that is aimed at, and then the way that hard braking would take.
func (v *view) drawAim(m moment, seat entities.Seat, aimed choice) {
	from, to := aimed.From.At.Vec(), aimed.Target().Vec()
	colour := v.SeatColour(seat).Mix(gfx.White, 0.5)
	if aimed.verdict == crashes || aimed.verdict == doomed {
		colour = aimed.verdict.colour()
	}
	if way := to.Sub(from).Unit(); to.Sub(from).Len() > 1.3 {
		if v.gliders[seat].at().Sub(from).Len() < 0.7 {
			from = from.Add(way.Scale(0.7))
		}
		v.Arrow(from, to.Sub(way.Scale(0.45)), 0.08, colour)
	}
	for move := aimed.Move; move.Result == circuit.Moved && move.To.Velocity.Speed() > 1; {
		move = m.race.Course.Drive(move.To, move.To.Velocity.Brake())
		v.drawDots(move.From.At.Vec(), lineEnd(move), colour.Fade(0.55))
		v.Ring(lineEnd(move), 0.12, 0.04, colour.Fade(0.55))
	}
}

func (v *view) drawDots(from, to gfx.Vec, colour gfx.Colour) {
	const gap = 0.34
	count := math.Round(to.Sub(from).Len() / gap)
	for i := 1.0; i < count; i++ {
		v.Circle(from.Lerp(to, i/count), 0.04, colour)
	}
}

func (v *view) drawHint() {
	for i, move := range v.advice.line[:min(hintMoves, len(v.advice.line))] {
		colour := gfx.Gold.Fade(1 - float64(i)/hintMoves)
		v.drawLeg(move, lineEnd(move), colour, 0.07)
		if i == 0 {
			v.Glow(move.Target().Vec(), 1.4, gfx.Gold)
			v.Ring(move.Target().Vec(), 0.52+0.04*math.Sin(5*v.clock), 0.1, gfx.Gold)
		}
	}
}
