package captain

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
)

const (
	// rammingCost is the rounds that a sure collision is worth.
	rammingCost = 12.0
	// doubt is how far from its expected place another ship may be after a round.
	doubt = 45.0
	// farthestRun is the most that a ship is believed to have moved in a round.
	farthestRun = 3 * regatta.OarSpeed
)

// traffic follows the other ships. They have no names, so each is taken for
// the one that was expected nearest to it.
type traffic struct{ ships []contact }

type contact struct {
	regatta.Entity
	// run is its last round's displacement, or a guess for a ship just sighted.
	run physics.Vec
}

func (t *traffic) update(view regatta.NextRound) {
	var ships []contact
	for _, e := range view.Visible {
		if e.Type != regatta.OtherShip {
			continue
		}
		at := e.Position.Point()
		c, least := contact{e, physics.Heading(e.Position.Orientation).Scale(regatta.OarSpeed)}, math.Inf(1)
		for _, old := range t.ships {
			run := at.Sub(old.Position.Point())
			if miss := run.Sub(old.run).Len(); miss < least && run.Len() < farthestRun && old.Life >= e.Life {
				c.run, least = run, miss
			}
		}
		ships = append(ships, c)
	}
	t.ships = ships
}

// expected returns where the ship will be after part of a round, if it holds its heading and speed.
func (c *contact) expected(part float64) physics.Vec {
	return c.Position.Point().Add(physics.Heading(c.Position.Orientation).Scale(c.run.Len() * part))
}

// danger returns the cost of the risk that a round's wake meets another ship.
func (t *traffic) danger(ship *regatta.Ship, sailing *regatta.Sailing, wake []regatta.Position) float64 {
	cost := 0.0
	for i := range t.ships {
		if other := &t.ships[i]; other.Position.Point().Sub(ship.Position.Point()).Len() < 2*farthestRun {
			cost += float64(rammingCost * other.risk(sailing, wake))
		}
	}
	return cost
}

// risk returns about how likely a wake is to meet the ship.
func (c *contact) risk(sailing *regatta.Sailing, wake []regatta.Position) float64 {
	start, end, size := c.Position.Point(), c.expected(1), 2*sailing.Radius()
	hull := c.Shape.Solid(regatta.At(physics.Vec{}, c.Position.Orientation))
	worst := 0.0
	for step, pose := range wake {
		part := float64(step+1) / regatta.Substeps
		offset := pose.Point().Sub(start.Lerp(end, part))
		gap, spread := offset.Len(), float64(doubt*part)
		likely := size / (size + spread)
		if gap < size && sailing.HullAt(regatta.At(offset, pose.Orientation)).Touches(hull) {
			return likely
		}
		worst = max(worst, likely*part*(1-gap/(size+spread)))
	}
	return worst
}
