package arkanoid

import (
	"math"

	"quintet/physics"
)

// What a moving disc can meet, besides a block's id.
const (
	nothing = -1 - iota
	fieldEdge
	paddleFace
)

// contact is the first thing in the way of a move.
type contact struct {
	physics.Hit
	with int
}

// course is what all balls fly through in one tick.
type course struct {
	speed   float64
	inside  physics.Rect // where a ball's centre can be
	rowY    float64      // a centre at or below this is in the paddles' row
	reaches [2]physics.Rect
}

func (s *State) course() course {
	c := course{
		speed:   s.Speed(),
		inside:  physics.RectAt(0, 0, FieldSize, FloorY).Grow(-s.radius),
		rowY:    PaddleTop - s.radius,
		reaches: [2]physics.Rect{s.reach(Red), s.reach(Blue)},
	}
	if !s.stage.Floor && !s.Active(Floor) {
		c.inside.Max.Y = math.Inf(1)
	}
	return c
}

// firstObstacle finds the edge of the field or the block that a ball meets first.
func (s *State) firstObstacle(from, move physics.Vec, c *course) contact {
	first := s.firstBlock(from, move, s.radius)
	if to := from.Add(move); !c.inside.Contains(to) {
		if to.X < c.inside.Min.X && move.X < 0 {
			first.meetEdge((c.inside.Min.X-from.X)/move.X, physics.V(1, 0))
		}
		if to.X > c.inside.Max.X && move.X > 0 {
			first.meetEdge((c.inside.Max.X-from.X)/move.X, physics.V(-1, 0))
		}
		if to.Y < c.inside.Min.Y && move.Y < 0 {
			first.meetEdge((c.inside.Min.Y-from.Y)/move.Y, physics.V(0, 1))
		}
		// A floor that closes above a falling ball comes too late for it.
		if to.Y > c.inside.Max.Y && move.Y > 0 && from.Y < FloorY {
			first.meetEdge((c.inside.Max.Y-from.Y)/move.Y, physics.V(0, -1))
		}
	}
	return first
}

func (c *contact) meetEdge(time float64, normal physics.Vec) {
	c.meet(physics.Hit{Time: max(time, 0), Normal: normal}, fieldEdge)
}

func (c *contact) meet(hit physics.Hit, with int) {
	if c.with == nothing || hit.Time < c.Time {
		c.Hit, c.with = hit, with
	}
}

func (s *State) firstBlock(from, move physics.Vec, radius float64) contact {
	first := contact{Hit: physics.Hit{Time: 1}, with: nothing}
	var near [16]int32
	path := physics.Rect{Min: from, Max: from}.Cover(from.Add(move)).Grow(radius)
	for _, id := range s.index.Near(path, near[:]) {
		if s.Blocks[id].Kind == Empty {
			continue
		}
		if hit, ok := s.BlockBox(int(id)).Sweep(from, move, radius); ok {
			first.meet(hit, int(id))
		}
	}
	return first
}

// meetPaddles adds the solid paddles, one of which may have slid onto the ball.
func (s *State) meetPaddles(first *contact, from, move physics.Vec, c *course) {
	for colour, box := range c.reaches {
		if !s.Paddles[colour].Solid() {
			continue
		}
		if touches(box, from, s.radius-skin) {
			first.meet(physics.Hit{}, paddleFace)
		} else if hit, ok := box.Sweep(from, move, s.radius); ok {
			first.meet(hit, paddleFace)
		}
	}
}

// skin is more than rounding can move a ball, and less than anyone can see.
const skin = 1e-6

func touches(box physics.Rect, at physics.Vec, radius float64) bool {
	return box.Nearest(at).Sub(at).LenSq() <= radius*radius
}
