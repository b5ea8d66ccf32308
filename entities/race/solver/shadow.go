package solver

import (
	"context"
	"math"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

const noWay = math.MaxInt16

// shadows are the race as seen along each axis alone, with no walls. A car
// cannot finish for less than either of its shadows does, so on open ground
// they rule out most of what a search would try.
type shadows struct{ x, y *shadow }

// shadow has the least cost to the finish of each move along one axis.
type shadow struct {
	length, top int
	// goals has, for each number of checkpoints taken, the first and last place of the next goal.
	goals [][2]int
	costs []int16
}

// stride is a departure along one axis.
type stride struct{ at, velocity, taken int }

func newShadows(ctx context.Context, course *circuit.Course) (*shadows, error) {
	x, err := newShadow(ctx, course, course.Cols, circuit.Pt(1, 0))
	if err != nil {
		return nil, err
	}
	y, err := newShadow(ctx, course, course.Rows, circuit.Pt(0, 1))
	if err != nil {
		return nil, err
	}
	return &shadows{x, y}, nil
}

// least returns a cost that no route from the poses can beat.
func (s *shadows) least(poses []circuit.Pose) int {
	least := noWay
	for _, p := range poses {
		least = min(least, max(s.x.after(p.At.X, p.Velocity.X, p.Taken), s.y.after(p.At.Y, p.Velocity.Y, p.Taken)))
	}
	return least
}

// within returns the cells of a tile from which a move at a velocity might finish for at most a cost.
func (s *shadows) within(a *account, velocity circuit.Point, cost int) tile {
	var columns, rows tile
	for i := range side {
		if s.x.cost(stride{a.corner.X + i, velocity.X, a.taken}) <= cost {
			columns |= leftColumn << i
		}
		if s.y.cost(stride{a.corner.Y + i, velocity.Y, a.taken}) <= cost {
			rows |= 0xff << (i * side)
		}
	}
	return columns & rows
}

func newShadow(ctx context.Context, course *circuit.Course, length int, axis circuit.Point) (*shadow, error) {
	s := &shadow{length: length, top: topSpeed(0, length), goals: make([][2]int, len(course.Checkpoints)+1)}
	for taken := range s.goals {
		s.goals[taken] = [2]int{length, -1}
	}
	for at, cell := range course.All() {
		for taken := 0; cell >= circuit.Finish && taken < len(s.goals); taken++ {
			if goal := &s.goals[taken]; course.IsGoal(cell, taken) {
				*goal = [2]int{min(goal[0], at.Dot(axis)), max(goal[1], at.Dot(axis))}
			}
		}
	}
	s.costs = make([]int16, len(s.goals)*(2*s.top+1)*length)
	return s, s.flood(ctx)
}

func (s *shadow) index(d stride) int {
	return (d.taken*(2*s.top+1)+d.velocity+s.top)*s.length + d.at
}

func (s *shadow) holds(d stride) bool {
	return d.at >= 0 && d.at < s.length && d.velocity >= -s.top && d.velocity <= s.top
}

// cost is 0, which rules out nothing, for a move that the table does not hold.
func (s *shadow) cost(d stride) int {
	if !s.holds(d) {
		return 0
	}
	return int(s.costs[s.index(d)])
}

// after returns the least cost for a car that has arrived at a velocity.
func (s *shadow) after(at, velocity, taken int) int {
	return min(s.cost(stride{at, velocity - 1, taken}), s.cost(stride{at, velocity, taken}), s.cost(stride{at, velocity + 1, taken}))
}

// reached returns the goals behind a car after a move; all of them, if it finishes.
func (s *shadow) reached(d stride) int {
	lo, hi := min(d.at, d.at+d.velocity), max(d.at, d.at+d.velocity)
	for d.taken < len(s.goals) && lo <= s.goals[d.taken][1] && hi >= s.goals[d.taken][0] {
		d.taken++
	}
	return d.taken
}

// flood fills the table, back from the moves that finish, in order of cost.
func (s *shadow) flood(ctx context.Context) error {
	var ring [circuit.CrashCost + 1][]stride
	queued := 0
	offer := func(d stride, cost int) {
		if s.holds(d) && cost < s.cost(d) {
			s.costs[s.index(d)] = int16(cost)
			ring[cost%len(ring)] = append(ring[cost%len(ring)], d)
			queued++
		}
	}
	for i := range s.costs {
		if i%(1<<14) == 0 && entities.Yield(ctx) != nil {
			return ctx.Err()
		}
		s.costs[i] = noWay
		row := i / s.length
		if d := (stride{i % s.length, row%(2*s.top+1) - s.top, row / (2*s.top + 1)}); s.reached(d) == len(s.goals) {
			offer(d, circuit.MoveCost)
		}
	}
	for cost, done := 0, 0; queued > 0; cost++ {
		bucket := &ring[cost%len(ring)]
		for _, d := range *bucket {
			if done++; done%1024 == 0 && entities.Yield(ctx) != nil {
				return ctx.Err()
			}
			if s.cost(d) == cost {
				s.spread(d, cost, offer)
			}
		}
		queued -= len(*bucket)
		*bucket = (*bucket)[:0]
	}
	return nil
}

// spread offers a cost to each move after which a car can make the move d.
func (s *shadow) spread(d stride, cost int, offer func(d stride, cost int)) {
	for velocity := d.velocity - 1; velocity <= d.velocity+1; velocity++ {
		for taken := d.taken; taken >= 0; taken-- {
			if before := (stride{d.at - velocity, velocity, taken}); s.reached(before) == d.taken {
				offer(before, cost+circuit.MoveCost)
			}
		}
	}
	if d.velocity >= -1 && d.velocity <= 1 {
		for velocity := -s.top; velocity <= s.top; velocity++ {
			offer(stride{d.at, velocity, d.taken}, cost+circuit.CrashCost)
		}
	}
}
