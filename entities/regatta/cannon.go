package regatta

import (
	"math"

	"quintet/entities"
	"quintet/physics"
)

// Shot is a ball's flight, which is over before the ships move.
type Shot struct {
	Seat     entities.Seat
	Cannon   int // its place in the ship's fittings
	From, To physics.Vec
	Hit      entities.Seats
}

// Reach returns where a ball fired now from one of the ship's cannons would fall.
func (s *Ship) Reach(cannon Fitting) physics.Vec {
	bearing := s.Deck.Side(cannon.Cell).Beam(s.Position.Orientation) + cannon.Angle
	return s.Position.Point().Add(physics.Heading(bearing).Scale(CannonRange))
}

// Bearing returns the side that a target lies on and the angle at which to aim
// that side's cannons. It reports whether they can swing and carry so far.
func (p Position) Bearing(target physics.Vec) (side Side, angle float64, ok bool) {
	line := target.Sub(p.Point())
	side = Port
	if physics.Heading(p.Orientation).Cross(line) < 0 {
		side = Starboard
	}
	angle = physics.WrapAngle(line.Angle() - side.Beam(p.Orientation))
	return side, angle, math.Abs(angle) <= MaxAim && line.Len() < CannonRange
}

// ShotDamage returns what a ball does to a ship at the given distance between centres.
func ShotDamage(distance float64) int { return int(max(0, CannonRange-distance)) }

// landShots strikes every other ship on each ball's line.
func (s *State) landShots(events *entities.Events) {
	for i := range s.Shots {
		shot := &s.Shots[i]
		events.Emit(entities.Event{Kind: Fired, Seat: shot.Seat, ID: int32(shot.Cannon), At: shot.From})
		for seat := range (s.Sailing() &^ entities.SeatsOf(shot.Seat)).All() {
			target := &s.Vessels[seat]
			if !s.fleet[seat].HullAt(target.Position).TouchesSegment(shot.From, shot.To) {
				continue
			}
			damage := min(target.Life, ShotDamage(target.Position.Point().Sub(shot.From).Len()))
			target.Life -= damage
			s.Vessels[shot.Seat].Dealt += damage
			shot.Hit |= entities.SeatsOf(seat)
			events.Emit(entities.Event{Kind: Struck, Seat: seat, ID: int32(shot.Seat), Value: int32(damage), At: target.Position.Point()})
		}
	}
}
