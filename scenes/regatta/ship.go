package regatta

import (
	"slices"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
	"quintet/scenes/effects"
	"quintet/scenes/shell"
)

const (
	trackRounds = 40 // how far back a ship's track is kept
	trackStride = 5  // substeps between its marks

	// roundEnd is the fraction from which a round counts as shown. Between two
	// frames a round may end without ever reaching 1.
	roundEnd = 0.95

	lifeHalfLife = 0.12 // seconds
	sinkSeconds  = 1.2
)

// ship is a vessel as it is shown. The referee's is always at the end of the
// round, and this one is part of the way through it.
type ship struct {
	path   []regatta.Position // the round's start, and then each substep
	track  []mark
	sailed bool // in this round

	progress, coming progress
	life             float64
	gone             float64 // from 0 on the sea to 1 well after it has left it
}

type progress struct {
	passed  int
	outcome regatta.Outcome
}

// mark is where a ship was, at a time counted in rounds.
type mark struct {
	at   physics.Vec
	time float64
}

// follow takes up a new round, which is either the next one or any other.
func (s *ship) follow(state *regatta.State, seat entities.Seat, next bool) {
	vessel := &state.Vessels[seat]
	s.progress, s.coming = s.coming, progress{vessel.Passed, vessel.Outcome}
	if !next || state.Round == 0 {
		s.track, s.progress, s.life, s.gone = s.track[:0], s.coming, float64(vessel.Life), 0
		if vessel.Rounds < state.Round {
			s.gone = 1
		}
	}
	s.track = slices.DeleteFunc(s.track, func(m mark) bool { return m.time < float64(state.Round-trackRounds) })
	if s.sailed = state.Round > 0 && vessel.Rounds == state.Round; !s.sailed {
		s.path = append(s.path[:0], vessel.Position, vessel.Position)
		return
	}
	s.path = state.Path(seat, s.path)
	for step := min(len(s.track), trackStride); step <= regatta.Substeps; step += trackStride {
		s.track = append(s.track, mark{s.path[step].Point(), float64(state.Round-1) + float64(step)/regatta.Substeps})
	}
}

// settle moves what is shown towards what is, by one frame.
func (s *ship) settle(vessel *regatta.Vessel, fraction float64) {
	if fraction >= roundEnd {
		s.progress = s.coming
	}
	s.life = physics.Lerp(s.life, float64(vessel.Life), effects.Chase(shell.FrameSeconds, lifeHalfLife))
	if s.progress.outcome != regatta.UnderWay {
		s.gone = min(1, s.gone+shell.FrameSeconds/sinkSeconds)
	}
}

// at returns the ship's position at a fraction of the round.
func (s *ship) at(fraction float64) regatta.Position {
	along := physics.Clamp(fraction, 0, 1) * float64(len(s.path)-1)
	step := min(int(along), len(s.path)-2)
	from, to, t := s.path[step], s.path[step+1], along-float64(step)
	return regatta.At(from.Point().Lerp(to.Point(), t), from.Orientation+t*physics.WrapAngle(to.Orientation-from.Orientation))
}

// inSight reports whether the ship in focus sees a shape.
func (v *view) inSight(m moment, shape *physics.Shape) bool {
	return shape.TouchesCircle(v.ships[v.focus].at(m.Fraction).Point(), m.Vessels[v.focus].Sight())
}

// hidden keeps from a player in a battle the ships that a cockpit would not be told of.
func (v *view) hidden(m moment, seat entities.Seat) bool {
	if !m.isBattle() || !m.helmed().Has(v.focus) {
		return false
	}
	gap := v.ships[seat].at(m.Fraction).Point().Sub(v.ships[v.focus].at(m.Fraction).Point())
	return gap.Len() > m.Vessels[v.focus].Sight()
}
