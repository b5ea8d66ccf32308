package race

import (
	"math"

	rules "quintet/entities/race"
	"quintet/entities/race/circuit"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/gfx"
)

const (
	playedGlide  = 0.26 // seconds for a move that a person has just made
	turnHalfLife = 0.05
	slipHalfLife = 0.05
	// impact is the part of a crash's glide that leads up to the obstacle.
	impact = 0.45
)

// glider is where a car is shown, a little behind where the rules have it.
type glider struct {
	moves   float64 // how many of the car's moves have been shown
	onLine  gfx.Vec
	slip    gfx.Vec // what is left of a jump, such as an undo
	heading float64
	rest    circuit.Point
}

func newGliders(race *rules.State) []glider {
	gliders := make([]glider, len(race.Cars))
	for i, car := range race.Cars {
		gliders[i] = glider{moves: float64(car.Moves), onLine: car.At.Vec(), rest: car.At, heading: openRoad(race.Course, car.Pose).Angle()}
	}
	return gliders
}

// openRoad returns the way that a car is going or, at rest, the way with the most room.
func openRoad(course *circuit.Course, pose circuit.Pose) gfx.Vec {
	best, most := pose.Velocity, 0
	if best != (circuit.Point{}) {
		return best.Vec()
	}
	for _, way := range []circuit.Point{circuit.Pt(1, 0), circuit.Pt(-1, 0), circuit.Pt(0, -1), circuit.Pt(0, 1)} {
		room := 1
		for at := pose.At.Add(way); !course.At(at).Stops(way); at = at.Add(way) {
			room++
		}
		if room > most {
			best, most = way, room
		}
	}
	return best.Vec()
}

// glideSeconds is the time that a move takes to show. Where moves come
// regularly one glide runs into the next.
func glideSeconds(race *rules.State) (seconds float64, steady bool) {
	if race.RealTime() || race.Watched {
		return race.Round().Seconds(), true
	}
	return playedGlide, false
}

func (g *glider) at() gfx.Vec { return g.onLine.Add(g.slip) }

// update takes the cell that the car stands on, which on the grid is its driver's pick.
func (g *glider) update(m moment, car *rules.Car, rest circuit.Point) {
	seconds, steady := glideSeconds(m.race)
	behind := float64(car.Moves) - g.moves
	jumped := behind < 0 || car.Moves == 0 && rest != g.rest
	g.rest = rest
	g.moves = min(float64(car.Moves), g.moves+m.Seconds/seconds*max(1, behind*behind))
	if m.Jumped {
		g.moves = float64(car.Moves)
	}

	before, way := g.at(), gfx.Vec{}
	g.onLine = rest.Vec()
	if move, part, ok := moveAt(car, g.moves); ok {
		g.onLine, way = along(move, part, steady), move.Target().Sub(move.From.At).Vec()
	} else if car.Moves == 0 {
		way = openRoad(m.race.Course, circuit.Pose{At: rest})
	} else {
		way = car.Velocity.Vec()
	}
	if jumped {
		g.slip = before.Sub(g.onLine)
	}
	g.slip = g.slip.Scale(1 - effects.Chase(m.Seconds, slipHalfLife))
	if way != (gfx.Vec{}) {
		g.heading += physics.WrapAngle(way.Angle()-g.heading) * effects.Chase(m.Seconds, turnHalfLife)
	}
}

// moveAt returns the move that a car is in after so many moves, and how far through it.
func moveAt(car *rules.Car, moves float64) (move circuit.Move, part float64, ok bool) {
	whole, part := math.Modf(moves)
	i := int(whole) - (car.Moves - len(car.Trail))
	if i < 0 || i >= len(car.Trail) {
		return move, 0, false
	}
	return car.Trail[i], part, true
}

// along returns a point of a move. A crash runs up to the obstacle and bounces back.
func along(move circuit.Move, part float64, steady bool) gfx.Vec {
	from, end := move.From.At.Vec(), lineEnd(move)
	switch {
	case move.Result == circuit.Crashed && part < impact:
		return from.Lerp(end, part/impact)
	case move.Result == circuit.Crashed:
		return end.Lerp(from, effects.EaseOut((part-impact)/(1-impact)))
	case steady:
		return from.Lerp(end, part)
	}
	return from.Lerp(end, 1-(1-part)*(1-part))
}

// lineEnd returns where a move's straight line ends: at its cell, or on meeting an obstacle or the finish.
func lineEnd(move circuit.Move) gfx.Vec {
	from := move.From.At.Vec()
	way := move.Target().Vec().Sub(from).Unit()
	length := move.End.Vec().Sub(from).Dot(way)
	if move.Result == circuit.Crashed {
		length -= 0.4
	}
	return from.Add(way.Scale(length))
}
