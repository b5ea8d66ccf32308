package regatta

import (
	"quintet/entities"
	"quintet/physics"
)

// ImpactDamage returns what a collision at a relative velocity does, to a ship with so much life.
func ImpactDamage(velocity physics.Vec, life int) int {
	// Without the hair, a whole figure such as 100²/20 could round down a point.
	const hair = 1e-9
	return int(min(velocity.LenSq()/impactDivisor+hair, float64(life)))
}

// moveShips takes all ships through the substeps together. One that collides
// goes back a substep and stays there for the rest of the round.
func (s *State) moveShips(events *entities.Events) {
	afloat := s.Sailing()
	for seat := range afloat.All() {
		s.fleet[seat].begin(s.Vessels[seat].Position, s.Vessels[seat].Last.Drive)
	}
	moving := afloat
	for range Substeps {
		for seat := range moving.All() {
			s.fleet[seat].advance()
		}
		// A ship that goes back may land on one that had moved into its wake.
		for stopped := s.collide(afloat, moving, events); stopped != 0; stopped = s.collide(afloat, moving, events) {
			for seat := range stopped.All() {
				s.fleet[seat].undo()
				s.fleet[seat].velocity = physics.Vec{}
			}
			moving &^= stopped
		}
	}
	for seat := range afloat.All() {
		v := &s.Vessels[seat]
		v.Position, v.Last.Made = s.fleet[seat].position(v.Position), s.fleet[seat].now.made
	}
}

// collide deals the damage of this substep, and returns the moving ships that must go back.
func (s *State) collide(afloat, moving entities.Seats, events *entities.Events) entities.Seats {
	var stopped entities.Seats
	others := afloat
	for seat := range moving.All() {
		m := s.fleet[seat]
		if reef, touched := m.reefTouched(); touched {
			stopped |= entities.SeatsOf(seat)
			damage := ImpactDamage(m.velocity, s.Vessels[seat].Life)
			s.Vessels[seat].Life -= damage
			events.Emit(entities.Event{Kind: Grounded, Seat: seat, ID: reef, Value: int32(damage), At: m.now.at})
		}
		others &^= entities.SeatsOf(seat)
		for other := range others.All() {
			n := s.fleet[other]
			if m.now.at.Sub(n.now.at).LenSq() <= 4*m.radius*m.radius && m.placedHull().Touches(n.placedHull()) {
				stopped |= entities.SeatsOf(seat, other)
				s.ram(seat, other, events)
			}
		}
	}
	return stopped & moving
}

func (s *State) ram(seat, other entities.Seat, events *entities.Events) {
	v, w := &s.Vessels[seat], &s.Vessels[other]
	// Against its own rules, the official referee took all that it could in every
	// logged collision, even at a relative speed of 65.
	damage := min(v.Life, w.Life)
	if !s.lenient {
		damage = ImpactDamage(s.fleet[seat].velocity.Sub(s.fleet[other].velocity), damage)
	}
	v.Life, w.Life = v.Life-damage, w.Life-damage
	v.Dealt, w.Dealt = v.Dealt+damage, w.Dealt+damage
	events.Emit(entities.Event{Kind: Rammed, Seat: seat, ID: int32(other), Value: int32(damage), At: s.fleet[seat].now.at})
}

// Path returns a ship's last round: where it began, and then its position after
// each of the Substeps. It reuses the memory of path.
func (s *State) Path(seat entities.Seat, path []Position) []Position {
	v := &s.Vessels[seat]
	path = append(path[:0], v.Last.From)
	NewSailing(s.Sea, v.Deck).Round(v.Last.From, v.Last.Drive, func(p Position) { path = append(path, p) })
	path = path[:min(len(path), 1+v.Last.Made)]
	for len(path) <= Substeps {
		path = append(path, v.Position)
	}
	return path
}
