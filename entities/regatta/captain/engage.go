package captain

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
)

// engage returns the move that leaves the best exchange of fire for the next
// round, over the moves that the enemies may make meanwhile.
func (s *search) engage(quarry *contact) move {
	root := s.root()
	s.moves = s.helm.escapes(s.moves[:0], root)
	for _, turn := range append([]float64{0, s.random.Between(-0.4, 0.4)}, s.helm.turns...) {
		s.moves = s.helm.options(s.moves, root, turn, true, &s.random)
	}
	best, bestWorth := move{}, math.Inf(-1)
	for _, m := range s.moves {
		n := s.sail(root, m)
		worth := -float64(damagePerRound * n.cost)
		for i := range s.traffic.ships {
			if enemy := &s.traffic.ships[i]; enemy.near(n.pose.Point(), 1) {
				worth += s.exchange(n.pose, enemy, enemy == quarry)
			}
		}
		if worth > bestWorth {
			if worth -= float64(damagePerRound * s.wayOut(&n)); worth > bestWorth {
				best, bestWorth = m, worth
			}
		}
	}
	return best
}

// exchange returns the damage that it may expect to gain on one enemy from a pose.
func (s *search) exchange(pose regatta.Position, enemy *contact, isQuarry bool) float64 {
	port, starboard := s.gunsReady(regatta.Port), s.gunsReady(regatta.Starboard)
	// The enemy has the same guns, half on each side, and not all are loaded.
	theirs := s.skill.caution * float64(s.ship.Count(regatta.Cannon)) / 3
	worth := 0.0
	for i := range enemy.guesses {
		there := enemy.guesses[i].end
		distance := there.Point().Sub(pose.Point()).Len()
		ours, guns := sight(pose, there, enemy.Shape), starboard
		if ours.side == regatta.Port {
			guns = port
		}
		gain := float64(guns * ours.worth)
		if isQuarry {
			gain -= float64(closingWorth * max(0, distance-closeRange))
		} else {
			gain *= bystanderWorth
		}
		gain = float64(gain) - float64(theirs*sight(there, pose, s.ship.Shape).worth) - float64(crowdingCost*max(0, closeRange-distance))
		worth += float64(enemy.guesses[i].odds * gain)
	}
	return worth
}

// foresee replaces the guesses about an enemy with those that it would like
// best: the odds of each grow with the broadside that it brings to bear on us.
func (c *contact) foresee(ship *regatta.Ship) {
	us := contact{Entity: regatta.Entity{Position: ship.Position}, run: physics.V(closeRange, 0)}
	us.makeGuesses()
	c.guesses = nil
	for _, turn := range [...]float64{0, 0.4, -0.4, 0.8, -0.8, 1.3, -1.3, 1.8, -1.8, 2.3, -2.3} {
		top := float64(regatta.OarSpeed * (1 - max(0, math.Abs(turn)-regatta.MaxRudder)/math.Pi))
		for _, share := range [...]float64{0.15, 0.55, 1} {
			c.addGuess(0, top*share, turn)
		}
	}
	sum := 0.0
	for i := range c.guesses {
		theirs, liking := &c.guesses[i], 1.0
		for _, ours := range us.guesses {
			nearness := max(0, engageRange-max(closeRange, ours.end.Point().Sub(theirs.end.Point()).Len()))
			liking += float64(ours.odds * (sight(theirs.end, ours.end, ship.Shape).worth + float64(closingWorth/3*nearness)))
		}
		theirs.odds = liking
		sum += theirs.odds
	}
	for i := range c.guesses {
		c.guesses[i].odds /= sum
	}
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
