package captain

import (
	"math"

	"quintet/entities/regatta"
	"quintet/physics"
)

const (
	// engageRange is the distance inside which it manoeuvres for a broadside.
	engageRange = 560.0
	// closeRange is the distance that it closes to.
	closeRange = 100.0
	// worthABall is the least expected damage for which a cannon is fired.
	worthABall = 25.0
	// damagePerRound converts a search's costs into damage.
	damagePerRound = 150.0
	// closingWorth is the damage that coming one unit nearer is worth, and
	// crowdingCost what it costs inside closeRange, where hulls may lock.
	closingWorth, crowdingCost = 0.35, 20.0
	// bystanderWorth is the share that a shot at any ship but its quarry counts for.
	bystanderWorth = 0.5
)

// hunt is where it goes when no enemy is in sight.
type hunt struct {
	home, goal physics.Vec
	roundsLeft int
	tries      int
}

// fight lays the guns for this round, since they fire before anything moves,
// and then steers for the next.
func (c *Captain) fight(ship *regatta.Ship) regatta.Intent {
	here := ship.Position.Point()
	duties := regatta.Intent{Port: c.broadside(ship, regatta.Port), Starboard: c.broadside(ship, regatta.Starboard)}
	if len(c.traffic.ships) == 0 {
		duties.Watch = true
		return c.makeFor(ship, c.hunt.next(here, &c.random), duties)
	}
	// A weak ship is worth a longer chase.
	appeal := func(e *contact) float64 { return e.Position.Point().Sub(here).Len() + float64(e.Life)/20 }
	enemy := &c.traffic.ships[0]
	for i := range c.traffic.ships {
		if other := &c.traffic.ships[i]; appeal(other) < appeal(enemy) {
			enemy = other
		}
	}
	distance := enemy.Position.Point().Sub(here).Len()
	c.hunt.goal, c.hunt.roundsLeft = enemy.Position.Point(), int(min(distance, regatta.WatchSight)/closeRange)
	duties.Watch = distance > engageRange
	if distance > engageRange {
		return c.makeFor(ship, enemy.expected(), duties)
	}
	c.plan = nil
	for i := range c.traffic.ships {
		if other := &c.traffic.ships[i]; c.skill.cunning && other.near(here, 1) {
			other.foresee(ship)
		}
	}
	s := c.newSearch(ship, duties)
	return s.helm.intent(s.engage(enemy), duties)
}

func (c *Captain) makeFor(ship *regatta.Ship, place physics.Vec, duties regatta.Intent) regatta.Intent {
	c.marks, c.route = []mark{{physics.NewCircle(place, 2*closeRange)}}, nil
	return c.sailTo(ship, duties)
}

// next returns where an enemy was last seen, and then places ever further from the first hunt's start.
func (h *hunt) next(here physics.Vec, random *physics.Rand) physics.Vec {
	if h.roundsLeft--; h.roundsLeft > 0 && h.goal.Sub(here).Len() > 3*closeRange {
		return h.goal
	}
	if h.tries++; h.tries == 1 {
		h.home = here
	}
	radius := regatta.Sight * math.Sqrt(float64(h.tries))
	h.goal = h.home.Add(physics.Heading(random.Between(-math.Pi, math.Pi)).Scale(radius))
	h.roundsLeft = int(3 * radius / regatta.OarSpeed)
	return h.goal
}

// broadside keeps one side's guns loaded, and fires them at the best target on that side.
func (c *Captain) broadside(ship *regatta.Ship, side regatta.Side) regatta.Broadside {
	order, best := regatta.Broadside{Load: true}, worthABall
	for _, enemy := range c.traffic.ships {
		if shot := sight(ship.Position, enemy.Position, enemy.Shape); shot.side == side && shot.worth > best {
			best, order.Fire, order.Aim, order.Slack = shot.worth, true, true, shot.halfWidth
			order.Angle = shot.angle + c.random.Between(-c.skill.aimSlip, c.skill.aimSlip)
		}
	}
	return order
}

// shot is how a target lies for a ship's cannons.
type shot struct {
	side             regatta.Side
	angle, halfWidth float64
	worth            float64 // the expected damage of one freshly aimed ball
}

func sight(from, target regatta.Position, hull regatta.Shape) shot {
	side, angle, bears := from.Bearing(target.Point())
	if !bears {
		return shot{}
	}
	line, keel := newLeg(from.Point(), target.Point()), physics.Heading(target.Orientation)
	breadth := float64(hull.Height*math.Abs(keel.Cross(line.along))) + float64(hull.Width*math.Abs(keel.Dot(line.along)))
	halfWidth := breadth / 2 / line.length
	return shot{side, angle, halfWidth, float64(min(1, halfWidth/regatta.AimError) * float64(regatta.ShotDamage(line.length)))}
}
