// Package captain is our own cockpit. It knows the rules, but of a match only
// what the messages say.
package captain

import (
	"quintet/entities"
	"quintet/entities/regatta"
	"quintet/physics"
)

// Captain steers straight for each checkpoint, or for the nearest enemy.
type Captain struct{ game regatta.InitGame }

// New returns a captain.
func New(entities.Who) regatta.Cockpit { return &Captain{} }

// InitGame starts a match.
func (c *Captain) InitGame(game regatta.InitGame) { c.game = game }

// NextRound returns the round's actions.
func (c *Captain) NextRound(view regatta.NextRound) []regatta.Action {
	here, marks := view.Ship.Position, &c.game.Goal.Checkpoints
	if len(*marks) > 1 && (*marks)[0].Shape.Solid((*marks)[0].Position).Touches(view.Ship.Shape.Solid(here)) {
		*marks = (*marks)[1:]
	}
	var target physics.Vec
	if len(*marks) > 0 {
		target = (*marks)[0].Position.Point()
	}
	line := target.Sub(here.Point())
	guns := regatta.Broadside{Load: true, Fire: true}
	plan := regatta.Muster(&view.Ship, c.game.Sailors, regatta.Intent{
		Speed: line.Len() / regatta.OarSpeed, Turn: physics.WrapAngle(line.Angle() - here.Orientation), Port: guns, Starboard: guns,
	})
	regatta.FollowMoves(c.game.Sailors, plan.Actions)
	return plan.Actions
}
