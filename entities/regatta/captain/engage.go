package captain

import (
	"math"

	"quintet/entities/regatta"
)

// engage returns the move that leaves the best exchange of fire for the next
// round, over the moves that the enemy may make meanwhile.
func (s *search) engage(enemy contact) move {
	root := s.root()
	s.moves = append(s.moves[:0], move{})
	for _, turn := range append([]float64{0, s.random.Between(-0.4, 0.4)}, s.helm.turns...) {
		s.moves = s.helm.options(s.moves, root, turn, true, &s.random)
	}
	port, starboard := s.gunsReady(regatta.Port), s.gunsReady(regatta.Starboard)
	// The enemy has the same guns, and about half of them are loaded.
	theirs := s.skill.caution * float64(s.ship.Count(regatta.Cannon)) / 3

	best, bestWorth := move{}, math.Inf(-1)
	for _, m := range s.moves {
		n := s.sail(root, m)
		exchange := 0.0
		for _, g := range enemy.guesses {
			there := regatta.At(g.rounds[0][trackLegs], g.heading)
			ours, guns := sight(n.pose, there, enemy.Shape), starboard
			if ours.side == regatta.Port {
				guns = port
			}
			distance := there.Point().Sub(n.pose.Point()).Len()
			gain := float64(guns*ours.worth) - float64(theirs*sight(there, n.pose, s.ship.Shape).worth)
			exchange += float64(g.odds * (gain - float64(closingWorth*max(0, distance-closeRange))))
		}
		worth := exchange - float64(damagePerRound*n.cost)
		if worth > bestWorth {
			if worth -= float64(damagePerRound * s.wayOut(&n)); worth > bestWorth {
				best, bestWorth = m, worth
			}
		}
	}
	return best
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
	const negligible = 0.1
	least := math.Inf(1)
	for _, turn := range append([]float64{0}, s.helm.turns...) {
		next := s.sail(from, s.helm.fit(move{rowers: s.helm.oars / 2, turn: turn}, from.sails))
		if least = min(least, next.cost-from.cost); least < negligible {
			break
		}
	}
	return least
}
