// Package captain is our own cockpit. It knows the rules, but of a match only
// what the messages say.
//
// It charts what it sees, and works out a rough time to the finish from any
// place (route). With that as its guide, it searches the next few rounds by the
// referee's own movement routine (search), and hands the first to the crew planner.
package captain

import (
	"slices"

	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
)

// watchGap is how far from its earlier lookouts a ship gives up a rower for the watch.
const watchGap = regatta.WatchSight / 2

// Captain commands one ship.
type Captain struct {
	skill  skill
	random physics.Rand

	mode     regatta.Mode
	marks    []mark // the checkpoints that remain
	sailors  []regatta.Sailor
	underWay bool

	chart    chart
	traffic  traffic
	lookouts []physics.Vec // where the watch has been manned
	route    *route
	plan     []move // the best line found, from the coming round on
	hunt     hunt
}

// New returns a captain of the given strength.
func New(strength entities.Who) regatta.Cockpit { return &Captain{skill: skillOf(strength)} }

// InitGame starts a match, or takes one up again with the chart made so far.
func (c *Captain) InitGame(game regatta.InitGame) {
	c.mode, c.sailors = game.Goal.Mode, slices.Clone(game.Sailors)
	c.marks, c.underWay, c.route, c.plan = nil, false, nil, nil
	for _, checkpoint := range game.Goal.Checkpoints {
		c.marks = append(c.marks, mark{checkpoint.Shape.Solid(checkpoint.Position)})
	}
	if len(game.Sailors) > 0 {
		c.random = physics.Rand(game.Sailors[0].ID) // Two captains must not mirror each other for ever.
	}
}

// NextRound returns the round's actions.
func (c *Captain) NextRound(view regatta.NextRound) []regatta.Action {
	ship := &view.Ship
	c.traffic.update(view)
	if c.chart.update(view, c.traffic.moored(ship)) {
		c.route = nil
	}

	var intent regatta.Intent
	if c.mode == regatta.Battle {
		intent = c.fight(ship)
	} else {
		intent = c.race(ship)
	}
	actions := regatta.Muster(ship, c.sailors, intent).Actions
	if slices.ContainsFunc(actions, func(a regatta.Action) bool { return a.Type == regatta.KeepWatch }) && c.wantsLookout(ship) {
		c.lookouts = append(c.lookouts, ship.Position.Point())
	}
	regatta.FollowMoves(c.sailors, actions)
	c.underWay = true
	return actions
}

func (c *Captain) race(ship *regatta.Ship) regatta.Intent {
	if c.underWay && len(c.marks) > 0 && ship.Shape.Solid(ship.Position).Touches(c.marks[0].Shape) {
		c.marks, c.route = c.marks[1:], nil
	}
	if len(c.marks) == 0 {
		return regatta.Intent{}
	}
	return c.sailTo(ship, regatta.Intent{Watch: c.wantsLookout(ship)})
}

// sailTo adds to a crew's other duties the first move of the best line to the marks.
func (c *Captain) sailTo(ship *regatta.Ship, duties regatta.Intent) regatta.Intent {
	s := c.newSearch(ship, duties)
	if c.route == nil {
		c.route = newRoute(&c.chart, s.helm, ship, c.marks[:min(len(c.marks), marksAhead)])
	}
	line := s.run(c.route, c.plan)
	c.plan = line[1:]
	return s.helm.intent(line[0], duties)
}

func (c *Captain) wantsLookout(ship *regatta.Ship) bool {
	here := ship.Position.Point()
	return !slices.ContainsFunc(c.lookouts, func(p physics.Vec) bool { return p.Sub(here).Len() < watchGap })
}
