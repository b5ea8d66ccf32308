package race

import (
	"math"

	"quintet/entities"
	rules "quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/gfx"
)

const (
	carLength = 1.35 // cells
	// A rival's line is only so many moves long, to keep the road clear.
	rivalTrail = 8
)

// drawLines draws what the cars have driven and, once the player's race is run, what was possible.
func (v *view) drawLines(m moment) {
	_, driving := m.driver()
	for i := range m.race.Cars {
		seat, car, g := entities.Seat(i), m.race.Cars[i], &v.gliders[i]
		colour, width := v.SeatColour(seat), 0.11
		if driving && !m.Mine.Has(seat) {
			car.Trail = car.Trail[max(0, len(car.Trail)-rivalTrail):]
			colour, width = colour.Mix(tarmacColour, 0.5), 0.07
		}
		v.drawTrail(&car, g.moves, g.onLine, colour, width)
	}
	over := m.race.Outcome().Over
	if route, ok := v.advice.optimum.Answer(); ok && (over || m.Mine != 0 && !driving) {
		for _, move := range route.Moves {
			v.Beam(move.From.At.Vec(), lineEnd(move), 0.45, gfx.Gold.Fade(0.3))
			v.drawLeg(move, lineEnd(move), gfx.Gold, 0.06)
		}
	}
}

// drawTrail draws a car's first so many moves, up to where it is now.
func (v *view) drawTrail(car *rules.Car, moves float64, now gfx.Vec, colour gfx.Colour, width float64) {
	for i, move := range car.Trail {
		switch part := moves - float64(car.Moves-len(car.Trail)+i); {
		case part >= 1 || move.Result == circuit.Crashed && part >= impact:
			v.drawLeg(move, lineEnd(move), colour, width)
		case part > 0:
			v.Line(move.From.At.Vec(), now, width, colour)
		}
	}
}

func (v *view) drawLeg(move circuit.Move, end gfx.Vec, colour gfx.Colour, width float64) {
	if move.Result == circuit.Crashed {
		v.Line(move.From.At.Vec(), end, width/2, gfx.Danger.Fade(0.6))
		drawCross(v.Canvas, end, 0.16, gfx.Danger)
		return
	}
	v.Line(move.From.At.Vec(), end, width, colour)
	v.Circle(end, width*1.5, colour)
}

func drawCross(c *gfx.Canvas, at gfx.Vec, size float64, colour gfx.Colour) {
	for _, arm := range []gfx.Vec{{X: size, Y: size}, {X: size, Y: -size}} {
		c.Line(at.Sub(arm), at.Add(arm), size*0.55, colour)
	}
}

func (v *view) drawCars(m moment) {
	v.drawGhost(m)
	for i := range m.race.Cars {
		// The car in focus comes last, on top of any that share its start.
		seat := (m.focus() + 1 + entities.Seat(i)) % entities.Seat(len(m.race.Cars))
		car, g := &m.race.Cars[seat], &v.gliders[seat]
		opacity := 1.0
		if car.Status != rules.Racing && g.moves == float64(car.Moves) && !m.race.Alone() {
			opacity = 0.45
		}
		heading := g.heading
		if move, part, ok := moveAt(car, g.moves); ok && move.Result == circuit.Crashed && part > impact && !v.Comfort.ReducedMotion {
			heading += 2 * math.Pi * (part - impact) / (1 - impact)
		}
		v.Glow(g.at(), 1.7, v.SeatColour(seat).Fade(0.45*opacity))
		v.drawCar(g.at(), heading, v.SeatColour(seat), opacity)
		if !m.race.Alone() {
			v.Circle(g.at(), 0.21, gfx.Ground.Fade(opacity))
			v.Emblem(v.Game.Team(seat), g.at(), 0.14, gfx.Ink.Fade(opacity))
		}
	}
}

// drawCar draws a single-seater from above.
func (v *view) drawCar(at gfx.Vec, heading float64, colour gfx.Colour, opacity float64) {
	way := physics.Heading(heading).Scale(carLength)
	part := func(x, y, length, width float64, colour gfx.Colour) {
		size := physics.V(length, width).Scale(carLength)
		v.Box(at.Add(physics.V(x, y).Turn(way)), size, heading, min(size.X, size.Y)*0.4, colour.Fade(opacity))
	}
	wing, tyre := colour.Mix(gfx.White, 0.45), gfx.Ground
	for _, side := range []float64{-1, 1} {
		part(0.24, 0.2*side, 0.19, 0.12, tyre)
		part(-0.27, 0.21*side, 0.22, 0.15, tyre)
	}
	part(0.12, 0, 0.74, 0.14, colour)
	part(-0.1, 0, 0.54, 0.33, colour)
	part(0.43, 0, 0.09, 0.44, wing)
	part(-0.44, 0, 0.12, 0.42, wing)
	part(-0.02, 0, 0.2, 0.13, tyre)
}
