package captain

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
)

// engage returns the move that leaves the best exchange of fire for the next
// round, over the moves that the enemy may make meanwhile.
func (s *search) engage(enemy contact) move {
	root := s.root()
	s.moves = append(s.moves[:0], move{})
	for _, turn := range append([]float64{0, s.random.Between(-0.4, 0.4)}, s.helm.turns...) {
		s.moves = s.helm.options(s.moves, root, turn, true, &s.random)
	}
	guesses := s.guess(enemy)
	port, starboard := s.gunsReady(regatta.Port), s.gunsReady(regatta.Starboard)
	// The enemy has the same guns, and about half of them are loaded.
	theirs := s.skill.caution * float64(s.ship.Count(regatta.Cannon)) / 3

	best, bestWorth := move{}, math.Inf(-1)
	for _, m := range s.moves {
		n := s.sail(root, m)
		exchange := 0.0
		for _, there := range guesses {
			ours, guns := sight(n.pose, there, enemy.Shape), starboard
			if ours.side == regatta.Port {
				guns = port
			}
			distance := there.Point().Sub(n.pose.Point()).Len()
			exchange += float64(guns*ours.worth) - float64(theirs*sight(there, n.pose, s.ship.Shape).worth) -
				float64(closingWorth*max(0, distance-closeRange))
		}
		worth := exchange/float64(len(guesses)) - float64(damagePerRound*n.cost)
		if worth > bestWorth {
			if worth -= float64(damagePerRound * s.wayOut(&n)); worth > bestWorth {
				best, bestWorth = m, worth
			}
		}
	}
	return best
}

// guess returns places where the enemy may end the round: mostly at its last speed.
func (s *search) guess(enemy contact) []regatta.Position {
	var places []regatta.Position
	speed := enemy.run.Len()
	for _, speed := range [...]float64{speed, speed, speed / 3, (speed + regatta.OarSpeed) / 2} {
		for _, turn := range [...]float64{-1.4, -0.6, 0, 0.6, 1.4} {
			heading := enemy.Position.Orientation + turn + s.random.Between(-0.3, 0.3)
			chord := physics.Heading((heading + enemy.Position.Orientation) / 2).Scale(speed / (1 + float64(turn*turn)/6))
			places = append(places, regatta.At(enemy.Position.Point().Add(chord), heading))
		}
	}
	return places
}

// gunsReady counts one side's cannons that will be loaded after this round.
func (s *search) gunsReady(side regatta.Side) float64 {
	firing := s.duties.Port.Fire
	if side == regatta.Starboard {
		firing = s.duties.Starboard.Fire
	}
	ready := 0.0
	for _, gun := range s.ship.Fittings {
		if gun.Type == regatta.Cannon && s.ship.Deck.Side(gun.Cell) == side && (!gun.Loaded || !firing) {
			ready++
		}
	}
	return ready
}

// wayOut returns the least cost of the round after a move, so that it does not corner itself.
func (s *search) wayOut(from *node) float64 {
	least := math.Inf(1)
	for _, turn := range append([]float64{0}, s.helm.turns...) {
		next := s.sail(from, s.helm.fit(move{rowers: s.helm.oars / 2, turn: turn}, from.sails))
		if least = min(least, next.cost-from.cost); least == 0 {
			break
		}
	}
	return least
}
