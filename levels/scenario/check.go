package scenario

import (
	"strings"

	"quintet/entities/drones"
	"quintet/physics"
)

// check tests what no single statement can settle.
func (r *reader) check() error {
	if r.lines["field"] == 0 {
		return r.FaultAt(1, "a scenario needs a line such as \"field 300 300\"")
	}
	if r.Bounty >= r.Price {
		return r.FaultAt(max(r.lines["bounty"], r.lines["price"]), "the bounty must be less than the price, or a battle could go on for ever")
	}
	for kind, name := range modelNames() {
		if m := r.Models[kind]; m.OrbSpeed*m.OrbLife < m.Range {
			return r.FaultAt(r.lines[name], "a %s's orbs fly %s, which is short of its range", name, format(tidy(m.OrbSpeed*m.OrbLife)))
		}
	}
	if err := r.checkObstacles(); err != nil {
		return err
	}
	for team := range drones.Team(drones.Teams) {
		if err := r.checkArmy(team); err != nil {
			return err
		}
	}
	return nil
}

func modelNames() [drones.Kinds]string { return [...]string{"drone", "sniper"} }

func (r *reader) checkArmy(team drones.Team) error {
	army, line := r.Armies[team], r.lines["team "+team.String()]
	switch field := r.Field().Grow(1e-6); {
	case line == 0:
		return r.Fault("there is no team %s; a scenario has all four", team)
	case army.Size() == 0 || army.Castle.X < 0 || army.Camp.Width() == 0:
		return r.FaultAt(line, "team %s needs drones COUNT, castle X Y and camp X Y WIDTH HEIGHT", team)
	case r.Size() > drones.MaxDrones:
		return r.FaultAt(line, "the armies have %d drones, and a battle holds %d", r.Size(), drones.MaxDrones)
	case army.Snipers > 0 && team != drones.Violet:
		return r.FaultAt(line, "violet alone has snipers")
	case !field.Contains(army.Castle) || !field.Contains(army.Camp.Max):
		return r.FaultAt(line, "the castle and camp of team %s must be on the field", team)
	case army.Size() > Room(&r.Scenario, team):
		return r.FaultAt(line, "the camp of team %s has room for %d drones, not %d", team, Room(&r.Scenario, team), army.Size())
	case r.TreeNamed(army.Tree) == nil && (&drones.Scenario{Trees: stockTrees()}).TreeNamed(army.Tree) == nil:
		return r.FaultAt(line, "no tree %q: choose from %s", clip(army.Tree), strings.Join(treeNames(withStock(r.Trees)), ", "))
	}
	return nil
}

// Room returns the most drones that a team's camp holds.
func Room(s *drones.Scenario, team drones.Team) int {
	camp := s.Armies[team].Camp
	area := float64(camp.Width() * camp.Height())
	for _, obstacle := range s.Obstacles {
		bounds := obstacle.Bounds()
		covered := camp.Clip(bounds)
		area -= float64(covered.Width() * covered.Height())
	}
	return physics.Clamp(int(area/drones.RoomPerDrone), 1, drones.MaxDrones)
}

// ObstacleError is a *levels.Error that says which wood or rock is in the way.
type ObstacleError struct {
	Index int
	fault error
}

func (e *ObstacleError) Error() string { return e.fault.Error() }

func (e *ObstacleError) Unwrap() error { return e.fault }

// checkObstacles makes sure that there is a way round each one.
func (r *reader) checkObstacles() error {
	shapes := make([]*physics.Shape, len(r.Obstacles))
	for i, obstacle := range r.Obstacles {
		fault := func(cause string, args ...any) error {
			return &ObstacleError{Index: i, fault: r.FaultAt(r.obstacleLines[i], cause, args...)}
		}
		if !convex(obstacle.Corners) {
			return fault("the corners must go in order round a shape with no dent")
		}
		shapes[i] = obstacle.Shape()
		reach := shapes[i].Bounds().Grow(drones.Passage)
		if !r.Field().Contains(reach.Min) || !r.Field().Contains(reach.Max) {
			return fault("leave %d units to the edge of the field, so that drones can pass", drones.Passage)
		}
		for j, other := range shapes[:i] {
			if reach.Overlaps(other.Bounds()) && gap(shapes[i], other) < drones.Passage {
				return fault("leave %d units to the wood or rock of line %d, so that drones can pass", drones.Passage, r.obstacleLines[j])
			}
		}
	}
	return nil
}

// convex reports whether every corner is strictly on the same side of every edge that it is not part of.
func convex(corners []physics.Vec) bool {
	var left, right bool
	for i, a := range corners {
		edge := corners[(i+1)%len(corners)].Sub(a)
		for j := 2; j < len(corners); j++ {
			side := edge.Cross(corners[(i+j)%len(corners)].Sub(a))
			left, right = left || side <= 0, right || side >= 0
		}
	}
	return !left || !right
}

func gap(a, b *physics.Shape) float64 {
	switch {
	case a.Touches(b):
		return 0
	case a.IsCircle():
		return b.Distance(a.Centre()) - a.Radius()
	case b.IsCircle():
		return a.Distance(b.Centre()) - b.Radius()
	}
	least := float64(drones.MaxSide)
	for corner := range a.Edges() {
		least = min(least, b.Distance(corner))
	}
	for corner := range b.Edges() {
		least = min(least, a.Distance(corner))
	}
	return least
}
