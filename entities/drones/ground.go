package drones

import "quintet/physics"

// In units.
const (
	// Passage is the least gap round an obstacle. With it, and convex shapes,
	// following an edge always leads past.
	Passage = 5
	// swerveDistance is how near an obstacle a drone begins to turn.
	swerveDistance = 4
	// farClearance is the most clearance that the ground records.
	farClearance = 24
	patchSide    = 8
)

// ground is the field and its obstacles. It never changes.
type ground struct {
	corner  physics.Spot
	index   *physics.Index
	middles []physics.Vec
	// patches has the least distance from each square of the field to an
	// obstacle, so that most drones and orbs never test a shape.
	patches []uint8
	columns int32
}

// nearby is room for the obstacles of a query, kept off the heap.
type nearby [64]int32

func newGround(s *Scenario) *ground {
	g := &ground{corner: physics.SpotOf(s.Field().Max), columns: int32(s.Width)/patchSide + 1}
	g.patches = make([]uint8, g.columns*(int32(s.Height)/patchSide+1))
	for i := range g.patches {
		g.patches[i] = farClearance
	}
	shapes := make([]*physics.Shape, len(s.Obstacles))
	for i, obstacle := range s.Obstacles {
		shapes[i] = obstacle.Shape()
		g.middles = append(g.middles, obstacle.Middle())
		g.survey(shapes[i], s.Field())
	}
	g.index = physics.NewIndex(shapes, 4*patchSide)
	return g
}

func (g *ground) survey(shape *physics.Shape, field physics.Rect) {
	const halfDiagonal = 0.71 * patchSide
	area := shape.Bounds().Grow(farClearance)
	first, last := field.Nearest(area.Min), field.Nearest(area.Max)
	for y := int32(first.Y) / patchSide; y <= int32(last.Y)/patchSide; y++ {
		for x := int32(first.X) / patchSide; x <= int32(last.X)/patchSide; x++ {
			middle := physics.V(float64(x*patchSide+patchSide/2), float64(y*patchSide+patchSide/2))
			patch := &g.patches[y*g.columns+x]
			*patch = uint8(physics.Clamp(shape.Distance(middle)-halfDiagonal, 0, float64(*patch)))
		}
	}
}

// clearance returns a distance within which there is surely no obstacle.
func (g *ground) clearance(at physics.Spot) int32 {
	const side = patchSide * physics.Unit
	return int32(g.patches[uint32(at.Y)/side*uint32(g.columns)+uint32(at.X)/side]) * physics.Unit
}

// confine returns the nearest place where a drone is wholly on the field.
func (g *ground) confine(at physics.Spot) physics.Spot {
	const margin = Radius * physics.Unit
	return physics.Spot{X: min(max(at.X, margin), g.corner.X-margin), Y: min(max(at.Y, margin), g.corner.Y-margin)}
}

func (g *ground) contains(at physics.Spot) bool {
	return uint32(at.X) <= uint32(g.corner.X) && uint32(at.Y) <= uint32(g.corner.Y)
}

// closest returns the obstacle closest to p and within reach of it, or None.
func (g *ground) closest(p physics.Vec, reach float64) int32 {
	var room nearby
	found := int32(None)
	for _, id := range g.index.Near(physics.Rect{Min: p, Max: p}.Grow(reach), room[:0]) {
		if distance := g.index.Shape(id).Distance(p); distance < reach {
			found, reach = id, distance
		}
	}
	return found
}

func (g *ground) hasRoomAt(at physics.Spot) bool {
	return g.clearance(at) > 2*Radius*physics.Unit || g.closest(at.Vec(), 2*Radius) == None
}

// travel returns the share of a move that lies before the first obstacle.
func (g *ground) travel(from, move physics.Spot) float64 {
	if move.Within(g.clearance(from)) {
		return 1
	}
	var room nearby
	start, path, share := from.Vec(), move.Vec(), 1.0
	for _, id := range g.index.Near(physics.Rect{Min: start, Max: start}.Cover(start.Add(path)), room[:0]) {
		if hit, ok := g.index.Shape(id).Sweep(start, path, 0); ok {
			share = min(share, hit.Time)
		}
	}
	return share
}

// swerve bends a step along the edge of an obstacle that stands before the goal.
func (g *ground) swerve(from, goal, step physics.Spot) physics.Spot {
	p, way := from.Vec(), goal.Sub(from).Vec()
	id := g.closest(p, swerveDistance)
	if id == None {
		return step
	}
	shape := g.index.Shape(id)
	if _, blocked := shape.Sweep(p, way, 0.9*Radius); !blocked {
		return step
	}
	out := p.Sub(shape.NearestOnEdge(p))
	along := out.Unit().Perp()
	// Two drones on opposite sides choose the same way round, and so meet.
	if side := way.Cross(g.middles[id].Sub(p)); side < 0 || side == 0 && (way.X < 0 || way.X == 0 && way.Y < 0) {
		along = along.Scale(-1)
	}
	urgency := physics.Clamp((swerveDistance-out.Len())/(swerveDistance-2*Radius), 0, 1)
	return physics.SpotOf(way.Unit().Lerp(along, urgency)).Resize(step.Len())
}

// pushOut returns the nearest place where a drone overlaps no obstacle.
func (g *ground) pushOut(at physics.Spot) physics.Spot {
	p := at.Vec()
	id := g.closest(p, Radius)
	if id == None {
		return at
	}
	shape := g.index.Shape(id)
	edge := shape.NearestOnEdge(p)
	out := p.Sub(edge)
	if shape.Contains(p) {
		out = edge.Sub(g.middles[id])
	}
	return physics.SpotOf(edge.Add(out.Unit().Scale(Radius)))
}
