package captain

import (
	"math"
	"slices"

	"quintet/entities/regatta"
	"quintet/physics"
)

const (
	// doubt is how far from a guessed track another ship may be after a round.
	doubt = 40.0
	// farthestRun is the most that a ship is believed to have moved in a round.
	farthestRun = 3 * regatta.OarSpeed
	// veer is how far to starboard other ships are expected to bear. Two captains
	// who expect that of each other pass port to port, and do not dodge the same way.
	veer = -0.1
	// lossCost is the rounds that it would give up rather than be sunk by another ship.
	lossCost = 150.0
	// trackLegs is the number of straight pieces that a round is cut into.
	trackLegs = 5
	// trafficRounds is how many rounds ahead other ships are reckoned with.
	trafficRounds = 2
)

// track is a ship's places through a round, at even times.
type track [trackLegs + 1]physics.Vec

// traffic follows the other ships. They have no names, so each is taken for
// the one that was expected nearest to it.
type traffic struct{ ships []contact }

type contact struct {
	regatta.Entity
	// run is its last round's displacement, or a guess for a ship just sighted.
	run     physics.Vec
	still   int // the rounds for which it has not moved
	guesses []guess
}

// guess is one way that a ship may go.
type guess struct {
	odds   float64
	rounds [trafficRounds]track
	end    regatta.Position // after the first round
}

func (t *traffic) update(view regatta.NextRound) {
	var ships []contact
	for _, e := range view.Visible {
		if e.Type != regatta.OtherShip {
			continue
		}
		c, least := contact{Entity: e, run: physics.Heading(e.Position.Orientation).Scale(regatta.OarSpeed)}, math.Inf(1)
		for _, old := range t.ships {
			run := e.Position.Point().Sub(old.Position.Point())
			if miss := run.Sub(old.run).Len(); miss < least && run.Len() < farthestRun && old.Life >= e.Life {
				c.run, c.still, least = run, 0, miss
				if run.Len() < 1 {
					c.still = old.still + 1
				}
			}
		}
		if c.makeGuesses(); math.IsInf(least, 1) {
			c.addGuess(0.3, 0, 0) // For all that is known of it, it lies still.
		}
		ships = append(ships, c)
	}
	t.ships = ships
}

// makeGuesses fans out from holding its heading and speed. Hard turns are
// slower, and a ship that was slow may well speed up.
func (c *contact) makeGuesses() {
	last := c.run.Len()
	full := max(last, regatta.OarSpeed)
	c.addGuess(0.2, last, veer)
	c.addGuess(0.2, full, veer)
	c.addGuess(0.06, last/2, veer)
	for _, side := range [...]float64{-1, 1} {
		c.addGuess(0.12, full, veer+float64(0.35*side))
		c.addGuess(0.08, full, veer+float64(0.8*side))
		c.addGuess(0.04, 0.75*full, 1.5*side)
		c.addGuess(0.03, 0.5*full, 2.3*side)
	}
}

// addGuess makes the turn in the first round, and goes straight on in the second.
func (c *contact) addGuess(odds, speed, turn float64) {
	g := guess{odds: odds}
	at, heading := c.Position.Point(), c.Position.Orientation
	for round := range g.rounds {
		g.rounds[round][0] = at
		for i := range trackLegs {
			at = at.Add(physics.Heading(heading + turn/(2*trackLegs)).Scale(speed / trackLegs))
			g.rounds[round][i+1], heading = at, heading+turn/trackLegs
		}
		turn = 0
	}
	g.end = regatta.At(g.rounds[0][trackLegs], heading)
	c.guesses = append(c.guesses, g)
}

// expected returns where the ship most likely ends the round.
func (c *contact) expected() physics.Vec { return c.guesses[0].end.Point() }

// near reports whether any ship could meet one that starts a round at a place.
func (t *traffic) near(at physics.Vec, round int) bool {
	return round < trafficRounds && slices.ContainsFunc(t.ships, func(c contact) bool { return c.near(at, round) })
}

func (c *contact) near(at physics.Vec, round int) bool {
	return c.Position.Point().Sub(at).Len() < float64(2+round)*max(c.run.Len(), 1.5*regatta.OarSpeed)
}

// danger returns the expected cost, in rounds, of meeting another ship along a
// wake, which has the pose after each substep made. Hulls touch within size.
func (t *traffic) danger(from *node, wake []regatta.Position, size float64) float64 {
	var ours track
	for i := range ours {
		if ours[i] = from.pose.Point(); i > 0 && len(wake) > 0 {
			ours[i] = wake[min(len(wake), i*regatta.Substeps/trackLegs)-1].Point()
		}
	}
	cost := 0.0
	for i := range t.ships {
		other := &t.ships[i]
		if !other.near(ours[0], from.round) {
			continue
		}
		// The longer a ship has lain still, the more it is a matter for the chart alone.
		liveliness := 1 / float64(1+other.still*other.still)
		for g := range other.guesses {
			cost += float64(liveliness * other.guesses[g].odds * risk(&ours, &other.guesses[g].rounds[from.round], from, size))
		}
	}
	return cost
}

// risk weighs the closest approach of two tracks by the harm of a collision there.
func risk(ours, theirs *track, from *node, size float64) float64 {
	worst := 0.0
	for i := range trackLegs {
		before, after := ours[i].Sub(theirs[i]), ours[i+1].Sub(theirs[i+1])
		reach := size + float64(doubt*(float64(from.round)+float64(i+1)/trackLegs))
		gap := physics.NearestOnSegment(physics.Vec{}, before, after).Len()
		if gap >= reach {
			continue
		}
		harm := float64(regatta.ImpactDamage(after.Sub(before).Scale(trackLegs), from.life)) / float64(max(1, from.life))
		worst = max(worst, (1-gap/reach)*size/reach*(groundingCost+float64(lossCost*harm)))
	}
	// There will be another chance to dodge what is a round away.
	return worst / float64(1+4*from.round)
}

// moored returns as reefs the ships that did not move in the last round, and
// those so close that being wrong about them could wedge both for good.
func (t *traffic) moored(ship *regatta.Ship) []regatta.Entity {
	var reefs []regatta.Entity
	for _, c := range t.ships {
		if c.still > 0 || c.Position.Point().Sub(ship.Position.Point()).Len() < 2*ship.Shape.Height {
			reefs = append(reefs, regatta.Entity{Type: regatta.Reef, Position: c.Position, Shape: c.Shape})
		}
	}
	return reefs
}
