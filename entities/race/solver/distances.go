package solver

import (
	"context"
	"math"

	"quintet/entities"
	"quintet/entities/race/circuit"
)

// Unreachable is the distance from a cell with no road to the finish.
const Unreachable = math.MaxInt32

// The lengths of a step along an axis and along a diagonal.
const (
	Straight = 2
	diagonal = 3
)

// Distances has the length of the shortest way from each cell through the
// checkpoints left to the finish, for a car that creeps from cell to cell.
type Distances struct {
	course *circuit.Course
	all    []int32 // by checkpoints taken, then by cell
}

// From returns the distance from a pose, whatever its velocity.
func (d *Distances) From(pose circuit.Pose) int { return int(d.all[d.index(pose.At, pose.Taken)]) }

func (d *Distances) index(at circuit.Point, taken int) int {
	return taken*len(d.course.Cells) + d.course.Index(at)
}

// spot is a cell, for a car with so many checkpoints taken.
type spot struct {
	at    circuit.Point
	taken int
}

// flood spreads back from the finish. Steps are short, so a ring of buckets keeps it in order.
type flood struct {
	*Distances
	ring   [diagonal + 1][]spot
	queued int
}

func newDistances(ctx context.Context, course *circuit.Course) (*Distances, error) {
	f := flood{Distances: &Distances{course, make([]int32, len(course.Cells)*(len(course.Checkpoints)+1))}}
	for i := range f.all {
		f.all[i] = Unreachable
	}
	for at, cell := range course.All() {
		if cell.IsFinish() {
			f.reach(spot{at, len(course.Checkpoints)}, 0)
		}
	}
	for distance, done := 0, 0; f.queued > 0; distance++ {
		bucket := &f.ring[distance%len(f.ring)]
		for _, s := range *bucket {
			if done++; done%1024 == 0 && entities.Yield(ctx) != nil {
				return nil, ctx.Err()
			}
			if int(f.all[f.index(s.at, s.taken)]) == distance {
				f.spread(s, distance)
			}
		}
		f.queued -= len(*bucket)
		*bucket = (*bucket)[:0]
	}
	return f.Distances, nil
}

// spread reaches the spots from which one step leads to s.
func (f *flood) spread(s spot, distance int) {
	cell := f.course.At(s.at)
	keeps := !cell.IsCheckpoint() || !f.course.IsGoal(cell, s.taken)
	takes := s.taken > 0 && f.course.IsGoal(cell, s.taken-1)
	for _, step := range circuit.Accelerations() {
		from := s.at.Sub(step)
		if from == s.at || f.course.At(from) == circuit.Wall || cell.Stops(step) {
			continue
		}
		length := Straight
		if step.X != 0 && step.Y != 0 {
			length = diagonal
		}
		if keeps {
			f.reach(spot{from, s.taken}, distance+length)
		}
		if takes {
			f.reach(spot{from, s.taken - 1}, distance+length)
		}
	}
}

func (f *flood) reach(s spot, distance int) {
	if known := &f.all[f.index(s.at, s.taken)]; int32(distance) < *known {
		*known = int32(distance)
		bucket := &f.ring[distance%len(f.ring)]
		*bucket = append(*bucket, s)
		f.queued++
	}
}
